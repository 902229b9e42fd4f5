[M2] (game-of-life)
#R B3/S23:T9,6
#G 5
#N On a torus
#C A comment long enough that it has to go on in a second line of the
#C+ file, after the mark.
#C
#C Name: été 10 10
$$$$$$$.....*$
4 0 0 0 1
5 0 0 0 2
......*$....***$
4 0 4 0 0
5 0 5 0 0
6 3 0 6 0
