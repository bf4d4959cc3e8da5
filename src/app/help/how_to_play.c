/* Help > How to Play: the rules in four pictures, the controls, and the program's few terms. */
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/ui/glossary.h"
#include "app/ui/sheets.h"
#include "app/ui/shell.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"

typedef struct {
    const char *title;
    const char *text;
    const char *picture;
} topic;

static const topic rules[] = {
    {N_("Open every safe cell"), N_("Open a mine and you lose. Your first click is always safe."),
     "1F100/11111/0001F"},
    {N_("Numbers count mines"), N_("A 2 has two mines among the eight cells around it."),
     ".*.../..2../...*."},
    {N_("Flag the mines you find"),
     N_("Each 1 here touches only one unopened cell, so that cell is a mine."),
     "00000/01110/01F10"},
    {N_("Open around a number"),
     N_("Once a number has all its flags, one move opens its other neighbours."),
     ".FSS./.S1S./.SSS."}};

static const struct {
    const char *words[3];
    action_id id;
} controls[] = {{{N_("Open a cell"), N_("Click"), N_("Tap")}, ACTION_OPEN_CELL},
                {{N_("Place or remove a flag"), N_("Right-click"), N_("Hold")}, ACTION_FLAG_CELL},
                {{N_("Open around a number"), N_("Both buttons"), N_("Tap")}, ACTION_OPEN_CELL},
                {{N_("New game"), N_("Click the face"), N_("Tap the face")}, ACTION_NEW_GAME}};

enum { RULE_DIP = 340, RULE_CELL_DIP = 24, TERM_DIP = 170 };

/* In a game, where Space may be taken to start a new one. */
static phrase first_key(const app *a, action_id id)
{
    const keystroke *keys = action_keys(a)->keys[id];
    const bool taken =
        keys[0] == KEY_SPACE && id != ACTION_NEW_GAME && app_setting(a, SETTING_SPACE_RESTARTS);

    /* TRANSLATORS: in place of a key's name. */
    return keys[taken] == 0 ? SAY(app_language(a), "no key") : action_name_of_key(a, keys[taken]);
}

static phrase moving_keys(const app *a)
{
    static const action_id moves[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    phrase all = text_copy("");

    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        all = text_pair(app_language(a), N_("{0}, {1}"), all.text, first_key(a, moves[i]).text);
    }
    return all;
}

static phrase control_cell(const activity *self, int row, int column, tone *ink)
{
    *ink = TONE_PLAIN;
    return column < 3 ? SAY(app_language(self->app), controls[row].words[column])
                      : first_key(self->app, controls[row].id);
}

static void add_controls(const activity *self, scene *s)
{
    const app *a = self->app;
    const text_language language = app_language(a);
    const table_column columns[] = {{.title = TR(language, "Action")},
                                    {.title = TR(language, "Mouse")},
                                    {.title = TR(language, "Touch")},
                                    {.title = TR(language, "Keyboard")}};

    add_text(s, FONT_HEADING, TONE_PLAIN, TR(language, "Controls"));
    add_table(self, s,
              &(table){TR(language, "Controls"), columns, 4, sizeof controls / sizeof *controls,
                       .cell = control_cell});
    begin_row(s, GAP_CARDS);
    add_text(s, FONT_BODY, TONE_PLAIN,
             SAY(language, "To move the cursor: {0}. For a hint: {1}. To pause: {2}.",
                 moving_keys(a).text, first_key(a, ACTION_HINT).text,
                 first_key(a, ACTION_PAUSE).text)
                 .text)
        ->width = GROW;
    add_action(a, s, ACTION_KEYS, ICON_NONE, TR(language, "All keys"))->look = LOOK_LINK;
    scene_end(s);
}

static void describe(const activity *self, scene *s)
{
    const text_language language = app_language(self->app);

    begin_header(self, s, TR(language, "How to play"), NULL);
    add_action(self->app, s, ACTION_FIRST_STEPS, ICON_PLAY, TR(language, "First steps"))->look =
        LOOK_MAIN;
    scene_end(s);
    begin_grid(s, RULE_DIP, 2);
    for (const topic *t = rules; t < rules + sizeof rules / sizeof *rules; t++) {
        begin_card(s, ITEM_ROW)->is_whole = true;
        add_picture(s, t->picture, RULE_CELL_DIP);
        add_captioned(s, FONT_STRONG, TR(language, t->title), TR(language, t->text));
        scene_end(s);
    }
    scene_end(s);
    add_controls(self, s);
    add_text(s, FONT_HEADING, TONE_PLAIN, TR(language, "Words you will meet"));
    begin_grid(s, TERM_DIP, 4);
    s->is_glossary = true;
    for (term t = 0; t < TERM_COUNT; t++) {
        begin_card(s, ITEM_COLUMN)->is_whole = true;
        add_captioned(s, FONT_STRONG, glossary_name(language, t), glossary_meaning(language, t));
        scene_end(s);
    }
}

static void open_page(app *a)
{
    static const activity_kind kind = {SCREEN_PAGE, ACTION_LESSONS, .describe = describe};
    activity *page = activity_create(a, &kind, sizeof *page);

    if (page != NULL) {
        stack_push(page);
    }
}

const action_handler how_to_play = {.run = open_page};

static void tell_about(app *a)
{
    inform(a, SAY(app_language(a), "Minesweeper {0}", MINESWEEPER_VERSION).text,
           TR(app_language(a), "The classic game, with boards that need no guess, a coach and "
                               "replays. No network, accounts or adverts."));
}

const action_handler show_about = {.run = tell_about};
