#include "library/care/errand.h"

#include "library/storage/storage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A launch's survey may have every replay to open. */
enum { LONGEST_SURVEY_MS = 600000 };

/* What a stage waits for before it starts. */
enum { AWAITS_SURVEYS = 1, AWAITS_WRITES = 2 };

/* Any part may be left out. */
typedef struct {
    int awaits;
    ms_status (*start)(errand *e);
    ms_status (*work)(errand *e); /* the only part for another thread */
    ms_status (*finish)(errand *e);
    bool repeats; /* with the stage before, until all is added */
    bool is_end;
} stage;

struct errand {
    library *lib;
    const stage *stage;
    bool working;
    ms_status worked;
    int awaited;              /* writes, and a survey */
    int64_t waiting_since_ms; /* with no change in that */
    unsigned value_alarms;    /* at the start */

    backup_place place;
    backup_source source; /* its index is held */
    survey *survey;
    backup_reader reader;
    checked_backup *backup;
    float restored_share; /* negative until it is known */
    bool took_settings;
    errand_outcome outcome;
    stored_name unreadable;
    char path[];
};

static ms_status start_survey(errand *e, survey_depth depth)
{
    survey_destroy(e->survey);
    e->survey = survey_create(e->lib, depth);
    return e->survey != NULL ? MS_OK : MS_NO_MEMORY;
}

static ms_status start_quick_survey(errand *e)
{
    return start_survey(e, SURVEY_QUICK);
}

static ms_status start_thorough_survey(errand *e)
{
    return start_survey(e, SURVEY_THOROUGH);
}

static ms_status run_survey(errand *e)
{
    return survey_run(e->survey, e->place.cancelled);
}

/* For a failure that is not the backup file's. */
static ms_status fail_at(errand *e, const char *place, phrase cause)
{
    e->outcome.place = place;
    e->outcome.cause = cause;
    return MS_UNREADABLE;
}

static ms_status fail_as_blind(errand *e)
{
    int count = 0;
    const finding *findings = survey_findings(e->survey, &count);

    e->unreadable = (stored_name){HISTORY_PATH};
    while (count-- > 0) {
        if (findings[count].kind == FOUND_UNREADABLE) {
            e->unreadable = findings[count].place;
        }
    }
    return fail_at(e, e->unreadable.text, text_copy(""));
}

static ms_status adopt(errand *e)
{
    return survey_adopt(e->survey) ? MS_OK : fail_as_blind(e);
}

static ms_status hold_source(errand *e)
{
    e->source.index = game_index_hold(library_index(e->lib));
    e->source.survey = e->survey;
    return MS_OK;
}

static ms_status save(errand *e)
{
    return backup_save(&e->source, &e->place, &e->outcome.saved);
}

static const stage backup_stages[] = {
    {AWAITS_SURVEYS, start_quick_survey, run_survey, .finish = adopt},
    {.start = hold_source, .work = save},
    {.is_end = true}};

static ms_status check(errand *e)
{
    return restore_check(&e->reader, e->source.settings, &e->backup);
}

static ms_status repair(errand *e)
{
    int count = 0;

    if (!survey_repair(e->survey)) {
        return fail_as_blind(e);
    }
    const finding *findings = survey_findings(e->survey, &count);
    for (int i = 0; i < count; i++) {
        e->outcome.found_losses |= findings[i].lost;
    }
    restore_begin(e->backup, e->lib, &e->outcome.restored);
    return MS_OK;
}

static ms_status read_some(errand *e)
{
    return restore_read(e->backup);
}

static ms_status add_some(errand *e)
{
    const ms_status status = restore_add(e->backup);

    e->outcome.began_adding = true;
    e->took_settings = e->outcome.restored.took_settings;
    e->restored_share = restore_progress(e->backup);
    if (e->restored_share >= 1) {
        restore_list_added(e->backup);
    }
    return status;
}

static ms_status finish_restore(errand *e)
{
    restore_finish(e->backup);
    return MS_OK;
}

/* Nothing is left for the flush to wait for. */
static ms_status confirm(errand *e)
{
    (void)library_flush(e->lib);
    const write_health values = storage_value_health(e->source.store);
    return values.failing || values.alarms != e->value_alarms ? fail_at(e, "", values.cause)
                                                              : MS_OK;
}

