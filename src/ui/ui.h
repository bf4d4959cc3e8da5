/* The game screen without Windows: its state, and what its parts share. The host sets `now_ms`,
 * calls one input function, calls ui_refresh, and then repaints the damage. */
#ifndef UI_UI_H
#define UI_UI_H

#include "ui/old_text.h"
#include "ui/cell_art.h"
#include "ui/chrome_art.h"
#include "ui/command.h"
#include "ui/job.h"
#include "ui/layout.h"
#include "ui/match.h"
#include "ui/settings.h"
#include "ui/viewer.h"

typedef struct {
    void *context;
    uint64_t (*fresh_seed)(void *context);
    /* Has the job run on another thread, and later passes it to ui_finish_job on this one. */
    void (*start_job)(void *context, job *j);
    /* The game is unfinished and should survive a crash. */
    void (*save_game)(void *context, const saved_game *game);
    /* The game is over or given up. `entry` is NULL if it never started; the host adds the date.
     * Returns the game's rank among the best times, or 0. */
    int (*end_game)(void *context, const saved_game *game, history_entry *entry);
    void (*amend_history)(void *context, const history_entry *entry);
    /* Finds an unfinished game that no window has, and takes it if `game` is not NULL. */
    bool (*claim_game)(void *context, saved_game *game);
    void (*announce)(void *context, const char *text);
} ui_host;

typedef enum { PANEL_CLOSED, PANEL_COACH, PANEL_NOTICE, PANEL_NO_BOARD } panel_mode;

typedef enum { STAGE_NONE, STAGE_OUTLOOK, STAGE_WHERE, STAGE_WHY } hint_stage;

/* The finished jobs here are always about the position on screen. */
typedef struct {
    job *hint;
    job *verdict;
    job *odds;
    hint_stage stage;
    int step;
    bool overlay;
    uint8_t *highlights; /* per cell, or NULL for none */
    int outlined_cell;
} coach_state;

/* Where the first of the buttons now held was pressed. It gets all of them until they are up. */
typedef enum { GRIP_NONE, GRIP_IGNORED, GRIP_BOARD, GRIP_BUTTON, GRIP_SEEK_BAR } grip;

typedef struct {
    point at;
    unsigned held;      /* a bit per mouse_button */
    unsigned swallowed; /* buttons whose press was a whole move */
    grip grip;
    command pressed; /* for GRIP_BUTTON */
    rect pressed_box;
    bool was_playing; /* for GRIP_SEEK_BAR */
} pointer_state;

typedef enum {
    TOUCH_IDLE,
    TOUCH_PRESSING,
    TOUCH_AS_MOUSE,
    TOUCH_SCROLLING,
    TOUCH_SPENT
} touch_phase;

typedef struct {
    touch_phase phase;
    int count;
    uint32_t ids[2];
    point at[2];
    point start;
    int64_t since_ms;
    int cell;
} touch_state;

/* What was last drawn of the things that change often, to find what needs drawing again. */
typedef struct {
    int sunk_cell;
    ms_sink sink;
    int cursor;
    int start_cell;
    int mines_left;
    int seconds;
    face_mood mood;
    command pushed;
    bool paused;
    rect pointer;
    int seek_x;
    uint32_t text_checksum;
} drawn_state;

enum { MAX_DAMAGE = 32, DEALING_TICK_MS = 100 };

typedef struct {
    ui_host host;
    text_language language;
    settings settings;
    theme theme;
    sprite_cache sprites;
    int64_t now_ms;

    match *match;         /* never NULL */
    match *shelf;         /* unfinished games put aside, next to return first */
    viewer *viewer;       /* shown in place of the match */
    ms_view study;        /* likewise, if `cells` is set: a position whose mines are unknown */
    history_entry result; /* of the match, once it is over */
    int rank;
    uint64_t screens_entered; /* counts each new game, replay or position on screen */
    bool naming;              /* the player may type a name for the rank */
    bool flag_mode;
    bool jump_to_finding;
    int64_t saved_at_ms;
    ms_event held_event; /* the first click, while its board is being dealt */
    int64_t dealing_since_ms;
    job *jobs[JOB_KIND_COUNT]; /* running, and still wanted */

    coach_state coach;
    panel_mode panel;
    phrase notice;
    int message_id; /* a passing remark for the status area, or 0 */

    pointer_state pointer;
    touch_state touch;
    int cursor;
    bool cursor_shown;

    layout_request request;
    layout layout;
    bool wants_resize; /* the host should fit the window to layout_wanted_size, and clear this */
    drawn_state drawn;
    rect damage[MAX_DAMAGE];
    int damage_count;
} game_ui;

/* Continues an unfinished game if the host has one. False for lack of memory. */
bool ui_init(game_ui *ui, ui_host host, const settings *s, text_language language, int dpi);

/* Cancels the running jobs, which remain the host's to destroy. */
void ui_free(game_ui *ui);

void ui_set_theme(game_ui *ui, const theme *t);

/* Call after changing `request`. */
void ui_relayout(game_ui *ui);

void ui_scroll_to(game_ui *ui, point scroll);

/* Does what the passing of time calls for. */
void ui_tick(game_ui *ui);

/* How long until ui_tick is due, or -1 if nothing is waiting. */
int ui_next_tick_ms(const game_ui *ui);

/* Destroys the job or keeps it. */
void ui_finish_job(game_ui *ui, job *j);

/* For the parts of the UI: */

/* Replaces any running job of its kind. NULL is reported as a lack of memory. */
void ui_start_job(game_ui *ui, job *j);
void ui_cancel_job(game_ui *ui, job_kind kind);

void ui_announce(const game_ui *ui, const char *text);

/* Shows text in the panel until the player closes it. */
void ui_notify(game_ui *ui, const char *text);
void ui_notify_failure(game_ui *ui, ms_status status);

/* Shows a remark in the status area until the next move. */
void ui_remark(game_ui *ui, int text_id);

static inline bool ui_is_playing(const game_ui *ui)
{
    return ui->viewer == NULL && ui->study.cells == NULL;
}

static inline bool ui_is_paused(const game_ui *ui)
{
    return ui_is_playing(ui) && ui->match->paused;
}

/* The game on screen, or NULL for a position. */
static inline const ms_play *ui_play(const game_ui *ui)
{
    if (ui->viewer != NULL) {
        return &ui->viewer->play;
    }
    return ui->study.cells == NULL ? &ui->match->play : NULL;
}

/* Whether the screen shows a game that is won or lost. */
static inline bool ui_is_over(const game_ui *ui)
{
    return ui->study.cells == NULL && ui_play(ui)->game.phase >= MS_WON;
}

static inline const ms_view *ui_view(const game_ui *ui)
{
    return ui->study.cells != NULL ? &ui->study : &ui_play(ui)->game.view;
}

#endif
