/* A race against the pace of a won game: how far the player has come, and when. */
#ifndef APP_RACE_H
#define APP_RACE_H

#include "analysis/splits.h"
#include "text/text.h"

typedef struct {
    ms_pace pace;
    char name[MS_NAME_BYTES]; /* may be empty */
} ghost;

/* Start from zero. */
typedef struct {
    ghost ghost;
    int solved_bbbv;
    splits own;
    splits rival;
} race;

void race_begin(race *r, const ghost *rival);

static inline bool race_has_ghost(const race *r)
{
    return r->ghost.pace.steps > 0;
}

/* The player has solved this much by then. It may be less than before, after an undo. */
void race_note(race *r, int solved_bbbv, int32_t time_ms);

static inline bool race_is_finished(const race *r)
{
    return r->own.marks == SPLIT_MARKS;
}

/* Like "Ghost · 42.10 s · Ann". */
phrase race_name_ghost(const race *r, text_language language);

/* Like "1.2 s ahead" or "tied". */
phrase race_name_lead(text_language language, int32_t lead_ms);

/* Who won a race that is over, and by how much. */
phrase race_verdict(const race *r, text_language language);

/* Whether the player finished, and sooner than the ghost. */
bool race_is_won(const race *r);

#endif
