/* What the digests of a selection of games, in order of date, say of their player. */
#ifndef LIBRARY_HABITS_H
#define LIBRARY_HABITS_H

#include "analysis/form.h"
#include "analysis/profile.h"
#include "library/index/selection.h"

/* Old habits say little of today's, so a profile takes only so many of the latest games. */
enum { PROFILE_MOST_GAMES = 2000 };

/* The player's unaided games on a size. Free the selection after MS_OK. */
ms_status habits_select(const game_index *index, ms_size size, game_selection *games);

/* The same on the size that they play most, or on Beginner if they have played none. */
ms_status habits_select_most_played(const game_index *index, ms_size *size, game_selection *games);

/* The games from place `first` up to `end`. It borrows the selection's memory. */
static inline game_selection habits_slice(const game_selection *games, int first, int end)
{
    return (game_selection){games->games + first, end - first};
}

/* Of the latest games. The first leaves out wins from when the player was at another level. */
void habits_take_form(const game_index *index, game_selection games, form_games *result);
form habits_form(const game_index *index, game_selection games);

/* The form in the first wins and in as many of the latest: half of them each, up to FORM_GAMES. */
void habits_first_and_latest(const game_index *index, game_selection games, form *first,
                             form *latest);

/* Of the latest PROFILE_MOST_GAMES. Fails only for lack of memory. */
ms_status habits_profile(const game_index *index, game_selection games, profile *result);

#endif
