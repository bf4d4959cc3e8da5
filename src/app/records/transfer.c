#include "app/records/transfer.h"

#include "app/core/context.h"
#include "app/ui/job_sheet.h"

static void say_progress(transfer *t)
{
    t->base.done = (float)t->done / (float)max_int(1, t->total);
    t->base.words =
        t->total < 0 ? SAY(t->place.language, "Looking for replays…")
                     : SAY_COUNT(t->place.language, t->total, "{1} of {0} game", "{1} of {0} games",
                                 text_int(t->total).text, text_int(t->done).text);
}

/* Ticks wait behind input. Tasks that started each other could keep the window from answering. */
static bool advance(job *j)
{
    transfer *t = (transfer *)j;
    const bool held_up = t->is_held_up != NULL && t->is_held_up(t);
    bool running = held_up;

    for (int i = 0; i < MAX_TRANSFER_TASKS && !held_up; i++) {
        if (i < t->slots && t->running[i] == NULL && t->started < t->total) {
            t->start_next(t, &t->running[i]);
        }
        running = running || t->running[i] != NULL;
    }
    say_progress(t);
    return running;
}

/* What is done stays done. */
static void finish(job *j)
{
    transfer *t = (transfer *)j;

    for (int i = 0; i < MAX_TRANSFER_TASKS; i++) {
        task_cancel(&t->running[i]);
    }
    j->words = t->conclude(t);
    text_list_free(&t->names);
    unfinished_free_ranked(&t->at_stake);
}

/* Imports those files once more, which gives their games the names that it now reads. */
static void read_names_again(activity *self, int code_page)
{
    transfer *t = (transfer *)self;
    const text_list *files = &t->offer.files;

    for (int i = 0; i < files->count; i++) {
        text_list_add(&t->names, text_list_at(files, i));
    }
    text_list_free(&t->offer.players);
    t->place.options.chosen_code_page = code_page;
    t->total = t->names.count;
    t->started = t->done = t->moved = t->refused = t->failed = 0;
    t->slots = max_int(1, t->slots);
    t->base.over = false;
    say_progress(t);
}

static void describe_outcome(const job *j, scene *s)
{
    const transfer *t = (const transfer *)j;

    code_page_offer_describe(&t->offer, &t->place, s, read_names_again);
}

static void release(job *j)
{
    code_page_offer_free(&((transfer *)j)->offer);
}

file_place transfer_place(const app *a, const char *folder)
{
    return (file_place){app_host(a)->folders, app_language(a), app_host(a)->read_options,
                        text_copy(folder)};
}

transfer *transfer_open(app *a, const char *title, const char *folder,
                        phrase (*conclude)(transfer *t))
{
    static const job_kind kind = {advance, finish, describe_outcome, release};
    transfer *t = job_open(a, &kind, sizeof *t, title);

    if (t != NULL) {
        t->conclude = conclude;
        t->place = transfer_place(a, folder);
        t->total = -1;
        say_progress(t);
    }
    return t;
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
        text_list_add(&t->base.skipped, text_list_at(problems, i));
    }
    say_progress(t);
}
