/* Help > How to Play: the rules in four pictures, the controls, and the program's few terms. */
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/ui/widgets.h"

#include <stdio.h>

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

static const topic terms[] = {
    {N_IN("term", "Opening"), .text = N_("An empty area that one click opens.")},
    {N_IN("term", "Chord"), .text = N_("The move that opens around a number.")},
    {N_("3BV"), .text = N_("The fewest clicks that clear a board without flags.")},
    {N_IN("term", "Unranked"), .text = N_("Not counted in your records, as after a hint.")}};

static void add_rules(text_language language, scene *s)
{
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        scene_add(s, ZONE_PAGE,
                  (item){.kind = ITEM_PICTURE,
                         .share = 0.19F,
                         .starts_row = i % 2 == 0,
                         .height_dip = 26,
                         .picture = rules[i].picture});
        add_text(s, ZONE_PAGE, FONT_STRONG, TONE_PLAIN, TR(language, rules[i].title))->share =
            0.31F;
        item *words = add_text(s, ZONE_PAGE, FONT_BODY, TONE_PLAIN, TR(language, rules[i].text));
        words->below = true;
    }
}

static void add_terms(text_language language, scene *s)
{
    add_text(s, ZONE_PAGE, FONT_HEADING, TONE_PLAIN, TR(language, "Words you will meet"));
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        scene_add(s, ZONE_PAGE,
                  (item){.kind = ITEM_CARD,
                         .share = 0.25F,
                         .text = TR(language, terms[i].title),
                         .detail = TR(language, terms[i].text)});
    }
}

static void add_row(const app *a, scene *s, const char *const words[3], const char *keys, font f)
{
    phrase row;

    snprintf(row.text, sizeof row.text, "%.240s\t%.240s\t%.240s\t%.240s",
             TR(app_language(a), words[0]), TR(app_language(a), words[1]),
             TR(app_language(a), words[2]), keys);
    scene_add(s, ZONE_PAGE, (item){.kind = ITEM_ROW, .font = f, .text = row.text});
}

/* In a game, where Space may be taken to start a new one. Empty if it has none. */
static phrase first_key(const app *a, action_id id)
{
    const keystroke *keys = action_keys(a)->keys[id];
    const bool taken =
        keys[0] == KEY_SPACE && id != ACTION_NEW_GAME && app_setting(a, SETTING_SPACE_RESTARTS);

    return keystroke_name(app_language(a), keys[taken]);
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

static void add_controls(const app *a, scene *s)
{
    static const char *const titles[] = {"", N_("Mouse"), N_("Touch")};
    static const struct {
        const char *words[3];
        action_id id;
    } controls[] = {
        {{N_("Open a cell"), N_("Click"), N_("Tap")}, ACTION_OPEN_CELL},
        {{N_("Place or remove a flag"), N_("Right-click"), N_("Hold")}, ACTION_FLAG_CELL},
        {{N_("Open around a number"), N_("Both buttons"), N_("Tap")}, ACTION_OPEN_CELL},
        {{N_("New game"), N_("Click the face"), N_("Tap the face")}, ACTION_NEW_GAME}};

    add_text(s, ZONE_PAGE, FONT_HEADING, TONE_PLAIN, TR(app_language(a), "Controls"));
    add_row(a, s, titles, TR(app_language(a), "Keyboard"), FONT_STRONG);
    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++) {
        add_row(a, s, controls[i].words, first_key(a, controls[i].id).text, FONT_BODY);
    }
    add_text(s, ZONE_PAGE, FONT_BODY, TONE_PLAIN,
             SAY(app_language(a), "To move the cursor: {0}. For a hint: {1}. To pause: {2}.",
                 moving_keys(a).text, action_key_name(a, ACTION_HINT).text,
                 action_key_name(a, ACTION_PAUSE).text)
                 .text)
        ->share = SHARE_REST;
    add_button(a, s, ZONE_PAGE, ACTION_KEYS, ICON_NONE, TR(app_language(a), "All keys…"));
}

static void describe(const activity *self, scene *out)
{
    const app *a = self->app;

    add_page_title(a, out, TR(app_language(a), "How to play"));
    add_button(a, out, ZONE_PAGE, ACTION_FIRST_STEPS, ICON_PLAY, TR(app_language(a), "First steps"))
        ->primary = true;
    add_rules(app_language(a), out);
    add_controls(a, out);
    add_terms(app_language(a), out);
}

static void open_page(app *a)
{
    static const activity_kind kind = {.is_page = true, .describe = describe};
    activity *page = activity_create(a, &kind, sizeof *page);

    if (page != NULL) {
        stack_push(page);
    }
}

const action_handler how_to_play = {.run = open_page};
