/* How the counters and the face look. */
#ifndef VIEW_HEADER_ART_H
#define VIEW_HEADER_ART_H

#include "view/art/icon_art.h"
#include "view/art/theme.h"

typedef enum { FACE_SMILE, FACE_TENSE, FACE_DEAD, FACE_COOL, FACE_ASLEEP } face_mood;

/* At least three; a minus sign takes one. */
int counter_digit_count(int value);

/* With ICON_FLAG, the mines at the left end of `room`. Any other kind stands at its right end. */
void header_counter_draw(canvas c, rect room, const theme *t, int value, icon kind);

void face_draw(canvas c, rect box, const theme *t, face_mood mood, bool hovered, bool pushed);

/* A replay's pointer, with its tip at the top left of `box`. */
void pointer_draw(canvas c, rect box);

#endif
