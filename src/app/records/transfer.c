#include "app/records/transfer.h"

#include "app/core/context.h"

void transfer_open(transfer *t, app *a, const char *folder)
{
    *t = (transfer){a,
                    {app_host(a)->folders, app_language(a), app_host(a)->decode, text_copy(folder)},
                    .total = -1};
}

bool transfer_continue(transfer *t)
{
    bool running = false;

    if (t->is_held_up != NULL && t->is_held_up(t)) {
        return true;
    }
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
    unfinished_free_ranked(&t->at_stake);
}

phrase transfer_progress(const transfer *t)
{
    return t->total < 0
               ? SAY(t->place.language, "Looking for replays…")
               : SAY_COUNT(t->place.language, t->total, "{1} of {0} game", "{1} of {0} games",
                           text_int(t->total).text, text_int(t->done).text);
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
}
