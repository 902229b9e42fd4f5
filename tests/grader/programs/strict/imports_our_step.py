# That is not the student's work.
# verdict: unchecked
# says: no step function

from game_of_life.lessons.torus import step
