/* Asking for changes, and making them. */
#include "formats/name.h"
#include "library/storage/queue.h"
#include "text/errors.h"

#include <stdlib.h>

/* The pauses double, so a virus scanner's moment is over before the first count of failures, at
 * 0.3 s, and a backup program's seconds before the second, at 10 s. */
enum { FIRST_PAUSE_MS = 20, LONGEST_PAUSE_MS = 2000, FAILURES_TOLD = 5, LITTLE_FAILURES_TOLD = 12 };

storage *storage_open(medium *m, storage_worker worker)
{
    storage *s = calloc(1, sizeof *s);

    if (s != NULL) {
        s->medium = m;
        s->worker = worker;
    }
    return s;
}

void storage_close(storage *s)
{
    while (s != NULL && s->first != NULL) {
        queued_change *dropped = s->first;
        if (dropped->claim != 0) {
            s->medium->release(s->medium, dropped->path.text, dropped->claim);
        }
        s->first = dropped->next;
        free(dropped);
    }
    free(s);
}

medium *storage_medium(const storage *s)
{
    return s->medium;
}

void *storage_worker_context(const storage *s)
{
    return s->worker.context;
}

static short_path short_path_of(const char *text)
{
    short_path path;

    name_copy(path.text, sizeof path.text, text != NULL ? text : "");
    return path;
}

static bool same_path(const short_path *a, const short_path *b)
{
    return strcmp(a->text, b->text) == 0;
}

static void wake(const storage *s)
{
    if (s->worker.wake != NULL) {
        s->worker.wake(s->worker.context);
    }
}

/* A full disk still lets a file be renamed, so that must not wait behind writes that fail. They
 * follow the file to its new name. */
static void follow_rename(const storage *s, const queued_change *rename)
{
    for (queued_change *c = s->first; c != NULL; c = c->next) {
        if (c->kind != CHANGE_RENAME && same_path(&c->path, &rename->path)) {
            c->path = rename->new_path;
        }
    }
}

/* The last that it must not overtake, or NULL. */
static queued_change *find_place(const storage *s, const queued_change *c)
{
    queued_change *place = NULL;

    if (c->worth == WORTH_ONE_TRY) {
        return s->last;
    }
    for (queued_change *other = s->first; other != NULL; other = other->next) {
        place = other->worth != WORTH_ONE_TRY || same_path(&other->path, &c->path) ? other : place;
    }
    return place;
}

static void enqueue(storage *s, queued_change *c)
{
    queue_lock(s);
    const bool urgent = c->kind == CHANGE_RENAME && c->worth != WORTH_ONE_TRY;
    if (urgent) {
        follow_rename(s, c);
    }
    queued_change *before = urgent ? NULL : find_place(s, c);
    queued_change **link = before != NULL ? &before->next : &s->first;
    c->next = *link;
    *link = c;
    s->last = c->next != NULL ? s->last : c;
    queue_unlock(s);
    wake(s);
}

bool storage_change(storage *s, const file_order *order)
{
    const file_change *change = &order->change;
    queued_change *c = malloc(sizeof *c + change->bytes.size);

    if (c == NULL) {
        queue_lock(s);
        s->files.alarms++;
        s->files.cause = explain_status(text_english, MS_NO_MEMORY);
        queue_unlock(s);
        return false;
    }
    *c = (queued_change){.kind = change->kind,
                         .worth = order->worth,
                         .unflushed = change->unflushed,
                         .path = short_path_of(change->path),
                         .new_path = short_path_of(change->new_path),
                         .has_after = order->after != NULL,
                         .after = short_path_of(order->after),
                         .spare = short_path_of(order->spare),
                         .has_expected_size = order->expected_size != NULL,
                         .expected_size = order->expected_size != NULL ? *order->expected_size : 0,
                         .exclusive = order->exclusive,
                         .size = change->bytes.size};
    if (c->size > 0) {
        memcpy(c->bytes, change->bytes.data, c->size);
    }
    enqueue(s, c);
    return true;
}

