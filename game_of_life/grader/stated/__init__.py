"""The ways in which a teacher can state how to call the code. Nothing is guessed here.

The student must then supply what the assignment asked for. So an unfinished function, a crash or
a missing file counts against the student.
"""
