/* The state of the Games page: the games that it shows, and those that are selected. */
#ifndef APP_BROWSER_H
#define APP_BROWSER_H

#include "app/records/browser_filters.h"

/* For lack of memory there are none. */
typedef struct {
    uint64_t *ids;
    int count;
} game_ids;

/* Its selection is the activity's `rows`. */
typedef struct {
    activity base;
    const game_index *index; /* held */
    ms_status status;        /* of reading the list */
    int total;
    browser_view view;
    game_selection shown;
    unsigned own_change; /* of the selection, if it was not the player's */
    game_ids doomed;     /* those that the player is asked about deleting */
    bool shows_all_filters;
    bool shows_all_figures;

    /* Of the game that is selected alone. */
    const listed_game *game; /* NULL if there is none */
    bool has_replay;
    phrase problem; /* why it has none */
    game_record record;
    ms_play end;
} browser;

/* As the player left it. */
void browser_open(browser *b);
void browser_close(browser *b);

/* Each makes the rows anew: for a changed view, and if the library has changed. Selected games
 * stay so, unless the view changed and the player had not picked them. */
void browser_remake(browser *b);
void browser_catch_up(browser *b);

/* Loads the game that is selected alone, if that is another. */
void browser_follow_selection(browser *b);

int browser_selected_count(const browser *b);

/* How many games there are. */
phrase browser_summary(const browser *b);

/* Stars the selection, unless all of it is starred. Rows stay put, so that it is easily undone. */
int browser_starred_count(const browser *b);
void browser_star(browser *b);

/* Deletes just the games that were selected at the first call, whatever has changed since. The row
 * that takes the first one's place is selected. */
void browser_prepare_deletion(browser *b);
void browser_delete(browser *b);

/* After true, free the record; otherwise `problem` says why not. */
bool browser_load(const app *a, const listed_game *game, game_record *record, phrase *problem);

#endif
