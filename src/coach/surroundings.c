#include "coach/surroundings.h"

surroundings look_around(const ms_view *view, int cell)
{
    surroundings s = {0};
    int around[8];
    const int count = ms_neighbours(view->size, cell, around);

    for (int i = 0; i < count; i++) {
        s.flags += view->cells[around[i]] == MS_FLAG;
        if (view->cells[around[i]] == MS_COVERED) {
            s.covered[s.covered_count++] = around[i];
        }
    }
    return s;
}

bool view_touches_open_cell(const ms_view *view, int cell)
{
    int around[8];

    for (int i = ms_neighbours(view->size, cell, around) - 1; i >= 0; i--) {
        if (ms_is_open(view->cells[around[i]])) {
            return true;
        }
    }
    return false;
}
