#include "world.h"

#include <cstdio>

bool World::addLife(Life* life) {
    for (int r = 0; r < life->height && life->row + r < MAX_ROWS; r++)
        for (int c = 0; c < life->width && life->col + c < MAX_COLS; c++)
            m_cells[life->row + r][life->col + c] = life->figure[r * life->width + c] == 'X';
    return true;
}

void World::update() {
    const World before = *this;
    for (int r = 0; r < MAX_ROWS; r++) {
        for (int c = 0; c < MAX_COLS; c++) {
            int count = -before.m_cells[r][c];
            for (int y = r - 1; y <= r + 1; y++)
                for (int x = c - 1; x <= c + 1; x++)
                    if (y >= 0 && y < MAX_ROWS && x >= 0 && x < MAX_COLS)
                        count += before.m_cells[y][x];
            m_cells[r][c] = count == 3 || (count == 2 && before.m_cells[r][c]);
        }
    }
}

void World::print() const {
    std::printf("\x1B[2J\x1B[H");
    for (const auto& row : m_cells) {
        for (bool alive : row) std::putchar(alive ? 'X' : '.');
        std::putchar('\n');
    }
    std::puts("===========");
}
