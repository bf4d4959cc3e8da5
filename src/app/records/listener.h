/* How a dialog learns that a task has changed its model. */
#ifndef APP_LISTENER_H
#define APP_LISTENER_H

/* Called on the window's thread while the application is changing, so it should only take note. */
typedef struct {
    void (*changed)(void *context);
    void *context;
} listener;

#endif
