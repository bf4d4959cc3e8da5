#include "app/coach/telling.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/explain.h"
#include "text/pattern_guide.h"
#include "training/course/lesson.h"

#include <stdlib.h>
#include <string.h>

/* A proof's numbers cannot be checked without the cells around them. */
enum { CONTEXT_CELLS = 2 };

static bool is_guess(const telling *t)
{
    return t->hint.kind == MS_HINT_GUESS;
}

static int thought_count(const telling *t, int stage)
{
    return stage < 0 || is_guess(t) ? 1 : explain_thought_count(&t->hint.proof, stage);
}

static bool ends_step(const telling *t)
{
    return t->thought == thought_count(t, t->stage) - 1;
}

static phrase words_of(const telling *t, const app *a, pointing how, int stage)
{
    const narrator n = {app_language(a), how, &t->view};
    const ms_proof *proof = &t->hint.proof;

    if (stage < 0) {
        return stage == STAGE_WHERE ? explain_where(&n, &t->hint.proof)
                                    : explain_outlook(app_language(a), &t->hint);
    }
    if (is_guess(t)) {
        return explain_guess(&n, &t->hint.guess);
    }
    phrase said = explain_thought(&n, proof, stage, t->thought);
    if (ends_step(t) && !t->names_no_pattern) {
        said = text_sentences(n.language, said.text, explain_naming(&n, proof, stage).text);
    }
    return text_sentences(n.language, said.text,
                          ends_step(t) ? explain_wrong_flags(&n, proof, stage).text : "");
}

/* What earlier steps proved stays faintly marked, and what they supposed only while it stands. */
static highlight mark_of(ms_role role, bool current, bool supposing)
{
    static const uint8_t now[] = {[MS_ROLE_CLUE] = HIGHLIGHT_CLUE,
                                  [MS_ROLE_SECOND_CLUE] = HIGHLIGHT_SECOND_CLUE,
                                  [MS_ROLE_SHARED] = HIGHLIGHT_SHARED,
                                  [MS_ROLE_SAFE] = HIGHLIGHT_SAFE,
                                  [MS_ROLE_MINE] = HIGHLIGHT_MINE,
                                  [MS_ROLE_SUPPOSED_SAFE] = HIGHLIGHT_SUPPOSED_SAFE,
                                  [MS_ROLE_SUPPOSED_MINE] = HIGHLIGHT_SUPPOSED_MINE,
                                  [MS_ROLE_COUNTED] = HIGHLIGHT_COUNTED};

    if (current ||
        (supposing && (role == MS_ROLE_SUPPOSED_SAFE || role == MS_ROLE_SUPPOSED_MINE))) {
        return now[role];
    }
    if (role == MS_ROLE_SAFE || role == MS_ROLE_MINE) {
        return role == MS_ROLE_SAFE ? HIGHLIGHT_KNOWN_SAFE : HIGHLIGHT_KNOWN_MINE;
    }
    return HIGHLIGHT_NONE;
}

static void mark_steps(telling *t)
{
    const ms_proof *proof = &t->hint.proof;

    for (int s = 0; s <= t->stage; s++) {
        for (int i = 0; i < proof->steps[s].mark_count; i++) {
            const ms_mark mark = proof->marks[proof->steps[s].first_mark + i];
            const int state = t->view.cells[mark.cell];
            const highlight look =
                mark_of(mark.role, s == t->stage, proof->steps[t->stage].supposed);
            /* What the player has acted on needs no reminder. */
            const bool done = (look == HIGHLIGHT_KNOWN_MINE && state == MS_FLAG) ||
                              (look >= HIGHLIGHT_SHARED && ms_is_open(state));
            const bool is_to_come =
                s == t->stage && explain_thought_of(proof, s, mark.role) > t->thought;
            if (look != HIGHLIGHT_NONE && !done && !is_to_come) {
                t->highlights[mark.cell] = (uint8_t)look;
            }
        }
    }
}

