#include "ui/wording.h"

#include "ui/coaching.h"
#include "ui/scene.h"

static phrase plain(const game_ui *ui, int id)
{
    return text_copy(id != 0 ? OLD_GET(ui->language, id) : "");
}

static phrase add_field(const game_ui *ui, phrase line, phrase field)
{
    return text_fields(ui->language, line.text, field.text);
}

static phrase add_sentence(const game_ui *ui, phrase first, phrase second)
{
    return text_sentences(ui->language, first.text, second.text);
}

static phrase name_size(text_language language, ms_size size)
{
    return OLD_SAY(language, TXT_LEVEL_BEGINNER + (int)ms_level_of(size), text_int(size.width).text,
               text_int(size.height).text, text_int(size.mines).text);
}

phrase wording_board(text_language language, ms_size size, ms_rule rule)
{
    return OLD_SAY(language, TXT_JOIN_FIELDS, name_size(language, size).text,
               OLD_GET(language, TXT_RULE_SAFE + (int)rule));
}

static phrase describe_result(const game_ui *ui, bool brief, int32_t time_ms, ms_measures m,
                              int clicks)
{
    const phrase solved =
        OLD_SAY(ui->language, TXT_FRACTION, text_int(m.solved_bbbv).text, text_int(m.bbbv).text);

    return OLD_SAY(ui->language, brief ? TXT_STATUS_RESULT_SHORT : TXT_STATUS_RESULT,
               text_seconds(time_ms, 2).text,
               m.solved_bbbv == m.bbbv ? text_int(m.bbbv).text : solved.text,
               time_ms > 0 ? text_decimal(m.solved_bbbv * 1000.0 / time_ms).text : "–",
               text_int((m.solved_bbbv * 100 + clicks / 2) / max_int(1, clicks)).text);
}

static phrase describe_replay(const game_ui *ui, bool brief)
{
    const viewer *v = ui->viewer;

    if (v->position == v->replay.event_count) {
        return describe_result(ui, brief, v->summary.time_ms, v->summary.measures,
                               ms_clicks_total(v->summary.clicks));
    }
    return add_field(ui,
                     OLD_SAY(ui->language, TXT_STATUS_REPLAY, text_seconds(scene_time_ms(ui), 2).text,
                         text_seconds(viewer_duration_ms(v), 2).text),
                     text_copy(v->replay.player));
}

phrase wording_status(const game_ui *ui, bool brief)
{
    const saved_game *record = &ui->match->record;
    const history_entry *result = &ui->result;
    const ms_size size = ui_view(ui)->size;

    if (ui->viewer != NULL) {
        return describe_replay(ui, brief);
    }
    if (!ui_is_playing(ui)) {
        return add_field(ui, plain(ui, TXT_STATUS_POSITION), name_size(ui->language, size));
    }
    if (ui->match->play.game.phase >= MS_WON) {
        return describe_result(
            ui, brief, result->time_ms,
            (ms_measures){.bbbv = result->bbbv, .solved_bbbv = result->solved_bbbv},
            result->clicks);
    }
    /* A newcomer need not hear of the usual rule, and it matters only for the best times. */
    const bool tell_rule =
        record->rule != MS_RULE_OPENING && record->standing == STANDING_RANKED && !brief;
    phrase line =
        tell_rule ? wording_board(ui->language, size, record->rule) : name_size(ui->language, size);
    line = add_field(ui, line,
                     plain(ui, record->standing != STANDING_RANKED ? TXT_STATUS_UNRANKED : 0));
    return add_field(ui, line, plain(ui, ui->flag_mode ? TXT_STATUS_FLAG_MODE : 0));
}

phrase wording_verdict(const game_ui *ui, pointing how)
{
    const job *answer = ui->coach.verdict;
    const narrator n = {ui->language, how, &answer->view};
    const int cell = answer->move.cell;
    const int width = answer->view.size.width;
    const bool lucky_chord = answer->move.kind == MS_MOVE_CHORD && !answer->fatal;
    const phrase verdict = add_sentence(ui, plain(ui, lucky_chord ? TXT_VERDICT_CHORD : 0),
                                        explain_verdict(&n, &answer->verdict));

    if (ui->viewer == NULL) {
        return verdict;
    }
    return add_sentence(ui,
                        OLD_SAY(ui->language, TXT_VERDICT_MOVE, text_seconds(scene_time_ms(ui), 2).text,
                            text_int(cell / width + 1).text, text_int(cell % width + 1).text),
                        verdict);
}

