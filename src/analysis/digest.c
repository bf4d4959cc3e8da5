#include "analysis/digest.h"

#include "minesweeper/metrics.h"
#include "minesweeper/verdict.h"

#include <string.h>

static uint16_t clamp16(int64_t value)
{
    return (uint16_t)(value < UINT16_MAX ? value : UINT16_MAX);
}

ms_status digest_of(ms_solver *solver, const ms_replay *replay, digest *result)
{
    ms_metrics m;
    ms_review review;
    ms_status status = ms_metrics_of(replay, &m);

    if (status == MS_OK) {
        status = ms_review_game(solver, replay, &review);
    }
    if (status != MS_OK) {
        return status;
    }
    memset(result, 0, sizeof *result);
    result->thinking_ms = m.time_ms;
    result->path_px = (uint32_t)m.counter.path_px;
    result->effective_clicks = clamp16(ms_clicks_total(m.counter.effective));
    result->zini = clamp16(m.zini.zini);
    result->human_zini = clamp16(m.zini.human_zini);
    result->used_flags = m.counter.used_flags;
    result->luck = 1;
    for (int i = 0; i < review.count; i++) {
        const ms_finding *f = &review.findings[i];
        result->luck *= f->verdict.kind >= MS_VERDICT_NEEDLESS_GUESS ? (float)f->verdict.safety : 1;
        result->fatal = f->fatal ? (uint8_t)f->verdict.kind : result->fatal;
    }
    ms_review_free(&review);
    return MS_OK;
}
