#include "life.h"
struct Blinker : Life {
    Blinker(int r, int c) : Life{r, c, 3, 1, "XXX"} {}
};
