#include "training/progress.h"

#include "formats/envelope.h"

#include <stdlib.h>
#include <string.h>

#define PROGRESS_TAG "MSWT"
enum { WITH_TIME = 2, FORMAT_VERSION = WITH_TIME, MAX_ENTRY_BYTES = 1024, DAY_LIMIT = 1 << 24 };
enum { USUAL_ROUNDS = 5, RECORD_LEAST_RIGHT = 5, RECORD_LEAST_PERCENT = 80 };

static bool names_a_lesson(const progress_entry *entry)
{
    return entry->kind == PROGRESS_LESSON_DONE || entry->kind == PROGRESS_LESSON_SKIPPED ||
           entry->kind == PROGRESS_EXERCISE;
}

static bool makes_sense(const progress_entry *entry)
{
    const round_score *round = &entry->round;

    switch (entry->kind) {
    case PROGRESS_FIRST_STEPS_DONE:
    case PROGRESS_FIRST_STEPS_DECLINED:
    case PROGRESS_PLACEMENT:
        return true;
    case PROGRESS_LADDER:
        return entry->ladder_step > 0 && entry->ladder_step <= LADDER_HIGHEST_STORED;
    case PROGRESS_LESSON_DONE:
    case PROGRESS_LESSON_SKIPPED:
    case PROGRESS_EXERCISE:
        return entry->lesson[0] != '\0' && memchr(entry->lesson, 0, sizeof entry->lesson) != NULL;
    case PROGRESS_ROUND:
        return round->topic >= 0 && round->topic <= TOPIC_PRACTISE && round->answered > 0 &&
               round->answered <= ROUND_MOST_ANSWERS && round->right >= 0 &&
               round->right <= round->answered && round->time_ms >= 0;
    case PROGRESS_PUZZLE:
        return entry->puzzle.id.event_index >= 0;
    }
    return false;
}

static void write_entry(const progress_entry *entry, ms_buffer *out)
{
    const size_t start = envelope_begin(out, PROGRESS_TAG, FORMAT_VERSION);

    write_u8(out, (int)entry->kind);
    write_uint(out, (uint64_t)entry->day, 3);
    write_uint(out, (uint64_t)entry->at_s, 5);
    if (entry->kind == PROGRESS_EXERCISE) {
        write_u8(out, entry->exercises_done);
    }
    if (entry->kind == PROGRESS_LADDER) {
        write_uint(out, (uint64_t)entry->ladder_step, 3);
    } else if (names_a_lesson(entry)) {
        write_counted_text(out, entry->lesson);
    } else if (entry->kind == PROGRESS_ROUND) {
        write_u8(out, entry->round.topic);
        write_u16(out, entry->round.answered);
        write_u16(out, entry->round.right);
        write_uint(out, (uint64_t)entry->round.time_ms, 4);
    } else if (entry->kind == PROGRESS_PUZZLE) {
        write_uint(out, entry->puzzle.id.game_id, 8);
        write_uint(out, (uint64_t)entry->puzzle.id.event_index, 4);
        write_u8(out, entry->puzzle.right);
    }
    envelope_close(out, start);
}

static bool read_entry(reader *in, progress_entry *entry)
{
    memset(entry, 0, sizeof *entry);
    entry->kind = (progress_kind)read_u8(in);
    entry->day = read_u24(in);
    entry->at_s = envelope_version(in) >= WITH_TIME ? (int64_t)read_uint(in, 5) : 0;
    entry->exercises_done = entry->kind == PROGRESS_EXERCISE ? read_u8(in) : 0;
    if (entry->kind == PROGRESS_LADDER) {
        entry->ladder_step = read_u24(in);
    } else if (names_a_lesson(entry)) {
        const ms_bytes name = read_counted_text(in);
        if (name.size > 0 && name.size < sizeof entry->lesson) {
            memcpy(entry->lesson, name.data, name.size);
        }
    } else if (entry->kind == PROGRESS_ROUND) {
        entry->round.topic = read_u8(in);
        entry->round.answered = read_u16(in);
        entry->round.right = read_u16(in);
        entry->round.time_ms = (int32_t)(read_uint(in, 4) & INT32_MAX);
    } else if (entry->kind == PROGRESS_PUZZLE) {
        entry->puzzle.id.game_id = read_uint(in, 8);
        entry->puzzle.id.event_index = (int)(read_uint(in, 4) & INT32_MAX);
        entry->puzzle.right = read_u8(in) != 0;
    }
    return !in->truncated && makes_sense(entry);
}

static bool make_room(progress_log *log)
{
    if (log->count == log->capacity) {
        const int capacity = log->capacity * 2 + 64;
        progress_entry *grown = realloc(log->entries, (size_t)capacity * sizeof *grown);
        if (grown == NULL) {
            return false;
        }
        log->entries = grown;
        log->capacity = capacity;
    }
    return true;
}

ms_status progress_read(ms_bytes bytes, progress_log *log)
{
    progress_log result = {0};
    reader in = {.bytes = bytes};

    while (in.at < bytes.size) {
        const size_t start = in.at;
        reader contents;
        if (!make_room(&result)) {
            progress_log_free(&result);
            return MS_NO_MEMORY;
        }
        const ms_status status =
            envelope_open(&in, PROGRESS_TAG, FORMAT_VERSION, MAX_ENTRY_BYTES, &contents);
        if (status == MS_OK) {
            result.count += read_entry(&contents, &result.entries[result.count]);
        } else if (status != MS_NEWER_VERSION) {
            in = (reader){bytes, start + 1, false};
        }
    }
    *log = result;
    return MS_OK;
}

