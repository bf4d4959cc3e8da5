/* What the player has done in training, as a log that is only ever appended to. The caller keeps
 * the bytes: it appends what progress_add writes, and reads the whole file back. The order of the
 * entries says what came first. */
#ifndef TRAINING_PROGRESS_H
#define TRAINING_PROGRESS_H

#include "minesweeper/formats.h"
#include "training/schedule.h"
#include "training/topic.h"

/* These values are stored. */
typedef enum {
    PROGRESS_FIRST_STEPS_DONE,
    PROGRESS_FIRST_STEPS_DECLINED,
    PROGRESS_LESSON_DONE,
    PROGRESS_ROUND,
    PROGRESS_PUZZLE,
    PROGRESS_LESSON_SKIPPED, /* by the placement */
    PROGRESS_PLACEMENT,      /* taken to its end */
    PROGRESS_LADDER,
    PROGRESS_EXERCISE /* answered, of a lesson that is not passed by it */
} progress_kind;

enum {
    PROGRESS_NAME_BYTES = 24,
    ROUND_MOST_ANSWERS = 65535,
    LADDER_HIGHEST_STORED = (1 << 24) - 1
};

typedef struct {
    int topic; /* as in topic.h */
    int answered;
    int right;       /* provably so */
    int32_t time_ms; /* from seeing each position to answering it, added up */
} round_score;

/* A moment of one of the player's games. */
typedef struct {
    uint64_t game_id;
    int event_index;
} puzzle_id;

typedef struct {
    progress_kind kind;
    int day;            /* the local date, as in formats/calendar.h */
    int64_t at_s;       /* in Unix seconds; 0 for an entry of version 1 */
    int exercises_done; /* of the lesson, after such an answer */
    union {
        int ladder_step;                  /* that an answer led to */
        char lesson[PROGRESS_NAME_BYTES]; /* its name */
        round_score round;
        struct {
            puzzle_id id;
            bool right;
        } puzzle;
    };
} progress_entry;

/* A zeroed one is empty. */
typedef struct {
    progress_entry *entries;
    int count;
    int capacity;
} progress_log;

/* A round beside the earlier ones on its topic. A pace is the time spent per right answer, so
 * that hasty clicking gains nothing; it is 0 where there is none. */
typedef struct {
    int percent;
    int32_t pace_ms;
    int earlier_rounds;
    int usual_percent; /* over the latest five of them */
    int32_t usual_pace_ms;
    int32_t best_pace_ms; /* among those with at least five right answers, and four in five right */
    bool is_best;         /* this is such a round, and beats an earlier one's best */
} round_standing;

/* Passes over damage and entries of later releases. Fails only for lack of memory. */
ms_status progress_read(ms_bytes bytes, progress_log *log);

/* Two computers' logs may have been joined, so this puts the entries in the order of their dates.
 * One from after today was made by a wrong clock, and keeps its place. Fails for lack of memory. */
ms_status progress_order(progress_log *log, int today);

/* Adds the entry to the log and its bytes to `out`, for the caller to append in one write.
 * MS_BAD_NUMBER, and no change, for an entry that makes no sense, such as an empty round. */
ms_status progress_add(progress_log *log, const progress_entry *entry, ms_buffer *out);

void progress_log_free(progress_log *log);

bool progress_has(const progress_log *log, progress_kind kind);

/* The latest entry that passes or skips this lesson, or NULL. */
const progress_entry *progress_of_lesson(const progress_log *log, const char *name);

/* The latest exercise of this lesson, unless it has been passed since; or NULL. */
const progress_entry *progress_in_lesson(const progress_log *log, const char *name);

schedule_card progress_card(const progress_log *log, puzzle_id id);

/* Call it before adding the round. */
round_standing progress_compare(const progress_log *log, round_score round);

#endif
