#include "app/play/games.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/ending.h"
#include "app/play/game.h"
#include "app/play/moves.h"
#include "app/play/play.h"
#include "app/play/price.h"
#include "app/ui/sheets.h"
#include "library/index/board_kind.h"

#include <string.h>

static ms_size chosen_size(const app *a)
{
    return settings_unpack_size(app_setting(a, SETTING_BOARD));
}

bool games_new_record(app *a, ms_size size, game_record *record)
{
    if (record_init(record, size) != MS_OK) {
        notify_failure(a, MS_NO_MEMORY);
        return false;
    }
    record->id = app_fresh_seed(a);
    record->seed = app_fresh_seed(a);
    record->rule = (ms_rule)app_setting(a, SETTING_RULE);
    record->logic =
        record->rule == MS_RULE_NO_GUESS ? (ms_logic)app_setting(a, SETTING_LOGIC) : MS_LOGIC_ANY;
    record->replay.marks = app_setting(a, SETTING_MARKS);
    return true;
}

bool games_known_record(app *a, const ms_layout *mines, int start_cell, game_origin origin,
                        game_record *record)
{
    if (!games_new_record(a, mines->size, record)) {
        return false;
    }
    memcpy(record->replay.layout.mines, mines->mines, (size_t)ms_cell_count(mines->size));
    record->rule = MS_RULE_SAFE;
    record->rule_unknown = true;
    record->logic = MS_LOGIC_ANY;
    record->dealt = true;
    record->start_cell = start_cell;
    record->origin = origin;
    record->standing = STANDING_KNOWN_BOARD;
    return true;
}

static bool is_waiting(const activity *self)
{
    const game *g = play_of(self);
    return g != NULL && !g->ended && match_is_unfinished(g->match) && game_mode_of(g)->resumes;
}

/* The depth of the highest unfinished game that something covers, or 0. */
static int depth_of_waiting_game(const app *a)
{
    int depth = stack_depth(a) - 1;

    while (depth > 0 && !is_waiting(stack_at(a, depth - 1))) {
        depth--;
    }
    return max_int(0, depth);
}

/* A game that the player cannot see is not theirs to give up, and nor is the day's one attempt. */
static game *replace_from(app *a, int depth, game_record *record)
{
    game *next = play_create(a, match_open(record));
    game *shown = stack_depth(a) > depth ? play_of(stack_top(a)) : NULL;
    const bool one_try = shown != NULL && game_mode_of(shown)->one_try;
    const bool puts_aside =
        depth_of_waiting_game(a) > depth || (one_try && is_waiting(&shown->base));

    if (next == NULL) {
        return NULL;
    }
    if (shown != NULL && !one_try) {
        ending_record(shown);
    }
    stack_replace(&next->base, depth);
    announce(a, TR(app_language(a), "New game."));
    if (puts_aside) {
        remark(a, TR(app_language(a), "To finish your other game, use the Game menu."));
    }
    return next;
}

game *games_replace(app *a, game_record *record)
{
    return replace_from(a, 0, record);
}

game *games_push(app *a, game_record *record)
{
    return replace_from(a, stack_depth(a), record);
}

static void start_new_game(app *a)
{
    game_record record;

    if (games_new_record(a, chosen_size(a), &record)) {
        games_replace(a, &record);
    }
}

const action_handler new_game = {.run = start_new_game};

static void remember_size(app *a, ms_size size)
{
    settings_set(app_change_settings(a), SETTING_BOARD, settings_pack_size(size));
    if (preset_of(size) == PRESET_CUSTOM) {
        settings_set(app_change_settings(a), SETTING_CUSTOM_BOARD, settings_pack_size(size));
    }
}

/* The level goes with the game, so that the menu, the strip and Play again agree. */
static bool resume(app *a)
{
    match *m = library_resume(app_library(a));
    game *g = m != NULL ? play_create(a, m) : NULL;

    if (g == NULL) {
        return false;
    }
    if (game_mode_of(g)->fresh_deal) {
        remember_size(a, game_board(g)->view.size);
    }
    stack_replace(&g->base, 0);
    return true;
}

bool games_start(app *a)
{
    if (!resume(a)) {
        start_new_game(a);
    }
    return stack_depth(a) > 0;
}

static void return_to_game(app *a)
{
    if (depth_of_waiting_game(a) > 0) {
        stack_return(a, depth_of_waiting_game(a));
    } else {
        resume(a);
    }
}

static bool has_waiting_game(const app *a)
{
    return depth_of_waiting_game(a) > 0 || library_has_unfinished(app_library(a));
}

const action_handler return_to_unfinished = {.run = return_to_game, .enabled = has_waiting_game};

