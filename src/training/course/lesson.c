#include "training/course/lesson.h"

#include "coach/proof/walkthrough.h"
#include "text/pattern_guide.h"
#include "training/picture.h"

#include <stdio.h>
#include <string.h>

static const lesson course[] = {
#include "training/course/lessons.def"
};

enum { LESSON_COUNT = sizeof course / sizeof *course, MOST_STAGES = 5, MOST_PICTURED_CELLS = 64 };

static const struct {
    const char *title;
    uint8_t sides[MOST_STAGES + 1]; /* of its exercises, up to a 0 */
} chapters[CHAPTER_COUNT] = {{N_("One number at a time"), {6, 6, 7, 9}},
                             {N_("Two numbers together"), {6, 6, 7, 8, 9}},
                             {N_("Along a wall"), {6, 6, 8, 9}},
                             {N_("Take away the known mines"), {6, 6, 8, 11, 16}},
                             {N_("Gaps, corners and chains"), {6, 6, 8, 11, 16}},
                             {N_("The endgame"), {6, 6, 8, 11, 16}},
                             {N_("When you must guess"), {6, 6, 7, 8}},
                             {N_("Playing without flags"), {6, 6, 8, 11, 16}},
                             /* These are the first levels of the click puzzles. */
                             {N_("Fewer clicks"), {5, 6, 6, 7}}};

const char *chapter_title(text_language language, chapter c)
{
    return TR(language, chapters[c].title);
}

int chapter_first_lesson(chapter c)
{
    int index = 0;

    while (index < LESSON_COUNT && course[index].chapter < c) {
        index++;
    }
    return index;
}

int lesson_count(void)
{
    return LESSON_COUNT;
}

const lesson *lesson_at(int index)
{
    return &course[index];
}

int lesson_named(const char *name)
{
    int index = LESSON_COUNT - 1;

    while (index > NO_LESSON && strcmp(course[index].name, name) != 0) {
        index--;
    }
    return index;
}

int lesson_of_pattern(ms_pattern pattern)
{
    int index = LESSON_COUNT - 1;

    while (index > NO_LESSON && course[index].topic != (int)pattern) {
        index--;
    }
    return index;
}

const char *lesson_title(text_language language, const lesson *l)
{
    return l->title != NULL ? TR(language, l->title) : topic_title(language, l->topic);
}

const char *lesson_idea(text_language language, const lesson *l)
{
    return l->idea != NULL ? TR(language, l->idea)
                           : pattern_idea(language, topic_pattern(l->topic));
}

const char *lesson_reminder(text_language language, const lesson *l)
{
    if (question_is_guess(topic_question(l->topic))) {
        return TR(language, "Work out each way that the mines could lie, and compare the cells.");
    }
    return l->topic < MS_PATTERN_COUNT ? pattern_idea(language, (ms_pattern)l->topic)
                                       : lesson_idea(language, l);
}

phrase lesson_also_called(text_language language, const lesson *l)
{
    if (l->topic == TOPIC_CHORD || l->topic == TOPIC_COIN_TOSS) {
        return SAY(language, l->topic == TOPIC_CHORD ? N_("Also called a chord.")
                                                     : N_("Also called a 50/50."));
    }
    return pattern_also_called(language, l->topic < MS_PATTERN_COUNT ? (ms_pattern)l->topic
                                                                     : MS_PATTERN_NONE);
}

const char *lesson_emblem(const lesson *l)
{
    return l->emblem != NULL ? l->emblem : pattern_picture((ms_pattern)l->topic);
}

bool lesson_is_done(const progress_log *log, int index)
{
    return progress_of_lesson(log, course[index].name) != NULL;
}

int lesson_first_not_done(const progress_log *log)
{
    for (int index = 0; index < LESSON_COUNT; index++) {
        if (!lesson_is_done(log, index)) {
            return index;
        }
    }
    return NO_LESSON;
}

int chapter_done_count(const progress_log *log, chapter c)
{
    int done = 0;

    for (int index = 0; index < LESSON_COUNT; index++) {
        done += course[index].chapter == c && lesson_is_done(log, index);
    }
    return done;
}

progress_entry lesson_entry(const lesson *l, progress_kind kind)
{
    progress_entry entry = {.kind = kind};

    snprintf(entry.lesson, sizeof entry.lesson, "%s", l->name);
    return entry;
}

static ms_status draw(const lesson *l, const char *picture, exercise *e)
{
    const ms_status status = picture_read(picture, &e->layout, &e->view);

    e->question = topic_question(l->topic);
    e->pattern = topic_pattern(l->topic);
    e->key_cell = MS_NO_CELL;
    for (int cell = 0; cell < ms_cell_count(e->view.size) && status == MS_OK; cell++) {
        const char drawn = picture_at(picture, e->view.size, cell);
        if (e->question == ASK_CHORD
                ? exercise_chord_opens(&e->view, cell) > 1
                : drawn == 'S' || (drawn == 'M' && e->key_cell == MS_NO_CELL)) {
            e->key_cell = cell;
        }
    }
    if (status != MS_OK) {
        exercise_free(e);
    }
    return status;
}

static void add_mark(lesson_example *example, int cell, ms_role role)
{
    if (example->mark_count < LESSON_MOST_MARKS) {
        example->marks[example->mark_count++] = (ms_mark){cell, role};
    }
}

ms_status lesson_show(ms_solver *solver, const lesson *l, lesson_example *example)
{
    const bool is_guess = question_is_guess(topic_question(l->topic));
    const ms_view *view = &example->exercise.view;
    bool wanted[MOST_PICTURED_CELLS] = {false};

    *example = (lesson_example){0};
    ms_status status = draw(l, l->picture, &example->exercise);
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        const char drawn = picture_at(l->picture, view->size, cell);
        const ms_role role = drawn == 'S' ? MS_ROLE_SAFE : MS_ROLE_MINE;
        wanted[cell] = drawn == 'S' || drawn == 'M';
        if (wanted[cell]) {
            add_mark(example, cell, is_guess ? MS_ROLE_SHARED : role);
        }
    }
    if (status == MS_OK && !is_guess) {
        status = walkthrough_find(solver, view, wanted, &example->steps);
    }
    for (int i = 0; i < example->steps.clue_count; i++) {
        add_mark(example, example->steps.clues[i], MS_ROLE_CLUE);
    }
    return status;
}

void lesson_example_free(lesson_example *example)
{
    exercise_free(&example->exercise);
    ms_proof_free(&example->steps);
}

int lesson_exercise_count(const lesson *l)
{
    return (int)strlen((const char *)chapters[l->chapter].sides);
}

ms_status lesson_exercise(ms_solver *solver, const lesson *l, int stage, bool again, uint64_t seed,
                          exercise *e)
{
    return stage == 0 && !again && l->first_exercise != NULL
               ? draw(l, l->first_exercise, e)
               : topic_make(solver, l->topic, chapters[l->chapter].sides[stage], seed, e);
}

const char *lesson_task(text_language language, const lesson *l, const exercise *e)
{
    switch (l->topic) {
    case MS_PATTERN_ALL_MINES:
    case MS_PATTERN_1_2:
    case MS_PATTERN_1_2_PLUS:
        return TR(language, "Flag a cell that must be a mine.");
    case MS_PATTERN_ALL_SAFE:
    case MS_PATTERN_1_1:
    case MS_PATTERN_1_1_PLUS:
    case MS_PATTERN_1_1R:
        return TR(language, "Open a cell that must be safe.");
    default:
        return exercise_task(language, e);
    }
}
