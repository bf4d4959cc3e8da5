#include "coach/clicks/prospects.h"

#include <stdlib.h>

enum { BORDER = 3 };

typedef enum { OUTSIDE, OPEN, SAFE, UNSURE, MINE, FLAGGED_MINE } spot_kind;

typedef struct {
    uint8_t kind;
    bool in_the_way; /* it has a flag that is not proved */
    bool beside_mine;
    int safe; /* these count its covered neighbours */
    int unsure;
    int mines; /* without a flag */
    float risk;
    float unsure_mines; /* expected among its neighbours */
    float clear;        /* the chance of no mine among its unsure neighbours */
    float zero;
    float lone;
    float lone_at_most;
    float gain;
    float sure_gain; /* counting only the neighbours that are proved */
} spot;

struct prospects {
    ms_size size;
    int stride;
    int steps[8];
    spot spots[];
};

static float larger(float a, float b)
{
    return a > b ? a : b;
}

static float smaller(float a, float b)
{
    return a < b ? a : b;
}

static bool may_be_safe(const spot *s)
{
    return s->kind == SAFE || s->kind == UNSURE;
}

static float worth(const spot *s)
{
    return s->zero + s->lone;
}

static int spot_of(const prospects *all, int cell)
{
    return (cell / all->size.width + BORDER) * all->stride + cell % all->size.width + BORDER;
}

static int cell_of(const prospects *all, int at)
{
    return (at / all->stride - BORDER) * all->size.width + at % all->stride - BORDER;
}

static bool touch(const prospects *all, int a, int b)
{
    const int apart = abs(a - b);

    return apart == 1 || abs(apart - all->stride) <= 1;
}

static void count_around(const prospects *all, spot *s)
{
    s->clear = 1;
    for (int i = 0; i < 8; i++) {
        const spot *other = s + all->steps[i];
        s->safe += other->kind == SAFE;
        s->unsure += other->kind == UNSURE;
        s->mines += other->kind == MINE;
        s->beside_mine = s->beside_mine || other->kind >= MINE;
        s->unsure_mines += other->kind == UNSURE ? other->risk : 0;
        s->clear *= other->kind == UNSURE ? 1 - other->risk : 1;
    }
}

/* The cells of one number are not independent: if it needs one mine, their risks add up. */
static float clear_by_number(const prospects *all, int at, int number)
{
    const float needed = all->spots[number].unsure_mines;
    float shared_risk = 0;
    float shared_count = 0;
    float others_clear = 1;

    for (int i = 0; i < 8; i++) {
        const int other = at + all->steps[i];
        if (all->spots[other].kind == UNSURE && touch(all, other, number)) {
            shared_risk += all->spots[other].risk;
            shared_count++;
        } else if (all->spots[other].kind == UNSURE) {
            others_clear *= 1 - all->spots[other].risk;
        }
    }
    if ((float)all->spots[number].unsure - shared_count < needed - 0.5F) {
        return 0;
    }
    return shared_count == 0
               ? 1
               : others_clear * larger(0, 1 - shared_risk / smaller(needed, shared_count));
}

static void bind_by_number(const prospects *all, spot *s)
{
    for (int i = 0; i < 25 && s->kind == OPEN && s->unsure_mines > 0.5F; i++) {
        spot *near = s + (i / 5 - 2) * all->stride + i % 5 - 2;
        if (may_be_safe(near)) {
            const float clear =
                clear_by_number(all, (int)(near - all->spots), (int)(s - all->spots));
            near->clear = smaller(near->clear, clear);
        }
    }
}

static void estimate_zero(const prospects *all, spot *s)
{
    (void)all;
    s->zero = may_be_safe(s) && !s->beside_mine ? (1 - s->risk) * s->clear : 0;
}

static void estimate_lone(const prospects *all, spot *s)
{
    float no_zero = 1;
    float likeliest_zero = 0;

    if (!may_be_safe(s)) {
        return;
    }
    for (int i = 0; i < 8; i++) {
        no_zero *= 1 - s[all->steps[i]].zero;
        likeliest_zero = larger(likeliest_zero, s[all->steps[i]].zero);
    }
    s->lone = (1 - s->risk - s->zero) * no_zero;
    s->lone_at_most = (1 - s->risk - s->zero) * (1 - likeliest_zero);
}

static void estimate_gain(const prospects *all, spot *s)
{
    s->sure_gain = -1 - (float)s->mines;
    s->gain = s->sure_gain - s->unsure_mines;
    for (int i = 0; i < 8; i++) {
        const spot *other = s + all->steps[i];
        s->gain += worth(other);
        s->sure_gain += other->kind == SAFE ? worth(other) : 0;
    }
}

static spot_kind kind_of(uint8_t state, double risk)
{
    if (ms_is_open(state)) {
        return OPEN;
    }
    if (risk == 1) {
        return state == MS_FLAG ? FLAGGED_MINE : MINE;
    }
    return risk == 0 ? SAFE : UNSURE;
}