static void repeat_board(app *a)
{
    const shown_board shown = activity_board(stack_top(a));
    const uint8_t *setup = shown.record != NULL ? shown.record->replay.setup : NULL;
    game *g = play_of(stack_top(a));
    game_record record;

    /* Any other game is given up, as for a new one. This one waits, with its mines known. */
    if (g != NULL && game_mode_of(g)->one_try && !price_accepted(g, ACTION_SAME_BOARD)) {
        return;
    }
    if (!games_known_record(a, shown.mines, shown.start_cell, ORIGIN_REPEAT, &record)) {
        return;
    }
    if (shown.record != NULL) {
        record.rule = shown.record->rule;
        record.rule_unknown = shown.record->rule_unknown;
        record.logic = shown.record->logic;
    }
    if (setup != NULL && ms_replay_set_up(&record.replay, &(ms_view){shown.mines->size,
                                                                     (uint8_t *)setup}) != MS_OK) {
        record_free(&record);
        notify_failure(a, MS_NO_MEMORY);
        return;
    }
    /* The game that this gives up saw no mines, so it ends as it stood. */
    const game *again = replace_from(a, stack_depth(a) - (shown.match != NULL), &record);
    if (again != NULL) {
        games_note_mines_shown(a, &game_board(again)->layout);
    }
}

bool games_shows_mines(const app *a)
{
    return activity_board(stack_top(a)).mines != NULL;
}

const action_handler same_board = {.run = repeat_board, .enabled = games_shows_mines};

void games_choose_size(app *a, ms_size size)
{
    remember_size(a, size);
    start_new_game(a);
}

static void set_level(app *a, int packed)
{
    games_choose_size(a, settings_unpack_size((uint32_t)packed));
}

static bool has_level(const app *a, int packed)
{
    return app_setting(a, SETTING_BOARD) == (uint32_t)packed;
}

const action_handler choose_level = {.choose = set_level, .ticked = has_level};

static int most_mines(const asked_number *numbers)
{
    return numbers[0].value * numbers[1].value - 1;
}

static void take_custom(app *a, const asked_number *numbers)
{
    games_choose_size(a, (ms_size){numbers[0].value, numbers[1].value, numbers[2].value});
}

static void ask_custom(app *a)
{
    const ms_size last = settings_unpack_size(app_setting(a, SETTING_CUSTOM_BOARD));

    ask_numbers(a, &(number_form){N_("Custom board"),
                                  N_("Play"),
                                  {{N_("Width"), last.width, 1, MS_MAX_SIDE},
                                   {N_("Height"), last.height, 1, MS_MAX_SIDE},
                                   {N_("Mines"), last.mines, 0, MS_MAX_SIDE * MS_MAX_SIDE - 1}},
                                  .last_most = most_mines,
                                  .answer = take_custom});
}

static bool has_custom_level(const app *a, int value)
{
    (void)value;
    return preset_of(chosen_size(a)) == PRESET_CUSTOM;
}

const action_handler choose_custom = {.run = ask_custom, .ticked = has_custom_level};

static void set_level_by_number(app *a, int level)
{
    games_choose_size(a, ms_level_size((ms_level)level));
}

static bool is_between_games(const app *a)
{
    const game *g = play_of(stack_top(a));
    return g != NULL && g->deal == NULL && (g->ended || !match_is_unfinished(g->match));
}

const action_handler quick_level = {.choose = set_level_by_number, .enabled = is_between_games};

/* From the Settings page, it is for the next game that begins. */
static void apply_rule(app *a)
{
    app_outdate_next_step(a);
    if (play_of(stack_top(a)) != NULL) {
        start_new_game(a);
    }
}

static void set_rule(app *a, int rule)
{
    if (app_setting(a, SETTING_RULE) != (uint32_t)rule) {
        settings_set(app_change_settings(a), SETTING_RULE, (uint32_t)rule);
        apply_rule(a);
    }
}

static bool has_rule(const app *a, int rule)
{
    return app_setting(a, SETTING_RULE) == (uint32_t)rule;
}

const action_handler choose_rule = {.choose = set_rule, .ticked = has_rule};

static bool has_logic(const app *a, int logic)
{
    return has_rule(a, MS_RULE_NO_GUESS) && app_setting(a, SETTING_LOGIC) == (uint32_t)logic;
}

static void set_logic(app *a, int logic)
{
    if (!has_logic(a, logic)) {
        settings_set(app_change_settings(a), SETTING_LOGIC, (uint32_t)logic);
        settings_set(app_change_settings(a), SETTING_RULE, MS_RULE_NO_GUESS);
        apply_rule(a);
    }
}

const action_handler choose_logic = {.choose = set_logic, .ticked = has_logic};

void games_note_mines_shown(app *a, const ms_layout *mines)
{
    library_note_mines_shown(app_library(a), mines);
    for (int i = 0; i < stack_depth(a); i++) {
        game *g = play_of(stack_at(a, i));
        if (g != NULL && record_had_mines(match_record(g->match), mines)) {
            moves_unrank(g, STANDING_KNOWN_BOARD);
        }
    }
}

void games_note_position_shared(app *a)
{
    game *g = play_of(stack_top(a));

    if (g != NULL && game_board(g)->phase == MS_PLAYING) {
        moves_unrank(g, STANDING_ASSISTED);
    }
}
