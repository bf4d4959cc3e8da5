#include "formats/envelope.h"
#include "support/boards.h"
#include "training/progress.h"

enum { DAY = 20812 };

static const progress_entry sample[] = {
    {.kind = PROGRESS_FIRST_STEPS_DECLINED, .day = DAY},
    {.kind = PROGRESS_FIRST_STEPS_DONE, .day = DAY},
    {.kind = PROGRESS_LESSON_DONE, .day = DAY, .lesson = "1-2-1"},
    {.kind = PROGRESS_ROUND, .day = DAY, .round = {3, 12, 10, 50000}},
    {.kind = PROGRESS_PUZZLE, .day = DAY, .puzzle = {{0x1122334455667788, 321}, true}}};

static void append(ms_buffer *file, const progress_entry *entries, int count)
{
    progress_log log = {0};

    for (int i = 0; i < count; i++) {
        assert_ok(progress_add(&log, &entries[i], file));
    }
    progress_log_free(&log);
}

static int count_entries(const ms_buffer *file)
{
    progress_log log;

    assert_ok(progress_read(buffer_bytes(file), &log));
    const int count = log.count;
    progress_log_free(&log);
    return count;
}

TEST(sample_of_version_1_opens_whole)
{
    ms_buffer stored = read_whole(FIXTURES "/stored-v1", "training.log");
    progress_log log = {0};

    assert_false(progress_has(&log, PROGRESS_FIRST_STEPS_DECLINED));
    assert_ok(progress_read(buffer_bytes(&stored), &log));
    assert_true(progress_has(&log, PROGRESS_FIRST_STEPS_DECLINED));
    assert_int_equal(log.count, COUNT_OF(sample));
    assert_int_equal(progress_of_lesson(&log, "1-2-1")->at_s, 0);
    assert_null(progress_of_lesson(&log, "1-2"));
    assert_int_equal(progress_compare(&log, sample[3].round).usual_pace_ms, 5000);
    assert_int_equal(progress_card(&log, sample[4].puzzle.id).asked_day, DAY);
    assert_int_equal(progress_card(&log, (puzzle_id){0x1122334455667788, 322}).box, 0);
    progress_log_free(&log);
    ms_buffer_free(&stored);
}

TEST(sample_of_version_2_opens_whole_and_is_what_we_write)
{
    static const progress_entry newer[] = {
        {PROGRESS_LESSON_SKIPPED, DAY, 1798027200, .lesson = "1-1"},
        {PROGRESS_PLACEMENT, DAY, .at_s = 1798027201},
        {PROGRESS_LADDER, DAY, 1798027202, .ladder_step = 70000},
        {PROGRESS_EXERCISE, DAY, 1798027203, 3, .lesson = "1-1"}};
    ms_buffer stored = read_whole(FIXTURES "/stored-training", "training-v2.log");
    ms_buffer written = {0};
    progress_log log = {0};

    assert_ok(progress_read(buffer_bytes(&stored), &log));
    assert_int_equal(log.count, COUNT_OF(sample) + COUNT_OF(newer));
    assert_int_equal(progress_of_lesson(&log, "1-1")->at_s, newer[0].at_s);
    assert_int_equal(log.entries[log.count - 2].ladder_step, 70000);
    assert_int_equal(progress_in_lesson(&log, "1-1")->exercises_done, 3);
    append(&written, sample, COUNT_OF(sample));
    append(&written, newer, COUNT_OF(newer));
    assert_int_equal(written.size, stored.size);
    assert_memory_equal(written.data, stored.data, stored.size);
    progress_log_free(&log);
    ms_buffer_free(&written);
    ms_buffer_free(&stored);
}

TEST(kill_during_a_write_costs_only_that_entry)
{
    for (size_t lost = 1; lost < 30; lost++) {
        ms_buffer file = {0};
        append(&file, sample, COUNT_OF(sample));
        file.size -= lost;
        append(&file, sample, COUNT_OF(sample));
        assert_int_equal(count_entries(&file), 2 * COUNT_OF(sample) - 1);
        ms_buffer_free(&file);
    }
}

TEST(damaged_byte_costs_one_entry)
{
    ms_buffer file = {0};

    append(&file, sample, COUNT_OF(sample));
    for (size_t at = 0; at < file.size; at++) {
        file.data[at] ^= 0x41;
        assert_int_equal(count_entries(&file), COUNT_OF(sample) - 1);
        file.data[at] ^= 0x41;
    }
    ms_buffer_free(&file);
}