storage_claim storage_take_claim(storage *s, const char *name)
{
    storage_claim claim = 0;

    queue_lock(s);
    for (queued_change *c = s->first; c != NULL && claim == 0; c = c->next) {
        if (c->is_release && strcmp(c->path.text, name) == 0) {
            claim = c->claim;
            c->claim = 0;
        }
    }
    queue_unlock(s);
    return claim != 0 ? claim : s->medium->claim(s->medium, name);
}

void storage_release_claim(storage *s, const char *name, storage_claim claim, const char *after)
{
    queued_change *c = storage_waiting(s, after) > 0 ? malloc(sizeof *c) : NULL;

    if (c == NULL) {
        s->medium->release(s->medium, name, claim);
        return;
    }
    *c = (queued_change){.path = short_path_of(name),
                         .has_after = true,
                         .after = short_path_of(after),
                         .is_release = true,
                         .claim = claim};
    enqueue(s, c);
}

static bool waits_for(const queued_change *c, const queued_change *earlier)
{
    return !earlier->is_release &&
           (same_path(&c->path, &earlier->path) || same_path(&c->path, &earlier->new_path) ||
            (c->has_after && path_starts_with(&earlier->path, c->after.text)));
}

/* With `hopeful`, the next that can be tried now or has failed only briefly. */
static queued_change *next_change(const storage *s, bool hopeful)
{
    for (queued_change *c = s->first; c != NULL; c = c->next) {
        const queued_change *earlier = s->first;
        if (c->resting && !(hopeful && c->failures < FAILURES_TOLD)) {
            continue;
        }
        while (earlier != c && !waits_for(c, earlier)) {
            earlier = earlier->next;
        }
        if (earlier == c) {
            return c;
        }
    }
    return NULL;
}

static const queued_change *next_waiting(const queued_change *c, const char *prefix)
{
    while (c != NULL &&
           !(c->worth == WORTH_ONE_TRY ? prefix[0] == '\0' : path_starts_with(&c->path, prefix))) {
        c = c->next;
    }
    return c;
}

int storage_waiting(storage *s, const char *prefix)
{
    int count = 0;

    queue_lock(s);
    for (const queued_change *c = next_waiting(s->first, prefix); c != NULL;
         c = next_waiting(c->next, prefix)) {
        count++;
    }
    queue_unlock(s);
    return count;
}

bool storage_is_settled(storage *s, const char *prefix)
{
    queue_lock(s);
    const bool settled = next_waiting(s->first, prefix) == NULL || next_change(s, true) == NULL;
    queue_unlock(s);
    return settled;
}

bool storage_wait(storage *s, const char *prefix, int limit_ms)
{
    if (storage_waiting(s, prefix) == 0) {
        return true;
    }
    storage_retry(s);
    wake(s);
    s->worker.wait(s->worker.context, s, prefix, limit_ms);
    return storage_waiting(s, prefix) == 0;
}

static bool any_has_failed(const storage *s)
{
    const queued_change *c = s->first;

    while (c != NULL && c->failures == 0) {
        c = c->next;
    }
    return c != NULL;
}

static void note_done(storage *s, queued_change *done)
{
    queued_change *before = NULL;

    for (queued_change *c = s->first; c != done; c = c->next) {
        before = c;
    }
    *(before != NULL ? &before->next : &s->first) = done->next;
    s->last = s->last == done ? before : s->last;
    s->files.failing = s->files.failing && any_has_failed(s);
    free(done);
}

static void note_failure(storage *s, queued_change *c, const phrase *cause)
{
    const int told_at = c->worth == WORTH_LITTLE ? LITTLE_FAILURES_TOLD : FAILURES_TOLD;

    s->retries = c->failures++ == 0 ? 0 : s->retries;
    c->resting = true;
    s->files.cause = *cause;
    if (c->failures == told_at && (c->worth == WORTH_A_GAME || !s->files.failing)) {
        s->files.alarms++;
        s->files.failing = true;
    }
}

