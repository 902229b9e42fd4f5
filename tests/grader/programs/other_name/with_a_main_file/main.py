from rules import next_generation

print(next_generation([[1]]))
