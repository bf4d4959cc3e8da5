/* Names every cell that one step settles, and finds the clues that prove each. */
#include "minesweeper/patterns.h"

#include "coach/patterns/shapes.h"
#include "coach/proof/premises.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED_CELLS = 1 << 24 };

typedef struct {
    premises_bench bench;
    double *risk;
    uint8_t *names; /* per cell */
    grid seen;      /* every number, and the known mines */
} census;

static bool is_unnamed_certainty(const census *c, const grid *g, int cell)
{
    return (c->risk[cell] == 0 || c->risk[cell] == 1) && c->names[cell] == MS_PATTERN_NONE &&
           g->state[grid_spot(g, cell)] == SPOT_UNKNOWN;
}

/* Settles all that named patterns lead to. Each round's are taken together, so that reading order
 * plays no part. */
static void follow_named_steps(census *c, grid *g)
{
    int *const found = c->bench.spare;

    for (int count = 1; count > 0 && grid_apply_rules(g);) {
        count = 0;
        for (int cell = 0; cell < ms_cell_count(g->size); cell++) {
            const int spot = grid_spot(g, cell);
            if (g->state[spot] == SPOT_UNKNOWN && (c->risk[cell] == 0 || c->risk[cell] == 1) &&
                (c->names[cell] != MS_PATTERN_NONE ||
                 shape_at(g, spot, SHAPES_CHAINS).pattern != MS_PATTERN_NONE)) {
                found[count++] = cell;
            }
        }
        for (int i = 0; i < count; i++) {
            grid_settle(g, grid_spot(g, found[i]), c->risk[found[i]] == 1);
        }
    }
}

static void name_cells(census *c)
{
    premises_bench *b = &c->bench;
    const int cells = ms_cell_count(b->view->size);
    grid *g = premises_pose(b, b->clues, premises_gather(b, 0, true));

    grid_copy(&c->seen, g);
    for (int cell = 0; cell < cells; cell++) {
        if (is_unnamed_certainty(c, g, cell)) {
            c->names[cell] = (uint8_t)shape_at(g, grid_spot(g, cell), SHAPES_CHAINS).pattern;
        }
    }
    follow_named_steps(c, g);
    for (int cell = 0; cell < cells; cell++) {
        if (is_unnamed_certainty(c, g, cell)) {
            c->names[cell] = MS_PATTERN_OTHER;
        }
    }
    for (int cell = 0; cell < cells && b->status == MS_OK; cell++) {
        const claim alone = {cell, c->risk[cell] == 1, false};
        if (c->names[cell] == MS_PATTERN_OTHER) {
            const int linked = premises_gather(b, cell, false);
            if (linked == 0 || !premises_prove(b, b->clues, linked, alone)) {
                c->names[cell] = MS_PATTERN_MINE_COUNT;
            }
        }
    }
}

/* Check the bench's status, and close the census either way. */
static census open_census(ms_solver *solver, const ms_view *view)
{
    const size_t cells = (size_t)ms_cell_count(view->size);
    census c = {.risk = malloc(cells * sizeof(double)), .names = calloc(cells, 1)};

    c.bench.status =
        c.risk == NULL || c.names == NULL ? MS_NO_MEMORY : grid_resize(&c.seen, view->size);
    if (c.bench.status == MS_OK) {
        c.bench.status = ms_solve(solver, view, &(ms_odds){.risk = c.risk});
    }
    if (c.bench.status == MS_OK) {
        c.bench = premises_open(solver, view, c.risk, NULL);
    }
    if (c.bench.status == MS_OK) {
        name_cells(&c);
    }
    return c;
}

static ms_status close_census(census *c)
{
    premises_close(&c->bench);
    grid_free(&c->seen);
    free(c->risk);
    free(c->names);
    return c->bench.status;
}

/* Leaves the row's clues as the bench's set, and returns their count. */
static int choose_clues(census *c, const ms_pattern_row *row)
{
    premises_bench *b = &c->bench;
    const claim aim = {row->cell, row->is_mine, row->uses_total};
    int count = 0;

    if (row->uses_total || row->pattern == MS_PATTERN_OTHER) {
        return premises_trim(b, premises_gather(b, row->cell, row->uses_total), aim,
                             premises_prove);
    }
    const shape found = shape_at(&c->seen, grid_spot(&c->seen, row->cell), SHAPES_CHAINS);
    for (int i = 0; i < found.clue_count; i++) {
        int at = 0;
        b->clues[count] = grid_cell(&c->seen, found.clues[i]);
        while (b->clues[at] != b->clues[count]) {
            at++;
        }
        count += at == count;
    }
    return count <= 2 ? count : premises_trim(b, count, aim, premises_prove);
}