prospects *prospects_of(const ms_view *view, const double *risk)
{
    static void (*const passes[])(const prospects *, spot *) = {
        count_around, bind_by_number, estimate_zero, estimate_lone, estimate_gain};
    const int stride = view->size.width + 2 * BORDER;
    const int count = stride * (view->size.height + 2 * BORDER);
    prospects *all = calloc(1, sizeof *all + (size_t)count * sizeof(spot));

    if (all == NULL) {
        return NULL;
    }
    *all = (prospects){view->size,
                       stride,
                       {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1}};
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        all->spots[spot_of(all, cell)] =
            (spot){(uint8_t)kind_of(view->cells[cell], risk[cell]),
                   view->cells[cell] == MS_FLAG && risk[cell] < 1, .risk = (float)risk[cell]};
    }
    for (size_t pass = 0; pass < sizeof passes / sizeof *passes; pass++) {
        for (int at = 0; at < count; at++) {
            if (all->spots[at].kind != OUTSIDE) {
                passes[pass](all, &all->spots[at]);
            }
        }
    }
    return all;
}

/* The lists hold spots until the move is described. */
static bool list_changes(const prospects *all, int at, prospect *move)
{
    const spot *s = &all->spots[at];

    move->is_chord = s->kind == OPEN;
    move->flag_count = move->opened_count = 0;
    if (!move->is_chord) {
        move->opened[move->opened_count++] = at;
        return s->kind == SAFE && !s->in_the_way;
    }
    for (int i = 0; i < 8 && s->safe > 0 && s->unsure == 0; i++) {
        const spot *other = s + all->steps[i];
        if (other->in_the_way) {
            return false;
        }
        if (other->kind == SAFE) {
            move->opened[move->opened_count++] = at + all->steps[i];
        } else if (other->kind == MINE) {
            move->flags[move->flag_count++] = at + all->steps[i];
        }
    }
    /* A chord that opens one cell is never better than a click on it. */
    return move->opened_count > 1;
}

static void describe_neighbour(const prospects *all, int at, int other, prospect *move)
{
    const spot *s = &all->spots[other];
    float taken = 0;
    float taken_count = 0;
    float flagged = 0;
    bool opens_it = false;

    if (s->kind == OUTSIDE || s->kind >= MINE || other == at) {
        return;
    }
    for (int i = 0; i < move->opened_count; i++) {
        opens_it = opens_it || move->opened[i] == other;
        if (touch(all, move->opened[i], other)) {
            taken += worth(&all->spots[move->opened[i]]);
            taken_count++;
        }
    }
    for (int i = 0; i < move->flag_count; i++) {
        flagged += (float)touch(all, move->flags[i], other);
    }
    if (!opens_it && (taken_count + flagged == 0 || s->safe + s->unsure == 0)) {
        return;
    }
    const float traits[NEIGHBOUR_TRAITS] = {1,
                                            (float)(s->kind == OPEN),
                                            (float)(s->kind == UNSURE),
                                            opens_it,
                                            (float)(s->unsure == 0),
                                            move->is_chord,
                                            s->gain / 2,
                                            s->sure_gain / 2,
                                            taken,
                                            taken_count / 2,
                                            flagged,
                                            (float)s->mines / 2,
                                            (float)s->unsure / 4,
                                            s->unsure_mines,
                                            s->clear,
                                            s->risk,
                                            s->zero * 2,
                                            s->lone,
                                            move->gain / 2,
                                            (float)move->flag_count / 2};
    for (int i = 0; i < NEIGHBOUR_TRAITS; i++) {
        move->neighbours[move->neighbour_count][i] = traits[i];
    }
    move->neighbour_count++;
}

static void describe_move(const prospects *all, int at, prospect *move)
{
    const spot *s = &all->spots[at];
    const float click = move->is_chord ? 0 : 1;
    float zeros = 0;
    float likeliest_zero = 0;
    float lone = 0;
    float lone_at_most = 0;

    for (int i = 0; i < move->opened_count; i++) {
        const spot *opened = &all->spots[move->opened[i]];
        zeros += opened->zero;
        likeliest_zero = larger(likeliest_zero, opened->zero);
        lone += opened->lone;
        lone_at_most += opened->lone_at_most;
    }
    move->gain = zeros + lone - 1 - (float)move->flag_count;
    const float traits[MOVE_TRAITS] = {1,
                                       click,
                                       (float)move->flag_count,
                                       (float)move->opened_count / 2,
                                       zeros,
                                       likeliest_zero,
                                       lone,
                                       lone_at_most,
                                       click * s->gain / 2,
                                       click * s->sure_gain / 2,
                                       click * (float)s->unsure / 4,
                                       click * s->clear};
    for (int i = 0; i < MOVE_TRAITS; i++) {
        move->traits[i] = traits[i];
    }
}

bool prospects_describe(const prospects *all, int cell, prospect *move)
{
    const int at = spot_of(all, cell);

    if (!list_changes(all, at, move)) {
        return false;
    }
    describe_move(all, at, move);
    move->neighbour_count = 0;
    for (int i = 0; i < 25; i++) {
        describe_neighbour(all, at, at + (i / 5 - 2) * all->stride + i % 5 - 2, move);
    }
    move->cell = cell;
    for (int i = 0; i < move->opened_count; i++) {
        move->opened[i] = cell_of(all, move->opened[i]);
    }
    for (int i = 0; i < move->flag_count; i++) {
        move->flags[i] = cell_of(all, move->flags[i]);
    }
    return true;
}
