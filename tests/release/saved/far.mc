[M2] (game-of-life)
#R B36/S23
#G 12
#N Far glider
#C A comment long enough that it has to go on in a second line of the
#C+ file, after the mark.
#C
#C Name: été 10 10
$$$$$$$.*$
..*$***$
4 0 1 0 2
5 0 0 3 0
6 0 4 0 0
7 0 0 0 5
8 0 0 0 6
9 0 0 0 7
10 0 0 0 8
11 0 9 0 0
