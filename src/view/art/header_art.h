/* How the counters and the face look. */
#ifndef VIEW_HEADER_ART_H
#define VIEW_HEADER_ART_H

#include "view/art/theme.h"

typedef enum { FACE_SMILE, FACE_TENSE, FACE_DEAD, FACE_COOL, FACE_ASLEEP } face_mood;

/* At least three; a minus sign takes one. */
int counter_digit_count(int value);

/* The mines at the left end of `room`, or the time at its right end. */
void header_counter_draw(canvas c, rect room, const theme *t, int value, bool is_time);

void face_draw(canvas c, rect box, const theme *t, face_mood mood, bool hovered, bool pushed);

/* A replay's pointer, with its tip at the top left of `box`. */
void pointer_draw(canvas c, rect box);

#endif
