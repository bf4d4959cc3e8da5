#include "library/care/merging.h"

#include "library/best_times.h"
#include "library/library.h"
#include "library/state.h"

#include <stdlib.h>

/* An unfinished game that a backup copied can be finished on both computers, and is then two. */
static bool is_another_game(const listed_game *ours, const listed_game *theirs)
{
    const listed_game *earlier = ours->ending <= theirs->ending ? ours : theirs;

    return ours->identity != 0 && theirs->identity != 0 && ours->identity != theirs->identity &&
           (ours->ending == theirs->ending || earlier->standing == STANDING_RANKED);
}

static const listed_game *find_ours(const game_index *index, listed_game *theirs)
{
    const listed_game *ours = game_index_row(index, theirs->id);
    const listed_game *same = game_index_find_same(index, theirs->identity);

    /* It may be a copy of a game that we have, or have its new id on one side only. */
    if (same != NULL && (ours == NULL || ours->deleted || is_another_game(ours, theirs)) &&
        (mode_of(theirs->origin)->imported || same->id == theirs->id + theirs->identity ||
         theirs->id == same->id + same->identity)) {
        ours = same;
    } else if (ours != NULL && is_another_game(ours, theirs)) {
        theirs->id += theirs->identity;
        ours = game_index_row(index, theirs->id);
    }
    theirs->id = ours != NULL ? ours->id : theirs->id;
    return ours;
}

bool merging_is_lacking(const game_index *ours, const listed_game *theirs)
{
    listed_game row = *theirs;
    const listed_game *known = find_ours(ours, &row);

    return listed_is_shown(theirs) &&
           (known == NULL || (!known->deleted && known->file_bytes == 0 && theirs->file_bytes > 0));
}

merge_plan merging_plan(const game_index *ours, const listed_game *theirs, bool has_replay)
{
    merge_plan plan = {.row = *theirs};
    const listed_game *known = find_ours(ours, &plan.row);
    const bool lives = listed_is_shown(theirs);

    plan.adds = lives && (known == NULL || !listed_is_shown(known));
    const bool ends_later = lives && known != NULL && theirs->ending > known->ending &&
                            known->standing != STANDING_RANKED &&
                            !mode_of(theirs->origin)->imported;
    if (known == NULL || plan.adds || ends_later) {
        plan.need = has_replay ? MERGE_GAME : MERGE_ROW;
    } else if (has_replay && known->file_bytes == 0 && known->ending == theirs->ending) {
        plan.need = MERGE_GAME;
        plan.row = *known;
    }
    if (plan.need == MERGE_ROW) {
        plan.row.file_bytes = 0;
        plan.row.in_replay = false;
        plan.row.revivals = known != NULL ? (uint16_t)(known->revivals + known->deleted) : 0;
        plan.row.revision = known != NULL ? known->revision + 1 : 1;
    }
    return plan;
}

void merging_write_game_facts(const game_index *ours, const listed_game *theirs,
                              const merge_plan *plan, ms_buffer *entries)
{
    const uint64_t id = plan->row.id;
    const bool is_new = plan->adds || game_index_row(ours, id) == NULL;
    fact reset;

    game_index_fact(ours, FACT_TIME_RESET, id, &reset);
    if (theirs->deleted && is_new) {
        ledger_write_change(ours, (fact){FACT_DELETED, id, .value = listed_life(&plan->row) + 1},
                            entries);
    }
    if (theirs->starred && !theirs->deleted) {
        ledger_write_change(ours, (fact){FACT_STARRED, id, .value = 1}, entries);
    }
    if (!theirs->deleted &&
        (theirs->time_reset ? is_new : reset.value != 0 && best_times_admit(theirs))) {
        ledger_write_change(ours, (fact){FACT_TIME_RESET, id, .value = theirs->time_reset},
                            entries);
    }
    if (plan->need == MERGE_ROW) {
        listing_write_row(&plan->row, entries);
    }
}

/* Where both sides have an answer about a name, ours stands. */
void merging_add_other_facts(storage *s, const game_index *ours, const game_index *theirs)
{
    ms_buffer entries = {0};

    for (int i = 0; i < game_index_fact_count(theirs); i++) {
        const fact f = game_index_fact_at(theirs, i);
        if (f.kind >= FACT_OWN_NAME && f.kind != FACT_TRAINING &&
            !game_index_fact(ours, f.kind, f.key, NULL)) {
            listing_write_fact(&f, &entries);
        }
    }
    ledger_add_facts(NULL, s, &entries, false);
    ledger_join_training(s, ours, theirs);
}

int merging_drop_copies(library *lib, const game_index *theirs)
{
    const game_index *ours = lib->ledger.index;
    int count = 0;
    const listed_game *rows = game_index_rows(ours, &count);
    uint64_t *copies = malloc(2 * ((size_t)count + 1) * sizeof *copies);
    uint64_t *starred = copies != NULL ? copies + count : NULL;
    int copy_count = 0;
    int starred_count = 0;

    for (const listed_game *row = rows; copies != NULL && count > 0; row++, count--) {
        if (row->is_copy && listed_is_shown(row) && game_index_find(theirs, row->id) == NULL &&
            game_index_find_same(theirs, row->identity) != NULL) {
            copies[copy_count++] = row->id;
            starred[starred_count] = game_index_find_same(ours, row->identity)->id;
            starred_count += row->starred;
        }
    }
    if (copy_count > 0) {
        library_star(lib, starred, starred_count, true);
        library_delete(lib, copies, copy_count);
    }
    free(copies);
    return copy_count;
}
