/* Spaces a puzzle's repeats with Leitner's boxes. Days are counted as in formats/calendar.h. */
#ifndef TRAINING_SCHEDULE_H
#define TRAINING_SCHEDULE_H

#include <stdbool.h>

/* A card that is right in the last box is learnt, and does not come back. */
enum { SCHEDULE_BOXES = 5 };

/* A zeroed card was never asked, and is due. */
typedef struct {
    int box; /* 1 to SCHEDULE_BOXES, or one more once it is learnt */
    int asked_day;
} schedule_card;

/* Days past its due date: 0 or more if the card is due. A card that seems to have been asked after
 * tomorrow is due at once, since a clock that was set back cannot say how long ago that was. */
int schedule_overdue(schedule_card card, int today);

/* A wrong answer sends the card to the first box. A right one moves it up only if it had waited
 * its time, so answering twice, as in two windows, gains nothing. */
schedule_card schedule_answer(schedule_card card, bool right, int today);

#endif