static phrase describe_review(const game_ui *ui)
{
    const ms_review *review = &ui->viewer->review;
    int counts[MS_VERDICT_FORCED_GUESS + 1] = {0};

    if (!ui->viewer->reviewed) {
        return plain(ui, ui->jobs[JOB_REVIEW] != NULL ? TXT_STATUS_REVIEWING : 0);
    }
    for (int i = 0; i < review->count; i++) {
        counts[review->findings[i].verdict.kind]++;
    }
    return OLD_SAY(ui->language, review->count > 0 ? TXT_STATUS_REVIEWED : TXT_STATUS_REVIEW_CLEAN,
               text_int(counts[MS_VERDICT_FORCED_GUESS]).text,
               text_int(counts[MS_VERDICT_NEEDLESS_GUESS]).text,
               text_int(counts[MS_VERDICT_PROVABLE_MINE] + counts[MS_VERDICT_WRONG_FLAG]).text);
}

static phrase describe_win(const game_ui *ui, pointing how)
{
    if (ui->rank > 0) {
        return OLD_SAY(ui->language,
                   ui->naming && how == POINT_BY_HIGHLIGHT ? TXT_STATUS_NAME_PROMPT
                                                           : TXT_STATUS_WON_RANK,
                   text_int(ui->rank).text);
    }
    return plain(ui, ui->result.assisted ? TXT_STATUS_WON_UNRANKED : TXT_STATUS_WON);
}

phrase wording_message(const game_ui *ui, pointing how)
{
    const match *m = ui->match;

    if (ui->message_id != 0 && !ui->naming) {
        return plain(ui, ui->message_id);
    }
    if (ui_is_paused(ui)) {
        return plain(ui, TXT_STATUS_PAUSED);
    }
    if (ui->coach.odds != NULL && !ui->coach.odds->odds.exact) {
        return plain(ui, TXT_STATUS_ESTIMATED);
    }
    if (!ui_is_playing(ui)) {
        return ui->viewer != NULL ? describe_review(ui) : plain(ui, TXT_STATUS_POSITION_HELP);
    }
    /* Not at once, or it would flash by on most boards. */
    if (ui->jobs[JOB_DEAL] != NULL && ui->now_ms - ui->dealing_since_ms >= DEALING_TICK_MS) {
        return OLD_SAY(ui->language, TXT_STATUS_DEALING,
                   text_int((ui->now_ms - ui->dealing_since_ms) / 1000).text);
    }
    switch (m->play.game.phase) {
    case MS_WON:
        return describe_win(ui, how);
    case MS_LOST:
        return ui->coach.verdict != NULL ? wording_verdict(ui, how) : plain(ui, TXT_STATUS_LOST);
    default:
        if (m->play.game.phase == MS_READY && m->record.start_cell != MS_NO_CELL) {
            return plain(ui, TXT_STATUS_START_HERE);
        }
        return plain(ui, ui->coach.overlay ? TXT_STATUS_ODDS : 0);
    }
}

phrase wording_panel_title(const game_ui *ui)
{
    static const int titles[] = {[PANEL_COACH] = TXT_HINT_TITLE,
                                 [PANEL_NOTICE] = TXT_NOTICE,
                                 [PANEL_NO_BOARD] = TXT_NO_BOARD_TITLE};
    const ms_proof *proof = coaching_proof(ui);

    if (ui->panel != PANEL_COACH) {
        return plain(ui, titles[ui->panel]);
    }
    if (ui->coach.stage != STAGE_WHY) {
        return plain(ui, ui->coach.verdict != NULL ? TXT_VERDICT_TITLE : TXT_HINT_TITLE);
    }
    if (proof == NULL) {
        return plain(ui, TXT_HINT_GUESS_TITLE);
    }
    if (proof->step_count == 1) {
        return plain(ui, proof->is_mine ? TXT_HINT_WHY_MINE : TXT_HINT_WHY_SAFE);
    }
    return OLD_SAY(ui->language, TXT_HINT_STEP_TITLE, text_int(ui->coach.step + 1).text,
               text_int(proof->step_count).text);
}

static phrase describe_waiting(const game_ui *ui)
{
    if (ui->jobs[JOB_HINT] != NULL || ui->jobs[JOB_VERDICT] != NULL) {
        return plain(ui, TXT_HINT_THINKING);
    }
    if (ui_is_over(ui)) {
        return plain(ui, TXT_HINT_GAME_OVER);
    }
    if (ui->coach.stage == STAGE_NONE) {
        return plain(ui, ui_is_paused(ui) ? TXT_BOARD_PAUSED : TXT_HINT_IDLE);
    }
    return plain(ui, ui->match->record.dealt ? TXT_STATUS_START_HERE : TXT_HINT_FIRST_CLICK);
}

