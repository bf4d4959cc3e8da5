#include "app/coach/telling.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/ui/widgets.h"
#include "text/explain.h"
#include "text/pattern_guide.h"

#include <stdlib.h>
#include <string.h>

/* A proof's numbers cannot be checked without the cells around them. */
enum { CONTEXT_CELLS = 2 };

static bool is_guess(const telling *t)
{
    return t->hint.kind == MS_HINT_GUESS;
}

static phrase words_of(const telling *t, const app *a, pointing how, int stage)
{
    const narrator n = {app_language(a), how, &t->view};

    if (stage < 0) {
        return stage == STAGE_WHERE ? explain_where(&n, &t->hint.proof)
                                    : explain_outlook(app_language(a), &t->hint);
    }
    return explain_hint_step(&n, &t->hint, stage);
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
            if (look != HIGHLIGHT_NONE && !done) {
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

void telling_step(telling *t, app *a, int direction)
{
    if (telling_can_step(t, direction)) {
        t->stage += direction;
        t->stage += t->stage == STAGE_WHERE && is_guess(t) ? direction : 0;
    }
    if (t->open) {
        mark_board(t);
        reveal_marks(t, a);
        announce(a, words_of(t, a, POINT_BY_SPEECH, t->stage).text);
    }
}

bool telling_can_step(const telling *t, int direction)
{
    return t->open && t->stage + direction >= t->first_stage &&
           t->stage + direction < explain_hint_step_count(&t->hint);
}

ms_status telling_begin(telling *t, app *a, const ms_view *view, ms_hint *hint, int first_stage)
{
    telling fresh = {true, *hint, .first_stage = first_stage, .stage = first_stage,
                     .highlights = malloc((size_t)ms_cell_count(view->size))};
    size_t longest = 0;

    hint->proof = (ms_proof){0};
    if (fresh.highlights == NULL || ms_view_copy(&fresh.view, view) != MS_OK) {
        telling_end(&fresh);
        return MS_NO_MEMORY;
    }
    telling_end(t);
    *t = fresh;
    for (int stage = 0; stage < explain_hint_step_count(&t->hint); stage++) {
        const size_t length = strlen(words_of(t, a, POINT_BY_HIGHLIGHT, stage).text);
        t->longest_stage = length > longest ? stage : t->longest_stage;
        longest = length > longest ? length : longest;
    }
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
        telling_step(t, a, min_int(next, t->hint.proof.step_count - 1) - t->stage);
    } else {
        mark_board(t);
    }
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
    if (proof->step_count == 1) {
        return text_copy(
            TR(app_language(a), proof->is_mine ? N_("Why it is a mine") : N_("Why it is safe")));
    }
    return SAY(app_language(a), "Step {0} of {1}", text_int(t->stage + 1).text,
               text_int(proof->step_count).text);
}

static void add_pattern(const app *a, scene *s, zone where, ms_pattern pattern)
{
    const char *picture = pattern_picture(pattern);

    /* The step itself says all there is to say of a single number. */
    if (picture[0] != '\0' && pattern != MS_PATTERN_ALL_MINES && pattern != MS_PATTERN_ALL_SAFE) {
        scene_add(s, where,
                  (item){.kind = ITEM_CARD,
                         .picture = picture,
                         .text = pattern_title(app_language(a), pattern),
                         .detail = pattern_idea(app_language(a), pattern)});
    }
}

/* The panel is as large from the start as its largest step needs. */
static void reserve_room(const telling *t, const app *a, scene *s)
{
    const ms_proof *proof = &t->hint.proof;
    const phrase longest = words_of(t, a, POINT_BY_HIGHLIGHT, t->longest_stage);
    ms_pattern wordiest = MS_PATTERN_NONE;

    for (int i = 0; i < proof->step_count; i++) {
        const ms_pattern own = proof->steps[i].pattern;
        if (own != MS_PATTERN_ALL_MINES && own != MS_PATTERN_ALL_SAFE &&
            strlen(pattern_idea(app_language(a), own)) >
                strlen(pattern_idea(app_language(a), wordiest))) {
            wordiest = own;
        }
    }
    add_pick(s, ZONE_RESERVE, 0, "");
    /* A shorter text may wrap less well. */
    add_text(s, ZONE_RESERVE, FONT_BODY, TONE_PLAIN,
             text_pair(text_english, "{0} {1}", longest.text, "mmmm mmmm mmmm").text);
    add_pattern(a, s, ZONE_RESERVE, wordiest);
}

void telling_describe(const telling *t, const app *a, bool closable, scene *s)
{
    const bool stepped = t->stage >= 0 && !is_guess(t);
    const bool supposed = stepped && t->hint.proof.steps[t->stage].supposed;

    s->board.highlights = t->highlights;
    s->board.outlined_cell = is_guess(t) && t->stage == 0 ? t->hint.guess.cell : MS_NO_CELL;
    add_panel_title(s, ZONE_PANEL, title_of(t, a).text);
    if (t->first_stage < explain_hint_step_count(&t->hint) - 1) {
        item *back = add_button(a, s, ZONE_PANEL, ACTION_HINT_BACK, ICON_PREVIOUS, NULL);
        back->text = TR_IN(app_language(a), "step", "Back");
        item *next =
            add_button(a, s, ZONE_PANEL, ACTION_HINT_NEXT, ICON_NONE, TR(app_language(a), "Next"));
        next->tip = scene_keep(s, action_tip(a, ACTION_HINT).text);
        next->primary = true;
    }
    if (closable) {
        item *close = add_button(a, s, ZONE_PANEL, ACTION_CLOSE_PANEL, ICON_CLOSE, NULL);
        close->text = close->tip = TR(app_language(a), "Close");
    }
    add_text(s, ZONE_PANEL, FONT_BODY, supposed ? TONE_WARNING : TONE_PLAIN,
             words_of(t, a, POINT_BY_HIGHLIGHT, t->stage).text)
        ->spoken = scene_keep(s, words_of(t, a, POINT_BY_SPEECH, t->stage).text);
    add_pattern(a, s, ZONE_PANEL,
                stepped ? t->hint.proof.steps[t->stage].pattern : MS_PATTERN_NONE);
    reserve_room(t, a, s);
}
