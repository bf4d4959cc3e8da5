#include "ui/ui.h"

#include "text/explain.h"
#include "ui/coaching.h"
#include "ui/damage.h"
#include "ui/input.h"
#include "ui/moves.h"
#include "ui/session.h"
#include "ui/watching.h"

enum { SAVE_EVERY_MS = 2000, FRAME_MS = 15 };

bool ui_init(game_ui *ui, ui_host host, const settings *s, text_language language, int dpi)
{
    *ui = (game_ui){
        .host = host,
        .language = language,
        .settings = *s,
        .theme = theme_classic,
        .coach = {.outlined_cell = MS_NO_CELL},
        .request = {.dpi = dpi, .cell_px = dip_to_px((int)s->values[SETTING_CELL_DIP], dpi)}};
    if (!session_return(ui)) {
        session_new_game(ui);
    }
    return ui->match != NULL;
}

void ui_free(game_ui *ui)
{
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        ui_cancel_job(ui, kind);
    }
    coaching_free(ui);
    while (ui->shelf != NULL) {
        match *next = ui->shelf->next;
        match_close(ui->shelf);
        ui->shelf = next;
    }
    match_close(ui->match);
    viewer_close(ui->viewer);
    ms_view_free(&ui->study);
    sprite_cache_clear(&ui->sprites);
}

void ui_set_theme(game_ui *ui, const theme *t)
{
    ui->theme = *t;
    sprite_cache_clear(&ui->sprites);
    damage_all(ui);
}

void ui_relayout(game_ui *ui)
{
    ui->request.size = ui_view(ui)->size;
    ui->request.has_transport = ui->viewer != NULL;
    ui->layout = layout_compute(&ui->request);
    damage_all(ui);
}

void ui_scroll_to(game_ui *ui, point scroll)
{
    const point before = ui->layout.scroll;

    ui->request.scroll = scroll;
    ui->layout = layout_compute(&ui->request);
    ui->request.scroll = ui->layout.scroll;
    if (before.x != ui->layout.scroll.x || before.y != ui->layout.scroll.y) {
        damage_add(ui, ui->layout.viewport);
    }
}

static bool wants_saving(const game_ui *ui)
{
    const match *m = ui->match;
    /* An unstarted game whose last flag was removed must not come back with it. */
    return m->clock.running || (m->unsaved && m->play.game.phase < MS_WON && m->touched);
}

void ui_tick(game_ui *ui)
{
    if (wants_saving(ui) && ui->now_ms - ui->saved_at_ms >= SAVE_EVERY_MS) {
        session_save(ui);
    }
    touch_tick(ui);
    watching_tick(ui);
}

static int sooner(int delay_ms, int64_t other_ms)
{
    const int other = other_ms > 0 ? (int)other_ms : 0;
    return delay_ms < 0 ? other : min_int(delay_ms, other);
}

int ui_next_tick_ms(const game_ui *ui)
{
    int delay_ms = -1;

    if (ui->match->clock.running) {
        delay_ms = 1000 - stopwatch_read(&ui->match->clock, ui->now_ms) % 1000;
    } else if (wants_saving(ui)) {
        delay_ms = sooner(delay_ms, ui->saved_at_ms + SAVE_EVERY_MS - ui->now_ms);
    }
    if (ui->viewer != NULL && ui->viewer->clock.running) {
        delay_ms = sooner(delay_ms, FRAME_MS);
    }
    if (ui->jobs[JOB_DEAL] != NULL) {
        delay_ms = sooner(delay_ms, DEALING_TICK_MS);
    }
    if (ui->touch.phase == TOUCH_PRESSING) {
        delay_ms = sooner(delay_ms, ui->touch.since_ms + TOUCH_HOLD_MS - ui->now_ms);
    }
    return delay_ms;
}

void ui_start_job(game_ui *ui, job *j)
{
    if (j == NULL) {
        ui_notify_failure(ui, MS_NO_MEMORY);
        return;
    }
    ui_cancel_job(ui, j->kind);
    ui->jobs[j->kind] = j;
    ui->host.start_job(ui->host.context, j);
}

void ui_cancel_job(game_ui *ui, job_kind kind)
{
    if (ui->jobs[kind] != NULL && !ui->jobs[kind]->logged) {
        ui->jobs[kind]->cancelled = true;
    }
    ui->jobs[kind] = NULL;
}

void ui_finish_job(game_ui *ui, job *j)
{
    if (j->logged && j->status == MS_OK) {
        j->entry.verdict = j->verdict.kind;
        j->entry.amends = true;
        ui->host.amend_history(ui->host.context, &j->entry);
    }
    if (ui->jobs[j->kind] != j) {
        job_destroy(j);
        return;
    }
    ui->jobs[j->kind] = NULL;
    if (j->kind == JOB_DEAL) {
        moves_take_deal(ui, j);
    } else if (j->kind == JOB_REVIEW) {
        watching_take_review(ui, j);
    } else {
        coaching_take_answer(ui, j);
    }
}

void ui_announce(const game_ui *ui, const char *text)
{
    if (text[0] != '\0') {
        ui->host.announce(ui->host.context, text);
    }
}

void ui_notify(game_ui *ui, const char *text)
{
    ui->notice = text_copy(text);
    ui->panel = PANEL_NOTICE;
    ui_announce(ui, text);
}

void ui_notify_failure(game_ui *ui, ms_status status)
{
    ui_notify(ui, explain_status(ui->language, status).text);
}

void ui_remark(game_ui *ui, int text_id)
{
    ui->message_id = text_id;
    ui_announce(ui, OLD_GET(ui->language, text_id));
}
