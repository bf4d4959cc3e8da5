#include "app/core/services.h"

#include "app/core/state.h"
#include "app/core/sound.h"
#include "text/errors.h"

void announce(const app *a, const char *text)
{
    if (text[0] != '\0') {
        a->host.announce(a->host.context, text);
    }
}

void remark(app *a, const char *text)
{
    a->remark = text_copy(text);
    announce(a, text);
}

const char *current_remark(const app *a)
{
    return a->remark.text;
}

void clear_remark(app *a)
{
    a->remark.text[0] = '\0';
}

void notify(app *a, const char *text)
{
    a->notice = text_copy(text);
    announce(a, text);
}

void notify_failure(app *a, ms_status status)
{
    notify(a, explain_status(a->language, status).text);
}

void warn(app *a, const char *text)
{
    a->request = (request){.kind = REQUEST_MESSAGE, .text = text_copy(text)};
}

void ask_dialog(app *a, const char *name)
{
    a->request = (request){.kind = REQUEST_DIALOG, .text = text_copy(name)};
}

void ask_file(app *a, const file_type *types, const char *suggestion,
              void (*chosen)(app *a, const char *path))
{
    a->request = (request){suggestion != NULL ? REQUEST_SAVE_FILE : REQUEST_OPEN_FILE,
                           text_copy(suggestion != NULL ? suggestion : ""), types, chosen};
}

void start_task(app *a, void *new_task, task **handle)
{
    task *t = new_task;

    if (handle != NULL) {
        task_cancel(handle);
        *handle = t;
    }
    if (t == NULL) {
        notify_failure(a, MS_NO_MEMORY);
        return;
    }
    t->handle = handle;
    a->host.start_task(a->host.context, t);
}

void reveal_cells(app *a, int first, int last)
{
    a->reveal[0] = first;
    a->reveal[1] = last;
}

void focus_on(app *a, item_kind kind, action_id id, int value)
{
    a->focus = (item_name){true, kind, (int)id, value, 0};
    a->reveal_focus = true;
}

void clear_focus(app *a)
{
    a->focus.set = false;
}

void play_tune(app *a, bool won)
{
    ms_buffer *wave = &a->sounds[won];

    if (app_setting(a, SETTING_SOUND) && !wave->failed &&
        (wave->size > 0 || sound_write(won, wave) == MS_OK)) {
        a->host.play_sound(a->host.context, wave->data);
    }
}

int sooner(int a_ms, int b_ms)
{
    return a_ms == NEVER || b_ms == NEVER ? max_int(a_ms, b_ms) : min_int(a_ms, b_ms);
}
