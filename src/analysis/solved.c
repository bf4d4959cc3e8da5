#include "analysis/solved.h"

#include <stdlib.h>

static void label_opening(const solved_work *p, const ms_game *game, int first, int *queue)
{
    int length = 1;

    queue[0] = first;
    p->opening[first] = first;
    for (int next = 0; next < length; next++) {
        int around[8];
        for (int i = ms_neighbours(game->view.size, queue[next], around); i-- > 0;) {
            if (game->numbers[around[i]] == 0 && p->opening[around[i]] == MS_NO_CELL) {
                p->opening[around[i]] = first;
                queue[length++] = around[i];
            }
        }
    }
}

/* Adds `change` to the covered cells of each opening that a safe cell belongs to. Returns the 3BV
 * that this brings up from nothing or down to nothing. */
static int count_cell(const solved_work *p, ms_size size, int cell, int change)
{
    int around[9];
    int count = 0;
    int bbbv = 0;
    bool lone = true;

    if (p->opening[cell] == MS_NO_CELL) {
        count = ms_neighbours(size, cell, around);
    }
    around[count++] = cell;
    for (int i = 0; i < count; i++) {
        const int opening = p->opening[around[i]];
        if (opening != MS_NO_CELL) {
            /* An opening met twice is counted twice both ways, which does no harm. */
            bbbv += p->covered[opening] == 0 || p->covered[opening] + change == 0;
            p->covered[opening] += change;
            lone = false;
        }
    }
    return bbbv + lone;
}

ms_status solved_begin(solved_work *p, const ms_game *game)
{
    const int cells = ms_cell_count(game->view.size);
    int *memory = calloc((size_t)cells * 3, sizeof *memory);

    if (memory == NULL) {
        return MS_NO_MEMORY;
    }
    *p = (solved_work){.opening = memory, .covered = memory + cells};
    for (int cell = 0; cell < cells; cell++) {
        p->opening[cell] = MS_NO_CELL;
    }
    for (int cell = 0; cell < cells; cell++) {
        if (game->numbers[cell] == 0 && p->opening[cell] == MS_NO_CELL) {
            label_opening(p, game, cell, p->covered + cells);
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        if (!game->layout.mines[cell] && !ms_is_open(game->view.cells[cell])) {
            p->bbbv += count_cell(p, game->view.size, cell, 1);
        }
    }
    return MS_OK;
}

void solved_note(solved_work *p, const ms_game *game)
{
    for (int i = 0; i < game->changed_count; i++) {
        if (ms_is_open(game->view.cells[game->changed[i]])) {
            p->solved_bbbv += count_cell(p, game->view.size, game->changed[i], -1);
        }
    }
}

void solved_free(solved_work *p)
{
    free(p->opening);
    *p = (solved_work){0};
}
