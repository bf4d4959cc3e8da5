/* The Library as the player sees it: every decision and word of its dialog. */
#ifndef APP_BROWSER_H
#define APP_BROWSER_H

#include "app/records/browser_filters.h"
#include "app/records/listener.h"

/* A dialog may read all of it. */
typedef struct {
    app *app;
    listener told;
    const game_index *index; /* held */
    ms_status status;        /* of reading the list */
    int total;
    browser_view view;
    game_selection shown;
    int *selected; /* rows, rising */
    int selected_count;
    int selected_capacity;
    bool picked;     /* by the player, as opposed to being just the first row */
    bool has_replay; /* of the first selected game */
    phrase figures;  /* of a game that is selected alone, once they are worked out */
    phrase news;     /* stays until the rows or the selection change */
    task *measuring;
} browser;

/* As the player left it. */
void browser_open(browser *b, app *a, listener told);
void browser_close(browser *b);

/* Each of these makes the rows anew. Games that the player selected stay so; with none, the
 * first row is. */
void browser_choose(browser *b, browser_filter filter, int choice);
void browser_show_all(browser *b);

/* The same column again turns the order round. */
void browser_sort(browser *b, game_column column);

/* `next_row` gives the selected row after one, from -1 and until -1. */
void browser_select(browser *b, int (*next_row)(void *context, int after), void *context);

const listed_game *browser_selected_game(const browser *b, int nth);

/* Says how an import or export went. If the library has `changed`, the rows are made anew. */
void browser_tell(browser *b, const char *news, bool changed);

/* How many games there are, or why there is none. */
phrase browser_summary(const browser *b);

/* The news, or else about the selected game. */
phrase browser_details(const browser *b);

/* Stars the selection, unless all of it is starred. Rows stay put, so that it is easily undone. */
bool browser_would_unstar(const browser *b);
void browser_star(browser *b);

phrase browser_delete_question(const browser *b);

/* The row that takes the first one's place is selected. */
void browser_delete(browser *b);

typedef enum { SHOW_REPLAY, SHOW_REVIEW, SHOW_REPORT } game_showing;

/* Whether exactly one game is selected, and it has a replay. */
bool browser_can_show(const browser *b);
bool browser_can_export(const browser *b);

/* After true, free the record; otherwise `problem` says why not. */
bool browser_load(const app *a, const listed_game *game, game_record *record, phrase *problem);

/* Takes over the record and puts it on screen. It is an input, so close the dialog first. */
void browser_show(app *a, game_record *record, game_showing how);

#endif
