#include "app/ui/game_words.h"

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

phrase name_part(text_language language, int part, int whole)
{
    return part == whole ? text_copy(text_int(whole).text)
                         : SAY(language, "{0}/{1}", text_int(part).text, text_int(whole).text);
}

phrase name_work(text_language language, int32_t time_ms, ms_measures measures, int clicks)
{
    return SAY(language, "3BV {0} · {1} 3BV/s · efficiency {2}%",
               name_part(language, measures.solved_bbbv, measures.bbbv).text,
               name_speed(measures.solved_bbbv, time_ms).text,
               text_int((measures.solved_bbbv * 100 + clicks / 2) / max_int(1, clicks)).text);
}

phrase name_figures(text_language language, int32_t time_ms, ms_measures measures, int clicks)
{
    return text_fields(language, SAY(language, "{0} s", text_seconds(time_ms, 2).text).text,
                       name_work(language, time_ms, measures, clicks).text);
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
        N_("Ranked"),   N_("Unranked"),           N_("Daily"),           N_("Practice"),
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

phrase words_kind(text_language language, game_kind kind)
{
    const phrase name = text_fields(language, name_size(language, kind.size).text,
                                    words_rule(language, kind.rule, kind.logic).text);
    return text_fields(language, name.text, kind.auto_flags ? TR(language, "automatic flags") : "");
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

static const char *result_name(const listed_game *game)
{
    static const char *const losses[LISTING_VERDICTS] = {
        N_("Lost"), N_("Lost on a provable mine"), N_("Lost on a wrong flag"),
        N_("Lost on a needless guess"), N_("Lost on a forced guess")};
    return game->outcome == ENDED_LOST ? losses[game->verdict] : words_outcome(game->outcome);
}

phrase words_cell(const app *a, const listed_game *game, game_column column)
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
        return SAY(language, result_name(game));
    case COLUMN_TIME:
        return words_time(game->time_ms, game->had_pause);
    case COLUMN_BBBV:
        return SAY(language, game->solved_bbbv == game->bbbv ? "{1}" : N_("{0}/{1}"),
                   text_int(game->solved_bbbv).text, text_int(game->bbbv).text);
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
    default:
        return text_copy(game->starred ? "★" : "");
    }
}

static void add_figure(text_language language, phrase *line, const char *name, const char *value)
{
    /* TRANSLATORS: a figure's name and its value, as in "Path: 5120". */
    const phrase figure = text_pair(language, N_("{0}: {1}"), TR(language, name), value);
    *line = text_fields(language, line->text, figure.text);
}

phrase words_metrics(text_language language, const ms_metrics *m)
{
    static const char *const rate_names[] = {N_("Throughput"), N_("Correctness"), "RQP", "STNB",
                                             N_("Est. time")};
    const double rates[] = {m->rates.throughput, m->rates.correctness, m->rates.rqp, m->rates.stnb,
                            m->phase == MS_WON ? -1 : m->rates.estimated_ms / 1000};
    const ms_clicks clicks = m->counter.clicks;
    phrase line = {""};

    add_figure(language, &line, N_("Clicks"),
               SAY(text_english, "{0}+{1}+{2}", text_int(clicks.left).text,
                   text_int(clicks.right).text, text_int(clicks.chord).text)
                   .text);
    add_figure(language, &line, N_("Useful clicks"),
               text_int(ms_clicks_total(m->counter.effective)).text);
    add_figure(language, &line, N_("Path"), text_int((int64_t)m->counter.path_px).text);
    add_figure(
        language, &line, "ZiNi",
        SAY(language, "{0}/{1}", text_int(m->zini.zini).text, text_int(m->zini.human_zini).text)
            .text);
    add_figure(language, &line, N_("Openings/islands"),
               SAY(language, "{0}/{1}", text_int(m->measures.openings).text,
                   text_int(m->measures.islands).text)
                   .text);
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        if (rates[i] >= 0) {
            add_figure(language, &line, rate_names[i], text_decimal(rates[i]).text);
        }
    }
    return line;
}
