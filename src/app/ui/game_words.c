#include "app/ui/game_words.h"

#include "app/core/dispatch.h"
#include "app/core/context.h"
#include "formats/calendar.h"

#include <stdio.h>

phrase name_size(text_language language, ms_size size)
{
    static const char *const names[] = {N_("Beginner 8×8"), N_("Beginner"), N_("Intermediate"),
                                        N_("Expert"), N_("{0}×{1}/{2}")};

    return SAY(language, names[preset_of(size)], text_int(size.width).text,
               text_int(size.height).text, text_int(size.mines).text);
}

const char *name_rule(text_language language, ms_rule rule)
{
    static const char *const names[] = {N_("safe start"), N_("opening start"), N_("no guessing"),
                                        N_("fair luck"), N_("strict luck")};
    return TR(language, names[rule]);
}

numeral name_speed(int solved_bbbv, int32_t time_ms)
{
    const int64_t hundredths = ms_bbbv_per_s_hundredths(solved_bbbv, time_ms);
    return hundredths >= 0 ? text_seconds(hundredths * 10, 2) : (numeral){NO_FIGURE};
}

phrase seconds_phrase(text_language language, int64_t time_ms)
{
    return SAY(language, "{0} s", text_seconds(time_ms, 2).text);
}

phrase name_part(text_language language, int part, int whole)
{
    return part == whole ? text_copy(text_int(whole).text)
                         : SAY(language, "{0}/{1}", text_int(part).text, text_int(whole).text);
}

phrase words_how_to_chord(const app *a)
{
    static const char *const ways[] = {
        [DEVICE_MOUSE] = N_("Click the number with both buttons, or with Shift held."),
        [DEVICE_TOUCH] = N_("Tap the number."),
        [DEVICE_KEYBOARD] = N_("Go to the number and press {0}.")};
    const int used = (int)app_device(a);

    return SAY(app_language(a),
               used == DEVICE_MOUSE && app_setting(a, SETTING_ONE_BUTTON) ? N_("Click the number.")
                                                                          : ways[used],
               action_key_name(a, ACTION_OPEN_CELL).text);
}

phrase words_chord_reminder(const app *a)
{
    return SAY(app_language(a), "{0}: {1}", TR_IN(app_language(a), "term", "Chord"),
               words_how_to_chord(a).text);
}

phrase name_efficiency(text_language language, double efficiency)
{
    return SAY(language, "{0}%", text_int((int64_t)(efficiency * 100 + 0.5 + 1e-9)).text);
}

phrase words_clicks_on_board(text_language language, const listed_game *game)
{
    return SAY_COUNT(language, game->clicks, "3BV {1} in {0} click", "3BV {1} in {0} clicks",
                     text_int(game->clicks).text, text_int(game->solved_bbbv).text);
}

phrase name_work(text_language language, int32_t time_ms, ms_measures measures, int clicks)
{
    return SAY(language, "3BV {0} · {1} 3BV/s · efficiency {2}%",
               name_part(language, measures.solved_bbbv, measures.bbbv).text,
               name_speed(measures.solved_bbbv, time_ms).text,
               text_int((measures.solved_bbbv * 100 + clicks / 2) / max_int(1, clicks)).text);
}

const char *words_outcome(game_end outcome)
{
    static const char *const names[] = {N_("Won"), N_("Lost"), N_("Given up")};
    return names[outcome];
}

phrase words_group(text_language language, game_group group)
{
    /* TRANSLATORS: kinds of game. A ranked one counts for best times. */
    static const char *const names[GROUP_COUNT] = {
        N_("Ranked"),   N_("Unranked"),           N_("Daily"),           N_("Training"),
        N_("Imported"), N_("Imported, unranked"), N_("Another player's")};
    return text_copy(TR(language, names[group]));
}

phrase words_rule(text_language language, int rule, ms_logic logic)
{
    /* TRANSLATORS: how hard the logic of a no-guess board is. */
    static const char *const logics[] = {"", N_("easy"), N_("medium"), N_("hard"), N_("fiendish")};
    return text_fields(language, rule != RULE_UNKNOWN ? name_rule(language, (ms_rule)rule) : "",
                       rule == MS_RULE_NO_GUESS ? TR(language, logics[logic]) : "");
}

