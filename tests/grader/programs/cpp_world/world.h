#include "globals.h"
#include "life.h"
class World {
public:
    bool addLife(Life* life);
    void update();
    void print() const;
private:
    bool m_cells[MAX_ROWS][MAX_COLS] = {};
};
