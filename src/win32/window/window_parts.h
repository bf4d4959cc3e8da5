/* The parts that make up the main window. Only the files that join them see all of them. */
#ifndef WIN32_WINDOW_PARTS_H
#define WIN32_WINDOW_PARTS_H

#include "win32/accessibility/screen_readers.h"
#include "win32/window/field_box.h"
#include "win32/window/input_messages.h"
#include "win32/window/menu_bar.h"
#include "win32/window/placement.h"
#include "win32/window/tooltip.h"
#include "win32/window/workers.h"

enum { TICK_TIMER = 1, WM_RUN_REQUEST = WM_WAKE + 1, WM_PLACED };

typedef struct {
    bool asked;
    HPOWERNOTIFY sleep;
} absence_watch;

typedef struct {
    app_link link;
    storage *storage;
    platform services;
    system_settings system;
    worker_pool workers;
    painter painter;
    placement placement;
    menu_bar menu;
    input_state input;
    field_box field;
    tooltip tooltip;
    screen_readers readers;
    absence_watch absence;

    request waiting;     /* taken from the application, and not yet run */
    int64_t tick_due_ms; /* 0 while no timer is set; negative once it has fired */
    uint64_t title_hash;
    bool picking; /* a file */
    bool system_stale;
    bool dark_title;
    bool played_sound;
} main_window;

#endif
