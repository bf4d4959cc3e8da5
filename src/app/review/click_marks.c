#include "app/review/click_marks.h"

#include "app/coach/chord_marks.h"
#include "app/core/context.h"
#include "coach/clicks/chords.h"
#include "text/explain_clicks.h"

item_part click_mark_look(waste_kind kind)
{
    static const item_part looks[WASTE_KINDS] = {
        {N_("Clicks that changed nothing"), .tone = TONE_BAD, .icon = ICON_DISC},
        {N_("Unused flags"), .tone = TONE_WARNING, .icon = ICON_TRIANGLE},
        {N_("Missed chords"), .tone = TONE_ACCENT, .icon = ICON_SQUARE}};

    return looks[kind];
}

static bool shows(const review *v, const waste_mark *mark)
{
    return !(v->clicks.hidden_kinds >> mark->kind & 1);
}

static int find_next(const review *v, int direction, int cell)
{
    const waste *all = &v->clicks.found.waste;
    int chosen = -1;

    for (int i = 0; click_marks_show(v) && i < all->count; i++) {
        const int place = direction > 0 ? i : all->count - 1 - i;
        const waste_mark *mark = &all->marks[place];
        if (!shows(v, mark) || (cell != MS_NO_CELL && waste_cell(mark) != cell)) {
            continue;
        }
        if (mark != v->clicks.mark &&
            (mark->event_index >= v->playback.line.position) == (direction > 0)) {
            return place;
        }
        chosen = chosen >= 0 ? chosen : place;
    }
    return chosen;
}

int click_marks_next(const review *v, int direction)
{
    return find_next(v, direction, MS_NO_CELL);
}

int click_marks_on_cell(const review *v, int cell)
{
    return find_next(v, 1, cell);
}

void click_marks_show_on_board(const review *v, scene *s)
{
    const waste *all = &v->clicks.found.waste;
    const waste_mark *chosen = v->clicks.mark;
    uint8_t *highlights = scene_take_highlights(s);

    s->board.muted = chosen == NULL && all->count > 0;
    if (s->board.game->phase == MS_WON) {
        /* A win flags every mine, which would hide the flags that the player placed. */
        s->board.view = &s->board.game->view;
        s->board.game = NULL;
    }
    if (chosen != NULL && chosen->kind == WASTE_MISSED_CHORD) {
        mark_chord(highlights, &chosen->chord);
    } else if (chosen != NULL) {
        s->board.outlined_cell = chosen->move.cell;
    }
    for (int i = 0; i < all->count && chosen == NULL && highlights != NULL; i++) {
        const waste_mark *mark = &all->marks[i];
        const int cell = waste_cell(mark);
        if (mark->event_index < v->playback.line.position && shows(v, mark) && cell != MS_NO_CELL) {
            highlights[cell] =
                (uint8_t)max_int(highlights[cell], HIGHLIGHT_IDLE_CLICK + (int)mark->kind);
        }
    }
}

/* Where two would overlap, the kind that teaches more stays. */
int click_marks_for_seek_bar(const review *v, item_handler press, item_part parts[MOST_SEEK_MARKS])
{
    const waste *all = &v->clicks.found.waste;
    const float duration_ms = (float)max_int(1, playback_duration_ms(&v->playback));
    int count = 0;

    for (int kind = WASTE_KINDS - 1; kind >= 0; kind--) {
        for (int i = 0; i < all->count && count < MOST_SEEK_MARKS; i++) {
            const waste_mark *mark = &all->marks[i];
            const float at =
                (float)v->playback.record.replay.events[mark->event_index].time_ms / duration_ms;
            bool fits = (int)mark->kind == kind && shows(v, mark);
            for (int k = 0; k < count && fits; k++) {
                fits = (at - parts[k].amount) * (at - parts[k].amount) * MOST_SEEK_MARKS *
                           MOST_SEEK_MARKS >=
                       1;
            }
            if (fits) {
                const item_part look = click_mark_look(mark->kind);
                parts[count++] = (item_part){NULL, at, look.tone, look.icon, i, press};
            }
        }
    }
    return count;
}

const char *click_mark_title(const review *v)
{
    static const char *const titles[WASTE_KINDS] = {N_("A click that changed nothing"),
                                                    N_("An unused flag"), N_("A missed chord")};

    return TR(app_language(v->base.app), titles[v->clicks.mark->kind]);
}

static const char *why_idle(const ms_game *game, const waste_mark *mark)
{
    const ms_move move = mark->move;

    if (mark->before_chord) {
        return N_("A plain click came before this chord, as in a double-click. Settings can make "
                  "one click enough.");
    }
    if (move.cell == MS_NO_CELL) {
        return N_("It was off the board.");
    }
    const int state = game->view.cells[move.cell];
    if (!ms_is_open(state) && move.kind == MS_MOVE_CHORD) {
        return N_("A chord works only on an open number.");
    }
    if (move.kind != MS_MOVE_CHORD) {
        return ms_is_open(state) ? N_("The cell was open already.") : N_("The cell had a flag.");
    }
    const ms_chord chord = chord_on_mines(&game->view, &game->layout, move.cell);
    return chord.opened_count == 0 ? N_("This chord had nothing left to open.")
                                   : N_("This chord did not have exactly its flags.");
}

static phrase say_unused_flag(const review *v, const waste_mark *mark, text_language language)
{
    const char *one = v->playback.record.replay.layout.mines[mark->move.cell]
                          ? N_("No chord needed this flag, and a win needs none.")
                          : N_("This cell was no mine.");

    return !mark->taken_off ? SAY(language, one)
                            : SAY(language, "This flag was taken off again, which cost {0} in all.",
                                  explain_click_count(language, mark->clicks).text);
}

phrase click_mark_story(const review *v, pointing how)
{
    const waste_mark *mark = v->clicks.mark;
    const ms_game *game = &v->playback.line.play.game;
    const narrator n = {app_language(v->base.app), how, &game->view};

    if (mark->kind == WASTE_MISSED_CHORD) {
        return explain_missed_chord(&n, &mark->chord);
    }
    const phrase why = mark->kind == WASTE_IDLE ? SAY(n.language, why_idle(game, mark))
                                                : say_unused_flag(v, mark, n.language);
    return text_sentences(n.language, why.text,
                          how == POINT_BY_SPEECH && mark->move.cell != MS_NO_CELL
                              ? say_marked_cell(n.language, game->view.size, mark->move.cell).text
                              : "");
}
