#include "analysis/easy_cells.h"

#include <stdlib.h>

struct easy_cell {
    int since;              /* the move that satisfied a number, or showed or unflagged a mine */
    uint8_t safe_around;    /* covered */
    uint8_t unknown_around; /* mines that are neither shown nor flagged */
    bool open;
    bool shown;
    bool known;
};

static void set_known(easy_cells *e, const ms_game *game, int mine)
{
    easy_cell *c = &e->cells[mine];
    const bool known = c->shown || game->view.cells[mine] == MS_FLAG;
    int around[8];

    for (int i = known != c->known ? ms_neighbours(game->view.size, mine, around) : 0; i-- > 0;) {
        easy_cell *other = &e->cells[around[i]];
        other->unknown_around = (uint8_t)(other->unknown_around + (known ? -1 : 1));
        other->since = other->open ? e->moves : other->since;
    }
    c->known = known;
}

static void show_mines_if_full(easy_cells *e, const ms_game *game, int number)
{
    const bool is_full = e->cells[number].open && e->cells[number].safe_around == 0;
    int around[8];

    for (int i = is_full ? ms_neighbours(game->view.size, number, around) : 0; i-- > 0;) {
        if (game->layout.mines[around[i]] && !e->cells[around[i]].shown) {
            e->cells[around[i]].shown = true;
            e->cells[around[i]].since = e->moves;
            set_known(e, game, around[i]);
        }
    }
}

static void note_cell(easy_cells *e, const ms_game *game, int cell)
{
    easy_cell *c = &e->cells[cell];
    int around[8];

    if (game->layout.mines[cell]) {
        c->since = e->moves;
        set_known(e, game, cell);
    } else if (ms_is_open(game->view.cells[cell]) && !c->open) {
        c->open = true;
        c->since = e->moves;
        show_mines_if_full(e, game, cell);
        for (int i = ms_neighbours(game->view.size, cell, around); i-- > 0;) {
            e->cells[around[i]].safe_around--;
            show_mines_if_full(e, game, around[i]);
        }
    }
}

ms_status easy_begin(easy_cells *e, const ms_game *game)
{
    const int count = ms_cell_count(game->view.size);

    *e = (easy_cells){calloc((size_t)count, sizeof *e->cells), 0};
    if (e->cells == NULL) {
        return MS_NO_MEMORY;
    }
    for (int cell = 0; cell < count; cell++) {
        int around[8];
        for (int i = ms_neighbours(game->view.size, cell, around); i-- > 0;) {
            easy_cell *c = &e->cells[cell];
            ++*(game->layout.mines[around[i]] ? &c->unknown_around : &c->safe_around);
        }
    }
    for (int cell = 0; cell < count; cell++) {
        note_cell(e, game, cell);
    }
    return MS_OK;
}

void easy_note(easy_cells *e, const ms_game *game)
{
    e->moves++;
    for (int i = 0; i < game->changed_count; i++) {
        note_cell(e, game, game->changed[i]);
    }
}

void easy_free(easy_cells *e)
{
    free(e->cells);
    *e = (easy_cells){0};
}

/* Whether a number that was satisfied by that move or sooner shows the cell to be safe. */
static bool is_safe_since(const easy_cells *e, const ms_game *game, int cell, int move)
{
    const bool can_be = !game->layout.mines[cell] && !e->cells[cell].open;
    int around[8];

    for (int i = can_be ? ms_neighbours(game->view.size, cell, around) : 0; i-- > 0;) {
        const easy_cell *number = &e->cells[around[i]];
        if (number->open && number->unknown_around == 0 && number->since <= move) {
            return true;
        }
    }
    return false;
}

bool easy_is_safe(const easy_cells *e, const ms_game *game, int cell)
{
    return is_safe_since(e, game, cell, e->moves);
}

bool easy_is_mine(const easy_cells *e, int cell)
{
    return e->cells[cell].shown;
}

bool easy_is_new(const easy_cells *e, const ms_game *game, int cell)
{
    if (game->layout.mines[cell]) {
        return e->cells[cell].shown && e->cells[cell].since == e->moves &&
               game->view.cells[cell] != MS_FLAG;
    }
    return easy_is_safe(e, game, cell) && !is_safe_since(e, game, cell, e->moves - 1);
}

int easy_nearest(const easy_cells *e, const ms_game *game, int from, int radius)
{
    const ms_size size = game->view.size;
    int least = radius * radius + 1;
    int nearest = MS_NO_CELL;

    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            const int cell = dx * dx + dy * dy < least
                                 ? ms_cell_at(size, from % size.width + dx, from / size.width + dy)
                                 : MS_NO_CELL;
            if (cell != MS_NO_CELL && easy_is_safe(e, game, cell)) {
                least = dx * dx + dy * dy;
                nearest = cell;
            }
        }
    }
    return nearest;
}
