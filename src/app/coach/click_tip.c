#include "app/coach/click_tip.h"

#include "app/coach/chord_marks.h"
#include "app/core/services.h"
#include "app/ui/game_words.h"
#include "app/ui/glossary.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/explain_clicks.h"

static void add_words(const click_tip *tip, const app *a, scene *s, font f, tone ink,
                      phrase (*explain)(const narrator *n, const ms_efficient_hint *hint))
{
    const narrator shown = {app_language(a), POINT_BY_HIGHLIGHT, &tip->view};
    const narrator spoken = {app_language(a), POINT_BY_SPEECH, &tip->view};

    add_text(s, f, ink, explain(&shown, &tip->hint).text)->spoken =
        scene_keep(s, explain(&spoken, &tip->hint).text);
}

static void say(const click_tip *tip, const app *a)
{
    const narrator n = {app_language(a), POINT_BY_SPEECH, &tip->view};

    announce(a, explain_efficient_hint(&n, &tip->hint).text);
}

void click_tip_begin(click_tip *tip, app *a, ms_view *view, const ms_efficient_hint *hint)
{
    click_tip_end(tip);
    *tip = (click_tip){true, *hint, *view};
    *view = (ms_view){0};
    const int cell = hint->kind == MS_EFFICIENT_CHORD ? hint->chord.cell : hint->move.cell;
    int around[8];
    const int count = ms_neighbours(tip->view.size, cell, around);
    reveal_cells(a, count > 0 && around[0] < cell ? around[0] : cell,
                 count > 0 && around[count - 1] > cell ? around[count - 1] : cell);
    say(tip, a);
}

void click_tip_end(click_tip *tip)
{
    ms_view_free(&tip->view);
    *tip = (click_tip){0};
}

/* Returns whether the chord was waiting for that flag. */
static bool cross_off(ms_chord *chord, int cell)
{
    for (int i = 0; i < chord->flag_count; i++) {
        if (chord->flags[i] == cell) {
            chord->flags[i] = chord->flags[--chord->flag_count];
            return true;
        }
    }
    return false;
}

void click_tip_follow(click_tip *tip, const app *a, const ms_view *view)
{
    bool holds = tip->open && view != NULL && tip->hint.kind == MS_EFFICIENT_CHORD;

    for (int cell = 0; holds && cell < ms_cell_count(view->size); cell++) {
        /* A question mark has to go before a flag can come. */
        holds = view->cells[cell] == tip->view.cells[cell] ||
                (tip->view.cells[cell] == MS_QUESTION && view->cells[cell] == MS_COVERED) ||
                (view->cells[cell] == MS_FLAG && cross_off(&tip->hint.chord, cell));
        tip->view.cells[cell] = view->cells[cell];
    }
    if (holds) {
        tip->hint.reason = MS_BECAUSE_APPRAISED;
        say(tip, a);
    } else {
        click_tip_end(tip);
    }
}

int click_tip_proved_cell(const click_tip *tip)
{
    if (tip->hint.kind == MS_EFFICIENT_CHORD) {
        return tip->hint.chord.flag_count > 0 ? tip->hint.chord.flags[0]
                                              : tip->hint.chord.opened[0];
    }
    return tip->hint.kind == MS_EFFICIENT_GUESS ? MS_NO_CELL : tip->hint.move.cell;
}

void click_tip_mark_board(const click_tip *tip, scene *s)
{
    uint8_t *highlights = scene_take_highlights(s);

    s->board.outlined_cell =
        tip->hint.kind == MS_EFFICIENT_GUESS ? tip->hint.move.cell : MS_NO_CELL;
    if (highlights == NULL || tip->hint.kind == MS_EFFICIENT_GUESS) {
        return;
    }
    if (tip->hint.kind != MS_EFFICIENT_CHORD) {
        highlights[tip->hint.move.cell] = HIGHLIGHT_SAFE;
        return;
    }
    mark_chord(highlights, &tip->hint.chord);
    if (tip->hint.reason == MS_BECAUSE_FLAG_IS_SHARED) {
        highlights[tip->hint.other_cell] = HIGHLIGHT_SECOND_CLUE;
    }
}

void click_tip_describe(const click_tip *tip, const app *a, scene *s)
{
    const text_language language = app_language(a);

    begin_panel(a, s,
                TR(language,
                   tip->hint.kind == MS_EFFICIENT_GUESS ? N_("Best guess") : N_("Efficient hint")),
                ACTION_CLOSE_PANEL);
    const int first = s->item_count;
    add_words(tip, a, s, panel_font(s), TONE_PLAIN, explain_efficient_move);
    add_words(tip, a, s, FONT_BODY, TONE_PLAIN, explain_efficient_reason);
    add_text(s, FONT_SMALL, TONE_FAINT,
             tip->hint.kind == MS_EFFICIENT_CHORD ? words_chord_reminder(a).text : NULL);
    glossary_describe(a, glossary_mark(language, s, first, s->item_count), s);
    begin_panel_buttons(s);
    if (click_tip_proved_cell(tip) != MS_NO_CELL) {
        add_action(a, s, ACTION_HINT, ICON_NONE, TR(language, "Prove it"));
    }
    add_space(s);
    add_action(a, s, ACTION_CLOSE_PANEL, ICON_NONE, TR(language, "Close"))->look = LOOK_MAIN;
    end_panel(s);
}
