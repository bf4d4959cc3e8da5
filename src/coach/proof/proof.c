#include "minesweeper/proof.h"

#include <stdlib.h>

void ms_proof_free(ms_proof *proof)
{
    free(proof->clues);
    free(proof->known_mines);
    free(proof->steps);
    free(proof->marks);
    *proof = (ms_proof){0};
}

static bool is_acted_on(const ms_view *view, int cell, bool is_mine)
{
    return is_mine ? view->cells[cell] == MS_FLAG : ms_is_open(view->cells[cell]);
}

/* A step that settles nothing is acted on along with the step that it leads to. */
static int first_step_to_do(const ms_proof *proof, const ms_view *view)
{
    int next = 0;

    for (int s = 0; s < proof->step_count; s++) {
        const ms_step *step = &proof->steps[s];
        bool settles = false;
        for (int i = 0; i < step->mark_count && step->kind != MS_STEP_COUNTER; i++) {
            const ms_mark mark = proof->marks[step->first_mark + i];
            if (mark.role == MS_ROLE_SAFE || mark.role == MS_ROLE_MINE) {
                if (!is_acted_on(view, mark.cell, mark.role == MS_ROLE_MINE)) {
                    return next;
                }
                settles = true;
            }
        }
        next = settles ? s + 1 : next;
    }
    return next;
}

bool ms_proof_follow(const ms_proof *proof, const ms_view *view, int *next_step)
{
    if (proof->step_count == 0 || is_acted_on(view, proof->cell, proof->is_mine)) {
        return false;
    }
    for (int i = 0; i < proof->known_mine_count; i++) {
        if (view->cells[proof->known_mines[i]] != MS_FLAG) {
            return false;
        }
    }
    const int next = first_step_to_do(proof, view);
    for (int i = proof->steps[next].first_mark; i < proof->mark_count; i++) {
        const ms_mark mark = proof->marks[i];
        const bool is_clue = mark.role == MS_ROLE_CLUE || mark.role == MS_ROLE_SECOND_CLUE;
        if (mark.role != MS_ROLE_SAFE && ms_is_open(view->cells[mark.cell]) != is_clue) {
            return false;
        }
    }
    *next_step = next;
    return true;
}
