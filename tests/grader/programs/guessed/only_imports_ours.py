# Our own classes are not the student's work.
# verdict: unchecked
# says: no step function

from game_of_life import Stats, World

print(Stats(), World())
