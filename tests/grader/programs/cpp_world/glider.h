#include "life.h"
struct Glider : Life {
    Glider(int r, int c) : Life{r, c, 3, 3, ".X...XXXX"} {}
};
