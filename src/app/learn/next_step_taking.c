/* Where each kind of next step leads. */
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/play/games.h"
#include "app/ui/sheets.h"
#include "app/ui/widgets.h"

/* A game that waits is taken up again, and one that is over makes way for a new one. */
static void play(app *a)
{
    stack_return(a, 1);
    if (activity_board(stack_top(a)).end >= MS_WON) {
        action_run(a, ACTION_NEW_GAME, 0);
    }
}

static void take_rule(activity *self, int id)
{
    app *a = self->app;

    sheet_close(a);
    action_run(a, (action_id)id, action_table[id].value);
    play(a);
}

static void describe_rules(const activity *self, scene *s)
{
    static const action_id rules[] = {ACTION_RULE_NO_GUESS, ACTION_RULE_FAIR};
    const text_language language = app_language(self->app);

    add_sheet_title(s, TR(language, "Play without coin tosses"));
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        begin_tile(s, ITEM_ROW, take_rule, (int)rules[i]);
        add_captioned(s, FONT_STRONG, TR(language, action_table[rules[i]].label),
                      TR(language, action_table[rules[i]].about));
        scene_end(s);
    }
    add_text(s, FONT_SMALL, TONE_FAINT,
             TR(language, "Each rule keeps its own records. Settings changes it back."));
    begin_sheet_buttons(s);
    add_sheet_close(s, TR(language, "Cancel"))->look = LOOK_MAIN;
}

static void offer_rules(app *a)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe_rules};
    activity *sheet = activity_create(a, &kind, sizeof *sheet);

    if (sheet != NULL) {
        sheet_open(sheet);
    }
}

static void take_step(app *a)
{
    static const action_id actions[] = {
        [NEXT_UNKNOWN] = ACTION_LESSONS,     [NEXT_FIRST_STEPS] = ACTION_FIRST_STEPS,
        [NEXT_DAILY] = ACTION_DAILY,         [NEXT_LESSON] = ACTION_LESSON,
        [NEXT_LESSON_AGAIN] = ACTION_LESSON, [NEXT_PLACEMENT] = ACTION_PLACEMENT,
        [NEXT_MISTAKES] = ACTION_PRACTISE,   [NEXT_LADDER] = ACTION_LADDER};
    const next_step step = app_next_step(a);
    const activity_kind *from = stack_top(a)->kind;

    if (step.kind == NEXT_RULES) {
        offer_rules(a);
        return;
    }
    /* Back leads to Learn or the game, and not through every lesson and drill on the way. */
    if (from->place == ACTION_LESSONS && !from->is_place) {
        stack_pop(a);
    }
    if (step.kind == NEXT_GAME) {
        play(a);
    } else if (step.kind == NEXT_LEVEL) {
        games_choose_size(a, ms_level_size(step.level));
    } else {
        action_run(a, actions[step.kind], actions[step.kind] == ACTION_LESSON ? step.lesson : 0);
    }
}

const action_handler take_next_step = {.run = take_step};
