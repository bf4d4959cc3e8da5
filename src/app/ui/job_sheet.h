/* The sheet of a long job: its progress, Cancel, and then how it went. If anything else closes the
 * sheet, the job stops and a notice says how far it came. */
#ifndef APP_JOB_SHEET_H
#define APP_JOB_SHEET_H

#include "app/core/activity.h"
#include "text/text_list.h"

typedef struct job job;

typedef struct {
    /* On each tick. Sets the words and what is done, and returns false once all is over. */
    bool (*advance)(job *j);
    /* Stops whatever is under way, and sets the words to the outcome. Once, unless the job goes on
     * by clearing `over`. */
    void (*finish)(job *j);
    /* Adds to the outcome, and frees what that needed. Each may be NULL. */
    void (*describe_outcome)(const job *j, scene *s);
    void (*release)(job *j);
} job_kind;

/* Each job's struct starts with one. */
struct job {
    activity base;
    const job_kind *kind;
    const char *title; /* English, for TR */
    phrase words;
    float done;
    text_list skipped; /* "name: cause" */
    action_id next;    /* follows the sheet; may be ACTION_NONE */
    bool over;
};

/* `size` is that of the job's struct, which starts zeroed. NULL, with the player told, for lack of
 * memory. */
void *job_open(app *a, const job_kind *kind, size_t size, const char *title);

#endif
