/* What the choices of the Games page mean, and how they are stored. */
#ifndef APP_BROWSER_FILTERS_H
#define APP_BROWSER_FILTERS_H

#include "app/core/activity.h"
#include "library/index/selection.h"
#include "library/players.h"

/* Choice 0 of each lets every game through. These values are stored. */
typedef enum {
    FILTER_LEVEL,
    FILTER_RULE,
    FILTER_RESULT,
    FILTER_DATE,
    FILTER_FLAGS,
    FILTER_GROUP,
    FILTER_STARRED,
    FILTER_PLAYER,
    FILTER_COUNT
} browser_filter;

enum { MAX_STORED_SELECTION = 200, MOST_BBBV = MS_MAX_SIDE * MS_MAX_SIDE };

typedef struct {
    const app *app;
    int64_t oldest_s;      /* of the dated games, which says what years there are to choose */
    found_players players; /* likewise the names */
    int choices[FILTER_COUNT];
    char player[MS_NAME_BYTES]; /* if one name is chosen */
    char bbbv[2][16];           /* the least and the most, as typed */
    uint32_t columns;           /* a bit for each that shows */
    game_column column;
    bool descending;
} browser_view;

const char *browser_filter_name(const browser_view *view, browser_filter filter);
int browser_choice_count(const browser_view *view, browser_filter filter);
phrase browser_choice_name(const browser_view *view, browser_filter filter, int choice);
void browser_choose(browser_view *view, browser_filter filter, int choice);
void browser_clear_filters(browser_view *view);

/* 0 if that end is open, and -1 if what was typed is no number. */
int browser_bbbv(const browser_view *view, int end);

/* By any filter, or only by those behind More filters. */
bool browser_is_filtered(const browser_view *view, bool only_further);

/* Good for as long as the view. */
game_filter browser_filter_of(const browser_view *view);

/* Call when the names have changed. */
void browser_find_player(browser_view *view);

/* Sets the order, the columns and the choices, passing over any that makes no sense. Returns how
 * many selected games it has put in `ids`, which may be NULL. */
int browser_load_view(browser_view *view, uint64_t *ids);
void browser_store_view(const browser_view *view, const uint64_t *ids, int count);

#endif
