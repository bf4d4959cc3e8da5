#include "app/review/moment_words.h"

#include "app/ui/game_words.h"
#include "text/explain_verdict.h"
#include "text/pattern_guide.h"
#include "text/pointing.h"
#include "training/advice_words.h"
#include "training/course/lesson.h"

#include <math.h>

enum { NO_DRILL = -1 };

/* In a story, {0} is a pattern's name, {1} a time, and {2} a count. The game may be anyone's, so
 * the words avoid "you". */
static const struct {
    const char *title;
    const char *story;
    int16_t drill;
} words[MOMENT_KINDS] = {
    [MOMENT_JUDGED] = {NULL, NULL, NO_DRILL},
    [MOMENT_WRONG_FLAG] = {N_("Flagged a safe cell"),
                           N_("There was no mine under the marked cell."), NO_DRILL},
    [MOMENT_LEFT_EASY] =
        {N_("Left an easy cell and went looking"),
         N_("One number showed that the marked cell was safe, close to the last move."),
         TOPIC_NEXT_PLACE},
    [MOMENT_LEFT_PATTERN] =
        {N_("Left a pattern and went looking"),
         N_("The marked cell was safe, close to the last move. The pattern: {0}."), NO_DRILL},
    [MOMENT_LAST_CELLS] = {N_("Hunted for the last cells"), NULL, TOPIC_LAST_CELLS},
    [MOMENT_SEARCHED] = {N_("Looked for the next place"),
                         N_("No single number showed a safe cell near the last move."),
                         TOPIC_NEXT_PLACE},
    [MOMENT_FAR_PATTERN] = {N_("Looked around, then used a pattern"),
                            N_("The marked cell needed several numbers. The pattern: {0}."),
                            NO_DRILL},
    [MOMENT_STALLED] = {N_("Stalled on a pattern"),
                        N_("The marked cell needed several numbers. The pattern: {0}."), NO_DRILL},
    [MOMENT_OPENING] = {N_("Paused at a fresh opening"), NULL, TOPIC_OPENINGS},
    [MOMENT_REACTED] = {N_("Slow to react"),
                        N_("The last move had made this one easy: one number was enough."),
                        TOPIC_REACTING},
    [MOMENT_PAUSED] =
        {N_("Paused beside an easy cell"),
         N_("One number showed that the marked cell was safe, close to the last move."),
         TOPIC_PACE},
    [MOMENT_WAITED] = {N_("A long pause"), N_("The marked move came {1} after the one before."),
                       NO_DRILL},
    [MOMENT_QUICK_PATTERN] = {N_("Used a pattern without a pause"),
                              N_("The marked cell needed several numbers. The pattern: {0}."),
                              NO_DRILL},
    [MOMENT_QUICK_RUN] = {N_("The fastest run"), N_("From here came {2} sure moves in {1}."),
                          NO_DRILL}};

static guess_excuse excuse_of(const report_move *m)
{
    return m->kind == PLAYED_HUNT ? EXCUSE_HUNTING
                                  : (m->kind == PLAYED_EARLY ? EXCUSE_UNSETTLED : EXCUSE_NONE);
}

static bool is_best_guess(const report_move *m)
{
    return m->kind == PLAYED_FORCED && m->finding->verdict.given_away_known &&
           m->finding->verdict.given_away == 0;
}

static phrase title_of_judged(text_language language, const moment *m)
{
    const report_move *move = m->move;

    /* A risk that a winner took may well have been taken on purpose. */
    if (move->kind == PLAYED_GUESSED && !moment_is_fatal(m)) {
        return SAY(language, move->pattern_cell != MS_NO_CELL ? N_("Guessed beside a safe cell")
                                                              : N_("Guessed early"));
    }
    if (is_best_guess(move)) {
        return SAY(language, "Took the best guess");
    }
    return explain_verdict_title(language, &move->finding->verdict, excuse_of(move));
}

phrase moment_title(text_language language, const moment *m)
{
    if (m->kind == MOMENT_JUDGED) {
        return title_of_judged(language, m);
    }
    return SAY(language, m->kind == MOMENT_LAST_CELLS && m->move->safe_left == 1
                             ? N_("Hunted for the last cell")
                             : words[m->kind].title);
}

static int32_t duration_ms(const moment *m)
{
    return m->kind == MOMENT_QUICK_RUN ? m->move[m->run_moves - 1].time_ms - m->move[-1].time_ms
                                       : m->move->wait_ms;
}

phrase moment_caption(text_language language, const moment *m)
{
    const ms_finding *finding = m->move->finding;
    const bool is_timed = m->is_slow || m->kind >= MOMENT_QUICK_PATTERN;
    phrase all = SAY(language, "At {0}", seconds_phrase(language, m->move->time_ms).text);

    if (report_move_is_guess(m->move)) {
        all = text_fields(
            language, all.text,
            SAY(language, "{0} safe",
                text_chance(language, finding->verdict.safety, finding->verdict.exact).text)
                .text);
    }
    all = text_fields(
        language, all.text,
        is_timed ? SAY(language, "took {0}", seconds_phrase(language, duration_ms(m)).text).text
                 : "");
    return text_fields(language, all.text,
                       moment_is_fatal(m) ? TR(language, "ended the game") : "");
}

