/* How a cell looks. Every state and highlight has a shape of its own, not just a colour. */
#ifndef VIEW_CELL_ART_H
#define VIEW_CELL_ART_H

#include "minesweeper/board.h"
#include "view/art/theme.h"

typedef enum {
    HIGHLIGHT_NONE,
    HIGHLIGHT_CLUE,
    HIGHLIGHT_SECOND_CLUE,
    HIGHLIGHT_SHARED,
    HIGHLIGHT_COUNTED,
    HIGHLIGHT_SAFE,
    HIGHLIGHT_MINE,
    HIGHLIGHT_SUPPOSED_SAFE,
    HIGHLIGHT_SUPPOSED_MINE,
    HIGHLIGHT_KNOWN_SAFE, /* from an earlier step */
    HIGHLIGHT_KNOWN_MINE,
    HIGHLIGHT_START,
    HIGHLIGHT_IDLE_CLICK, /* these three are badges in a corner */
    HIGHLIGHT_UNUSED_FLAG,
    HIGHLIGHT_MISSED_CHORD,
    HIGHLIGHT_COUNT
} highlight;

enum { NO_RISK = -1, MAX_HEAT = 15 };

typedef struct {
    uint8_t state;       /* an ms_cell_state */
    uint8_t highlight;   /* a highlight */
    int8_t risk_percent; /* or NO_RISK */
    uint8_t heat : 4;
    bool estimated : 1;
    bool unlabelled : 1; /* its risk is left to the legend */
    bool sunk : 1;
    bool hovered : 1;
    bool muted : 1; /* on a heat map, where the shading must stand out */
    bool outlined;
    bool cursor;
} cell_look;

/* Remembers the common looks at one size and in one theme. Start from zero. */
enum { SPRITE_COUNT = 256 };
typedef struct {
    int size_px;
    colour *sprites[SPRITE_COUNT];
} sprite_cache;

/* Call when the theme changes, and at the end. */
void sprite_cache_clear(sprite_cache *cache);

/* Two looks are drawn alike exactly if their codes are equal. A bare state is its own code. */
uint32_t cell_look_code(cell_look look);

/* `cache` may be NULL. */
void cell_draw(canvas c, rect box, const theme *t, cell_look look, sprite_cache *cache);

/* In a pen's 100 units. */
void cell_draw_flag(pen p, const theme *t);

#endif
