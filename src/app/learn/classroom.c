#include "app/learn/classroom.h"

#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/pointing.h"
#include "training/drill.h"

#include <string.h>

static const struct {
    ms_role role;
    highlight look;
    const char *name;
} kinds[] = {{MS_ROLE_CLUE, HIGHLIGHT_CLUE, N_("Circled")},
             {MS_ROLE_SAFE, HIGHLIGHT_SAFE, N_("Proved safe")},
             {MS_ROLE_MINE, HIGHLIGHT_MINE, N_("Proved to be a mine")},
             {MS_ROLE_SUPPOSED_MINE, HIGHLIGHT_SUPPOSED_MINE, N_("Only supposed to be a mine")},
             {MS_ROLE_SHARED, HIGHLIGHT_SHARED, N_("Marked")}};

enum { KIND_COUNT = sizeof kinds / sizeof *kinds };

void marked_cells_set(marked_cells *m, const ms_mark *marks, int count)
{
    memset(m, 0, sizeof *m);
    for (const ms_mark *mark = marks; m->count < min_int(count, MOST_MARKS); mark++) {
        m->marks[m->count++] = *mark;
        for (int k = 0; k < KIND_COUNT; k++) {
            if (kinds[k].role == mark->role && mark->cell < MARKED_BOARD_CELLS) {
                m->highlights[mark->cell] = (uint8_t)kinds[k].look;
            }
        }
    }
}

phrase marked_cells_speak(const marked_cells *m, const app *a, const ms_view *view,
                          const char *sentence)
{
    const narrator n = {app_language(a), POINT_BY_SPEECH, view};
    phrase places = {""};

    for (int k = 0; k < KIND_COUNT; k++) {
        cell_group group = {0};
        for (int i = 0; i < m->count; i++) {
            if (m->marks[i].role == kinds[k].role) {
                cell_group_add(&group, m->marks[i].cell);
            }
        }
        if (group.count > 0) {
            places = text_fields(app_language(a), places.text,
                                 text_pair(app_language(a), N_("{0}: {1}"),
                                           TR(app_language(a), kinds[k].name),
                                           point_at(&n, &group, kinds[k].role).text)
                                     .text);
        }
    }
    return text_sentences(app_language(a), sentence, places.text);
}

void classroom_enter(activity *self)
{
    const app *a = self->app;
    stack_replace(self, stack_depth(a) - (stack_top(a)->kind == self->kind));
}

static void show_blank_board(scene *s)
{
#define ROW "\11\11\11\11\11\11\11\11"
    _Static_assert(MS_COVERED == '\11' && DRILL_SIDE == 8, "the text is a covered drill");
    static const ms_view blank = {{DRILL_SIDE, DRILL_SIDE, 0},
                                  (uint8_t *)ROW ROW ROW ROW ROW ROW ROW ROW};
#undef ROW
    scene_show_view(s, &blank);
}

void classroom_board(scene *s, const ms_game *game, const marked_cells *m, ms_size room)
{
    if (game->view.cells != NULL) {
        scene_show_game(s, game);
    } else {
        show_blank_board(s);
    }
    const ms_size size = scene_size(s);
    room.width = max_int(room.width, size.width);
    room.height = max_int(room.height, size.height);
    s->board.room = room;
    s->board.highlights = ms_cell_count(size) <= MARKED_BOARD_CELLS ? m->highlights : NULL;
}

void classroom_stage(const activity *self, scene *s, const classroom_words *words,
                     item_handler start_again)
{
    const app *a = self->app;

    begin_header(self, s, words->title, words->place);
    scene_end(s);
    begin_stage(s);
    scene_add(
        s, (item){ITEM_METER, .spoken = words->title, .amount = words->done, .tone = TONE_ACCENT});
    item *face = add_frame(a, s);
    face->press = start_again;
    face->text = face->tip = TR(app_language(a), "Start again");
    begin_row(s, GAP_CONTROLS);
    add_status(a, s, NULL, NULL);
    if (s->board.takes_moves && (app_flag_mode(a) || words->offers_flags)) {
        add_flag_switch(a, s);
    }
    scene_end(s);
    begin_side(s);
}

phrase classroom_chapter(text_language language, const lesson *l)
{
    return SAY(language, "Chapter {0}: {1}", text_int(l->chapter + 1).text,
               chapter_title(language, l->chapter));
}

phrase classroom_how(const app *a, int topic)
{
    static const char *const to_flag[] = {[DEVICE_MOUSE] = N_("Right-click a cell to flag it."),
                                          [DEVICE_TOUCH] = N_("Touch and hold a cell to flag it."),
                                          [DEVICE_KEYBOARD] =
                                              N_("Go to a cell and press {0} to flag it.")};

    if (topic == TOPIC_CHORD) {
        return words_how_to_chord(a);
    }
    return topic == MS_PATTERN_ALL_MINES ? SAY(app_language(a), to_flag[app_device(a)],
                                               action_key_name(a, ACTION_FLAG_CELL).text)
                                         : text_copy("");
}

font classroom_font(const scene *s)
{
    static const point roomy_dip = {900, 600};
    return s->room_dip.x >= roomy_dip.x && s->room_dip.y >= roomy_dip.y ? FONT_LEAD : FONT_BODY;
}

void classroom_add_reminder(scene *s, const char *picture, const char *sentence)
{
    item *note = begin_card(s, ITEM_COLUMN);

    note->look = LOOK_NOTE;
    note->pad_dip.x = GAP_CARDS;
    note->is_whole = true;
    if (picture != NULL) {
        add_picture(s, picture, panel_font(s) == FONT_LEAD ? 24 : 20);
    }
    add_text(s, FONT_BODY, TONE_FAINT, sentence);
    scene_end(s);
}

void classroom_next(scene *s, const char *text, item_handler press, action_id id)
{
    add_space(s);
    scene_add(s, (item){ITEM_BUTTON, LOOK_MAIN, .text = text, .press = press, .action = (int)id,
                        .takes_enter = true});
}
