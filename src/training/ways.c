#include "training/ways.h"

static bool holds(const ways *w, unsigned mines, int cell)
{
    for (int i = 0; i < w->cell_count; i++) {
        if (w->cells[i] == cell) {
            return (mines >> i & 1) != 0;
        }
    }
    return false;
}

static bool fits(const ms_view *view, const ways *w, unsigned mines)
{
    int total = 0;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        int around[8];
        int seen = 0;
        total += view->cells[cell] == MS_FLAG || holds(w, mines, cell);
        for (int i = ms_neighbours(view->size, cell, around) - 1; i >= 0; i--) {
            seen += view->cells[around[i]] == MS_FLAG || holds(w, mines, around[i]);
        }
        if (ms_is_open(view->cells[cell]) && seen != view->cells[cell]) {
            return false;
        }
    }
    return total == view->size.mines;
}

ways ways_of(const ms_view *view)
{
    ways w = {0};

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (view->cells[cell] != MS_COVERED) {
            continue;
        }
        if (w.cell_count == WAYS_MOST_CELLS) {
            return (ways){0};
        }
        w.cells[w.cell_count++] = cell;
    }
    for (unsigned mines = 0; mines < 1U << w.cell_count; mines++) {
        if (!fits(view, &w, mines)) {
            continue;
        }
        if (w.count == WAYS_MOST) {
            return (ways){0};
        }
        w.mines[w.count++] = (uint16_t)mines;
    }
    return w;
}

bool ways_has_mine(const ways *w, int way, int cell)
{
    return holds(w, w->mines[way], cell);
}

int ways_with_mine(const ways *w, int count, int cell)
{
    int found = 0;

    for (int way = 0; way < count; way++) {
        found += ways_has_mine(w, way, cell);
    }
    return found;
}
