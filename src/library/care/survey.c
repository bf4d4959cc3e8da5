/* A survey's course, and its look at the logs. */
#include "library/care/survey.h"

#include "library/care/survey_parts.h"
#include "library/journals.h"
#include "library/state.h"

#include <stdio.h>
#include <stdlib.h>

survey *survey_create(library *lib, survey_depth depth)
{
    survey *s = calloc(1, sizeof *s);

    if (s == NULL) {
        return NULL;
    }
    *s = (survey){lib, lib->store, depth, .found.index = game_index_create(),
                  .facts = game_index_create()};
    lib->surveying = true;
    if (s->found.index == NULL || s->facts == NULL) {
        survey_destroy(s);
        return NULL;
    }
    return s;
}

void survey_destroy(survey *s)
{
    if (s == NULL) {
        return;
    }
    for (log_kind log = 0; log < LOG_COUNT; log++) {
        ms_buffer_free(&s->logs[log].original);
        ms_buffer_free(&s->logs[log].newer);
    }
    /* After its adoption, the next may have begun. */
    if (!s->adopted) {
        s->lib->surveying = false;
    }
    game_index_release(s->found.index);
    game_index_release(s->facts);
    free(s->findings);
    free(s);
}

bool survey_is_under_way(const library *lib)
{
    return lib->surveying;
}

const finding *survey_findings(const survey *s, int *count)
{
    *count = s->finding_count;
    return s->findings;
}

static void note_log(survey *s, finding_kind kind, log_kind log, int count, bool lost)
{
    finding f = {kind, .count = count, .lost = lost};

    snprintf(f.place.text, sizeof f.place.text, "%s", ledger_path(log));
    survey_note(s, f);
}

static void read_log(survey *s, ledger *into, log_kind log)
{
    const ms_status status = ledger_follow(into, s->store, log, &s->logs[log]);

    if (status == MS_NO_MEMORY) {
        s->status = status;
    } else if (status != MS_OK) {
        s->blind |= log != LOG_DIGESTS;
        note_log(s, FOUND_UNREADABLE, log, 0, false);
    }
    s->rewrite[log] = s->logs[log].damaged_bytes > 0;
}

static int count_pieces(const game_index *index)
{
    int count = 0;

    for (int i = 0; i < game_index_fact_count(index); i++) {
        count += game_index_fact_at(index, i).kind == FACT_TRAINING;
    }
    return count;
}

/* Versions 1 and 2 kept no second copy of the training log. */
static void read_training(survey *s)
{
    const int copied = count_pieces(s->found.index);
    ledger alone = {.index = game_index_create()};

    if (alone.index == NULL) {
        s->status = MS_NO_MEMORY;
        return;
    }
    read_log(s, &alone, LOG_TRAINING);
    for (int i = 0; i < game_index_fact_count(alone.index); i++) {
        const fact piece = game_index_fact_at(alone.index, i);
        game_index_take_fact(s->found.index, &piece);
    }
    const int all = count_pieces(s->found.index);
    const int lacking = all - count_pieces(alone.index);
    const log_inspection *log = &s->logs[LOG_TRAINING];
    if (log->damaged_bytes > 0 || (log->is_empty_file && lacking == 0)) {
        note_log(s, log->is_empty_file ? FOUND_EMPTY_LOG : FOUND_DAMAGED_LOG, LOG_TRAINING,
                 (int)log->damaged_bytes, copied == 0);
        s->rewrite[LOG_TRAINING] = true;
    } else if (lacking > 0 && !s->blind && storage_waiting(s->store, TRAINING_PATH) == 0) {
        note_log(s, FOUND_LACKING_LOG, LOG_TRAINING, lacking, false);
        s->rewrite[LOG_TRAINING] = true;
    }
    s->rewrite[LOG_LIST] |= all > copied;
    game_index_release(alone.index);
}

/* What versions 1 and 2 listed has not been to the log of facts yet. */
static int count_lacking_facts(const game_index *list, const game_index *facts)
{
    int count = 0;
    const listed_game *rows = game_index_rows(list, &count);
    int lacking = 0;

    for (int i = 0; i < count; i++) {
        lacking += rows[i].revision > 0 && ledger_row_is_fact(&rows[i]) &&
                   game_index_lacks_row(facts, &rows[i]);
    }
    for (int i = 0; i < game_index_fact_count(list); i++) {
        const fact f = game_index_fact_at(list, i);
        lacking += f.serial > 0 && f.kind != FACT_TRAINING && game_index_lacks_fact(facts, &f);
    }
    return lacking;
}

