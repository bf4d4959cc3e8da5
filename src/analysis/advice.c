#include "analysis/advice.h"

#include <math.h>

/* The figures in this file are summed over 35 entrants of the Gold Sheep Cup, from its public
 * archive. Their mean times run from 37 to 106 s, and adjusting moves those a little. */
#define FASTEST_MS 35000.0
#define SLOWEST_MS 117000.0
#define A_STEP_FASTER 0.9

/* Shares of flags among the moves that are this close make one style. */
#define STYLE_WIDTH 0.08

/* The usual moves a game in the player's style, or 0 where the data has none. */
static double moves_of_style(double flag_share)
{
    if (flag_share < 0.01) {
        return 209;
    }
    if (flag_share > 1.0 / 3) {
        return 216;
    }
    return flag_share >= 0.1 && flag_share <= 0.25 ? 179 : 0;
}

static form form_a_step_faster(const form *own)
{
    /* A delay takes a + b * ln(level / 60 s). */
    static const struct {
        int16_t a_ms;
        int16_t b_ms;
    } lines[PART_COUNT] = {[PART_RELOCATING] = {6170, 8550}, [PART_REACTING] = {3650, 3510},
                           [PART_PATTERNS] = {2730, 4240},   [PART_OPENINGS] = {1980, 1070},
                           [PART_GUESSING] = {980, 1020},    [PART_HUNTING] = {-100, 0}};
    const double level_ms = A_STEP_FASTER * own->mean[FORM_LEVEL];
    form f = {.mean = {[PART_BASE] = level_ms,
                       [FORM_LEVEL] = level_ms,
                       [FORM_MOVES] = moves_of_style(own->mean[FORM_FLAG_SHARE])}};

    for (int part = PART_BASE + 1; part < PART_COUNT; part++) {
        const double line_ms = lines[part].a_ms + lines[part].b_ms * log(level_ms / 60000);
        f.mean[part] = part == PART_HUNTING ? line_ms : fmax(line_ms, 0);
        f.mean[PART_BASE] -= f.mean[part];
    }
    f.mean[FORM_PACE] = f.mean[FORM_MOVES] > 0 ? f.mean[PART_BASE] / f.mean[FORM_MOVES] : 0;
    return f;
}

static data_fit fit_of(ms_size size, const form_games *games, const form *own)
{
    if (games->win_count < ADVICE_FEWEST_GAMES) {
        return TOO_FEW_WINS;
    }
    if (!budget_adjusts(size)) {
        return OTHER_BOARD;
    }
    if (own->mean[FORM_LEVEL] < FASTEST_MS) {
        return TOO_FAST;
    }
    if (A_STEP_FASTER * own->mean[FORM_LEVEL] < FASTEST_MS) {
        return AT_ITS_EDGE;
    }
    /* A step faster than this is within the data. */
    return own->mean[FORM_LEVEL] > SLOWEST_MS ? TOO_SLOW : FITS_THE_DATA;
}

bool advice_same_style(const form *a, const form *b)
{
    return fabs(a->mean[FORM_FLAG_SHARE] - b->mean[FORM_FLAG_SHARE]) <= STYLE_WIDTH;
}

static comparison with_form(const advice *a, yardstick against, form other)
{
    return (comparison){against, other, advice_same_style(&a->own, &other)};
}

static comparison usual_comparison(const advice *a, const form_games *games)
{
    if (a->fit <= AT_ITS_EDGE) {
        const form faster = form_a_step_faster(&a->own);
        return (comparison){AGAINST_FASTER, faster, faster.mean[FORM_MOVES] > 0};
    }
    return games->win_count > 1 ? with_form(a, AGAINST_OWN_BEST, form_of_best(games))
                                : (comparison){.against = AGAINST_NOBODY};
}

comparison advice_compare(const advice *a, const form_games *games, yardstick wish,
                          const form_games *rival)
{
    if (wish == AGAINST_RIVAL && rival->win_count >= RIVAL_FEWEST_WINS && games->win_count > 0) {
        return with_form(a, AGAINST_RIVAL, form_of(rival));
    }
    return wish == AGAINST_OWN_BEST && games->win_count > 1
               ? with_form(a, wish, form_of_best(games))
               : a->with;
}

static double gap_of(const advice *a, form_figure figure)
{
    return a->own.mean[figure] - a->with.other.mean[figure];
}

static form_figure choose_figure(const advice *a)
{
    const double *own = a->own.mean;
    form_figure best = FORM_PACE;
    double widest_ms = 0;

    for (int part = PART_RELOCATING; part <= PART_GUESSING; part++) {
        /* Against a few games, chance alone leaves some gap above 0. */
        const double noise_ms = a->with.against == AGAINST_FASTER
                                    ? 0
                                    : fmax(2 * a->own.error[part], own[FORM_LEVEL] / 50);
        const double gap_ms = gap_of(a, (form_figure)part);
        if (gap_ms > fmax(noise_ms, widest_ms)) {
            widest_ms = gap_ms;
            best = (form_figure)part;
        }
    }
    /* Without flags the board sets the moves, and against their own best games easy boards do. */
    const bool moves_can_fall =
        a->with.same_style && own[FORM_FLAG_SHARE] >= 0.01 && a->with.against == AGAINST_FASTER;
    return best == FORM_PACE && moves_can_fall &&
                   gap_of(a, FORM_MOVES) * own[FORM_PACE] >
                       fmax(0, gap_of(a, FORM_PACE) * own[FORM_MOVES])
               ? FORM_MOVES
               : best;
}

static void count_losses(advice *a, const form_games *games)
{
    a->losses = games->loss_count;
    a->poor_guesses = games->poor_guesses;
    a->avoidable_losses = games->loss_count - games->lost_by[MS_VERDICT_FORCED_GUESS];
    for (int i = 1; i < MS_PATTERN_COUNT; i++) {
        const ms_pattern pattern = ms_pattern_in_order(i);
        if (games->lost_for[pattern] > 1 && games->lost_for[pattern] > a->gap_losses &&
            pattern != MS_PATTERN_OTHER) {
            a->gap_losses = games->lost_for[pattern];
            a->costliest_gap = pattern;
        }
    }
}

advice advice_of(ms_size size, const form_games *games)
{
    advice a = {.games = games->games, .own = form_of(games)};

    a.fit = fit_of(size, games, &a.own);
    a.with = usual_comparison(&a, games);
    count_losses(&a, games);
    if (a.fit != TOO_FEW_WINS) {
        a.kind = ADVISE_FIGURE;
        a.figure = choose_figure(&a);
    } else if (games->win_count + games->waiting_wins >= ADVICE_FEWEST_GAMES) {
        a.kind = ADVISE_LATER;
    } else if (games->games >= ADVICE_FEWEST_GAMES && a.losses > 0) {
        a.kind = ADVISE_LOSSES;
    }
    return a;
}

const char *advice_word(const advice *a)
{
    if (a->kind != ADVISE_FIGURE) {
        return a->kind == ADVISE_LOSSES ? "errors" : "-";
    }
    if (a->figure >= FORM_LAST_CELLS) {
        return a->figure == FORM_MOVES ? "moves" : "pace";
    }
    return budget_part_word((time_part)a->figure);
}