phrase words_rules_of(text_language language, game_kind kind)
{
    const phrase rule = kind.rule != RULE_UNKNOWN ? words_rule(language, kind.rule, kind.logic)
                                                  : SAY(language, "unknown rule");
    return text_capitalise(
        text_fields(language, rule.text, kind.auto_flags ? TR(language, "automatic flags") : ""));
}

phrase words_speed(int solved_bbbv, int32_t time_ms)
{
    const int64_t hundredths = ms_bbbv_per_s_hundredths(solved_bbbv, time_ms);
    return text_copy(hundredths >= 0 ? text_seconds(hundredths * 10, 2).text : "");
}

phrase words_time(int32_t time_ms, bool had_pause)
{
    return SAY(text_english, had_pause ? PAUSE_MARK "{0}" : "{0}", text_seconds(time_ms, 3).text);
}

phrase words_pause_note(text_language language)
{
    return SAY(language, "* The game was paused, so there was time to think off the clock.");
}

static phrase date_and_hour(const app *a, const listed_game *game)
{
    const timestamp_text local = listing_local_time(game);
    const int day = calendar_local_day(game->ended_at_s, game->utc_offset_min);
    phrase both = {""};

    if (local.text[0] != '\0') {
        snprintf(both.text, sizeof both.text, "%.200s %.5s", app_date(a, day, DATE_SHORT).text,
                 local.text + TIMESTAMP_DATE_LENGTH + 1);
    }
    return both;
}

phrase words_player_and_date(const app *a, const listed_game *game)
{
    const char *nameless = TR(app_language(a), game->mine ? N_("You") : N_("Anonymous"));

    return text_fields(app_language(a), game->player[0] != '\0' ? game->player : nameless,
                       date_and_hour(a, game).text);
}

const char *words_adjustment(text_language language, ms_size size)
{
    return TR(language, budget_adjusts(size)
                            ? N_("Times are adjusted for easy and hard boards.")
                            : N_("On this level, times are not adjusted for easy or hard boards."));
}

phrase words_loss(text_language language, ms_verdict_kind verdict)
{
    static const char *const losses[LISTING_VERDICTS] = {
        N_("Lost"), N_("Lost on a provable mine"), N_("Lost on a wrong flag"),
        N_("Lost on a needless guess"), N_("Lost on an unavoidable guess")};

    return SAY(language, losses[verdict]);
}

phrase words_result(text_language language, const listed_game *game)
{
    return game->outcome == ENDED_LOST ? words_loss(language, game->verdict)
                                       : SAY(language, words_outcome(game->outcome));
}

