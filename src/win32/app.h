/* The window's state. Message handlers translate and leave decisions to the portable UI. */
#ifndef WIN32_APP_H
#define WIN32_APP_H

#include "os/wide.h"
#include "ui/ui.h"
#include "win32/store/store.h"

/* WM_WAKE only asks for app_sync, as after a job. */
enum { WM_WAKE = WM_APP, WM_WRITE_FAILED };

typedef struct worker worker;
typedef struct accessible accessible;

typedef struct {
    HDC dc;
    HBITMAP bitmap;
    HGDIOBJ first_bitmap;
    colour *pixels;
    HFONT font;
    HFONT bold_font;
    HBRUSH panel_brush;
    HBRUSH field_brush;
} drawing_tools;

typedef struct {
    HINSTANCE instance;
    HWND window;
    bool ready; /* between the UI's start and its end */
    game_ui ui;
    store store;
    settings stored; /* as last written */
    bool told_of_files;
    bool told_of_registry;
    phrase damage_notice; /* found before the UI could show it */

    text_language strings;
    bool chinese;
    drawing_tools tools;
    HMENU menu;
    HWND scroll_bars[2];
    rect scroll_bar_boxes[2];
    HWND name_box;
    HWND dialog;
    accessible *accessible;
    worker *workers;
    HPOWERNOTIFY sleep_watch;
    int64_t timer_due_ms; /* 0 while no timer is set; negative once it has fired */
    int wheel_rest[3];

    bool resizing; /* by the program, not the player */
    bool dragging; /* the player is moving or sizing the window */
    bool captured; /* by a press of ours; Windows also captures, for its own drags */
    bool menu_open;
    bool menu_stale;
    bool maximised;
    ms_size fitted_size;
    point panel_growth; /* what the window gained for the panel */

    saved_game last_game; /* finished in this window, if it has a layout */
    record last_record;
    history_entry last_entry;
    phrase source_name; /* of the file on screen */
    uint64_t source_screen;
    phrase title;
    bool com_started;
    ms_buffer sounds[2];
} app_state;

/* Reads the clock, and returns the UI to be given one input. */
game_ui *app_input(app_state *app);

/* Brings the window, the registry and screen readers up to date with the UI. */
void app_sync(app_state *app);

void app_run_command(app_state *app, command which);

bool app_command_enabled(const app_state *app, command which);

/* Stores all that closing the window would lose. */
void app_save_everything(app_state *app);

/* Tells the player of the first failure of each kind only. */
void app_report_registry(app_state *app, os_error error);
void app_report_files(app_state *app, os_error error);

/* For the file dialogs and screen readers, which most games never need. */
void app_start_com(app_state *app);

wide_phrase app_text(const app_state *app, int id);

/* A message box over the dialog, if there is one. Returns its button. */
int app_message(app_state *app, const char *text, UINT style);

/* A function of a system DLL that most games never need, so that it need not load at the start.
 * NULL if it is missing. */
void (*system_function(const wchar_t *library, const char *name))(void);
#define SYSTEM_FUNCTION(library, name) ((__typeof__(&(name)))system_function(library, #name))

static inline COLORREF to_colorref(colour c)
{
    return RGB(c >> 16 & 0xFF, c >> 8 & 0xFF, c & 0xFF);
}

static inline RECT to_win_rect(rect r)
{
    return (RECT){r.left, r.top, r.right, r.bottom};
}

static inline rect from_win_rect(RECT r)
{
    return (rect){r.left, r.top, r.right, r.bottom};
}

#endif
