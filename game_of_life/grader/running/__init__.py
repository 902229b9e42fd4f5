"""Run a student's program for the judge. Each board gives an answer or a failure.

`commands`    runs a program in any language, with the teacher's --run.
`building`    compiles that program, with the teacher's --build.
`printed`     finds a board in what that program printed.
`python`      asks the child about a student's Python.
`finding`     chooses the student's files that the child must load.
`adapter`     reads the teacher's adapter.
`process`     starts the child, and carries the messages.
`shell`       starts any process, with limits on its time and its output.
"""
