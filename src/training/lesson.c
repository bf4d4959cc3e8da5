#include "training/lesson.h"

#include "text/pattern_guide.h"
#include "training/drill.h"
#include "training/picture.h"

#include <stdio.h>

static const lesson course[] = {
#include "training/lessons.def"
};

enum { LESSON_COUNT = sizeof course / sizeof *course };

int lesson_count(void)
{
    return LESSON_COUNT;
}

const lesson *lesson_at(int index)
{
    return &course[index];
}

const char *lesson_title(text_language language, const lesson *l)
{
    return l->title != NULL ? TR(language, l->title) : pattern_title(language, l->pattern);
}

int lesson_next(const progress_log *log, int index)
{
    for (int i = index + 1; i <= index + LESSON_COUNT; i++) {
        if (!progress_lesson_done(log, course[i % LESSON_COUNT].name)) {
            return i % LESSON_COUNT;
        }
    }
    return -1;
}

int lesson_done_count(const progress_log *log)
{
    int done = 0;

    for (int i = 0; i < LESSON_COUNT; i++) {
        done += progress_lesson_done(log, course[i].name);
    }
    return done;
}

progress_entry lesson_done_entry(const lesson *l, int day)
{
    progress_entry entry = {.kind = PROGRESS_LESSON_DONE, .day = day};

    snprintf(entry.lesson, sizeof entry.lesson, "%s", l->name);
    return entry;
}

static void add_mark(lesson_page *page, int cell, ms_role role)
{
    for (int i = 0; i < page->mark_count; i++) {
        if (page->marks[i].cell == cell) {
            return;
        }
    }
    if (page->mark_count < LESSON_MOST_MARKS) {
        page->marks[page->mark_count++] = (ms_mark){cell, role};
    }
}

static ms_status draw(const lesson *l, const char *picture, lesson_page *page)
{
    exercise *e = &page->exercise;
    const ms_status status = picture_read(picture, &e->layout, &e->view);

    e->question = l->question;
    e->pattern = l->pattern;
    for (int cell = 0; cell < ms_cell_count(e->view.size) && status == MS_OK; cell++) {
        const char drawn = picture_at(picture, e->view.size, cell);
        if (drawn == 'S' || (drawn == 'M' && page->mark_count == 0)) {
            e->key_cell = cell;
        }
        if (drawn == 'S' || drawn == 'M') {
            const ms_role role = drawn == 'S' ? MS_ROLE_SAFE : MS_ROLE_MINE;
            add_mark(page, cell, l->question == ASK_PROOF ? role : MS_ROLE_SHARED);
        }
    }
    return status;
}

static ms_status mark_clues(ms_solver *solver, lesson_page *page)
{
    ms_pattern_table table;
    const ms_status status = ms_patterns_find(solver, &page->exercise.view, &table);

    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < table.count; i++) {
        const ms_pattern_row *row = &table.rows[i];
        for (int c = 0; c < row->clue_count && row->pattern == page->exercise.pattern; c++) {
            add_mark(page, row->clues[c], MS_ROLE_CLUE);
        }
    }
    ms_pattern_table_free(&table);
    return MS_OK;
}

ms_status lesson_open(ms_solver *solver, const lesson *l, lesson_stage stage, int attempt,
                      text_language language, lesson_page *page)
{
    /* Odd, so that eight attempts go through all eight ways, the one that was shown last. */
    enum { WAYS = 8, WAY_STEP = 5 };
    lesson_page made = {0};
    ms_status status = l->pictures[stage] != NULL ? draw(l, l->pictures[stage], &made)
                       : stage == LESSON_TRY
                           ? drill_make(solver, l->pattern, l->seed, &made.exercise)
                           : drill_make_in_game(solver, l->pattern, l->seed, &made.exercise);

    if (status == MS_OK && stage == LESSON_SHOW) {
        made.sentence =
            l->idea != NULL ? TR(language, l->idea) : pattern_idea(language, l->pattern);
        status = l->question == ASK_PROOF ? mark_clues(solver, &made) : MS_OK;
    } else if (status == MS_OK) {
        made.sentence = exercise_task(language, &made.exercise);
        made.mark_count = 0;
        status = exercise_turn(&made.exercise, (attempt % WAYS + 1) * WAY_STEP % WAYS);
    }
    if (status != MS_OK) {
        exercise_free(&made.exercise);
        return status;
    }
    *page = made;
    return MS_OK;
}
