#include "training/ladder.h"

#include "training/drill.h"

#include <string.h>

enum { MOST_TOPICS = 6, ENDLESS_GRADES = 4, SMALLEST_SIDE = 6, SIDE_PER_STEP = 2 };

static const struct {
    const char *title;
    uint8_t topics[MOST_TOPICS + 1]; /* up to a 0 */
} grades[GRADE_COUNT] = {
    {N_("One number at a time"), {MS_PATTERN_ALL_MINES, MS_PATTERN_ALL_SAFE}},
    {N_("Two numbers together"),
     {MS_PATTERN_1_1, MS_PATTERN_1_1_PLUS, MS_PATTERN_1_2, MS_PATTERN_1_2C, MS_PATTERN_1_2_1,
      MS_PATTERN_1_2_2_1}},
    {N_("Take away the known mines"),
     {MS_PATTERN_1_1R, MS_PATTERN_1_2R, MS_PATTERN_1_2_1R, MS_PATTERN_1_2_2_1R}},
    {N_("Gaps and corners"),
     {MS_PATTERN_HOLE, MS_PATTERN_TRIANGLE, MS_PATTERN_1_3_1_CORNER, MS_PATTERN_2_2_2_CORNER,
      MS_PATTERN_1_2_1_APART}},
    {N_("A chain of numbers"), {MS_PATTERN_CHAIN}},
    {N_("A long chain"), {TOPIC_LONG_CHAIN}},
    {N_("Counting the mines left"), {MS_PATTERN_MINE_COUNT}},
    {N_("The best guess"), {TOPIC_SAFEST_CELL, TOPIC_USEFUL_GUESS}}};

ladder_place ladder_place_of(const progress_log *log)
{
    ladder_place place = {1, 0, 0};

    for (int i = 0; i < log->count; i++) {
        if (log->entries[i].kind == PROGRESS_LADDER) {
            place.answers++;
            place.step = log->entries[i].ladder_step;
            place.highest = place.step > place.highest ? place.step : place.highest;
        }
    }
    return place;
}

int ladder_step_after(int step, bool right)
{
    return right ? step + (step < LADDER_HIGHEST_STORED) : step - (step > 1);
}

ladder_grade ladder_grade_of_step(int step)
{
    return (ladder_grade)(step <= LADDER_GRADED_STEPS
                              ? (step - 1) / LADDER_STEPS_PER_GRADE
                              : GRADE_COUNT - ENDLESS_GRADES +
                                    (step - LADDER_GRADED_STEPS - 1) % ENDLESS_GRADES);
}

static bool is_at_most(ms_pattern pattern, ms_pattern hardest)
{
    return ms_pattern_harder(pattern, hardest) == hardest;
}

ladder_grade ladder_grade_of_proof(ms_pattern pattern, int clue_count)
{
    if (pattern == MS_PATTERN_MINE_COUNT) {
        return GRADE_MINE_TOTAL;
    }
    if (!is_at_most(pattern, MS_PATTERN_1_2_1_APART)) {
        return pattern == MS_PATTERN_CHAIN && clue_count < DRILL_LONG_CHAIN ? GRADE_CHAIN
                                                                            : GRADE_LONG_CHAIN;
    }
    return (ladder_grade)(!is_at_most(pattern, MS_PATTERN_ALL_SAFE) +
                          !is_at_most(pattern, MS_PATTERN_1_2_2_1) +
                          !is_at_most(pattern, MS_PATTERN_1_2_2_1R));
}

const char *ladder_grade_title(text_language language, ladder_grade grade)
{
    return TR(language, grades[grade].title);
}

static ms_status grade_position(ms_solver *solver, const exercise *e, ladder_grade *grade)
{
    ms_pattern_table table = {0};
    exercise flagged;
    ms_status status = exercise_copy(&flagged, e);

    if (status == MS_OK && e->question == ASK_SAFE_CELL) {
        exercise_flag_obvious_mines(&flagged);
    }
    status = status == MS_OK ? ms_patterns_find(solver, &flagged.view, &table) : status;
    *grade = GRADE_BEST_GUESS;
    for (int i = 0; i < table.count; i++) {
        const ladder_grade own =
            ladder_grade_of_proof(table.rows[i].pattern, table.rows[i].clue_count);
        *grade = own < *grade ? own : *grade;
    }
    ms_pattern_table_free(&table);
    exercise_free(&flagged);
    return status;
}

ms_status ladder_make(ms_solver *solver, int step, bool without_flags, uint64_t seed, exercise *e)
{
    const ladder_grade wanted = ladder_grade_of_step(step);
    const uint8_t *topics = grades[wanted].topics;
    const int rung =
        step <= LADDER_GRADED_STEPS ? (step - 1) % LADDER_STEPS_PER_GRADE : LADDER_STEPS_PER_GRADE;
    ms_random random = ms_random_from_seed(seed);

    for (;;) {
        const int topic = topics[ms_random_below(&random, (int)strlen((const char *)topics))];
        ladder_grade grade = wanted;
        exercise made = {0};
        ms_status status =
            topic_make(solver, without_flags ? topic_without_flags(topic) : topic,
                       SMALLEST_SIDE + SIDE_PER_STEP * rung, ms_random_next(&random), &made);
        status = status == MS_OK ? grade_position(solver, &made, &grade) : status;
        if (status == MS_OK && grade == wanted) {
            *e = made;
            return MS_OK;
        }
        exercise_free(&made);
        if (status != MS_OK) {
            return status;
        }
    }
}
