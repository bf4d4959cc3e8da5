#include "win32/system/app_link.h"

#include <string.h>

bool link_begin(app_link *link)
{
    if (link->phase != LINK_IDLE) {
        return false;
    }
    link->phase = LINK_CHANGING;
    return true;
}

void link_end(app_link *link)
{
    for (;;) {
        link->refresh(link->context);
        link->phase = LINK_SHOWING;
        link->show(link->context);
        if (link->held_count == 0) {
            break;
        }
        const input_event next = link->held[0];
        memmove(link->held, link->held + 1, (size_t)--link->held_count * sizeof next);
        link->phase = LINK_CHANGING;
        app_input(link->app, &next);
    }
    link->phase = LINK_IDLE;
}

bool link_input(app_link *link, input_event event)
{
    if (link_begin(link)) {
        const bool used = app_input(link->app, &event);
        link_end(link);
        return used;
    }
    if (link->phase != LINK_CLOSED && link->held_count < MAX_HELD_INPUTS) {
        link->held[link->held_count++] = event;
    }
    return link->phase != LINK_CLOSED;
}

void link_settle(app_link *link)
{
    if (link_begin(link)) {
        link_end(link);
    }
}

const scene *link_scene(const app_link *link)
{
    const bool readable = GetCurrentThreadId() == link->thread &&
                          (link->phase == LINK_IDLE || link->phase == LINK_SHOWING);

    return readable ? app_scene(link->app) : NULL;
}