static phrase story_of_judged(text_language language, const report *r, const report_move *m)
{
    const ms_verdict *verdict = &m->finding->verdict;
    const phrase safety = text_chance(language, verdict->safety, verdict->exact);

    if (verdict->kind == MS_VERDICT_WRONG_FLAG && !verdict->coin_toss) {
        return SAY(language,
                   "The marked flag was on a safe cell, so opening around its number hit a mine.");
    }
    if (m->kind == PLAYED_GUESSED && !m->outlook.settles) {
        return SAY(language,
                   "This move was {0} safe. Playing on would have left a guess that was {1} safe.",
                   safety.text, text_chance(language, m->outlook.later_safety, true).text);
    }
    if (m->kind == PLAYED_GUESSED) {
        return text_sentences(
            language,
            SAY(language, "This move was {0} safe, and playing on would have spared the risk.",
                safety.text)
                .text,
            m->pattern_cell != MS_NO_CELL ? TR(language, "The ticked cell was sure to be safe.")
                                          : "");
    }
    return text_sentences(
        language, explain_verdict_reason(language, verdict, excuse_of(m)).text,
        m->kind == PLAYED_FORCED ? explain_better_move(language, r->size, verdict).text : "");
}

static phrase story_of_play(text_language language, const moment *m)
{
    const int left = m->move->safe_left;

    if (m->kind == MOMENT_LAST_CELLS) {
        return SAY_COUNT(language, left,
                         "Only {0} safe cell was left, with no easy one near the last move.",
                         "Only {0} safe cells were left, with no easy one near the last move.",
                         text_int(left).text);
    }
    if (m->kind == MOMENT_OPENING) {
        return SAY_COUNT(language, m->move[-1].opened, "The last move had opened {0} cell at once.",
                         "The last move had opened {0} cells at once.",
                         text_int(m->move[-1].opened).text);
    }
    return SAY(language, words[m->kind].story, pattern_full_title(language, m->pattern).text,
               seconds_phrase(language, duration_ms(m)).text, text_int(m->run_moves).text);
}

phrase moment_story(text_language language, const report *r, const moment *m)
{
    const report_move *move = m->move;

    if (m->kind == MOMENT_JUDGED) {
        return story_of_judged(language, r, move);
    }
    phrase story = story_of_play(language, m);
    if (m->kind == MOMENT_WRONG_FLAG || m->kind >= MOMENT_WAITED) {
        return story;
    }
    if (move->is_far) {
        const long apart = lround(sqrt(cells_apart_squared(r->size, move->cell, move[-1].cell)));
        story = text_sentences(language, story.text,
                               SAY_COUNT(language, apart, "The next move was {0} cell away.",
                                         "The next move was {0} cells away.", text_int(apart).text)
                                   .text);
    }
    if (move->idle_clicks > 1) {
        story = text_sentences(
            language, story.text,
            SAY_COUNT(language, move->idle_clicks, "Meanwhile {0} click changed nothing.",
                      "Meanwhile {0} clicks changed nothing.", text_int(move->idle_clicks).text)
                .text);
    }
    return story;
}

phrase moment_spoken_story(text_language language, const report *r, const moment *m)
{
    return text_sentences(language, moment_story(language, r, m).text,
                          say_marked_cell(language, r->size, m->marked_cell).text);
}

item_part moment_mark(const moment *m)
{
    if (m->kind >= MOMENT_QUICK_PATTERN || (is_best_guess(m->move) && !moment_is_fatal(m))) {
        return (item_part){.tone = TONE_GOOD, .icon = ICON_TICK};
    }
    if (m->kind > MOMENT_WRONG_FLAG) {
        return (item_part){.tone = TONE_ACCENT, .icon = ICON_CLOCK};
    }
    if (moment_is_fatal(m)) {
        return (item_part){.tone = TONE_BAD, .icon = ICON_SQUARE};
    }
    return m->kind == MOMENT_WRONG_FLAG ||
                   (m->move->kind == PLAYED_GUESSED && m->cell != MS_NO_CELL)
               ? (item_part){.tone = TONE_WARNING, .icon = ICON_TRIANGLE}
               : (item_part){.tone = TONE_FAINT, .icon = ICON_RING};
}

int moment_lesson(const moment *m)
{
    if (m->pattern != MS_PATTERN_NONE) {
        return lesson_of_pattern(m->pattern == MS_PATTERN_OTHER ? MS_PATTERN_CHAIN : m->pattern);
    }
    if (report_move_is_guess(m->move)) {
        return lesson_named(m->move->kind == PLAYED_TOSS ? "coin-toss" : "safest-cell");
    }
    return lesson_of_pattern(m->kind == MOMENT_WRONG_FLAG || m->kind == MOMENT_JUDGED
                                 ? MS_PATTERN_ALL_MINES
                                 : MS_PATTERN_ALL_SAFE);
}

int moment_drill(const moment *m)
{
    return words[m->kind].drill;
}

phrase move_words(text_language language, const report_move *m, int32_t wait_ms)
{
    const phrase wait = SAY(language, "Waited {0} s", text_seconds(wait_ms, 2).text);

    if (m->kind == PLAYED_START) {
        return SAY(language, "First move");
    }
    return text_fields(language, wait.text,
                       m->part == PART_PATTERNS ? pattern_full_title(language, m->pattern).text
                                                : figure_title(language, (form_figure)m->part));
}