static const struct {
    const char *title;
    const char *tip;
} columns[COLUMN_COUNT] = {
    [COLUMN_DATE] = {N_("Date"), NULL},
    [COLUMN_LEVEL] = {N_("Level"), NULL},
    [COLUMN_RULE] = {N_("Rule"), NULL},
    [COLUMN_RESULT] = {N_("Result"), NULL},
    [COLUMN_TIME] = {N_("Time (s)"), NULL},
    [COLUMN_BBBV] = {"3BV", N_("3BV done, out of the whole board's")},
    [COLUMN_SPEED] = {"3BV/s", N_("3BV done each second")},
    [COLUMN_EFFICIENCY] = {"IOE", N_("3BV done for each click")},
    [COLUMN_CLICKS] = {N_("Clicks"), N_("Left clicks, right clicks and chords")},
    [COLUMN_FLAGS] = {N_("Flags"), NULL},
    [COLUMN_GROUP] = {N_("Kind"), NULL},
    [COLUMN_PLAYER] = {N_("Name"), NULL},
    [COLUMN_STAR] = {"★", N_("Star")},
    [COLUMN_USEFUL_CLICKS] = {N_("Useful clicks"),
                              N_("Those that opened a cell or changed a flag")},
    [COLUMN_LEFT_CLICKS] = {N_("Left clicks"), NULL},
    [COLUMN_RIGHT_CLICKS] = {N_("Right clicks"), NULL},
    [COLUMN_CHORDS] = {N_("Chords"), NULL},
    [COLUMN_PATH] = {N_("Path"), N_("How far the pointer moved, with 16 to a cell")},
    [COLUMN_ZINI] = {"ZiNi", N_("About the fewest clicks with flags, knowing the mines")},
    [COLUMN_HUMAN_ZINI] = {N_("Human ZiNi"),
                           N_("About the fewest clicks with flags, as a person could")},
    [COLUMN_OPENINGS] = {N_("Openings"), NULL},
    [COLUMN_ISLANDS] = {N_("Islands"), N_("Groups of numbers that touch no empty area")},
    [COLUMN_THROUGHPUT] = {N_("Throughput"), N_("3BV done for each useful click")},
    [COLUMN_CORRECTNESS] = {N_("Correctness"), N_("The share of clicks that were useful")},
    [COLUMN_RQP] = {"RQP", N_("The time divided by 3BV/s; lower is better")},
    [COLUMN_STNB] = {"STNB", N_("A score that compares across levels; higher is better")},
    [COLUMN_ESTIMATED_TIME] = {N_("Est. time"), N_("The whole board's time at this pace")},
    [COLUMN_LUCK] = {N_("Luck"), N_("The chance of surviving the game's guesses")}};

const char *words_column(text_language language, game_column column)
{
    return TR(language, columns[column].title);
}

const char *words_column_tip(text_language language, game_column column)
{
    return columns[column].tip != NULL ? TR(language, columns[column].tip) : NULL;
}

bool words_column_is_figure(game_column column)
{
    return (column >= COLUMN_TIME && column <= COLUMN_CLICKS) || column >= FIRST_FIGURE_COLUMN;
}

static phrase figure_cell(text_language language, const game_index *index, const listed_game *game,
                          game_column column)
{
    double value = 0;

    if (!game_figure_to_show(index, game, column, &value)) {
        return text_copy("");
    }
    if (column == COLUMN_LUCK) {
        return text_chance(language, value, true);
    }
    if (column == COLUMN_ESTIMATED_TIME) {
        return text_copy(text_seconds((int64_t)(value * 1000 + 0.5), 2).text);
    }
    return text_copy(column < COLUMN_THROUGHPUT ? text_int((int64_t)value).text
                                                : text_decimal(value).text);
}

phrase words_cell(const app *a, const game_index *index, const listed_game *game,
                  game_column column)
{
    text_language language = app_language(a);

    switch (column) {
    case COLUMN_DATE:
        return date_and_hour(a, game);
    case COLUMN_LEVEL:
        return name_size(language, game->size);
    case COLUMN_RULE:
        return text_capitalise(words_rule(language, game->rule, kind_of(game).logic));
    case COLUMN_RESULT:
        return words_result(language, game);
    case COLUMN_TIME:
        return words_time(game->time_ms, game->had_pause);
    case COLUMN_BBBV:
        return name_part(language, game->solved_bbbv, game->bbbv);
    case COLUMN_SPEED:
        return words_speed(game->solved_bbbv, game->time_ms);
    case COLUMN_EFFICIENCY:
        return text_copy(game->clicks > 0 ? text_decimal(efficiency_of(game)).text : "");
    case COLUMN_CLICKS:
        return text_copy(text_int(game->clicks).text);
    case COLUMN_FLAGS:
        return game->ending == 0 ? text_copy("")
                                 : SAY(language, game->no_flags ? N_("No") : N_("Yes"));
    case COLUMN_GROUP:
        return words_group(language, group_of(game));
    case COLUMN_PLAYER:
        return text_copy(game->player);
    case COLUMN_STAR:
        return text_copy(game->starred ? "★" : "");
    default:
        return figure_cell(language, index, game, column);
    }
}

numeral speed_numeral(double speed)
{
    return text_seconds((int64_t)(speed * 1000 + 1e-6), 2);
}
