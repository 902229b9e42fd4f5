# It lacks what the assignment asked for.
# verdict: error
# says: there is no *.cpp

print("I wrote it in Python.")
