#include "view/speech.h"

#include "view/roles.h"

#include <string.h>

phrase speech_screen_name(const scene *s, text_language language)
{
    const ms_size size = scene_size(s);

    if (s->layers[LAYER_SHEET] != NO_ITEM) {
        return text_copy(s->items[s->layers[LAYER_SHEET]].text);
    }
    if (s->kind == SCREEN_PAGE) {
        return text_copy(s->title != NULL ? s->title : "");
    }
    return SAY(language, "Minefield, {0} rows, {1} columns", text_int(size.height).text,
               text_int(size.width).text);
}

phrase speech_counters(const scene *s, text_language language)
{
    const numeral mines = text_int(s->board.mines_left);

    if (s->kind == SCREEN_PAGE) {
        return text_copy("");
    }
    return s->board.counts_clicks
               ? SAY(language, "Mines left: {0}. Clicks: {1}.", mines.text,
                     text_int(s->board.clicks).text)
               : SAY_COUNT(language, s->board.seconds, "Mines left: {0}. Time: {1} second.",
                           "Mines left: {0}. Time: {1} seconds.", mines.text,
                           text_int(s->board.seconds).text);
}

static phrase speak_texts(const scene *s, text_language language, int first, int end)
{
    phrase all = text_copy("");

    for (int i = first; i < end; i++) {
        const item *it = &s->items[i];
        const item_role r = role_of(s, it);
        if ((r != ROLE_TEXT && r != ROLE_CHART) || it->kind == ITEM_FRAME ||
            item_can_be_pressed(it) || it->layer == LAYER_COUNTERS) {
            i = it->end - 1;
        } else {
            all = text_fields(language, all.text, speech_item(s, language, i).text);
        }
    }
    return all;
}

phrase speech_description(const scene *s, text_language language)
{
    const int front = max_int(ROOT_ITEM, s->layers[LAYER_SHEET]);

    return speak_texts(s, language, front + 1, s->items[front].end);
}

phrase speech_texts_after(const scene *s, text_language language, int index)
{
    return speak_texts(s, language, s->items[index].end, s->items[s->items[index].parent].end);
}

phrase speech_state(text_language language, int state)
{
    static const char *const names[] = {[0] = N_IN("cell", "empty"),
                                        [MS_COVERED] = N_IN("cell", "covered"),
                                        [MS_FLAG] = N_IN("cell", "flag"),
                                        [MS_QUESTION] = N_IN("cell", "question mark"),
                                        [MS_EXPLODED] = N_IN("cell", "mine"),
                                        [MS_MINE] = N_IN("cell", "mine"),
                                        [MS_WRONG_FLAG] = N_IN("cell", "wrong flag")};

    return text_copy(names[state] != NULL ? TR(language, names[state]) : text_int(state).text);
}

phrase speech_cell_state(const scene *s, text_language language, int cell)
{
    return s->board.hidden ? text_copy(TR_IN(language, "cell", "paused"))
                           : speech_state(language, scene_cell(s, cell).state);
}

phrase speech_cell(const scene *s, text_language language, int cell)
{
    const int width = scene_size(s).width;

    return SAY(language, "Row {0}, column {1}: {2}", text_int(cell / width + 1).text,
               text_int(cell % width + 1).text, speech_cell_state(s, language, cell).text);
}

