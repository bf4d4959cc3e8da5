#include "coach/clicks/chords.h"

static void add_cell(ms_chord *chord, const ms_view *view, int cell, bool is_mine)
{
    if (is_mine && view->cells[cell] != MS_FLAG) {
        chord->flags[chord->flag_count++] = cell;
    } else if (!is_mine && !ms_is_open(view->cells[cell])) {
        chord->opened[chord->opened_count++] = cell;
    }
}

ms_chord chord_on_mines(const ms_view *view, const ms_layout *layout, int cell)
{
    ms_chord chord = {.cell = cell};
    int around[8];
    const int count = ms_neighbours(view->size, cell, around);

    for (int i = 0; i < count; i++) {
        add_cell(&chord, view, around[i], layout->mines[around[i]]);
    }
    return chord;
}

int chord_on_proved_mines(const ms_view *view, const double *risk, int cell, ms_chord *chord)
{
    int around[8];
    const int count = ms_neighbours(view->size, cell, around);
    int mines = 0;

    *chord = (ms_chord){.cell = cell};
    for (int i = 0; i < count; i++) {
        if (view->cells[around[i]] == MS_FLAG && risk[around[i]] < 1) {
            return -1;
        }
        mines += risk[around[i]] == 1;
        add_cell(chord, view, around[i], risk[around[i]] == 1);
    }
    return mines;
}

bool chord_is_safe(const ms_chord *chord, const double *risk)
{
    bool safe = true;

    for (int i = 0; i < chord->opened_count; i++) {
        safe = safe && risk[chord->opened[i]] == 0;
    }
    return safe;
}
