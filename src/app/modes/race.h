/* A race against the pace of a won game: how far the player has come, and when. */
#ifndef APP_RACE_H
#define APP_RACE_H

#include "minesweeper/pace.h"
#include "text/text.h"

typedef struct {
    ms_pace pace;
    char name[MS_NAME_BYTES]; /* may be empty */
} ghost;

/* The board's 3BV is cut into this many equal shares. */
enum { RACE_MARKS = 20 };

/* Start from zero, and set the ghost. */
typedef struct {
    ghost ghost;
    int solved_bbbv;
    int marks; /* passed by the player */
    int32_t at_ms[RACE_MARKS + 1];
} race;

static inline bool race_has_ghost(const race *r)
{
    return r->ghost.pace.steps > 0;
}

/* The player has solved this much by then. It may be less than before, after an undo. */
void race_note(race *r, int solved_bbbv, int32_t time_ms);

/* The share of the board that is done at a mark. With little 3BV, several marks have the same. */
float race_percent_at(const race *r, int mark);

/* When the ghost passed a mark, from 0 to RACE_MARKS. */
int32_t race_ghost_ms(const race *r, int mark);

/* How much faster than the ghost the player went between two marks that they passed. */
int32_t race_gain_ms(const race *r, int from, int to);

/* Like "Ghost · 42.10 s · Ann". */
phrase race_name_ghost(const race *r, text_language language);

/* Like "1.2 s ahead" or "tied". */
phrase race_name_lead(text_language language, int32_t lead_ms);

/* Who won a race that is over, and by how much. */
phrase race_verdict(const race *r, text_language language);

/* Whether the player finished, and sooner than the ghost. */
bool race_is_won(const race *r);

#endif