phrase speech_cell_detail(const scene *s, text_language language, int cell)
{
    static const char *const marks[HIGHLIGHT_COUNT] = {
        [HIGHLIGHT_CLUE] = N_("Circled"),
        [HIGHLIGHT_SECOND_CLUE] = N_("Boxed"),
        [HIGHLIGHT_SHARED] = N_("Dotted: one of a group"),
        [HIGHLIGHT_COUNTED] = N_("Striped: already counted"),
        [HIGHLIGHT_SAFE] = N_("Proved safe"),
        [HIGHLIGHT_MINE] = N_("Proved to be a mine"),
        [HIGHLIGHT_SUPPOSED_SAFE] = N_("Only supposed to be safe"),
        [HIGHLIGHT_SUPPOSED_MINE] = N_("Only supposed to be a mine"),
        [HIGHLIGHT_KNOWN_SAFE] = N_("Proved safe"),
        [HIGHLIGHT_KNOWN_MINE] = N_("Proved to be a mine"),
        [HIGHLIGHT_START] = N_("Start here"),
        [HIGHLIGHT_IDLE_CLICK] = N_("A click that changed nothing"),
        [HIGHLIGHT_UNUSED_FLAG] = N_("An unused flag"),
        [HIGHLIGHT_MISSED_CHORD] = N_("A missed chord")};
    const cell_look look = scene_cell(s, cell);
    const char *const parts[] = {look.state == MS_EXPLODED ? N_("This mine went off") : NULL,
                                 marks[look.highlight], look.outlined ? N_("Marked") : NULL};
    phrase all = text_copy("");

    if (look.risk_percent != NO_RISK) {
        all = SAY(language, "Chance of a mine: {0}",
                  text_chance(language, look.risk_percent / 100.0, !look.estimated).text);
    }
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        all = parts[i] != NULL ? text_fields(language, all.text, TR(language, parts[i])) : all;
    }
    if (s->board.note != NULL && !s->board.hidden) {
        all = text_fields(language, all.text, s->board.note(s->board.note_context, cell).text);
    }
    return all;
}

phrase speech_cell_action(const scene *s, text_language language, int cell)
{
    const int state = scene_cell(s, cell).state;
    const char *covered = state == MS_FLAG ? N_("Change mark") : N_IN("cell", "Open");

    if (!s->board.takes_moves && !s->board.hidden) {
        return text_copy("");
    }
    return text_copy(TR(language, ms_is_open(state) ? N_("Open around a number") : covered));
}

static const char *name_of(const item *it)
{
    return it->spoken != NULL ? it->spoken : (it->text != NULL ? it->text : "");
}

/* Each figure of a table's row comes after its column's name. */
static phrase speak_row(const scene *s, text_language language, const item *row)
{
    phrase all = text_copy("");

    for (int c = 0; c < row->part_count; c++) {
        const char *name = name_of(&s->items[row->parent + 1 + c]);
        if (row->parts[c].text[0] != '\0') {
            all = text_fields(
                language, all.text,
                text_pair(language, N_("{0}: {1}"), c > 0 ? name : "", row->parts[c].text).text);
        }
    }
    return all;
}

static phrase own_words(const scene *s, text_language language, const item *it)
{
    phrase all = text_copy(name_of(it));

    if (it->kind == ITEM_TABLE_ROW) {
        return speak_row(s, language, it);
    }
    if (it->kind == ITEM_COUNTER && it->value == 0) {
        return speech_counters(s, language);
    }
    if (it->look == LOOK_CHOOSER && it->detail != NULL && strcmp(it->detail, all.text) != 0) {
        return text_pair(language, N_("{0}: {1}"), it->detail, all.text);
    }
    if (it->look == LOOK_TITLE && it->ticked) {
        return SAY(language,
                   it->icon == ICON_UP ? N_("{0}, sorted ascending") : N_("{0}, sorted descending"),
                   all.text);
    }
    if (it->kind == ITEM_METER && it->detail != NULL) {
        all = text_fields(language, all.text, it->detail);
    }
    return all;
}

phrase speech_item(const scene *s, text_language language, int index)
{
    const item *it = &s->items[index];
    phrase all = own_words(s, language, it);

    if (scene_is_within_whole(s, it)) {
        return text_copy("");
    }
    for (int i = index + 1; item_is_whole(it) && it->spoken == NULL && i < it->end; i++) {
        all = text_fields(language, all.text, own_words(s, language, &s->items[i]).text);
    }
    return all;
}