static bool touches_no_number(const grid *g, int cell)
{
    for (int d = 0; d < 8; d++) {
        if (g->state[grid_spot(g, cell) + g->offsets[d]] == SPOT_CLUE) {
            return false;
        }
    }
    return true;
}

/* Appends the row's clues and then its known mines to the lists. */
static void prove_row(census *c, ms_pattern_row *row, pool *lists)
{
    premises_bench *b = &c->bench;

    row->clue_count = choose_clues(c, row);
    row->known_mine_count =
        premises_known_mines(b, b->clues, row->clue_count, row->uses_total, b->spare);
    const size_t end = lists->count + (size_t)row->clue_count + (size_t)row->known_mine_count;
    if (pool_reserve(lists, end + 1, sizeof(int), MAX_LISTED_CELLS) != MS_OK ||
        lists->items == NULL) {
        b->status = MS_NO_MEMORY;
        return;
    }
    int *at = (int *)lists->items + lists->count;
    memcpy(at, b->clues, (size_t)row->clue_count * sizeof(int));
    memcpy(at + row->clue_count, b->spare, (size_t)row->known_mine_count * sizeof(int));
    lists->count = end;
}

/* Cells that touch no number are all alike, and share one proof. */
static void fill_table(census *c, ms_pattern_table *table, size_t *starts)
{
    pool lists = {0};
    int far_row = -1;

    for (int cell = 0; cell < ms_cell_count(c->seen.size) && c->bench.status == MS_OK; cell++) {
        const ms_pattern name = (ms_pattern)c->names[cell];
        if (name == MS_PATTERN_NONE) {
            continue;
        }
        const int index = table->count++;
        const bool far = touches_no_number(&c->seen, cell);
        if (far && far_row >= 0) {
            table->rows[index] = table->rows[far_row];
            table->rows[index].cell = cell;
            starts[index] = starts[far_row];
            continue;
        }
        far_row = far ? index : far_row;
        starts[index] = lists.count;
        table->rows[index] = (ms_pattern_row){.cell = cell,
                                              .is_mine = c->risk[cell] == 1,
                                              .pattern = name,
                                              .uses_total = name == MS_PATTERN_MINE_COUNT};
        prove_row(c, &table->rows[index], &lists);
    }
    table->cells = lists.items;
    for (int i = 0; i < table->count && c->bench.status == MS_OK; i++) {
        table->rows[i].clues = table->cells + starts[i];
        table->rows[i].known_mines = table->rows[i].clues + table->rows[i].clue_count;
    }
}

ms_status ms_patterns_find(ms_solver *solver, const ms_view *view, ms_pattern_table *table)
{
    census c = open_census(solver, view);
    size_t room = 1;

    for (int cell = 0; cell < ms_cell_count(view->size) && c.bench.status == MS_OK; cell++) {
        room += c.names[cell] != MS_PATTERN_NONE;
    }
    size_t *starts = calloc(room, sizeof *starts);
    *table = (ms_pattern_table){.rows = calloc(room, sizeof *table->rows)};
    if (starts == NULL || table->rows == NULL) {
        c.bench.status = MS_NO_MEMORY;
    } else if (c.bench.status == MS_OK) {
        fill_table(&c, table, starts);
    }
    free(starts);
    if (c.bench.status != MS_OK) {
        ms_pattern_table_free(table);
    }
    return close_census(&c);
}

void ms_pattern_table_free(ms_pattern_table *table)
{
    free(table->rows);
    free(table->cells);
    *table = (ms_pattern_table){0};
}

ms_status ms_pattern_needed(ms_solver *solver, const ms_view *view, ms_pattern pattern,
                            bool *needed)
{
    census c = open_census(solver, view);
    pattern_set present = 0;

    for (int cell = 0; cell < ms_cell_count(view->size) && c.bench.status == MS_OK; cell++) {
        present |= 1U << c.names[cell];
    }
    present &= (present & SINGLE_PATTERNS) != 0 ? SINGLE_PATTERNS : ~(1U << MS_PATTERN_NONE);
    *needed = (present >> pattern & 1) != 0;
    return close_census(&c);
}
