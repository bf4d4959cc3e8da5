/* The positions of a round, made in the background before they are wanted. */
#ifndef APP_SUPPLY_H
#define APP_SUPPLY_H

#include "app/core/activity.h"
#include "training/exercise.h"
#include "training/practise.h"

typedef struct {
    exercise exercise;
    practise_item item;
    bool from_game; /* false also where a drill stands in for a puzzle that cannot be made */
} supplied;

/* Start from zero, and do not move it. */
typedef struct {
    app *app;
    int topic;
    supplied ready[PRACTISE_ITEMS];
    int ready_count;
    task *making;
    bool failed; /* the player has been told */
} supply;

/* Drills never run out. Practise gives PRACTISE_ITEMS, all at once. */
void supply_start(supply *s, app *a, int topic);

/* False if none is ready yet. The exercise becomes the caller's. */
bool supply_take(supply *s, supplied *next);

void supply_free(supply *s);

#endif
