#include "coach/proof/teller.h"

enum { MAX_ITEMS = 1 << 22 };

static bool make_room(teller *t, pool *items, size_t item_size)
{
    if (t->bench->status == MS_OK &&
        pool_reserve(items, items->count + 1, item_size, MAX_ITEMS) != MS_OK) {
        t->bench->status = MS_NO_MEMORY;
    }
    return t->bench->status == MS_OK;
}

ms_step *teller_add_step(teller *t, ms_step_kind kind, ms_pattern pattern, int first_amount,
                         int second_amount)
{
    ms_step *step = make_room(t, &t->steps, sizeof *step)
                        ? (ms_step *)t->steps.items + t->steps.count++
                        : &t->spare;

    if (t->supposing) {
        pattern = t->proof->uses_total ? MS_PATTERN_MINE_COUNT : MS_PATTERN_OTHER;
    }
    *step = (ms_step){.kind = kind,
                      .pattern = pattern,
                      .amounts = {first_amount, second_amount},
                      .first_mark = (int)t->marks.count,
                      .supposed = t->supposing};
    return step;
}

void teller_mark(teller *t, int spot, ms_role role)
{
    if (make_room(t, &t->marks, sizeof(ms_mark))) {
        ((ms_mark *)t->marks.items)[t->marks.count++] = (ms_mark){grid_cell(t->g, spot), role};
        ((ms_step *)t->steps.items)[t->steps.count - 1].mark_count++;
    }
}

void teller_mark_around(teller *t, int spot, unsigned directions, ms_role role)
{
    while (directions != 0) {
        teller_mark(t, spot + t->g->offsets[grid_take_direction(&directions)], role);
    }
}

void teller_settle(teller *t, int spot, bool mine)
{
    static const ms_role roles[2][2] = {{MS_ROLE_SAFE, MS_ROLE_MINE},
                                        {MS_ROLE_SUPPOSED_SAFE, MS_ROLE_SUPPOSED_MINE}};

    teller_mark(t, spot, roles[t->supposing][mine]);
    grid_settle(t->g, spot, mine);
}

void teller_settle_around(teller *t, int spot, unsigned directions, bool mine)
{
    while (directions != 0) {
        teller_settle(t, spot + t->g->offsets[grid_take_direction(&directions)], mine);
    }
}
