#ifndef LIFE_H
#define LIFE_H
struct Life {
    int row, col, height, width;
    const char* figure;
};
#endif