/* The list is read first, and written last, so whatever it has is in the other by then. */
static void read_facts(survey *s)
{
    ledger alone = {.index = s->facts};
    int count = 0;

    read_log(s, &alone, LOG_FACTS);
    s->found.places[LOG_FACTS] = alone.places[LOG_FACTS];
    const int lacking = s->blind ? 0 : count_lacking_facts(s->found.index, s->facts);
    if (lacking > 0) {
        note_log(s, FOUND_LACKING_LOG, LOG_FACTS, lacking, false);
    }
    const listed_game *rows = game_index_rows(s->facts, &count);
    for (int i = 0; i < count; i++) {
        if (game_index_lacks_row(s->found.index, &rows[i])) {
            survey_take_row(s, &rows[i]);
            s->unlisted++;
        }
    }
    for (int i = 0; i < game_index_fact_count(s->facts); i++) {
        const fact f = game_index_fact_at(s->facts, i);
        s->unlisted += game_index_lacks_fact(s->found.index, &f);
        game_index_take_fact(s->found.index, &f);
    }
}

static void take_verdicts(survey *s)
{
    int count = 0;
    const listed_game *rows = game_index_rows(s->found.index, &count);
    ms_buffer entries = {0};
    digest d;

    for (int i = 0; i < count; i++) {
        listed_game row = rows[i];
        /* Earlier releases listed some unavoidable guesses as faults. */
        const bool may_change = row.outcome == ENDED_LOST &&
                                row.verdict != MS_VERDICT_FORCED_GUESS &&
                                row.verdict != MS_VERDICT_PROVABLE_MINE;
        if (may_change && game_index_figures(s->found.index, &row, &d) &&
            digest_verdict(&d) != row.verdict && digest_verdict(&d) != MS_VERDICT_NONE &&
            digest_verdict(&d) < LISTING_VERDICTS) {
            row.verdict = digest_verdict(&d);
            listing_write_verdict(&row, &entries);
        }
    }
    survey_take_entries(s, &entries);
}

static void look_at_journals(survey *s)
{
    const journal_list list = journals_list(s->store);

    for (int i = 0; i < list.count; i++) {
        const journal j = list.journals[i];
        game_record record = {0};
        if (journals_is_damage(journals_read(s->store, j, &record, NULL))) {
            survey_note(s, (finding){FOUND_DAMAGED_JOURNAL, journals_path(j.id, j.renamed),
                                     .lost = true, .id = j.id});
        }
        record_free(&record);
    }
    free(list.journals);
}

/* The list and the log of facts stand in for each other. Before there was a log of facts, the list
 * alone had most games of version 1. */
static void judge_logs(survey *s, uint32_t counted)
{
    const size_t list_damage = s->logs[LOG_LIST].damaged_bytes;
    const size_t facts_damage = s->logs[LOG_FACTS].damaged_bytes;
    const bool was_alone = s->has_version_1_games && ledger_count(s->facts) == 0;
    const bool both = list_damage > 0 && facts_damage > 0 && counted == 0;
    const uint32_t count = ledger_count(s->found.index);

    if (list_damage > 0) {
        note_log(s, FOUND_DAMAGED_LOG, LOG_LIST, (int)list_damage, was_alone);
    }
    if (s->unlisted > 0 && !s->blind) {
        note_log(s, FOUND_LACKING_LOG, LOG_LIST, s->unlisted, false);
        s->rewrite[LOG_LIST] = true;
    }
    if (facts_damage > 0) {
        note_log(s, FOUND_DAMAGED_LOG, LOG_FACTS, (int)facts_damage, both);
    }
    if (s->logs[LOG_DIGESTS].damaged_bytes > 0) {
        note_log(s, FOUND_DAMAGED_LOG, LOG_DIGESTS, (int)s->logs[LOG_DIGESTS].damaged_bytes, false);
    }
    /* No fault, but every launch would read them. */
    s->rewrite[LOG_DIGESTS] |= game_index_has_replaced_digests(s->found.index);
    if (count < counted && !s->blind) {
        note_log(s, FOUND_RECORDS_GONE, LOG_FACTS, (int)((counted - count) & INT32_MAX), true);
    }
}

ms_status survey_run(survey *s, const atomic_bool *cancelled)
{
    uint32_t counted = 0;

    s->cancelled = cancelled;
    storage_get_number(s->store, "", RECORD_COUNT_NAME, &counted);
    read_log(s, &s->found, LOG_LIST);
    read_log(s, &s->found, LOG_DIGESTS);
    read_facts(s);
    read_training(s);
    if (survey_settle(s)) {
        /* Values that have a count were kept by this version, which stores its resets. */
        if (counted == 0) {
            survey_old_resets(s);
        }
        survey_replays(s);
    }
    if (survey_settle(s)) {
        take_verdicts(s);
        survey_values(s);
    }
    if (survey_settle(s)) {
        judge_logs(s, counted);
    }
    if (s->status == MS_OK && s->depth == SURVEY_THOROUGH) {
        look_at_journals(s);
    }
    return s->status;
}
