// Steps a student's World from the C++ assignment, using only its public methods.
// Build it in place of main.cpp, and check it with --size 11x11.

#include <iostream>
#include <string>

#include "blinker.h"
#include "glider.h"
#include "world.h"

int main() {
    int rows, cols;
    std::cin >> rows >> cols;

    // A World has no way to set one cell. But the top-left cell of a Blinker is alive, and that
    // of a Glider is dead. Placed in reading order, each covers the rest of the ones before.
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
