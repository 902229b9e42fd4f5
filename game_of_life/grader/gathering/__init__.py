"""Turn a teacher's paths into students. Nothing here runs a program or chooses a verdict.

`students`    finds each student's work, and checks that no file was forgotten. Start here.
`_downloads`  reads the names that each course system gives to its files.
`_loose`      tells a student's program from a file that only helps one.
`_copying`    makes the scratch copy of a student's work.
`_zips`       unpacks zips.
`files`       tells the kinds of file apart.
`notebooks`   reads the code in a notebook.
`source`      reads a few facts from Python code.

Work that cannot be used is always reported in the same way: `copy_work` raises UnusableError.
"""
