#include "minesweeper/verdict.h"

#include "coach/judge/assess.h"
#include "coach/survey.h"

static ms_status find_evidence(survey *s, ms_verdict *verdict, ms_proof *proof)
{
    ms_status status = MS_OK;

    *proof = (ms_proof){0};
    if (verdict->kind == MS_VERDICT_PROVABLE_MINE) {
        s->wanted[verdict->move.cell] = true;
        status = survey_prove(s, true, verdict->move.cell, proof);
    } else if (verdict->kind == MS_VERDICT_NEEDLESS_GUESS) {
        survey_want_safe(s, false);
        status = survey_prove(s, false, verdict->move.cell, proof);
        verdict->safest_cell = proof->cell;
    }
    return status;
}

ms_status ms_judge(ms_solver *solver, const ms_view *before, ms_move move, bool fatal,
                   ms_verdict *verdict, ms_proof *proof)
{
    survey s;
    ms_verdict result;
    ms_status status = survey_take(&s, solver, before);

    if (move.cell < 0 || move.cell >= ms_cell_count(before->size)) {
        status = MS_OFF_BOARD;
    }
    if (status == MS_OK) {
        status = assess_move(solver, before, &s.odds, move, fatal, &result);
    }
    if (status == MS_OK && proof != NULL) {
        status = find_evidence(&s, &result, proof);
    }
    if (status == MS_OK) {
        *verdict = result;
    }
    survey_free(&s);
    return status;
}
