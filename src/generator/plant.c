#include "generator/plant.h"

#include <string.h>

enum { PLACES_TRIED = 10, PARTNERS_TRIED = 60, MOST_CELLS = 32 };

/* '*' is a mine, '.' is safe, 'o' is the zero, '#' is off the board and '-' is left to chance.
 * Of two 'a', and of two 'b', one is a mine. */
static const char *const seedlings[MS_PATTERN_COUNT] = {
    [MS_PATTERN_1_2] = "#aa*/#.../#o../#..-",
    [MS_PATTERN_1_2_PLUS] = "---***-/**.*..*/......./-.o...-/--...--",
    [MS_PATTERN_1_2C] = ".aa*/..../.o../...-",
    [MS_PATTERN_1_2C_PLUS] = ".aa*/...*/.o.*/...-",
    [MS_PATTERN_1_2_2_1] = "*..**..*/-......-/-..o...-/--....--",
    [MS_PATTERN_1_3_1_CORNER] = "*.aa*/-...b/-.o.b/-..../----*",
    [MS_PATTERN_2_2_2_CORNER] = "*aa./...b/.o.b/...*"};

typedef struct {
    int spots[MOST_CELLS];
    bool mines[MOST_CELLS];
    int count;
    int zero;
} placement;

static bool is_free(const trial *t, int spot)
{
    return t->grid->state[spot] == SPOT_UNKNOWN && !trial_touches_clue(t, spot);
}

/* Whether a letter's next cell is its mine; the other one then is not. */
static bool take_turn(unsigned *coins, char letter)
{
    const unsigned coin = letter == 'a' ? 1 : 2;

    *coins ^= coin;
    return (*coins & coin) != 0;
}

static bool try_place(const trial *t, const char *seedling, ms_random *random, placement *p)
{
    const ms_size size = t->grid->size;
    const int stride = (int)strcspn(seedling, "/") + 1;
    const int way = ms_random_below(random, 8);
    const int across = way & 1 ? -1 : 1;
    const int down = way & 2 ? -1 : 1;
    const int length = way & 4 ? size.height : size.width;
    const int wall = across > 0 ? -1 : length;
    const int first = seedling[0] == '#' ? wall : ms_random_below(random, length);
    const int top = ms_random_below(random, way & 4 ? size.width : size.height);
    unsigned coins = (unsigned)ms_random_below(random, 4);

    p->count = 0;
    for (int i = 0; seedling[i] != '\0'; i++) {
        const char drawn = seedling[i];
        const int u = first + across * (i % stride);
        const int v = top + down * (i / stride);
        if (drawn == '/' || drawn == '-' || drawn == '#') {
            continue;
        }
        const int cell = way & 4 ? ms_cell_at(size, v, u) : ms_cell_at(size, u, v);
        const int spot = cell != MS_NO_CELL ? grid_spot(t->grid, cell) : NO_SPOT;
        const bool mine = drawn == 'a' || drawn == 'b' ? take_turn(&coins, drawn) : drawn == '*';
        if (spot == NO_SPOT || t->grid->state[spot] != SPOT_UNKNOWN ||
            (t->mines[spot] != mine && trial_touches_clue(t, spot))) {
            return false;
        }
        p->zero = drawn == 'o' ? spot : p->zero;
        p->spots[p->count] = spot;
        p->mines[p->count++] = mine;
    }
    return true;
}

static bool trade_with_outsider(trial *t, const placement *p, int spot, ms_random *random)
{
    for (int i = 0; i < PARTNERS_TRIED; i++) {
        const int partner = ms_random_below(random, t->grid->span);
        bool usable = t->mines[partner] != t->mines[spot] && is_free(t, partner);
        for (int j = 0; j < p->count && usable; j++) {
            usable = p->spots[j] != partner;
        }
        if (usable) {
            t->mines[partner] = t->mines[spot];
            t->mines[spot] = !t->mines[spot];
            return true;
        }
    }
    return false;
}

int plant_pattern(trial *t, ms_pattern pattern, ms_random *random)
{
    placement p = {.zero = NO_SPOT};
    bool placed = false;
    const char *seedling = seedlings[pattern];

    for (int i = 0; i < PLACES_TRIED && seedling != NULL && !placed; i++) {
        placed = try_place(t, seedling, random, &p);
    }
    for (int i = 0; i < p.count && placed; i++) {
        placed =
            t->mines[p.spots[i]] == p.mines[i] || trade_with_outsider(t, &p, p.spots[i], random);
    }
    return placed ? p.zero : NO_SPOT;
}
