// This driver takes one step with a student's World from the C++ assignment. It uses only the
// public methods. Compile it instead of main.cpp, and give `check` the option --size 11x11.

#include <iostream>
#include <string>

#include "blinker.h"
#include "glider.h"
#include "world.h"

int main() {
    int rows, cols;
    std::cin >> rows >> cols;

    // A World has no method to set one cell. But the top-left cell of a Blinker is alive, and the
    // top-left cell of a Glider is dead. So we add one figure for each cell, row by row. Later
    // figures overwrite the other cells of the earlier ones.
    World world;
    for (int r = 0; r < rows; r++) {
        std::string row;
        std::cin >> row;
        for (int c = 0; c < cols; c++) {
            Blinker alive(r, c);
            Glider dead(r, c);
            bool is_added = row[c] == 'X' ? world.addLife(&alive) : world.addLife(&dead);
            if (!is_added) {
                std::cerr << "addLife refused a figure that the starter program would clip\n";
                return 1;
            }
        }
    }

    world.update();
    world.print();
}
