/* Puts efficient moves into words. */
#ifndef TEXT_EXPLAIN_CLICKS_H
#define TEXT_EXPLAIN_CLICKS_H

#include "minesweeper/clicks.h"
#include "text/pointing.h"

/* What to do, and then why. */
phrase explain_efficient_move(const narrator *n, const ms_efficient_hint *hint);
phrase explain_efficient_reason(const narrator *n, const ms_efficient_hint *hint);

/* Both together. */
phrase explain_efficient_hint(const narrator *n, const ms_efficient_hint *hint);

/* Of a move on a safe cell, which opens it or takes its flag off. */
phrase explain_plain_click(const narrator *n, ms_move move);

/* Like "Flag the red crossed cell, then chord on the circled 1." */
phrase explain_chord_move(const narrator *n, const ms_chord *chord);

/* Like "One flag and a chord open 4 cells." */
phrase explain_chord_yield(text_language language, const ms_chord *chord);

/* Of one that lists as opened the cells that took a click each. */
phrase explain_missed_chord(const narrator *n, const ms_chord *chord);

/* Like "7 clicks". */
phrase explain_click_count(text_language language, int clicks);

#endif
