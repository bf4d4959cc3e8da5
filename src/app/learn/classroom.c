#include "app/learn/classroom.h"

#include "app/core/stack.h"
#include "app/ui/widgets.h"
#include "text/pointing.h"
#include "training/drill.h"
#include "view/layout.h"

#include <string.h>

enum { BOARD_DIP = 320, LARGEST_CELL_DIP = 40, CARD_DIP = 64, CARD_COLUMNS = 3 };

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

void classroom_board(const app *a, scene *s, const ms_game *game, const marked_cells *m,
                     ms_size room)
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
    s->board.cell_dip =
        clamp_int(BOARD_DIP / max_int(room.width, room.height), DEFAULT_CELL_DIP, LARGEST_CELL_DIP);
    s->board.highlights = ms_cell_count(size) <= MARKED_BOARD_CELLS ? m->highlights : NULL;
    s->face.action = ACTION_PICK;
    s->face.value = PICK_START_AGAIN;
    s->face.text = s->face.tip = TR(app_language(a), "Start again");
}

void classroom_bar(const app *a, scene *s, const char *line, float done, bool can_flag)
{
    scene_add(s, ZONE_STRIP, (item){.kind = ITEM_METER, .amount = done, .tone = TONE_ACCENT});
    add_status(a, s, line, "");
    if (s->board.takes_moves &&
        (app_flag_mode(a) || (can_flag && app_setting(a, SETTING_BUTTONS)))) {
        item *flag = add_button(a, s, ZONE_BAR, ACTION_FLAG_MODE, ICON_FLAG, NULL);
        flag->toggles = true;
        flag->ticked = app_flag_mode(a);
    }
    /* An arrow beside a count of steps would seem to lead to the step before. */
    add_way_back(a, s)->icon = ICON_CLOSE;
}

void classroom_next(scene *s, action_id id, int value, const char *text)
{
    item *next = add_pick(s, ZONE_PANEL, value, text);

    next->action = (int)id;
    next->primary = next->takes_enter = true;
}

void classroom_reserve(const app *a, scene *s, font f, int sentences)
{
    /* A translated sentence, so that the room grows with the language. */
    const char *sample = exercise_task(app_language(a), &(exercise){.question = ASK_PROOF});
    phrase filler = {""};

    for (int i = 0; i < sentences; i++) {
        filler = text_sentences(app_language(a), filler.text, sample);
    }
    add_pick(s, ZONE_RESERVE, 0, "");
    add_text(s, ZONE_RESERVE, f, TONE_PLAIN, filler.text);
}

item *classroom_card(scene *s, int value, const char *title, const char *picture)
{
    return scene_add(s, ZONE_PAGE,
                     (item){.kind = ITEM_CARD,
                            .share = 1.0F / CARD_COLUMNS,
                            .height_dip = CARD_DIP,
                            .text = title,
                            .picture = picture,
                            .action = ACTION_PICK,
                            .value = value});
}
