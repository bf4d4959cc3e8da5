#include "win32/window/services.h"

#include "os/document_file.h"
#include "os/files.h"
#include "text/errors.h"
#include "win32/system/clipboard.h"
#include "win32/system/clocks.h"
#include "win32/system/dark.h"
#include "win32/system/system_calls.h"

#include <mmsystem.h>

static uint64_t fresh_seed(void *context)
{
    (void)context;
    return os_fresh_seed();
}

static void start_task(void *context, task *t)
{
    workers_start(&((main_window *)context)->workers, t);
}

static void restyle(void *context)
{
    main_window *w = context;
    const app *a = w->link.app;

    /* The application is still being created, and restyles again when it gets the system. */
    if (a == NULL) {
        return;
    }
    painter_set_type(&w->painter, app_language(a), w->system.dpi * w->system.text_percent / 100);
    field_box_restyle(&w->field);
    menu_bar_rebuild(&w->menu, w->link.window, a, w->system.dpi);
    if (w->dark_title != dark_applies(app_theme(a))) {
        w->dark_title = !w->dark_title;
        dark_style_title(w->link.window, w->dark_title);
    }
}

static point measure_text(void *context, font f, const char *text, int width)
{
    return painter_measure(&((main_window *)context)->painter, f, text, width);
}

static window_state describe_window(void *context)
{
    const main_window *w = context;
    window_state state = placement_state(&w->placement);

    state.menu_width_px = w->menu.width_px;
    return state;
}

static void place_window(void *context, rect client)
{
    placement_place(&((main_window *)context)->placement, client);
}

static void announce(void *context, const char *text)
{
    screen_readers_announce(&((main_window *)context)->readers, text);
}

static void play_sound(void *context, const uint8_t *wave)
{
    __typeof__(&PlaySoundW) play = SYSTEM_FUNCTION(L"winmm.dll", PlaySoundW);

    ((main_window *)context)->played_sound = wave != NULL;
    if (play != NULL) {
        play((const wchar_t *)wave, NULL,
             wave != NULL ? SND_MEMORY | SND_ASYNC | SND_NODEFAULT : 0);
    }
}

void services_stop_sound(main_window *w)
{
    if (w->played_sound) {
        play_sound(w, NULL);
    }
}

static bool save_bytes(const char *path, text_language language, ms_bytes bytes, phrase *problem)
{
    const os_error error = files_replace(path, bytes);

    if (error != OS_OK) {
        *problem = explain_in_file(language, path, os_describe(error).text);
    }
    return error == OS_OK;
}

static bool copy_text(void *context, const char *text)
{
    return clipboard_copy(((main_window *)context)->link.window, text);
}

static bool paste_text(void *context, ms_buffer *text)
{
    return clipboard_paste(((main_window *)context)->link.window, text);
}

platform services_for(main_window *w)
{
    return (platform){.context = w,
                      .clock_ms = clocks_steady_ms,
                      .wall_clock = clocks_wall,
                      .fresh_seed = fresh_seed,
                      .start_task = start_task,
                      .restyle = restyle,
                      .measure_text = measure_text,
                      .window = describe_window,
                      .place_window = place_window,
                      .announce = announce,
                      .play_sound = play_sound,
                      .format_date = clocks_format_date,
                      .local_date = clocks_local_date,
                      .first_weekday = clocks_first_weekday,
                      .list_separator = clocks_list_separator,
                      .load_document = document_load,
                      .save_document = document_save,
                      .save_bytes = save_bytes,
                      .folders = &player_folders,
                      .read_options = os_read_options(),
                      .copy_text = copy_text,
                      .paste_text = paste_text,
                      .backups = &backups_on_disk};
}