TEST(entries_of_later_releases_are_passed_over)
{
    ms_buffer file = {0};

    for (int version = 1; version <= 2; version++) {
        const size_t start = envelope_begin(&file, "MSWT", version);
        write_u8(&file, version == 1 ? 99 : PROGRESS_FIRST_STEPS_DONE);
        write_uint(&file, DAY, 3);
        envelope_close(&file, start);
    }
    append(&file, sample, 1);
    assert_int_equal(count_entries(&file), 1);
    ms_buffer_free(&file);
}

TEST(empty_round_is_refused)
{
    progress_log log = {0};
    ms_buffer file = {0};

    assert_int_equal(progress_add(&log, &(progress_entry){.kind = PROGRESS_ROUND}, &file),
                     MS_BAD_NUMBER);
    assert_true(log.count == 0 && file.size == 0);
}

TEST(right_answers_wait_longer_each_time_until_the_card_is_learnt)
{
    static const int waits[] = {1, 3, 7, 14, 30};
    schedule_card card = schedule_answer((schedule_card){4, DAY}, false, DAY);
    int day = DAY;

    assert_int_equal(schedule_overdue((schedule_card){0}, DAY), 0);
    for (int i = 0; i < COUNT_OF(waits); i++) {
        day += waits[i];
        assert_int_equal(schedule_overdue(card, day - 1), -1);
        assert_int_equal(schedule_overdue(card, day), 0);
        card = schedule_answer(card, true, day);
    }
    assert_true(schedule_overdue(card, day + 9999) < 0 && schedule_overdue(card, 0) < 0);
}

TEST(same_answer_from_two_windows_moves_a_card_once)
{
    const schedule_card once = schedule_answer((schedule_card){2, DAY - 3}, true, DAY);

    assert_int_equal(once.box, 3);
    assert_int_equal(schedule_answer(once, true, DAY).box, 3);
}

TEST(joined_logs_go_by_date_but_an_entry_from_the_future_keeps_its_place)
{
    static const int days[] = {100, 101, 9000, 104, 90, 101};
    static const int order[] = {4, 0, 1, 2, 5, 3};
    progress_log log = {0};
    ms_buffer file = {0};

    for (int i = 0; i < COUNT_OF(days); i++) {
        const progress_entry answer = {PROGRESS_PUZZLE, days[i], .puzzle = {{1, i}, true}};
        assert_ok(progress_add(&log, &answer, &file));
    }
    assert_ok(progress_order(&log, 104));
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(log.entries[i].puzzle.id.event_index, order[i]);
    }
    progress_log_free(&log);
    ms_buffer_free(&file);
}

TEST(clock_set_back_neither_strands_a_card_nor_promotes_it)
{
    const schedule_card future = {3, DAY + 3650};
    const schedule_card asked = schedule_answer(future, true, DAY);

    assert_int_equal(schedule_overdue(future, DAY), 0);
    assert_int_equal(asked.box, 3);
    assert_int_equal(schedule_overdue(asked, DAY), -7);
    assert_true(schedule_overdue(asked, DAY - 1) < 0);
}

TEST(round_is_compared_with_its_own_topic_and_haste_sets_no_record)
{
    progress_entry entries[] = {{.kind = PROGRESS_ROUND, .round = {1, 10, 10, 40000}},
                                {.kind = PROGRESS_ROUND, .round = {2, 50, 50, 50000}},
                                {.kind = PROGRESS_ROUND, .round = {1, 70, 30, 60000}}};
    const progress_log log = {entries, 3, 3};
    const round_standing s = progress_compare(&log, (round_score){1, 20, 18, 54000});

    assert_true(s.percent == 90 && s.pace_ms == 3000 && s.earlier_rounds == 2);
    assert_true(s.usual_percent == 50 && s.usual_pace_ms == 2500);
    assert_true(s.best_pace_ms == 4000 && s.is_best);
    assert_false(progress_compare(&log, (round_score){1, 90, 60, 60000}).is_best);
    assert_false(progress_compare(&log, (round_score){3, 20, 18, 54000}).is_best);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sample_of_version_1_opens_whole),
        cmocka_unit_test(sample_of_version_2_opens_whole_and_is_what_we_write),
        cmocka_unit_test(kill_during_a_write_costs_only_that_entry),
        cmocka_unit_test(damaged_byte_costs_one_entry),
        cmocka_unit_test(entries_of_later_releases_are_passed_over),
        cmocka_unit_test(empty_round_is_refused),
        cmocka_unit_test(right_answers_wait_longer_each_time_until_the_card_is_learnt),
        cmocka_unit_test(same_answer_from_two_windows_moves_a_card_once),
        cmocka_unit_test(joined_logs_go_by_date_but_an_entry_from_the_future_keeps_its_place),
        cmocka_unit_test(clock_set_back_neither_strands_a_card_nor_promotes_it),
        cmocka_unit_test(round_is_compared_with_its_own_topic_and_haste_sets_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
