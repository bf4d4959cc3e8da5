/* The keys, as a group of the Settings page. */
#ifndef APP_KEYS_GROUP_H
#define APP_KEYS_GROUP_H

#include "app/core/activity.h"
#include "app/core/keymap.h"

/* The page's struct. Its `rows` are those of the keys. */
typedef struct {
    activity base;
    action_id ids[ACTION_COUNT];
    int count;
    keymap proposed; /* while the player is asked about it */
} keys_owner;

void keys_group_describe(const keys_owner *k, scene *s);

/* Its table's press: asks for a key for the selected action. */
void keys_group_add(activity *self, int unused);

#endif
