"""Grade students' programs, in five stages that hand plain data on.

1. `gather`: a teacher's paths become one Submission for each student.
2. `running`: each is copied to a scratch folder, and gets processes of its own. Python is loaded
   there as a Program. Any other language is built and run, and goes straight to stage 4.
3. `finding`: call each function in each likely Way, and see what comes back.
4. `judging`: try that one way on every board, and make a Result.
5. `report`: show the Results to a student, a teacher or a spreadsheet.

One principle outranks the rest: nobody is blamed for our failure. Stage 3 is all guesses, so
what goes wrong there says nothing about the student. Blame needs an answer that plainly came
from our board, or a fault that no other guess could have avoided. All else is `unchecked`.
"""
