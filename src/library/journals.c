#include "library/journals.h"

#include "game/grow.h"
#include "library/replays.h"
#include "library/storage/values.h"

#include <string.h>

#define RENAMED_ENDING ".unranked.msr"

stored_name journals_path(uint64_t id, bool renamed)
{
    return stored_name_of(UNFINISHED_FOLDER "/", id, renamed ? RENAMED_ENDING : ".msr");
}

static void collect(void *context, const found_name *found)
{
    journal_list *list = context;
    journal j = {.written_us = found->written_us};
    const char *rest = stored_name_parse(found->name, &j.id);

    j.renamed = rest != NULL && strcmp(rest, RENAMED_ENDING) == 0;
    journal *journals = rest != NULL && (j.renamed || strcmp(rest, ".msr") == 0)
                            ? grow(list->journals, &list->capacity, list->count + 1, sizeof j)
                            : NULL;
    if (journals != NULL) {
        list->journals = journals;
        journals[list->count++] = j;
    }
}

static int newest_first(const void *a, const void *b)
{
    const int64_t first = ((const journal *)a)->written_us;
    const int64_t second = ((const journal *)b)->written_us;

    return (first < second) - (first > second);
}

journal_list journals_list(storage *s)
{
    journal_list list = {0};

    (void)storage_list_files(s, UNFINISHED_FOLDER, collect, &list);
    if (list.count > 1) {
        qsort(list.journals, (size_t)list.count, sizeof *list.journals, newest_first);
    }
    return list;
}

ms_status journals_read(storage *s, journal j, game_record *record, journal_end *end)
{
    ms_buffer bytes = {0};
    ms_status status =
        storage_read(s, journals_path(j.id, j.renamed).text, 0, MS_MAX_FILE_BYTES, &bytes, &bytes);

    status = status == MS_OK ? game_file_read(buffer_bytes(&bytes), record, end) : status;
    record->id = j.id;
    ms_buffer_free(&bytes);
    return status;
}

bool journals_is_damage(ms_status status)
{
    return status != MS_OK && status != MS_UNREADABLE && status != MS_MISSING &&
           status != MS_NO_MEMORY && status != MS_NEWER_VERSION;
}

stored_name journals_set_aside(storage *s, journal j)
{
    const stored_name path = journals_path(j.id, j.renamed);
    const stored_name aside = stored_name_of(UNFINISHED_FOLDER "/", j.id, ".damaged");

    storage_change(s, &(file_order){.change = {CHANGE_RENAME, path.text, .new_path = aside.text}});
    return stored_name_of("", j.id, ".damaged");
}

uint32_t journals_mark(storage *s, const char *key, uint64_t id)
{
    uint32_t mark = 0;

    storage_get_number(s, key, stored_name_of("", id, "").text, &mark);
    return mark;
}

game_standing journals_marked_standing(storage *s, journal j)
{
    const uint32_t mark = journals_mark(s, UNRANKED_KEY, j.id);
    return mark < STANDING_ASSISTED && !j.renamed ? (game_standing)mark : STANDING_ASSISTED;
}

journal_state journals_state(storage *s, const game_record *record)
{
    uint32_t ending = 0;
    const bool told = replays_committed_end(s, record->id, &ending);

    if (ending > record->ends_undone ||
        journals_mark(s, FINISHED_KEY, record->id) > record->ends_undone) {
        return JOURNAL_OUTLIVED;
    }
    return told ? JOURNAL_LIVE : JOURNAL_IN_DOUBT;
}

bool journals_has(storage *s, uint64_t id)
{
    game_record record = {0};
    const bool has = (journals_read(s, (journal){.id = id}, &record, NULL) == MS_OK ||
                      journals_read(s, (journal){id, .renamed = true}, &record, NULL) == MS_OK) &&
                     journals_state(s, &record) == JOURNAL_LIVE;

    record_free(&record);
    return has;
}
