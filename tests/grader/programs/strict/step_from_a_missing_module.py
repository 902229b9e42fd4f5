# That module may be a library of the course.
# verdict: unchecked

from no_such import step
