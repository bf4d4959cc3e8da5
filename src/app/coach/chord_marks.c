#include "app/coach/chord_marks.h"

#include <string.h>

uint8_t *take_highlights(scene *s)
{
    const size_t cells = (size_t)ms_cell_count(scene_size(s));
    uint8_t *highlights = scene_take(s, cells);

    s->board.highlights = highlights != NULL ? memset(highlights, HIGHLIGHT_NONE, cells) : NULL;
    return highlights;
}

void mark_chord(uint8_t *highlights, const ms_chord *chord)
{
    if (highlights == NULL) {
        return;
    }
    highlights[chord->cell] = HIGHLIGHT_CLUE;
    for (int i = 0; i < chord->flag_count; i++) {
        highlights[chord->flags[i]] = HIGHLIGHT_MINE;
    }
    for (int i = 0; i < chord->opened_count; i++) {
        highlights[chord->opened[i]] = HIGHLIGHT_SAFE;
    }
}
