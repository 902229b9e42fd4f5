"""Grade students' programs. Each part imports only from the parts below it in this list.

`feedback`             saves a `student_report` for each student.
`report`               shows the whole class to the teacher, as a table, CSV or JSON.
`grading`              gives each student a temporary copy, and a process that runs `child`.
`paths`                removes the teacher's folders from the messages.
`choosing`             uses the interface that the teacher stated, or else the guesser.
`guessing/`            looks for the step in a program whose interface we do not know.
`stated/`              makes a Step from what the teacher stated, without guessing.
`running/`             loads a student's code, and stops it if it runs for too long.
`judging/`             tries a Step on the trial boards, and gives the verdict.
`gathering/`           finds the students in the paths that the teacher gave.
`blame`                decides whether a failure may be our fault.
`results`              defines the Request and the Result.

The most important rule is that we never blame a student for something that we did. If a failure
may be our fault or the teacher's, the verdict is `unchecked`. Only `blame` gives that verdict.
"""
