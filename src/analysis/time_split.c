#include "analysis/time_split.h"

enum {
    LONGEST_CLICK_MS = 250,  /* a button held for longer is waiting for the mind */
    LONGEST_MOTION_MS = 100, /* a moving mouse reports more often than this */
    SLOWEST_MS_PER_PX = 32   /* two cells a second; slower is a resting hand's drift */
};

static int64_t squared_distance(ms_event a, ms_event b)
{
    const int64_t dx = a.x - b.x;
    const int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

static bool is_motion(ms_event from, ms_event to, int32_t gap_ms)
{
    return to.kind < MS_EVENT_PRE_FLAG && gap_ms <= LONGEST_MOTION_MS &&
           squared_distance(from, to) * SLOWEST_MS_PER_PX * SLOWEST_MS_PER_PX >=
               (int64_t)gap_ms * gap_ms;
}

/* A key or a finger leaves no trace, and nor does a recorder that keeps only the clicks. */
static bool is_untraced(ms_event from, ms_event to)
{
    if (to.kind == MS_EVENT_MOVE || to.kind == MS_EVENT_CANCEL) {
        return false;
    }
    return to.kind >= MS_EVENT_PRE_FLAG ||
           squared_distance(from, to) >= (int64_t)MS_CELL_UNITS * MS_CELL_UNITS;
}

static bool is_press(int kind)
{
    return kind == MS_EVENT_LEFT_DOWN || kind == MS_EVENT_RIGHT_DOWN ||
           kind == MS_EVENT_MIDDLE_DOWN || kind == MS_EVENT_SHIFT_LEFT_DOWN ||
           kind == MS_EVENT_SECOND_DOWN;
}

time_split time_split_of(const ms_replay *replay, int32_t time_ms)
{
    /* Which buttons are held does not depend on the board, so one without cells will do. */
    const ms_view nowhere = {0};
    ms_gesture buttons = {0};
    time_split split = {0};
    int32_t click_left_ms = 0;
    int32_t now_ms = 0;
    bool held = false;

    for (int i = 0; i < replay->event_count && now_ms < time_ms; i++) {
        const ms_event event = replay->events[i];
        const ms_event last = replay->events[i - (i > 0)];
        const int32_t until_ms = event.time_ms < time_ms ? event.time_ms : time_ms;
        const int32_t gap_ms = until_ms > now_ms ? until_ms - now_ms : 0;
        const int32_t clicking_ms = gap_ms < click_left_ms ? gap_ms : click_left_ms;

        split.clicking_ms += clicking_ms;
        if (is_motion(last, event, gap_ms)) {
            split.moving_ms += gap_ms - clicking_ms;
        } else if (is_untraced(last, event)) {
            split.untraced_ms += gap_ms - clicking_ms;
        }
        now_ms += gap_ms;
        if (event.kind != MS_EVENT_MOVE) {
            ms_gesture_feed(&buttons, &nowhere, event);
            held = ms_gesture_held(&buttons);
        }
        click_left_ms = is_press(event.kind) ? LONGEST_CLICK_MS : click_left_ms - clicking_ms;
        click_left_ms = held ? click_left_ms : 0;
    }
    split.thinking_ms = time_ms - split.moving_ms - split.clicking_ms;
    split.traced = split.untraced_ms < time_ms - split.untraced_ms;
    return split;
}
