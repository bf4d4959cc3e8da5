#include "app/core/services.h"

#include "app/core/state.h"
#include "app/core/sound.h"
#include "text/errors.h"
#include "view/items/table.h"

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

const char *current_notice(const app *a)
{
    return a->notice.text;
}

void ask_folder(app *a, void (*chosen)(app *a, const char *path))
{
    a->request = (request){REQUEST_FOLDER, .chosen = chosen};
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

void reveal_cursor_row(app *a)
{
    a->reveal_row = true;
}

void reveal_unfolded(app *a)
{
    a->reveal_unfolded = true;
}

int first_row_in_view(const app *a, const item *table)
{
    return layout_recall(&a->display.request, table).at.y / table_row_px(&a->display.ruler);
}

int text_height_dip(const app *a, font f, const char *text, int width_dip)
{
    /* It only remembers what it has measured. */
    ruler *r = (ruler *)&a->display.ruler;
    const int hundred_px = ruler_text_px(r, 100);

    return (ruler_measure(r, f, text, ruler_text_px(r, width_dip)).y * 100 + hundred_px - 1) /
           max_int(1, hundred_px);
}

void focus_on(app *a, item_kind kind, item_handler press, int value)
{
    a->wish = (focus_wish){true, kind, press, value};
    a->reveal_focus = true;
}

bool focus_is_on(const app *a, item_handler press)
{
    const int index = scene_find(&a->scene, a->focus);
    return a->wish.set ? a->wish.press == press
                       : index != NO_ITEM && a->scene.items[index].press == press;
}

bool focus_is_on_cell(const app *a, int cell)
{
    return a->cursor_shown && a->focus == 0 && a->stack[a->depth - 1]->cursor == cell;
}

void clear_focus(app *a)
{
    a->focus = a->open_list = 0;
    a->wish.set = false;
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
