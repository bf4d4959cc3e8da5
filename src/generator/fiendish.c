/* Stalls are counted for the strongest reading of the rules: every overlap of two numbers, a
 * counter at zero, and at each stall all that the numbers and the total prove. A weaker reading
 * never knows more at any stall, so it gets stuck at least as often and no later. */
#include "generator/fiendish.h"

enum { FEWEST_STALLS = 2, MOST_STALLS = 6, MINES_PER_STALL = 12, TRIES = 250 };

/* On a board larger than Expert, the stalls are spread over Expert's number of safe cells. */
enum { MOST_SPREAD = 381 };

static int safe_cells(ms_size size)
{
    return ms_cell_count(size) - size.mines;
}

static ms_status is_stall(const staged_goal *goal, trial *t, bool *is)
{
    (void)goal;
    *is = t->grid->mines_left > 0;
    return MS_OK;
}

static ms_status stalls_enough(const staged_goal *goal, trial *t, bool *accepted)
{
    ms_status status = MS_OK;
    bool progress = true;
    int stalls = 0;
    int early = 0;

    trial_restart(t);
    while (status == MS_OK && progress && grid_apply_rules(t->grid) && !trial_cleared(t)) {
        stalls += t->grid->mines_left > 0;
        early += t->grid->mines_left > 0 && 3 * trial_opened(t) < 2 * safe_cells(t->grid->size);
        if (stalls >= goal->milestones) {
            break;
        }
        status = trial_prove_all(t, &progress);
        trial_open_safe(t);
    }
    *accepted = stalls >= goal->milestones && early >= goal->milestones / 2;
    return status;
}

staged_goal fiendish_goal(ms_size size)
{
    const int by_mines = size.mines / MINES_PER_STALL;
    const int stalls = by_mines < FEWEST_STALLS ? FEWEST_STALLS
                       : by_mines > MOST_STALLS ? MOST_STALLS
                                                : by_mines;
    const int spread = safe_cells(size) < MOST_SPREAD ? safe_cells(size) : MOST_SPREAD;
    const int spacing = spread * 3 / 5 / stalls;

    return (staged_goal){.milestones = stalls,
                         .spacing = spacing,
                         .reach = spread / 5 + spacing,
                         .tries = TRIES,
                         .skip_pairs = true,
                         .is_milestone = is_stall,
                         .accepts = stalls_enough};
}
