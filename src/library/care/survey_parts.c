#include "library/care/survey_parts.h"

#include "game/grow.h"

void survey_note(survey *s, finding f)
{
    finding *findings = grow(s->findings, &s->finding_capacity, s->finding_count + 1, sizeof f);

    if (findings == NULL) {
        s->status = MS_NO_MEMORY;
        return;
    }
    s->findings = findings;
    findings[s->finding_count++] = f;
}

void survey_take_row(survey *s, const listed_game *row)
{
    game_index_take_row(s->found.index, row);
    s->rewrite[LOG_LIST] = true;
}

void survey_take_entries(survey *s, ms_buffer *entries)
{
    game_index_take_entries(s->found.index, buffer_bytes(entries));
    s->rewrite[LOG_LIST] |= entries->size > 0;
    s->status = entries->failed ? MS_NO_MEMORY : s->status;
    ms_buffer_free(entries);
}

bool survey_settle(survey *s)
{
    s->status = s->status == MS_OK ? game_index_settle(s->found.index) : s->status;
    s->status = s->cancelled != NULL && *s->cancelled ? MS_CANCELLED : s->status;
    return s->status == MS_OK;
}
