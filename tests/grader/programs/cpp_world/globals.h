// Just enough of the C++ assignment for docs/examples/adapters/driver.cpp to build.
#ifndef GLOBALS_H
#define GLOBALS_H
const int MAX_ROWS = 11;
const int MAX_COLS = 11;
#endif
