/* What the steps of a survey share. */
#ifndef LIBRARY_SURVEY_PARTS_H
#define LIBRARY_SURVEY_PARTS_H

#include "library/care/findings.h"
#include "library/ledger.h"
#include "library/lookup.h"

#include <stdatomic.h>

typedef struct survey survey;

struct survey {
    library *lib; /* not for the survey's thread */
    storage *store;
    survey_depth depth;
    const atomic_bool *cancelled;
    ms_status status;
    bool blind; /* something unreadable may hold games or facts */
    bool adopted;

    ledger found;      /* its index is NULL once it is adopted */
    game_index *facts; /* what the log of facts holds */
    log_inspection logs[LOG_COUNT];
    bool rewrite[LOG_COUNT];
    int unlisted; /* rows and facts that the list should have had */
    bool has_version_1_games;

    finding *findings;
    int finding_count;
    int finding_capacity;
};

void survey_note(survey *s, finding f);

/* These are news to the list. */
void survey_take_row(survey *s, const listed_game *row);
void survey_take_entries(survey *s, ms_buffer *entries);

/* False if the survey has failed. */
bool survey_settle(survey *s);

/* The steps, in their order. */
void survey_old_resets(survey *s);
void survey_replays(survey *s);
void survey_values(survey *s);

#endif
