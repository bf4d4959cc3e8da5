#include "coach/proof/walkthrough.h"

#include "coach/proof/steps.h"

#include <stdlib.h>
#include <string.h>

static void add_clues(ms_proof *proof, const int *clues, int count)
{
    for (int i = 0; i < count; i++) {
        int at = 0;
        while (at < proof->clue_count && proof->clues[at] != clues[i]) {
            at++;
        }
        proof->clues[at] = clues[i];
        proof->clue_count += at == proof->clue_count;
    }
}

/* A number that shows the cell to be a mine all by itself, or MS_NO_CELL. */
static int full_number_beside(const ms_view *view, int cell)
{
    int around[8];

    for (int i = ms_neighbours(view->size, cell, around); i-- > 0;) {
        int beside[8];
        int covered = 0;
        for (int k = ms_neighbours(view->size, around[i], beside); k-- > 0;) {
            covered += !ms_is_open(view->cells[beside[k]]);
        }
        if (view->cells[around[i]] == covered) {
            return around[i];
        }
    }
    return MS_NO_CELL;
}

/* A cell that takes more than one step has no row. */
static ms_status add_clues_of(survey *s, const ms_pattern_table *table, int cell, ms_proof *proof)
{
    ms_proof own = {0};

    for (const ms_pattern_row *row = table->rows; row < table->rows + table->count; row++) {
        if (row->cell == cell) {
            add_clues(proof, row->clues, row->clue_count);
            for (const int *mine = row->known_mines;
                 mine < row->known_mines + row->known_mine_count; mine++) {
                const int number = full_number_beside(s->view, *mine);
                add_clues(proof, &number, s->view->cells[*mine] != MS_FLAG && number != MS_NO_CELL);
            }
            proof->uses_total = proof->uses_total || row->uses_total;
            return MS_OK;
        }
    }
    s->wanted[cell] = true;
    const ms_status status = survey_prove(s, s->odds.risk[cell] == 1, cell, &own);
    s->wanted[cell] = false;
    add_clues(proof, own.clues, own.clue_count);
    proof->uses_total = proof->uses_total || own.uses_total;
    ms_proof_free(&own);
    return status;
}

/* A pattern's one mine among safe cells, or its one safe cell among mines, is its key: with that
 * settled, simpler steps do the rest. */
static int first_target(const survey *s, const bool *wanted)
{
    int counts[2] = {0, 0};
    int cells[2] = {0, 0};

    for (int cell = ms_cell_count(s->view->size) - 1; cell >= 0; cell--) {
        const bool is_mine = s->odds.risk[cell] == 1;
        counts[is_mine] += wanted[cell];
        cells[is_mine] = wanted[cell] ? cell : cells[is_mine];
    }
    return cells[counts[false] == 0 || (counts[true] > 0 && counts[true] < counts[false])];
}

/* The patterns are those of `flagged`, which may have more flags on mines that one number shows. */
static ms_status walk_through(ms_solver *solver, const ms_view *view, const ms_view *flagged,
                              const bool *wanted, ms_proof *proof)
{
    const int cells = ms_cell_count(view->size);
    ms_proof made = {.clues = calloc((size_t)cells, sizeof *made.clues),
                     .known_mines = calloc((size_t)cells, sizeof *made.known_mines)};
    ms_pattern_table table = {0};
    survey s;
    ms_status status = survey_take(&s, solver, view);

    status = made.clues == NULL || made.known_mines == NULL ? MS_NO_MEMORY : status;
    status = status == MS_OK ? ms_patterns_find(solver, flagged, &table) : status;
    for (int cell = 0; cell < cells && status == MS_OK; cell++) {
        if (wanted[cell]) {
            status = add_clues_of(&s, &table, cell, &made);
        }
    }
    if (status == MS_OK) {
        premises_bench bench = premises_open(solver, view, s.odds.risk, wanted);
        made.cell = first_target(&s, wanted);
        made.is_mine = s.odds.risk[made.cell] == 1;
        if (bench.status == MS_OK) {
            steps_narrate(&bench, &made, wanted);
            made.known_mine_count = premises_known_mines(&bench, made.clues, made.clue_count,
                                                         made.uses_total, made.known_mines);
        }
        status = bench.status;
        premises_close(&bench);
    }
    ms_pattern_table_free(&table);
    survey_free(&s);
    if (status != MS_OK) {
        ms_proof_free(&made);
        return status;
    }
    *proof = made;
    return MS_OK;
}

ms_status walkthrough_find(ms_solver *solver, const ms_view *view, const bool *wanted,
                           ms_proof *proof)
{
    return walk_through(solver, view, view, wanted, proof);
}

/* So a cell is explained by the pattern that it is named after, whether or not the player flags. */
static ms_status walk_with_shown_mines(const survey *s, ms_proof *proof)
{
    ms_view flagged;
    ms_status status = ms_view_copy(&flagged, s->view);

    if (status != MS_OK) {
        return status;
    }
    for (int cell = 0; cell < ms_cell_count(flagged.size); cell++) {
        if (s->odds.risk[cell] == 1 && !s->wanted[cell] &&
            full_number_beside(s->view, cell) != MS_NO_CELL) {
            flagged.cells[cell] = MS_FLAG;
        }
    }
    status = walk_through(s->solver, s->view, &flagged, s->wanted, proof);
    ms_view_free(&flagged);
    return status;
}

ms_status walkthrough_prove_cell(survey *s, int cell, ms_proof *proof)
{
    int cells[8] = {cell};
    /* A number stands for the cells that its chord opens. */
    const bool is_number = ms_is_open(s->view->cells[cell]);
    const int count = is_number ? ms_neighbours(s->view->size, cell, cells) : 1;

    memset(s->wanted, 0, (size_t)ms_cell_count(s->view->size) * sizeof *s->wanted);
    for (int i = 0; i < count; i++) {
        s->wanted[cells[i]] = !ms_is_open(s->view->cells[cells[i]]) &&
                              (!is_number || s->view->cells[cells[i]] != MS_FLAG);
    }
    /* Other numbers may prove a cell as briefly as its pattern's do, by an idea not yet taught. */
    return is_number ? survey_prove(s, false, cell, proof) : walk_with_shown_mines(s, proof);
}