typedef struct {
    int day;
    int place;
    progress_entry entry;
} placed_entry;

static int by_day(const void *a, const void *b)
{
    const placed_entry *first = a;
    const placed_entry *second = b;

    return first->day != second->day ? first->day - second->day : first->place - second->place;
}

ms_status progress_order(progress_log *log, int today)
{
    placed_entry *placed = malloc(((size_t)log->count + 1) * sizeof *placed);
    int day = 0;

    if (placed == NULL) {
        return MS_NO_MEMORY;
    }
    for (int i = 0; i < log->count; i++) {
        day = log->entries[i].day <= today ? log->entries[i].day : day;
        placed[i] = (placed_entry){day, i, log->entries[i]};
    }
    qsort(placed, (size_t)log->count, sizeof *placed, by_day);
    for (int i = 0; i < log->count; i++) {
        log->entries[i] = placed[i].entry;
    }
    free(placed);
    return MS_OK;
}

ms_status progress_add(progress_log *log, const progress_entry *entry, ms_buffer *out)
{
    progress_entry kept = *entry;

    if (!makes_sense(entry)) {
        return MS_BAD_NUMBER;
    }
    /* A wild clock must not cost the entry. */
    kept.day = kept.day < 0 ? 0 : kept.day < DAY_LIMIT ? kept.day : DAY_LIMIT - 1;
    kept.at_s = kept.at_s > 0 && kept.at_s >> 40 == 0 ? kept.at_s : 0;
    write_entry(&kept, out);
    if (out->failed || !make_room(log)) {
        return MS_NO_MEMORY;
    }
    log->entries[log->count++] = kept;
    return MS_OK;
}

void progress_log_free(progress_log *log)
{
    free(log->entries);
    *log = (progress_log){0};
}

bool progress_has(const progress_log *log, progress_kind kind)
{
    for (int i = 0; i < log->count; i++) {
        if (log->entries[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static const progress_entry *latest_of_lesson(const progress_log *log, const char *name,
                                              progress_kind other_than)
{
    for (int i = log->count - 1; i >= 0; i--) {
        const progress_entry *entry = &log->entries[i];
        if (names_a_lesson(entry) && entry->kind != other_than &&
            strcmp(entry->lesson, name) == 0) {
            return entry;
        }
    }
    return NULL;
}

const progress_entry *progress_of_lesson(const progress_log *log, const char *name)
{
    return latest_of_lesson(log, name, PROGRESS_EXERCISE);
}

const progress_entry *progress_in_lesson(const progress_log *log, const char *name)
{
    const progress_entry *latest = latest_of_lesson(log, name, PROGRESS_LESSON_SKIPPED);
    return latest != NULL && latest->kind == PROGRESS_EXERCISE ? latest : NULL;
}

schedule_card progress_card(const progress_log *log, puzzle_id id)
{
    schedule_card card = {0};

    for (int i = 0; i < log->count; i++) {
        const progress_entry *entry = &log->entries[i];
        if (entry->kind == PROGRESS_PUZZLE && entry->puzzle.id.game_id == id.game_id &&
            entry->puzzle.id.event_index == id.event_index) {
            card = schedule_answer(card, entry->puzzle.right, entry->day);
        }
    }
    return card;
}

static int percent_of(int right, int answered)
{
    return answered > 0 ? right * 100 / answered : 0;
}

static int32_t pace_of(int64_t time_ms, int right)
{
    const int64_t pace_ms = right > 0 ? time_ms / right : 0;

    return pace_ms < INT32_MAX ? (int32_t)pace_ms : INT32_MAX;
}

static bool beats(round_score round, int32_t best_pace_ms)
{
    return round.right >= RECORD_LEAST_RIGHT &&
           percent_of(round.right, round.answered) >= RECORD_LEAST_PERCENT &&
           (best_pace_ms == 0 || pace_of(round.time_ms, round.right) < best_pace_ms);
}

round_standing progress_compare(const progress_log *log, round_score round)
{
    round_standing standing = {.percent = percent_of(round.right, round.answered),
                               .pace_ms = pace_of(round.time_ms, round.right)};
    int64_t time_ms = 0;
    int answered = 0;
    int right = 0;

    for (int i = log->count - 1; i >= 0; i--) {
        const round_score *earlier = &log->entries[i].round;
        if (log->entries[i].kind != PROGRESS_ROUND || earlier->topic != round.topic) {
            continue;
        }
        if (standing.earlier_rounds++ < USUAL_ROUNDS) {
            time_ms += earlier->time_ms;
            answered += earlier->answered;
            right += earlier->right;
        }
        if (beats(*earlier, standing.best_pace_ms)) {
            standing.best_pace_ms = pace_of(earlier->time_ms, earlier->right);
        }
    }
    standing.usual_percent = percent_of(right, answered);
    standing.usual_pace_ms = pace_of(time_ms, right);
    standing.is_best = standing.best_pace_ms > 0 && beats(round, standing.best_pace_ms);
    return standing;
}
