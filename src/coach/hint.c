#include "minesweeper/hint.h"

#include "coach/survey.h"

ms_status ms_hint_find(ms_solver *solver, const ms_view *view, int near_cell, ms_hint *hint)
{
    survey s;
    ms_hint result = {.kind = MS_HINT_GUESS};
    ms_status status = survey_take(&s, solver, view);

    if (status == MS_OK) {
        if (survey_want_safe(&s, true)) {
            result.kind = MS_HINT_WRONG_FLAG;
        } else if (survey_want_safe(&s, false)) {
            result.kind = MS_HINT_SAFE;
        }
        status = result.kind == MS_HINT_GUESS ? ms_best_guess(solver, view, &result.guess)
                                              : survey_prove(&s, false, near_cell, &result.proof);
    }
    if (status == MS_OK) {
        *hint = result;
    }
    survey_free(&s);
    return status;
}
