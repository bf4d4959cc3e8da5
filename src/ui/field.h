/* Checks a number that the player typed. */
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include "ui/old_text.h"

/* Returns 0 and sets `*value`, or returns the id of a message that takes the two limits.
 * Full-width digits count, since a Chinese input method types them. */
int field_parse(const char *typed, int least, int most, int *value);

#endif
