/* What Practise asks: the puzzles that are due, among drills of the player's costliest patterns. */
#ifndef TRAINING_PRACTISE_H
#define TRAINING_PRACTISE_H

#include "analysis/profile.h"
#include "training/progress.h"

enum { PRACTISE_ITEMS = 12, PRACTISE_MOST_PUZZLES = 6 };

/* A game whose replay is still kept. */
typedef struct {
    uint64_t id;
    const digest *digest;
} practise_game;

typedef struct {
    const practise_game *games; /* the newest first */
    int game_count;
    const profile *profile; /* may be NULL */
    const progress_log *log;
    int today;
} practise_sources;

/* For a puzzle, load the game's replay and call puzzle_make; record the answer under `id`. For
 * any other item, and for a puzzle that cannot be made, call drill_make with `pattern`. */
typedef struct {
    bool is_puzzle;
    puzzle_id id;
    digest_moment moment;
    ms_pattern pattern;
    uint64_t seed;
    bool is_weak_spot; /* the games chose the pattern, and not the course */
} practise_item;

typedef struct {
    practise_item items[PRACTISE_ITEMS];
    int due; /* all the puzzles that are due, also those that did not fit */
} practise_plan;

/* Repeats come before new puzzles, the longest overdue first. With no costly pattern to go by, the
 * drills are of the lessons done; failing that a mix, or for someone with no games the basics. */
practise_plan practise_choose(const practise_sources *sources, uint64_t seed);

#endif
