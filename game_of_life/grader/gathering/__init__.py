"""Turn a teacher's paths into students. Nothing here runs a student's code.

Start with `students.py`. It asks `_downloads` whose files are whose, where a course system has
named them, and `_loose` where none has. `_classes` notices a class that poses as one student.
"""
