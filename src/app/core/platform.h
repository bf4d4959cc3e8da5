/* What the application asks of the system. None of these calls back into it, or runs a message
 * loop: a file picker is a request, which the host takes afterwards. */
#ifndef APP_PLATFORM_H
#define APP_PLATFORM_H

#include "app/core/keys.h"
#include "app/core/task.h"
#include "library/care/backup_files.h"
#include "library/import_search.h"
#include "library/library.h"
#include "minesweeper/formats.h"
#include "text/text.h"
#include "view/type.h"

typedef struct app app;

typedef enum { DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_KEYBOARD } input_device;

/* How Windows is set up. */
typedef struct {
    int dpi;
    int text_percent;
    bool dark;
    bool animations;
    colour accent;
    bool high_contrast;
    colour contrast_window;
    colour contrast_text;
    colour contrast_highlight;
    int double_click_ms;
    char language[16]; /* a BCP 47 tag */
    key_layout keyboard;
} system_settings;

/* In screen pixels. */
typedef struct {
    rect client;       /* its top is where a menu bar of the usual height would leave it */
    rect room;         /* the largest client that stays within the monitor's work area */
    int menu_width_px; /* what the menu bar needs to stay on one line */
    bool fixed;        /* maximised or snapped: its size is not the player's choice, or ours */
    bool busy;         /* minimised, or being moved: not to be placed now */
} window_state;

typedef enum { DATE_SHORT, DATE_LONG, DATE_MONTH_AND_YEAR, DATE_WEEKDAY } date_style;

typedef struct {
    void *context;
    int64_t (*clock_ms)(void *context); /* steady */
    wall_time (*wall_clock)(void *context);
    uint64_t (*fresh_seed)(void *context);
    /* Has task_run called on another thread, and later task_finish on this one. */
    void (*start_task)(void *context, task *t);

    /* The language, theme, DPI or a key changed: the host renews its fonts and menus. It may ask
     * the application's queries. */
    void (*restyle)(void *context);
    text_measurer measure_text;
    window_state (*window)(void *context);
    void (*place_window)(void *context, rect client);
    void (*announce)(void *context, const char *text);
    /* A WAV file, which stays valid until the application is destroyed. */
    void (*play_sound)(void *context, const uint8_t *wave);
    /* `day` counts from 1970-01-01. A weekday is abbreviated. */
    phrase (*format_date)(void *context, text_language language, int day, date_style style);
    /* The short date of a moment, in the time zone that the player had then. */
    phrase (*local_date)(int64_t unix_s);
    int (*first_weekday)(void *context); /* 0 for Monday */
    char (*list_separator)(void *context);

    /* On failure, `problem` names the file and the cause. */
    bool (*load_document)(const char *path, text_language language, ms_document *document,
                          phrase *problem);
    bool (*save_document)(const char *path, text_language language, const ms_document *document,
                          phrase *problem);
    bool (*save_bytes)(const char *path, text_language language, ms_bytes bytes, phrase *problem);
    const player_files *folders;
    ms_read_options read_options;

    /* Each is false if another program holds the clipboard. Pasting appends its text as a text
     * file would hold it, and nothing if it has none. */
    bool (*copy_text)(void *context, const char *text);
    bool (*paste_text)(void *context, ms_buffer *text);

    const backup_files *backups;
} platform;

typedef struct {
    const char *label; /* in English; NULL ends a list */
    const char *patterns;
} file_type;

typedef enum {
    REQUEST_NONE,
    REQUEST_EXIT,
    REQUEST_FOLDER,
    REQUEST_OPEN_FILE,
    REQUEST_SAVE_FILE /* `text` suggests a name, with no extension */
} request_kind;

typedef struct {
    request_kind kind;
    phrase text;
    const file_type *types;
    void (*chosen)(app *a, const char *path);
} request;

#endif
