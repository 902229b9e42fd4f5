"""Stage 2: run each submission apart.

`apart` and `_commands` work in the teacher's process. The rest is for a Python submission's own
process, which starts in `child`.
"""
