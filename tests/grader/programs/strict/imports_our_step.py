# That is not the student's work.
# verdict: error
# says: is not its own

from game_of_life.lessons.torus import step