phrase wording_panel(const game_ui *ui, pointing how)
{
    const coach_state *c = &ui->coach;
    const job *answer = c->verdict != NULL ? c->verdict : c->hint;
    const ms_proof *proof = coaching_proof(ui);

    if (ui->panel != PANEL_COACH) {
        return ui->panel == PANEL_NOTICE
                   ? ui->notice
                   : plain(ui, ui->panel == PANEL_NO_BOARD ? TXT_NO_BOARD : 0);
    }
    if (answer == NULL) {
        return describe_waiting(ui);
    }
    const narrator n = {ui->language, how, &answer->view};
    if (c->stage != STAGE_WHY) {
        if (c->verdict != NULL) {
            return wording_verdict(ui, how);
        }
        return c->stage == STAGE_WHERE ? explain_where(&n, proof)
                                       : explain_outlook(ui->language, &answer->hint);
    }
    if (proof == NULL) {
        return explain_guess(&n, &answer->hint.guess);
    }
    phrase step = explain_step(&n, proof, c->step);
    if (c->step == 0 && proof->step_count > 1) {
        step = add_sentence(ui,
                            explain_cell(&n,
                                         OLD_TEXT(proof->is_mine ? TXT_HINT_CLAIM_MINE : TXT_HINT_CLAIM_SAFE),
                                         proof->cell),
                            step);
    }
    if (answer->hint.kind == MS_HINT_WRONG_FLAG && c->step + 1 == proof->step_count) {
        step = add_sentence(ui, step, explain_cell(&n, OLD_TEXT(TXT_HINT_REMOVE_FLAG), proof->cell));
    }
    return step;
}

static cell_look look_of(const game_ui *ui, int cell)
{
    const drawn_state now = scene_capture(ui);
    return scene_cell(ui, &now, cell);
}

phrase wording_cell(const game_ui *ui, int cell)
{
    static const int names[] = {[0] = TXT_SPEECH_EMPTY,
                                [MS_COVERED] = TXT_SPEECH_COVERED,
                                [MS_FLAG] = TXT_SPEECH_FLAG,
                                [MS_QUESTION] = TXT_SPEECH_QUESTION,
                                [MS_EXPLODED] = TXT_SPEECH_MINE,
                                [MS_MINE] = TXT_SPEECH_MINE,
                                [MS_WRONG_FLAG] = TXT_SPEECH_WRONG_FLAG};
    const ms_cell_state state = look_of(ui, cell).state;
    const int name = ui_is_paused(ui) ? TXT_SPEECH_PAUSED : names[state];
    const int width = ui_view(ui)->size.width;

    return OLD_SAY(ui->language, TXT_SPEECH_CELL, text_int(cell / width + 1).text,
               text_int(cell % width + 1).text,
               name != 0 ? OLD_GET(ui->language, name) : text_int(state).text);
}

phrase wording_cell_detail(const game_ui *ui, int cell)
{
    const cell_look look = look_of(ui, cell);

    if (look.risk_percent != NO_RISK) {
        return OLD_SAY(ui->language, TXT_SPEECH_RISK,
                   text_chance(ui->language, look.risk_percent / 100.0, !look.estimated).text);
    }
    return plain(ui, look.highlight == HIGHLIGHT_START ? TXT_SPEECH_START : 0);
}

phrase wording_counters(const game_ui *ui)
{
    return OLD_SAY(ui->language, TXT_SPEECH_COUNTERS, text_int(scene_mines_left(ui)).text,
               text_int(scene_time_ms(ui) / 1000).text);
}

phrase wording_move(const game_ui *ui, ms_move move)
{
    const ms_game *game = &ui->match->play.game;

    if (move.kind == MS_MOVE_MARK) {
        return OLD_SAY(ui->language, TXT_SPEECH_MARKED, wording_cell(ui, move.cell).text,
                   text_int(scene_mines_left(ui)).text);
    }
    const phrase opened = OLD_SAY(ui->language, TXT_SPEECH_OPENED_ONE + (game->changed_count > 1),
                              text_int(game->changed_count).text);
    if (game->phase < MS_WON) {
        return opened;
    }
    const phrase result =
        add_sentence(ui, wording_message(ui, POINT_BY_SPEECH), wording_status(ui, false));
    return game->phase == MS_WON ? add_sentence(ui, opened, result) : result;
}