static void reveal_marks(const telling *t, app *a)
{
    const ms_size size = t->view.size;
    rect area = {0};

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        if ((is_guess(t) && t->stage == 0 && cell == t->hint.guess.cell) ||
            (t->highlights[cell] != HIGHLIGHT_NONE && t->highlights[cell] < HIGHLIGHT_KNOWN_SAFE)) {
            area = rect_span(area, rect_sized(cell % size.width, cell / size.width, 1, 1));
        }
    }
    if (!rect_is_empty(area)) {
        area =
            rect_overlap(rect_inset(area, -CONTEXT_CELLS), (rect){0, 0, size.width, size.height});
        reveal_cells(a, ms_cell_at(size, area.left, area.top),
                     ms_cell_at(size, area.right - 1, area.bottom - 1));
    }
}

static void mark_board(telling *t)
{
    memset(t->highlights, HIGHLIGHT_NONE, (size_t)ms_cell_count(t->view.size));
    for (int i = 0; i < t->hint.proof.clue_count && t->stage == STAGE_WHERE; i++) {
        t->highlights[t->hint.proof.clues[i]] = HIGHLIGHT_CLUE;
    }
    if (!is_guess(t)) {
        mark_steps(t);
    }
}

static bool has_thought(const telling *t, int direction)
{
    return t->open && t->thought + direction >= 0 &&
           t->thought + direction < thought_count(t, t->stage);
}

void telling_step(telling *t, app *a, int direction)
{
    if (has_thought(t, direction)) {
        t->thought += direction;
    } else if (telling_can_step(t, direction)) {
        t->stage += direction;
        t->stage += t->stage == STAGE_WHERE && is_guess(t) ? direction : 0;
        t->thought = direction > 0 ? 0 : thought_count(t, t->stage) - 1;
    }
    if (t->open) {
        mark_board(t);
        reveal_marks(t, a);
        announce(a, words_of(t, a, POINT_BY_SPEECH, t->stage).text);
    }
}

bool telling_can_step(const telling *t, int direction)
{
    return has_thought(t, direction) || (t->open && t->stage + direction >= t->first_stage &&
                                         t->stage + direction < explain_hint_step_count(&t->hint));
}

ms_status telling_begin(telling *t, app *a, const ms_view *view, ms_hint *hint, int first_stage)
{
    telling fresh = {true, *hint, .first_stage = first_stage, .stage = first_stage,
                     .highlights = malloc((size_t)ms_cell_count(view->size))};

    hint->proof = (ms_proof){0};
    if (fresh.highlights == NULL || ms_view_copy(&fresh.view, view) != MS_OK) {
        telling_end(&fresh);
        return MS_NO_MEMORY;
    }
    telling_end(t);
    *t = fresh;
    telling_step(t, a, 0);
    return MS_OK;
}

void telling_end(telling *t)
{
    ms_proof_free(&t->hint.proof);
    ms_view_free(&t->view);
    free(t->highlights);
    *t = (telling){0};
}

void telling_follow(telling *t, app *a, const ms_view *view)
{
    int next = 0;

    if (!t->open || is_guess(t) || !ms_proof_follow(&t->hint.proof, view, &next)) {
        telling_end(t);
        return;
    }
    memcpy(t->view.cells, view->cells, (size_t)ms_cell_count(view->size));
    /* A player who has only been told where to look is not shown more for making a move. */
    if (t->stage >= 0 && next > t->stage) {
        t->stage = min_int(next, t->hint.proof.step_count - 1);
        t->thought = next > t->stage ? thought_count(t, t->stage) - 1 : 0;
        telling_step(t, a, 0);
    } else {
        mark_board(t);
    }
}

phrase telling_place(const telling *t, const app *a)
{
    int before = 0;
    int all = 0;

    for (int stage = 0; stage < explain_hint_step_count(&t->hint); stage++) {
        before += stage < t->stage ? thought_count(t, stage) : 0;
        all += thought_count(t, stage);
    }
    return t->stage < 0 || all <= 1
               ? text_copy("")
               : SAY(app_language(a), "Step {0} of {1}", text_int(before + t->thought + 1).text,
                     text_int(all).text);
}

static phrase title_of(const telling *t, const app *a)
{
    const ms_proof *proof = &t->hint.proof;

    if (t->stage < 0) {
        return text_copy(TR(app_language(a), "Hint"));
    }
    if (is_guess(t)) {
        return text_copy(TR(app_language(a), "Best guess"));
    }
    const phrase place = telling_place(t, a);
    return place.text[0] != '\0' ? place
                                 : SAY(app_language(a), proof->is_mine ? N_("Why it is a mine")
                                                                       : N_("Why it is safe"));
}

