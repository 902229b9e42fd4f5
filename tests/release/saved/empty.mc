[M2] (game-of-life)
#R B3/S23
$
4 0 0 0 1
