#include "support/layouts.h"

#include "support/check.h"

uint64_t layout_bits(const ms_layout *layout)
{
    uint64_t bits = 0;

    for (int cell = 0; cell < ms_cell_count(layout->size); cell++) {
        bits |= (uint64_t)layout->mines[cell] << cell;
    }
    return bits;
}

uint64_t neighbour_bits(ms_size size, int cell)
{
    int around[8];
    uint64_t bits = 0;

    for (int i = ms_neighbours(size, cell, around) - 1; i >= 0; i--) {
        bits |= UINT64_C(1) << around[i];
    }
    return bits;
}

/* The definition, word for word. The group's two arrangements are those of the first layout and of
 * its opposite. */
static bool is_toss(const layout_list *list, uint64_t group)
{
    const uint64_t one = list->layouts[0] & group;
    const uint64_t other = ~one & group;

    for (int i = 0; i < list->count; i++) {
        if ((list->layouts[i] & group) != one && (list->layouts[i] & group) != other) {
            return false;
        }
    }
    for (int cell = 0; cell < ms_cell_count(list->size); cell++) {
        const uint64_t seen = neighbour_bits(list->size, cell);
        if (!((group | list->mines) >> cell & 1) &&
            __builtin_popcountll(seen & one) != __builtin_popcountll(seen & other)) {
            return false;
        }
    }
    return __builtin_popcountll(one) == __builtin_popcountll(other);
}

const layout_list *layouts_of(const ms_view *view)
{
    static layout_list list;

    list.size = view->size;
    list.count = oracle_layouts(view, list.layouts);
    list.safe = list.tosses = 0;
    list.mines = UINT64_MAX;
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        list.safe |= (uint64_t)!ms_is_open(view->cells[cell]) << cell;
    }
    for (int i = 0; i < list.count; i++) {
        list.safe &= ~list.layouts[i];
        list.mines &= list.layouts[i];
    }
    /* Both arrangements occur, so a group is where some layout differs from the first. */
    for (int i = 1; i < list.count; i++) {
        const uint64_t group = list.layouts[0] ^ list.layouts[i];
        list.tosses |= is_toss(&list, group) ? group : 0;
    }
    return &list;
}

ms_game small_game(ms_random *random)
{
    for (;;) {
        ms_size size = {2 + ms_random_below(random, 5), 2 + ms_random_below(random, 3), 0};
        const int cells = ms_cell_count(size);
        ms_game game;
        size.mines = 1 + ms_random_below(random, cells * 2 / 5);
        assert_ok(ms_game_init(&game, size, MS_RULE_SAFE, ms_random_next(random)));
        for (int i = cells / 2 + ms_random_below(random, cells); i > 0; i--) {
            const int cell = ms_random_below(random, cells);
            if (!game.dealt || !game.layout.mines[cell]) {
                assert_ok(ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, cell}));
            }
        }
        if (game.phase == MS_PLAYING) {
            return game;
        }
        ms_game_free(&game);
    }
}