void telling_add_pattern(const app *a, scene *s, ms_pattern pattern)
{
    const char *picture = pattern_picture(pattern);
    const bool large = panel_font(s) == FONT_LEAD;

    if (picture[0] != '\0') {
        item *note = begin_card(s, ITEM_COLUMN);
        note->look = LOOK_NOTE;
        note->pad_dip.x = GAP_CARDS;
        note->is_whole = true;
        begin_row(s, GAP_CARDS);
        add_picture(s, picture, large ? 24 : 0);
        add_text(s, FONT_STRONG, TONE_PLAIN, pattern_title(app_language(a), pattern))->width =
            (extent){60, 0, 1};
        scene_end(s);
        add_text(s, large ? FONT_BODY : FONT_SMALL, TONE_FAINT,
                 pattern_idea(app_language(a), pattern));
        scene_end(s);
    }
}

void telling_mark_board(const telling *t, scene *s)
{
    s->board.highlights = t->highlights;
    s->board.outlined_cell = is_guess(t) && t->stage == 0 ? t->hint.guess.cell : MS_NO_CELL;
}

void telling_add_words(const telling *t, const app *a, scene *s, font f)
{
    const bool supposed = t->stage >= 0 && !is_guess(t) && t->hint.proof.steps[t->stage].supposed;

    add_text(s, f, supposed ? TONE_WARNING : TONE_PLAIN,
             words_of(t, a, POINT_BY_HIGHLIGHT, t->stage).text)
        ->spoken = scene_keep(s, words_of(t, a, POINT_BY_SPEECH, t->stage).text);
}

static void add_onward(const app *a, scene *s, bool goes_on)
{
    const char *text = TR(app_language(a), goes_on ? N_("Next") : N_("Close"));
    const phrase key = action_key_name(a, goes_on ? ACTION_HINT : ACTION_BACK);
    item *it = add_action(a, s, goes_on ? ACTION_HINT_NEXT : ACTION_CLOSE_PANEL, ICON_NONE, text);

    it->tip = scene_keep(s, SAY(app_language(a), "{0} ({1})", text, key.text).text);
    it->look = LOOK_MAIN;
}

static void add_lesson_link(const app *a, scene *s, ms_pattern pattern)
{
    const int index = lesson_of_pattern(pattern);

    if (index != NO_LESSON) {
        const phrase text =
            SAY(app_language(a), "Lesson: {0}", lesson_title(app_language(a), lesson_at(index)));
        scene_add(s, (item){ITEM_BUTTON, LOOK_LINK, .text = text.text, .action = ACTION_LESSON,
                            .value = index});
    }
}

void telling_describe(const telling *t, const app *a, scene *s, const char *caution)
{
    const ms_pattern pattern = t->stage >= 0 && !is_guess(t) && ends_step(t)
                                   ? t->hint.proof.steps[t->stage].pattern
                                   : MS_PATTERN_NONE;

    begin_panel(a, s, title_of(t, a).text, ACTION_CLOSE_PANEL);
    telling_add_words(t, a, s, panel_font(s));
    add_text(s, FONT_BODY, TONE_WARNING, caution);
    if (!is_guess(t) && s->board.outlined_cell != MS_NO_CELL && telling_can_step(t, 1)) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(app_language(a), "These steps lead to the cell with marked corners."));
    }
    if (!is_guess(t) && !telling_can_step(t, 1)) {
        add_lesson_link(a, s, t->hint.proof.pattern);
    }
    /* The step itself says all there is to say of a single number. */
    if (pattern != MS_PATTERN_ALL_MINES && pattern != MS_PATTERN_ALL_SAFE) {
        telling_add_pattern(a, s, pattern);
    }
    begin_panel_buttons(s);
    if (telling_can_step(t, -1) || telling_can_step(t, 1)) {
        add_action(a, s, ACTION_HINT_BACK, ICON_NONE, TR_IN(app_language(a), "step", "Back"));
    }
    add_space(s);
    add_onward(a, s, telling_can_step(t, 1));
    end_panel(s);
}
