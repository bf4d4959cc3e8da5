#include "app/coach/chord_marks.h"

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
