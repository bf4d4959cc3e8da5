/* No screen uses a word of jargon without explaining it. */
#include "app/core/services.h"
#include "app/ui/glossary.h"
#include "support/desk_words.h"
#include "support/imports.h"
#include "support/tour.h"
#include "view/speech.h"

#include <ctype.h>

/* Apart from the glossary's own stems, so that a slip in those is seen. */
static const struct {
    const char *word;
    term meant;
} jargon[] = {{"3bv", TERM_BBBV},
              {"chord", TERM_CHORD},
              {"ghost", TERM_GHOST},
              {"ranked", TERM_RANKED},
              {"efficiency", TERM_EFFICIENCY},
              {"an opening", TERM_OPENING},
              {"opening click", TERM_OPENING},
              {"opening start", TERM_OPENING},
              {"openings", TERM_OPENING},
              {"50/50", TERM_COIN_TOSS}};

static uint32_t terms_met;
static uint32_t terms_read_in_game;

static bool uses(const char *text, const char *word)
{
    phrase lower = text_copy(text != NULL ? text : "");

    for (char *c = lower.text; *c != '\0'; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    return strstr(lower.text, word) != NULL;
}

static bool tip_explains(const scene *s, int index, const char *meaning)
{
    while (index > ROOT_ITEM && s->items[index].tip == NULL) {
        index = s->items[index].parent;
    }
    return index > ROOT_ITEM && strstr(s->items[index].tip, meaning) != NULL;
}

static bool is_entry(const char *text)
{
    bool found = false;

    for (term t = 0; t < TERM_COUNT; t++) {
        found = found || strcmp(text, glossary_entry(text_english, t).text) == 0;
    }
    return found;
}

static void check_word(const desk *d, const char *screen, const char *word, term t)
{
    const scene *s = app_scene(d->app);
    const char *meaning = glossary_meaning(text_english, t);
    const bool on_screen = strstr(desk_words(d), meaning) != NULL;

    terms_read_in_game |= (uint32_t)(on_screen && s->kind == SCREEN_GAME) << t;
    for (int i = 1; i < s->item_count && !s->is_glossary; i++) {
        const item *it = &s->items[i];
        const phrase words = it->kind == ITEM_TABLE_ROW || it->kind == ITEM_CHART
                                 ? speech_item(s, text_english, i)
                                 : text_copy(it->text != NULL ? it->text : "");
        if (uses(it->tip, word) && !tip_explains(s, i, meaning) &&
            strstr(words.text, meaning) == NULL) {
            fail_msg("%s: the tooltip \"%s\" leaves \"%s\" unexplained", screen, it->tip, word);
        }
        if (!uses(words.text, word) || is_entry(words.text)) {
            continue;
        }
        terms_met |= 1U << t;
        const bool tip_will_do =
            scene_holds(s, scene_front(s), i) && s->layers[LAYER_LIST] != NO_ITEM;
        /* The small window has no room for a note. Its figures are for those who asked for them. */
        const bool asked_for =
            app_setting(d->app, SETTING_COUNTERS) && t != TERM_RANKED && t != TERM_GHOST;
        const bool told =
            s->kind == SCREEN_GAME ? asked_for || terms_read_in_game >> t & 1 : on_screen;
        if (!(told || tip_will_do) ||
            !(tip_explains(s, i, meaning) || it->kind == ITEM_TABLE_ROW)) {
            fail_msg("%s: \"%s\" leaves \"%s\" unexplained", screen, words.text, word);
        }
    }
}

static void check_screen(desk *d, const char *screen)
{
    for (int i = 0; i < COUNT_OF(jargon); i++) {
        check_word(d, screen, jargon[i].word, jargon[i].meant);
    }
}

TEST(every_screen_explains_its_terms_in_view_and_where_they_stand)
{
    const uint32_t expected = 1U << TERM_BBBV | 1U << TERM_CHORD | 1U << TERM_GHOST |
                              1U << TERM_RANKED | 1U << TERM_EFFICIENCY | 1U << TERM_OPENING;
    desk *d = desk_open();

    tour_empty(d, check_screen);
    desk_close(d);
    d = desk_open();
    tour_full(d, check_screen);
    assert_int_equal(terms_met & expected, expected);
    desk_close(d);
}

/* Only the oldest is unranked, or has the opening start. */
static desk *desk_with_games(int count)
{
    desk *d = desk_open();

    for (int i = 0; i < count; i++) {
        const listed_game game = {.id = (uint64_t)i + 1,
                                  .ended_at_s = d->epoch_s - count + i,
                                  .player = "",
                                  .size = ms_level_size(MS_EXPERT),
                                  .rule = i == 0 ? MS_RULE_OPENING : MS_RULE_SAFE,
                                  .origin = i == 0 ? ORIGIN_REPEAT : ORIGIN_ORDERED,
                                  .time_ms = 60000,
                                  .ending = 1,
                                  .outcome = ENDED_WON};
        list_rows(d->storage, &game, 1);
    }
    desk_act(d, ACTION_LIBRARY);
    desk_run_tasks(d);
    return d;
}

TEST(meaning_stays_until_it_is_read_and_the_keyboard_brings_it_back)
{
    desk *d = desk_with_games(3);
    const phrase entry = glossary_entry(text_english, TERM_BBBV);

    assert_says(d, entry.text);
    desk_press(d, "Got it");
    desk_restart(d, false);
    desk_act(d, ACTION_LIBRARY);
    desk_run_tasks(d);
    assert_null(strstr(desk_words(d), entry.text));
    for (int tabs = 0;
         desk_focused(d)->look != LOOK_LINK || strcmp(desk_focused(d)->text, "3BV") != 0; tabs++) {
        assert_true(tabs < 40);
        desk_key(d, KEY_TAB);
    }
    desk_key(d, KEY_ENTER);
    assert_holds(d->announced.text, entry.text);
    assert_says(d, entry.text);
    assert_null(strstr(desk_words(d), glossary_meaning(text_english, TERM_RANKED)));
    desk_key(d, KEY_ENTER);
    assert_null(strstr(desk_words(d), entry.text));
    assert_string_equal(desk_focused(d)->text, "3BV");
    desk_close(d);
}

static rect table_box(const desk *d)
{
    int i = 0;

    while (app_scene(d->app)->items[i].kind != ITEM_TABLE) {
        i++;
    }
    return app_layout(d->app)->items[i];
}

TEST(nothing_shifts_as_terms_scroll_into_view)
{
    desk *d = desk_with_games(100);
    const rect before = table_box(d);

    assert_null(strstr(desk_words(d), "Unranked"));
    desk_key(d, KEY_END);
    desk_run_tasks(d);
    assert_says(d, "Unranked");
    assert_true(rect_equal(before, table_box(d)));
    desk_close(d);
}

TEST(how_to_play_lists_every_term_once)
{
    desk *d = desk_open();

    desk_act(d, ACTION_HOW_TO_PLAY);
    for (term t = 0; t < TERM_COUNT; t++) {
        assert_says(d, glossary_meaning(text_english, t));
    }
    assert_int_equal(desk_find(d, "Got it"), NO_ITEM);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_explains_its_terms_in_view_and_where_they_stand),
        cmocka_unit_test(meaning_stays_until_it_is_read_and_the_keyboard_brings_it_back),
        cmocka_unit_test(nothing_shifts_as_terms_scroll_into_view),
        cmocka_unit_test(how_to_play_lists_every_term_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
