"""A board that a person can edit, with undo, and the commands that act on it.

The explorer and the live view both use this package.
"""
