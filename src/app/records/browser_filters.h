/* What the Library's choices mean, and how its view is stored. */
#ifndef APP_BROWSER_FILTERS_H
#define APP_BROWSER_FILTERS_H

#include "app/core/activity.h"
#include "library/index/selection.h"

/* Choice 0 of each lets every game through. These values are stored. */
typedef enum {
    FILTER_LEVEL,
    FILTER_RULE,
    FILTER_RESULT,
    FILTER_DATE,
    FILTER_FLAGS,
    FILTER_GROUP,
    FILTER_STARRED,
    FILTER_COUNT
} browser_filter;

/* Of a larger selection, only the first game outlasts sorting, filtering or closing. */
enum { MAX_REMEMBERED_GAMES = 200 };

typedef struct {
    uint64_t ids[MAX_REMEMBERED_GAMES];
    int count;
} remembered_games;

typedef struct {
    const app *app;
    int64_t oldest_s; /* of the dated games, which says what years there are to choose */
    int choices[FILTER_COUNT];
    game_column column;
    bool descending;
} browser_view;

int browser_choice_count(const browser_view *view, browser_filter filter);
phrase browser_choice_name(const browser_view *view, browser_filter filter, int choice);
bool browser_is_filtered(const browser_view *view);
game_filter browser_filter_of(const browser_view *view);

/* Sets the order and the choices, passing over any that makes no sense. */
void browser_load_view(browser_view *view, remembered_games *selected);
void browser_store_view(const browser_view *view, const remembered_games *selected);

#endif
