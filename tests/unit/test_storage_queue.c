/* Changes that wait: their order, their failures, and what readers see meanwhile. */
#include "formats/bytes.h"
#include "formats/name.h"
#include "support/check.h"
#include "support/memory_storage.h"

#include <stdio.h>

static storage *held_storage(void)
{
    storage *s = memory_storage_create();

    memory_storage_hold(s);
    return s;
}

static void ask(storage *s, change_kind kind, const char *path, const char *text, const char *after)
{
    assert_true(
        storage_change(s, &(file_order){{kind, path, kind == CHANGE_RENAME ? text : NULL,
                                         name_bytes(kind != CHANGE_RENAME ? text : ""), false},
                                        .after = after}));
}

static void assert_reads(storage *s, const char *path, const char *expected)
{
    ms_buffer file = {0};

    assert_int_equal(storage_read(s, path, 0, 99, &file, &file), expected ? MS_OK : MS_MISSING);
    write_u8(&file, 0);
    assert_string_equal((const char *)file.data, expected != NULL ? expected : "");
    ms_buffer_free(&file);
}

static void add_name(void *context, const found_name *found)
{
    write_text(context, found->name);
}

static void assert_lists(storage *s, const char *expected)
{
    ms_buffer names = {0};

    assert_ok(storage_list_files(s, "f", add_name, &names));
    write_u8(&names, 0);
    assert_string_equal((const char *)names.data, expected);
    ms_buffer_free(&names);
}

static void lock(storage *s, const char *path)
{
    snprintf(memory_storage_disk(s)->locked, sizeof(disk_state){0}.locked, "%s", path);
}

TEST(a_read_sees_every_change_that_waits_and_waits_for_none)
{
    storage *s = held_storage();

    ask(s, CHANGE_REPLACE, "f/a", "old", NULL);
    ask(s, CHANGE_REPLACE, "f/b", "gone", NULL);
    ask(s, CHANGE_REPLACE, "f/c", "moved", NULL);
    assert_true(storage_wait(s, EVERY_PATH, 1));
    ask(s, CHANGE_APPEND, "f/a", "er", NULL);
    ask(s, CHANGE_REMOVE, "f/b", "", NULL);
    ask(s, CHANGE_APPEND, "f/c", " on", NULL);
    ask(s, CHANGE_RENAME, "f/c", "f/d", NULL);
    ask(s, CHANGE_REPLACE, "f/e", "new", NULL);
    ask(s, CHANGE_APPEND, "f/e", "est", NULL);
    for (int left = 6; left >= 0; left--) {
        assert_reads(s, "f/a", "older");
        assert_reads(s, "f/b", NULL);
        assert_reads(s, "f/c", NULL);
        assert_reads(s, "f/d", "moved on");
        assert_reads(s, "f/e", "newest");
        assert_int_equal(storage_waiting(s, EVERY_PATH), left);
        if (left == 6 || left == 0) {
            assert_lists(s, left > 0 ? "dae" : "ade");
        }
        assert_int_equal(storage_work(s), left > 0);
    }
    memory_storage_destroy(s);
}

TEST(a_failure_holds_up_only_what_depends_on_it_and_is_tried_until_it_works)
{
    storage *s = held_storage();

    lock(s, "f/a");
    ask(s, CHANGE_REPLACE, "f/a", "one", NULL);
    ask(s, CHANGE_APPEND, "f/a", " two", NULL);
    ask(s, CHANGE_REPLACE, "f/b", "dependent", "f/a");
    ask(s, CHANGE_REPLACE, "f/c", "free", NULL);
    assert_false(storage_wait(s, EVERY_PATH, 1));
    assert_null(memory_storage_file(s, "f/b"));
    assert_non_null(memory_storage_file(s, "f/c"));
    assert_true(storage_file_health(s).failing && storage_pause_ms(s) > 0);
    assert_holds(storage_file_health(s).cause.text, "Another program");
    lock(s, "");
    assert_true(storage_wait(s, EVERY_PATH, 1));
    assert_reads(s, "f/a", "one two");
    assert_true(!storage_file_health(s).failing && storage_pause_ms(s) < 0);
    memory_storage_destroy(s);
}

TEST(tidying_comes_last_but_keeps_its_files_order_and_is_tried_only_once)
{
    static const char *const files[] = {"f/a", "f/b", "f/c"};
    storage *s = held_storage();

    for (int i = 0; i < COUNT_OF(files); i++) {
        ask(s, CHANGE_REPLACE, files[i], "old", NULL);
    }
    assert_true(storage_wait(s, EVERY_PATH, 1));
    lock(s, "f/a");
    for (int i = 0; i < COUNT_OF(files); i++) {
        storage_change(s, &(file_order){{CHANGE_REMOVE, .path = files[i]}, .worth = WORTH_ONE_TRY});
    }
    ask(s, CHANGE_REPLACE, "f/d", "urgent", "f/");
    ask(s, CHANGE_REPLACE, "f/b", "again", NULL);
    assert_true(storage_work(s) && storage_waiting(s, "f/") == 1);
    assert_true(storage_wait(s, EVERY_PATH, 1));
    assert_lists(s, "abd");
    assert_true(storage_file_health(s).given_up == 1 && storage_file_health(s).alarms == 0);
    memory_storage_destroy(s);
}

TEST(a_moments_failure_raises_no_alarm_and_nor_do_six_seconds_for_what_can_be_made_again)
{
    for (int little = 0; little < 2; little++) {
        storage *s = held_storage();
        int waited_ms = 0;
        lock(s, "f/a");
        storage_change(s, &(file_order){{CHANGE_APPEND, "f/a", .bytes = name_bytes("x")},
                                        .worth = little ? WORTH_LITTLE : WORTH_KEEPING});
        while (storage_work(s) && storage_file_health(s).alarms == 0 && waited_ms < 60000) {
            waited_ms += storage_pause_ms(s);
            storage_retry(s);
        }
        assert_between(waited_ms, little ? 7000 : 200, little ? 12000 : 500);
        memory_storage_destroy(s);
    }
}

TEST(a_claim_is_let_go_only_after_the_changes_that_it_guards)
{
    storage *s = held_storage();
    storage *other = memory_storage_share(s);
    const storage_claim claim = storage_take_claim(s, "game");

    ask(s, CHANGE_REPLACE, "f/a", "saved", NULL);
    storage_release_claim(s, "game", claim, "f/a");
    assert_int_equal(storage_take_claim(other, "game"), 0);
    assert_int_equal(storage_take_claim(s, "game"), claim);
    storage_release_claim(s, "game", claim, "f/a");
    assert_true(storage_wait(s, EVERY_PATH, 1));
    assert_int_not_equal(storage_take_claim(other, "game"), 0);
    memory_storage_destroy(s);
    memory_storage_destroy(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_sees_every_change_that_waits_and_waits_for_none),
        cmocka_unit_test(a_failure_holds_up_only_what_depends_on_it_and_is_tried_until_it_works),
        cmocka_unit_test(tidying_comes_last_but_keeps_its_files_order_and_is_tried_only_once),
        cmocka_unit_test(
            a_moments_failure_raises_no_alarm_and_nor_do_six_seconds_for_what_can_be_made_again),
        cmocka_unit_test(a_claim_is_let_go_only_after_the_changes_that_it_guards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
