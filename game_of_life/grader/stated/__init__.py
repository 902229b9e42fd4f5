"""The interfaces that a teacher can state. Nothing is guessed here.

What the assignment asked for is then the student's to supply, so a stub, a crash or a missing
file is a mark.
"""