/* A file that is not there is empty. */
static ms_status compare_size(medium *m, const char *path, size_t size, bool *same)
{
    const size_t last = size > 0 ? 1 : 0;
    ms_buffer end = {0};
    const ms_status status = m->read(m, path, size - last, last, &end);

    *same = status != MS_FILE_TOO_LARGE && end.size == last;
    ms_buffer_free(&end);
    return status == MS_MISSING || status == MS_FILE_TOO_LARGE ? MS_OK : status;
}

/* Without the lock: only a change's path can be altered meanwhile, so that comes as a copy. */
static bool make_change(medium *m, queued_change *c, const short_path *path, phrase *cause)
{
    file_change change = {c->kind, path->text, c->new_path.text, {c->bytes, c->size}, c->unflushed};
    bool wanted = true;
    const ms_status looked =
        c->has_expected_size ? compare_size(m, path->text, c->expected_size, &wanted) : MS_OK;
    phrase ignored;

    if (looked != MS_OK || !wanted) {
        *cause = explain_status(text_english, looked);
        return looked == MS_OK;
    }
    const bool made = m->change(m, &change, cause);
    change.path = c->spare.text;
    if (made && c->spare_written) {
        (void)m->change(m, &(file_change){.kind = CHANGE_REMOVE, .path = change.path}, &ignored);
    } else if (!made && !c->spare_written && change.path[0] != '\0') {
        c->spare_written = m->change(m, &change, &ignored);
    }
    return made;
}

static bool make_exclusively(medium *m, queued_change *c, const short_path *path, phrase *cause)
{
    const storage_claim claim = m->claim(m, EXCLUSIVE_CLAIM);

    if (claim == 0) {
        *cause = text_copy("Another copy of the program is writing.");
        return false;
    }
    const bool made = make_change(m, c, path, cause);
    m->release(m, EXCLUSIVE_CLAIM, claim);
    return made;
}

bool storage_work(storage *s)
{
    phrase cause;

    queue_lock(s);
    queued_change *c = next_change(s, false);
    if (c != NULL && c->is_release) {
        /* With the lock held, so that a claim is either taken back or let go. */
        if (c->claim != 0) {
            s->medium->release(s->medium, c->path.text, c->claim);
        }
        note_done(s, c);
    } else if (c != NULL) {
        const short_path path = c->path;
        queue_unlock(s);
        const bool made = c->exclusive ? make_exclusively(s->medium, c, &path, &cause)
                                       : make_change(s->medium, c, &path, &cause);
        queue_lock(s);
        if (made || c->worth == WORTH_ONE_TRY) {
            s->files.given_up += !made;
            note_done(s, c);
        } else {
            note_failure(s, c, &cause);
        }
    } else {
        queue_unlock(s);
        return false;
    }
    queue_unlock(s);
    return true;
}

int storage_pause_ms(storage *s)
{
    queue_lock(s);
    const int doubled_ms = FIRST_PAUSE_MS << (s->retries < 8 ? s->retries : 8);
    const bool failed = any_has_failed(s);
    queue_unlock(s);
    return failed ? (doubled_ms < LONGEST_PAUSE_MS ? doubled_ms : LONGEST_PAUSE_MS) : -1;
}

void storage_retry(storage *s)
{
    queue_lock(s);
    s->retries++;
    for (queued_change *c = s->first; c != NULL; c = c->next) {
        c->resting = false;
    }
    queue_unlock(s);
}

void storage_work_through(storage *s, void (*pause)(int ms))
{
    for (;;) {
        while (storage_work(s)) {
        }
        if (storage_is_settled(s, EVERY_PATH)) {
            return;
        }
        if (pause != NULL) {
            pause(storage_pause_ms(s));
        }
        storage_retry(s);
    }
}

write_health storage_file_health(storage *s)
{
    queue_lock(s);
    const write_health health = s->files;
    queue_unlock(s);
    return health;
}

write_health storage_value_health(const storage *s)
{
    return s->values;
}

bool storage_set(storage *s, const char *key, const char *name, const stored_value *value)
{
    const bool done = s->medium->set(s->medium, key, name, value, &s->values.cause);

    /* Removing works on a full disk too. */
    if (!done || value != NULL) {
        s->values.alarms += !done && !s->values.failing;
        s->values.failing = !done;
    }
    return done;
}
