"""Grade students' programs. Imports run down this list.

`report`, `feedback`   show the Results to a teacher, a spreadsheet or a student.
`grading`              gives each student a scratch copy, and a process that runs `child`.
`choosing`             picks a stated interface if there is one, and otherwise the guesser.
`guessing/`            proposes a Step for a program of unknown shape, or says what it saw.
`stated/`              makes a Step from what the teacher states, and guesses nothing.
`running/`             loads a student's code, and keeps it within limits.
`judging/`             tries a Step on the trial boards, and gives the verdict and the marks.
`gathering/`           turns a teacher's paths into students.
`results`              what a check is asked, and what it finds.

One principle outranks the rest: nobody is blamed for our failure. If the trouble may be ours or
the teacher's, the verdict is `unchecked`.
"""
