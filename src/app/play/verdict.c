#include "app/play/verdict.h"

#include "app/core/context.h"
#include "app/play/game.h"
#include "app/ui/game_words.h"
#include "text/explain_verdict.h"

bool verdict_ignored_start(const game *g)
{
    const ms_game *board = game_board(g);

    return board->phase == MS_LOST && match_record(g->match)->start_cell != MS_NO_CELL &&
           match_record(g->match)->replay.setup == NULL &&
           board->safe_left == ms_cell_count(board->view.size) - board->view.size.mines;
}

static game_verdict plainly(text_language language, const char *headline, phrase line)
{
    return (game_verdict){text_copy(TR(language, headline)), TONE_PLAIN, line, .matters = false};
}

static game_verdict of_fatal_move(const coach *c, text_language language)
{
    const ms_verdict *v = &c->verdict;
    const phrase safety =
        SAY(language, "It was {0} safe.", text_chance(language, v->safety, v->exact).text);

    if (v->coin_toss) {
        return plainly(language, N_("That was a coin toss."),
                       SAY(language, "Nothing could have settled it."));
    }
    if (v->kind == MS_VERDICT_PROVABLE_MINE) {
        return plainly(language, N_("That mine was avoidable."),
                       SAY(language, "The numbers showed where it was."));
    }
    if (v->kind == MS_VERDICT_WRONG_FLAG) {
        return plainly(language, N_("A flag was wrong."),
                       SAY(language, "So opening around the number hit a mine."));
    }
    if (c->excuse == EXCUSE_UNSETTLED) {
        return plainly(language, N_("A guess had to come."),
                       SAY(language, "It was {0} safe, and playing on would not have settled it.",
                           text_chance(language, v->safety, v->exact).text));
    }
    if (c->excuse == EXCUSE_HUNTING) {
        return plainly(language, N_("An unlucky start."), safety);
    }
    if (v->kind == MS_VERDICT_NEEDLESS_GUESS) {
        return plainly(language, N_("That was a guess."),
                       SAY(language, c->told.open ? N_("Another cell was sure to be safe.")
                                                  : N_("The ticked cell was sure to be safe.")));
    }
    /* Past the budget, a safe cell may have gone unfound. */
    return plainly(language, v->exact ? N_("You had to guess.") : N_("That was a guess."),
                   text_sentences(language, safety.text,
                                  explain_better_move(language, c->before.size, v).text));
}

static game_verdict of_loss(const game *g, text_language language)
{
    const phrase luck = explain_luck(language, match_last_luck(g->match));
    const bool judged = g->coach.judged && g->coach.verdict.kind != MS_VERDICT_NONE;
    game_verdict v = judged ? of_fatal_move(&g->coach, language)
                            : plainly(language, N_("You hit a mine."), text_copy(""));

    if (verdict_ignored_start(g)) {
        v.line = SAY(language, "The marked cell was the safe place to start.");
    } else if (luck.text[0] != '\0') {
        v.line = luck;
    }
    v.matters = v.line.text[0] != '\0';
    return v;
}

static phrase say_rank(const game *g, text_language language)
{
    const game_result *r = &g->result;
    const int32_t gain_ms = r->best_ms - r->time_ms;

    if (r->rank == 1 && r->best_ms != MS_NO_TIME) {
        return SAY(language, "{0} s faster than before.",
                   text_seconds(gain_ms, gain_ms < 10 ? 3 : 2).text);
    }
    if (r->rank == 1) {
        return SAY(language, r->first_of_size ? N_("Your first best time at this level.")
                                              : N_("Your first under these rules."));
    }
    if (r->rank > 1) {
        return SAY(language, "Number {0} of your best times.", text_int(r->rank).text);
    }
    if (match_record(g->match)->standing != STANDING_RANKED) {
        return SAY(language, match_record(g->match)->lost_rank
                                 ? N_("It does not count as a win in your records.")
                                 : N_("This game does not count for your records."));
    }
    return r->best_ms != MS_NO_TIME && !r->rank_owed
               ? SAY(language, "Your best is {0} s.", text_seconds(r->best_ms, 2).text)
               : text_copy("");
}

static game_verdict of_clicks(const game *g, text_language language)
{
    const game_result *r = &g->result;
    const double efficiency = (double)r->measures.solved_bbbv / max_int(1, r->clicks);
    const bool is_best = g->best_efficiency >= 0 && efficiency > g->best_efficiency;
    phrase line = SAY(language,
                      is_best ? N_("Your best efficiency at this level.")
                              : N_("Your best efficiency is {0}."),
                      name_efficiency(language, g->best_efficiency).text);

    if (g->best_efficiency < 0) {
        line = match_record(g->match)->standing != STANDING_RANKED ? say_rank(g, language)
                                                                   : text_copy("");
    } else if (r->rank == 1 && !r->first_of_size) {
        line = text_sentences(
            language, line.text,
            SAY(language, "A best time too: {0} s.", text_seconds(r->time_ms, 2).text).text);
    }
    return (game_verdict){SAY_COUNT(language, r->clicks, "Won in {0} click: {1}.",
                                    "Won in {0} clicks: {1}.", text_int(r->clicks).text,
                                    name_efficiency(language, efficiency).text),
                          TONE_GOOD, line, .matters = is_best};
}

static game_verdict of_win(const game *g, text_language language)
{
    const game_result *r = &g->result;
    const int lent = record_luck_lent(match_record(g->match));
    const bool beats_a_time = r->rank == 1 && !r->first_of_size;
    game_verdict v = {SAY(language, beats_a_time ? N_("New best: {0} s") : N_("You won in {0} s."),
                          text_seconds(r->time_ms, 2).text),
                      TONE_GOOD, say_rank(g, language), .beats_a_time = beats_a_time};

    if (game_counts_clicks(g)) {
        v = of_clicks(g, language);
    }
    if (r->out_of_turn) {
        v.matters = true;
        v.line =
            SAY(language, "Not added to your streak: another game of this size is unfinished.");
    } else if (match_record(g->match)->rule >= MS_RULE_FAIR) {
        v.line =
            text_sentences(language, v.line.text,
                           lent == 0 ? TR(language, "No mine was moved for you.")
                                     : SAY_COUNT(language, lent, "Luck was lent {0} time.",
                                                 "Luck was lent {0} times.", text_int(lent).text)
                                           .text);
    }
    return v;
}

game_verdict verdict_of(const game *g)
{
    game_verdict v =
        (game_board(g)->phase == MS_WON ? of_win : of_loss)(g, app_language(g->base.app));

    if (g->companion->judge != NULL) {
        g->companion->judge(g, &v);
    }
    return v;
}
