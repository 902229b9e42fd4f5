"""Grade students' programs, in five stages that hand plain data on.

1. Gather (`gather`): a teacher's paths become one Submission for each student.
2. Run apart (`apart`): each is copied to a scratch folder, and gets processes of its own. Python
   is loaded there (`_loading`); any other language is built and run (`_commands`).
3. Find the step (`_search`): call each function in each likely way, and see what comes back.
4. Judge (`_judge`, `verdict`): try that one way on every board, and make a Result.
5. Report (`report`): show the Results to a student, a teacher or a spreadsheet.

One principle outranks the rest: nobody is blamed for our failure. Stage 3 is all guesses, so
what goes wrong there says nothing about the student. Blame needs an answer that plainly came
from our board, or a fault that no other guess could have avoided. All else is `unchecked`.
"""
