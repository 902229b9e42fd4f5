import my_life

assert my_life.next_generation([[1]]) == [[0]]
