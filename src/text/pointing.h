/* Names cells and numbers in a sentence: by how they are marked, or by where they are. */
#ifndef TEXT_POINTING_H
#define TEXT_POINTING_H

#include "minesweeper/proof.h"
#include "text/text.h"

/* How cells are pointed at. */
typedef enum { POINT_BY_HIGHLIGHT, POINT_BY_SPEECH, POINT_BY_CONSOLE } pointing;

typedef struct {
    text_language language;
    pointing pointing;
    const ms_view *view;
} narrator;

enum { MAX_PLACES = 8 };

/* Cells of one kind. Only the first few are ever named. */
typedef struct {
    int cells[MAX_PLACES];
    int count;
} cell_group;

void cell_group_add(cell_group *group, int cell);

/* Such as "the circled 2" or "the blue dotted cells". */
phrase point_at(const narrator *n, const cell_group *group, ms_role role);

phrase point_at_outlined(const narrator *n, int cell);

/* A sentence for those who cannot see the mark. */
phrase say_marked_cell(text_language language, ms_size size, int cell);

#endif
