#include "app/coach/plan_walk.h"

#include "app/coach/chord_marks.h"
#include "app/core/services.h"
#include "app/ui/widgets.h"
#include "coach/clicks/chords.h"
#include "text/explain_clicks.h"

void plan_walk_rewind(plan_walk *w)
{
    ms_game_restart(&w->game, false);
    if (w->setup != NULL) {
        ms_game_set_up(&w->game, w->setup);
    }
    w->done = 0;
}

ms_status plan_walk_begin(plan_walk *w, const ms_layout *layout, const uint8_t *setup,
                          const ms_plan *plan)
{
    *w = (plan_walk){.plan = plan, .setup = setup};
    const ms_status status = ms_game_init(&w->game, layout->size, MS_RULE_SAFE, 0);

    if (status == MS_OK) {
        ms_game_set_layout(&w->game, layout);
        plan_walk_rewind(w);
    }
    return status;
}

void plan_walk_free(plan_walk *w)
{
    ms_game_free(&w->game);
    *w = (plan_walk){0};
}

void plan_walk_seek(plan_walk *w, int done)
{
    if (done < w->done) {
        plan_walk_rewind(w);
    }
    while (w->done < min_int(done, w->plan->count)) {
        (void)ms_game_apply(&w->game, w->plan->moves[w->done++]);
    }
}

int plan_walk_cell(const plan_walk *w)
{
    return w->plan->count > 0 ? w->plan->moves[min_int(w->done, w->plan->count - 1)].cell : 0;
}

/* Whether the next click is a chord, or a flag for one. */
static bool find_chord(const plan_walk *w, ms_chord *chord)
{
    const ms_move *move = &w->plan->moves[w->done];

    while (move->kind == MS_MOVE_MARK && w->game.layout.mines[move->cell]) {
        move++;
    }
    *chord = chord_on_mines(&w->game.view, &w->game.layout, move->cell);
    return move->kind == MS_MOVE_CHORD;
}

void plan_walk_mark(const plan_walk *w, uint8_t *highlights)
{
    ms_chord chord;

    if (highlights == NULL || plan_walk_is_over(w)) {
        return;
    }
    if (find_chord(w, &chord)) {
        mark_chord(highlights, &chord);
    } else {
        highlights[chord.cell] = HIGHLIGHT_SAFE;
    }
}

phrase plan_walk_title(const plan_walk *w, text_language language)
{
    const numeral all = text_int(w->plan->count);

    return plan_walk_is_over(w)
               ? SAY_COUNT(language, w->plan->count, "Cleared in {0} click",
                           "Cleared in {0} clicks", all.text)
               : SAY(language, "Click {0} of {1}", text_int(w->done + 1).text, all.text);
}

static bool is_chorded_later(const plan_walk *w, int cell)
{
    bool chorded = false;

    for (int i = w->done; i < w->plan->count && !chorded; i++) {
        chorded = w->plan->moves[i].kind == MS_MOVE_CHORD && w->plan->moves[i].cell == cell;
    }
    return chorded;
}

static bool reuses_a_flag(const plan_walk *w, const ms_chord *chord)
{
    bool reuses = false;

    for (int f = 0; f < chord->flag_count; f++) {
        int around[8];
        for (int i = ms_neighbours(w->game.view.size, chord->flags[f], around); i-- > 0;) {
            reuses = reuses || (around[i] != chord->cell && is_chorded_later(w, around[i]));
        }
    }
    return reuses;
}

static phrase say_totals(const ms_plan *plan, text_language language)
{
    int counts[MS_MOVE_CHORD + 1] = {0};

    for (int i = 0; i < plan->count; i++) {
        counts[plan->moves[i].kind]++;
    }
    return SAY(language, "Plain clicks: {0}. Flags: {1}. Chords: {2}.",
               text_int(counts[MS_MOVE_OPEN]).text, text_int(counts[MS_MOVE_MARK]).text,
               text_int(counts[MS_MOVE_CHORD]).text);
}

static phrase words_of(const plan_walk *w, text_language language, pointing how)
{
    const narrator n = {language, how, &w->game.view};
    ms_chord chord;

    if (plan_walk_is_over(w)) {
        return say_totals(w->plan, language);
    }
    if (find_chord(w, &chord)) {
        const phrase reason = text_sentences(
            language, explain_chord_yield(language, &chord).text,
            chord_saving(&chord) <= 0 && reuses_a_flag(w, &chord)
                ? TR(language, "It pays later, when another chord uses the same flag.")
                : "");
        return text_sentences(language, explain_chord_move(&n, &chord).text, reason.text);
    }
    const ms_move move = w->plan->moves[w->done];
    const char *reason = w->game.numbers[move.cell] == 0
                             ? N_("No mine touches it, so one click opens all around it.")
                             : N_("A chord on it comes next.");
    const bool has_reason = move.kind == MS_MOVE_OPEN &&
                            (w->game.numbers[move.cell] == 0 || is_chorded_later(w, move.cell));
    return text_sentences(language, explain_plain_click(&n, move).text,
                          has_reason ? TR(language, reason) : "");
}

void plan_walk_add_words(const plan_walk *w, text_language language, scene *s, font f)
{
    add_text(s, f, TONE_PLAIN, words_of(w, language, POINT_BY_HIGHLIGHT).text)->spoken =
        scene_keep(s, words_of(w, language, POINT_BY_SPEECH).text);
}

void plan_walk_announce(const plan_walk *w, const app *a)
{
    const text_language language = app_language(a);

    announce(a, SAY(language, "{0}. {1}", plan_walk_title(w, language).text,
                    words_of(w, language, POINT_BY_SPEECH).text)
                    .text);
}
