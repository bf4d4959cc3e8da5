#include "formats/name.h"
#include "support/check.h"
#include "text/errors.h"

TEST(english_comes_first_and_each_language_is_found_by_its_tag)
{
    assert_ptr_equal(text_language_at(0), text_english);
    assert_true(text_language_count() >= 2);
    for (int i = 0; i < text_language_count(); i++) {
        assert_ptr_equal(text_language_for(text_language_tag(text_language_at(i))),
                         text_language_at(i));
    }
}

TEST(tag_finds_the_closest_language_or_else_english)
{
    text_language chinese = text_language_for("zh-CN");

    assert_string_equal(text_language_name(chinese), "简体中文");
    assert_int_equal(text_language_charset(chinese), 134);
    assert_ptr_equal(text_language_for("ZH_sg"), chinese);
    assert_ptr_equal(text_language_for("zh"), chinese);
    assert_ptr_equal(text_language_for("zha"), text_english);
    assert_ptr_equal(text_language_for("z"), text_english);
    assert_ptr_equal(text_language_for(""), text_english);
    assert_null(text_language_font(text_english));
}

TEST(english_has_two_forms_and_hides_contexts)
{
    assert_string_equal(SAY_COUNT(text_english, 1, "a {0}", "some {0}s", "mine").text, "a mine");
    assert_string_equal(SAY_COUNT(text_english, 0, "a {0}", "some {0}s", "mine").text,
                        "some mines");
    assert_string_equal(SAY_IN(text_english, "verb", "Flag {0}", "it").text, "Flag it");
    assert_string_equal(TR(text_english, N_IN("verb", "Flag")), "Flag");
}

TEST(sentences_join_as_the_language_does_and_skip_an_empty_side)
{
    assert_string_equal(text_sentences(text_english, "A.", "B.").text, "A. B.");
    assert_string_equal(text_sentences(text_language_for("zh"), "甲。", "乙。").text, "甲。乙。");
    assert_string_equal(text_fields(text_english, "", "b").text, "b");
}

TEST(latin_and_cyrillic_initials_are_capitalised)
{
    static const char *const pairs[][2] = {
        {"the", "The"}, {"él", "Él"}, {"¿ñu?", "¿Ñu?"}, {"÷", "÷"},   {"поле", "Поле"},
        {"ряд", "Ряд"}, {"ёж", "Ёж"}, {"Яма", "Яма"},   {"雷", "雷"}, {"", ""}};

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(text_capitalise(text_copy(pairs[i][0])).text, pairs[i][1]);
    }
}

TEST(players_text_stays_text_and_is_cut_between_characters)
{
    char long_name[1201] = "";

    for (size_t at = 0; at < 1200; at += 3) {
        memcpy(long_name + at, "雷", 4);
    }
    assert_string_equal(SAY(text_english, "{0}: {1}", "{1} %s", "x").text, "{1} %s: x");
    assert_true(name_is_utf8(name_bytes(SAY(text_english, "a{0}", long_name).text)));
    assert_true(name_is_utf8(name_bytes(SAY(text_english, "ab{0}", long_name).text)));
}

TEST(each_failure_has_words)
{
    for (ms_status status = MS_NO_MEMORY; status <= MS_TOO_LONG; status++) {
        assert_true(explain_status(text_english, status).text[0] != '\0');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_comes_first_and_each_language_is_found_by_its_tag),
        cmocka_unit_test(tag_finds_the_closest_language_or_else_english),
        cmocka_unit_test(english_has_two_forms_and_hides_contexts),
        cmocka_unit_test(sentences_join_as_the_language_does_and_skip_an_empty_side),
        cmocka_unit_test(latin_and_cyrillic_initials_are_capitalised),
        cmocka_unit_test(players_text_stays_text_and_is_cut_between_characters),
        cmocka_unit_test(each_failure_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
