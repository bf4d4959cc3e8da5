#include "app/records/transfer.h"

#include "game/grow.h"

#include <stdio.h>
#include <string.h>

bool text_list_add(text_list *list, const char *text)
{
    size_t *starts = grow(list->starts, &list->capacity, list->count + 1, sizeof *starts);

    if (starts == NULL) {
        return false;
    }
    list->starts = starts;
    starts[list->count] = list->text.size;
    write_bytes(&list->text, text, strlen(text) + 1);
    list->count += !list->text.failed;
    return !list->text.failed;
}

const char *text_list_at(const text_list *list, int index)
{
    return (const char *)list->text.data + list->starts[index];
}

void text_list_free(text_list *list)
{
    ms_buffer_free(&list->text);
    free(list->starts);
    *list = (text_list){0};
}

void transfer_open(transfer *t, app *a, const player_files *files, const char *folder,
                   listener told)
{
    *t = (transfer){a, told, {files, a->language, a->host.decode, text_copy(folder)}, .total = -1};
}

bool transfer_continue(transfer *t)
{
    bool running = false;

    for (int i = 0; i < MAX_TRANSFER_TASKS; i++) {
        if (i < t->slots && t->running[i] == NULL && t->started < t->total) {
            t->start_next(t, &t->running[i]);
        }
        running = running || t->running[i] != NULL;
    }
    return running;
}

void transfer_stop(transfer *t)
{
    t->slots = 0;
    for (int i = 0; i < MAX_TRANSFER_TASKS; i++) {
        task_cancel(&t->running[i]);
    }
}

void transfer_close(transfer *t)
{
    transfer_stop(t);
    text_list_free(&t->problems);
    text_list_free(&t->names);
    game_index_close(t->index);
    unfinished_free_ranked(&t->at_stake);
}

phrase transfer_progress(const transfer *t)
{
    return t->total < 0
               ? SAY(t->place.language, "Looking for replays…")
               : SAY_COUNT(t->place.language, t->total, "{1} of {0} game", "{1} of {0} games",
                           text_int(t->total).text, text_int(t->done).text);
}

phrase transfer_path(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool ended = length == 0 || folder[length - 1] == '/' || folder[length - 1] == '\\';
    phrase path;

    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, ended ? "" : "/", name) >=
        (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

phrase transfer_unsaved(text_language language, int count)
{
    return SAY_COUNT(language, count, "{0} game could not be saved.",
                     "{0} games could not be saved.", text_int(count).text);
}

void transfer_note(transfer *t, int count, const text_list *problems)
{
    t->done += count;
    for (int i = 0; i < problems->count; i++) {
        text_list_add(&t->problems, text_list_at(problems, i));
    }
    t->told.changed(t->told.context);
}
