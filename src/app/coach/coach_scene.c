/* What the coach adds to a scene: its marks, its status line and its panel. */
#include "app/coach/coach.h"
#include "app/core/context.h"
#include "app/ui/widgets.h"
#include "coach/surroundings.h"

/* The cell that stands for all those that touch no number, if they are several and in doubt. */
static int far_cell(const coach *c, const ms_view *view)
{
    int found = MS_NO_CELL;

    for (int cell = 0; c->odds.risk != NULL && cell < ms_cell_count(view->size); cell++) {
        if (!ms_is_open(view->cells[cell]) && !view_touches_open_cell(view, cell)) {
            if (found != MS_NO_CELL) {
                return c->odds.risk[cell] > 0 && c->odds.risk[cell] < 1 ? cell : MS_NO_CELL;
            }
            found = cell;
        }
    }
    return MS_NO_CELL;
}

static phrase odds_legend(const coach *c, int far)
{
    const text_language language = app_language(c->owner->app);

    const phrase legend = far == MS_NO_CELL || c->odds.risk == NULL
                              ? text_copy(TR(language, "Each cell's chance of a mine"))
                              : SAY(language, "Chance of a mine. Unmarked cells: {0}.",
                                    text_chance(language, c->odds.risk[far], c->odds.exact).text);
    return text_sentences(
        language, legend.text,
        c->odds.exact || c->odds.risk == NULL ? "" : TR(language, "Those with ~ are estimates."));
}

/* Only a cell that was proved safe gets the tick. A better guess gets the corners, unless they are
 * on the move itself. */
static void mark_better_cell(const ms_verdict *verdict, scene *s)
{
    if (verdict->kind == MS_VERDICT_NEEDLESS_GUESS) {
        s->board.safe_cell = verdict_better_cell(verdict);
    } else if (s->board.outlined_cell == MS_NO_CELL) {
        s->board.outlined_cell = verdict_better_cell(verdict);
    }
}

phrase coach_status(const coach *c, const scene *s, const char *message)
{
    if (c->hint_task != NULL) {
        return SAY(app_language(c->owner->app), "Thinking…");
    }
    return c->odds.risk != NULL || c->odds_task != NULL ? odds_legend(c, far_cell(c, scene_view(s)))
                                                        : text_copy(message);
}

void coach_mark_board(const coach *c, scene *s)
{
    if (s->board.hidden) {
        return;
    }
    s->board.risk = c->odds.risk;
    s->board.risk_estimated = !c->odds.exact;
    s->board.has_far_risk = far_cell(c, scene_view(s)) != MS_NO_CELL;
    if (c->judged && !c->told.open && c->excuse != EXCUSE_UNSETTLED) {
        mark_better_cell(&c->verdict, s);
    }
    if (c->told.open && c->judged) {
        /* A proof is about what the player could see, not the mines that a loss lays bare. */
        s->board.game = NULL;
        s->board.view = &c->before;
    }
    if (c->told.open) {
        telling_mark_board(&c->told, s);
    } else if (c->tip.open) {
        click_tip_mark_board(&c->tip, s);
    }
    if (c->told.open && c->judged) {
        /* The first steps may be about other cells, so this shows where they lead. */
        s->board.outlined_cell = c->told.hint.proof.cell;
    }
}

void coach_add_odds_switch(const coach *c, scene *s)
{
    const app *a = c->owner->app;
    item *odds = add_action(a, s, ACTION_ODDS, ICON_NONE, TR(app_language(a), "Odds"));

    odds->toggles = true;
    odds->ticked = c->shows_odds;
}

void coach_describe(const coach *c, scene *s)
{
    if (c->tip.open && !s->board.hidden) {
        click_tip_describe(&c->tip, c->owner->app, s);
    } else if (c->told.open && !s->board.hidden) {
        const app *a = c->owner->app;
        telling_describe(
            &c->told, a, s,
            c->flag_misleads
                ? TR(app_language(a), "A flag nearby was wrong. These steps do not rely on it.")
                : NULL);
    }
}
