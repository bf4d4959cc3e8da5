/* The marks of the review's Clicks tab: on the board, on the seek bar and in words. */
#ifndef APP_CLICK_MARKS_H
#define APP_CLICK_MARKS_H

#include "app/review/review_state.h"
#include "text/pointing.h"

enum { MOST_SEEK_MARKS = 40 };

/* Whether the tab is chosen, and its figures are in. */
static inline bool click_marks_show(const review *v)
{
    return v->tab == REVIEW_TAB_CLICKS && v->clicks.is_in;
}

/* Its tone and icon, and as its text the English name of the kind. */
item_part click_mark_look(waste_kind kind);

/* These give a place among all marks, or -1: the nearest that shows, that way from the replay's
 * place and round the end; and the next on a cell. */
int click_marks_next(const review *v, int direction);
int click_marks_on_cell(const review *v, int cell);

/* The chosen mark alone, or else all up to the replay's place. */
void click_marks_show_on_board(const review *v, scene *s);

/* As many as fit side by side. Returns their count. */
int click_marks_for_seek_bar(const review *v, item_handler press, item_part parts[MOST_SEEK_MARKS]);

/* Of the chosen mark. */
const char *click_mark_title(const review *v);
phrase click_mark_story(const review *v, pointing how);

#endif