/* The second survey is there to build the new index on another thread. */
static const stage restore_stages[] = {
    {.work = check},
    {AWAITS_SURVEYS, start_thorough_survey, run_survey, .finish = repair},
    {.work = read_some},
    {AWAITS_WRITES, .finish = add_some, .repeats = true},
    {AWAITS_SURVEYS | AWAITS_WRITES, start_quick_survey, run_survey, .finish = adopt},
    {.finish = finish_restore},
    {AWAITS_WRITES, .finish = confirm},
    {.is_end = true}};

errand *errand_create(errand_kind kind, library *lib, const backup_files *files, const char *path,
                      const setting_name *settings)
{
    const size_t size = strlen(path) + 1;
    errand *e = calloc(1, sizeof *e + size);

    if (e != NULL) {
        e->lib = lib;
        e->stage = kind == ERRAND_BACKUP ? backup_stages : restore_stages;
        e->source = (backup_source){.store = library_storage(lib), .settings = settings};
        e->value_alarms = storage_value_health(e->source.store).alarms;
        e->place.files = files;
        e->place.path = e->outcome.place = memcpy(e->path, path, size);
        e->reader = backup_place_reader(&e->place);
        e->restored_share = -1;
    }
    return e;
}

/* Sets `awaited`. Of two surveys at once, the earlier could repair by what is no longer so. */
static ms_status await_turn(errand *e, int64_t now_ms)
{
    storage *s = e->source.store;
    const int writes = e->stage->awaits & AWAITS_WRITES ? storage_waiting(s, EVERY_PATH) : 0;
    const bool on_survey = (e->stage->awaits & AWAITS_SURVEYS) && survey_is_under_way(e->lib);

    e->waiting_since_ms = e->awaited == writes + on_survey ? e->waiting_since_ms : now_ms;
    e->awaited = writes + on_survey;
    const int64_t waited_ms = now_ms - e->waiting_since_ms;
    if (writes > 0 && storage_file_health(s).failing) {
        return fail_at(e, "", storage_file_health(s).cause);
    }
    if (e->awaited > 0 && waited_ms > (on_survey ? LONGEST_SURVEY_MS : STORAGE_LONGEST_WAIT_MS)) {
        return MS_CANCELLED;
    }
    return MS_OK;
}

static ms_status advance(errand *e, int64_t now_ms)
{
    const stage *current = e->stage;
    ms_status status = e->worked;

    if (!e->working) {
        status = await_turn(e, now_ms);
        if (status != MS_OK || e->awaited > 0) {
            return status;
        }
        status = current->start != NULL ? current->start(e) : MS_OK;
        if (status == MS_OK && current->work != NULL) {
            e->working = true;
            e->worked = MS_CANCELLED;
            return MS_OK;
        }
    } else if (status == MS_UNREADABLE) {
        e->outcome.cause = e->place.cause;
    }
    e->working = false;
    status = status == MS_OK && current->finish != NULL ? current->finish(e) : status;
    e->stage += current->repeats && e->restored_share < 1 ? -1 : 1;
    return status;
}

errand_need errand_step(errand *e, int64_t now_ms)
{
    if (e->outcome.status == MS_OK && !e->stage->is_end) {
        e->outcome.status = advance(e, now_ms);
    }
    if (e->outcome.status == MS_OK && !e->stage->is_end) {
        return e->working ? ERRAND_WORK : ERRAND_STEP;
    }
    errand_abandon(e);
    /* One that failed would keep the library from telling ranks. */
    survey_destroy(e->survey);
    e->survey = NULL;
    return ERRAND_OVER;
}

void errand_work(errand *e, const atomic_bool *cancelled)
{
    e->place.cancelled = cancelled;
    const ms_status status = *cancelled ? MS_CANCELLED : e->stage->work(e);
    e->worked = status != MS_OK && *cancelled ? MS_CANCELLED : status;
    e->place.cancelled = NULL;
}

float errand_progress(const errand *e)
{
    int count = 0;

    if (e->source.index == NULL) {
        return e->restored_share;
    }
    game_index_rows(e->source.index, &count);
    return fminf((float)e->place.games_written / (float)(count + 1), 1);
}

bool errand_took_settings(const errand *e)
{
    return e->took_settings;
}

const errand_outcome *errand_outcome_of(const errand *e)
{
    return &e->outcome;
}

void errand_abandon(errand *e)
{
    if (e->outcome.began_adding) {
        restore_list_added(e->backup);
    }
}

void errand_destroy(errand *e)
{
    if (e != NULL) {
        restore_free(e->backup);
        backup_rewind(&e->reader);
        survey_destroy(e->survey);
        game_index_release(e->source.index);
        text_list_free(&e->outcome.saved.left_out);
        free(e);
    }
}
