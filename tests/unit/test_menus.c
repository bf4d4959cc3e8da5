/* The menus that the table of actions makes. */
#include "support/desk.h"

#include <ctype.h>

static int access_key(const char *text)
{
    const char *mark = strchr(text, '&');
    return mark != NULL ? toupper((unsigned char)mark[1]) |
                              ((mark[1] & 0x80) != 0 ? (unsigned char)mark[2] << 8 : 0)
                        : 0;
}

/* The entry that a run of access keys leads to, or -1. */
static int follow(const desk *d, const char *keys)
{
    menu_entry entry;
    int depth = 0;

    for (int i = 0; app_menu_entry(d->app, i, &entry) && (depth == 0 || entry.kind != ENTRY_MENU);
         i++) {
        if ((depth > 0 || entry.kind == ENTRY_MENU) &&
            access_key(entry.label.text) == keys[depth] && keys[++depth] == '\0') {
            return i;
        }
    }
    return -1;
}

static void speak(desk *d, int language)
{
    settings_set_language(app_change_settings(d->app),
                          text_language_tag(text_language_at(language)));
    app_set_system(d->app, &d->system);
    desk_refresh(d);
}

TEST(released_access_keys_lead_where_they_did)
{
    static const char *const paths[][2] = {
        {"GN", "New"},      {"GA", "Again"},        {"GP", "Pause"},  {"GU", "Unfinished"},
        {"GB", "Beginner"}, {"GI", "Intermediate"}, {"GE", "Expert"}, {"G8", "8×8"},
        {"GC", "Custom"},   {"GT", "Times"},        {"GX", "xit"},    {"HH", "How to Play"},
        {"HA", "About"}};
    desk *d = desk_open();

    for (int i = 0; i < COUNT_OF(paths); i++) {
        menu_entry entry;
        speak(d, 0);
        const int index = follow(d, paths[i][0]);
        assert_true(app_menu_entry(d->app, index, &entry));
        assert_holds(entry.label.text, paths[i][1]);
        settings_set_language(app_change_settings(d->app), "zh-CN");
        app_set_system(d->app, &d->system);
        desk_refresh(d);
        assert_int_equal(follow(d, paths[i][0]), index);
    }
    desk_close(d);
}

TEST(no_two_entries_of_a_menu_share_an_access_key_in_any_language)
{
    desk *d = desk_open();

    for (int language = 0; language < text_language_count(); language++) {
        menu_entry first;
        menu_entry later;
        speak(d, language);
        for (int i = 0; app_menu_entry(d->app, i, &first); i++) {
            for (int j = i + 1; app_menu_entry(d->app, j, &later) &&
                                (first.kind == ENTRY_MENU || later.kind != ENTRY_MENU);
                 j++) {
                if (later.kind == first.kind && access_key(first.label.text) != 0 &&
                    access_key(first.label.text) == access_key(later.label.text)) {
                    fail_msg("\"%s\" and \"%s\" share a key", first.label.text, later.label.text);
                }
            }
        }
    }
    desk_close(d);
}

TEST(every_language_has_an_option_that_chooses_it)
{
    desk *d = desk_open();

    desk_act(d, ACTION_SETTINGS);
    for (int i = text_language_count() - 1; i >= 0; i--) {
        const text_language language = text_language_at(i);
        desk_choose(d, TR(app_language(d->app), "Language"), text_language_name(language));
        desk_restart(d, true);
        assert_ptr_equal(app_language(d->app), language);
        desk_act(d, ACTION_SETTINGS);
        desk_press(d, text_language_name(language));
        assert_true(desk_control(d, text_language_name(language))->ticked);
        assert_false(desk_control(d, TR(language, "Follow Windows"))->ticked);
        desk_key(d, KEY_ESCAPE);
    }
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_access_keys_lead_where_they_did),
        cmocka_unit_test(no_two_entries_of_a_menu_share_an_access_key_in_any_language),
        cmocka_unit_test(every_language_has_an_option_that_chooses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
