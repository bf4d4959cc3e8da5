#include "app/review/review_scene.h"

#include "app/core/dispatch.h"
#include "app/input/cursor.h"
#include "app/review/click_marks.h"
#include "app/review/moment_words.h"
#include "app/review/review_board.h"
#include "app/review/review_tabs.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "app/core/services.h"
#include "text/errors.h"
#include "training/course/lesson.h"

/* In a low window the curve goes, and the card's words scroll. */
enum { ROOMY_DIP = 620, WIDE_DIP = 800, FOOT_DIP = 232, LOW_FOOT_DIP = 164, SPEED_DIP = 56 };

static phrase say_result(const review *v, text_language language)
{
    listed_game row = v->row;

    if (v->found != NULL) {
        const report *r = &v->found->report;
        row.verdict = (uint8_t)(r->lost_to_luck ? MS_VERDICT_FORCED_GUESS : r->fatal);
    }
    return row.outcome == ENDED_WON
               ? SAY(language, "Won in {0} s", text_seconds(row.time_ms, 2).text)
               : words_result(language, &row);
}

static phrase say_place(const review *v, text_language language)
{
    const game_place place = v->found != NULL ? v->found->place : (game_place){0};
    const bool adjusted = budget_adjusts(v->row.size);
    const numeral beaten = text_int(place.wins - place.place);
    const numeral others = text_int(place.wins - 1);

    if (place.wins < 2) {
        const game_group group = group_of(&v->row);
        return v->row.mine &&
                       (group == GROUP_UNRANKED || group == GROUP_DAILY || group == GROUP_PRACTICE)
                   ? words_group(language, group)
                   : text_copy("");
    }
    if (place.place == 1) {
        return SAY(language, place.is_best_time ? N_("Your best time.")
                                                : N_("Your best win, allowing for the board."));
    }
    if (place.place == place.wins && !place.is_best_time) {
        return SAY(language, adjusted ? N_("Your slowest win, allowing for the board.")
                                      : N_("Your slowest win."));
    }
    const phrase among =
        adjusted ? SAY_COUNT(language, place.wins - 1,
                             "Allowing for the board, faster than {0} of your {1} other win.",
                             "Allowing for the board, faster than {0} of your {1} other wins.",
                             beaten.text, others.text)
                 : SAY_COUNT(language, place.wins - 1, "Faster than {0} of your {1} other win.",
                             "Faster than {0} of your {1} other wins.", beaten.text, others.text);
    return text_sentences(language, place.is_best_time ? TR(language, "Your best time.") : "",
                          among.text);
}

phrase review_heading(const review *v)
{
    const text_language language = app_language(v->base.app);

    return text_fields(language, say_result(v, language).text,
                       name_size(language, v->row.size).text);
}

void review_begin_header(const review *v, const activity *shown, scene *s)
{
    const app *a = v->base.app;
    const text_language language = app_language(a);

    s->title = s->title != NULL ? s->title : TR(language, "Review");
    /* Under the page, the glossary would take room from the board. */
    s->is_glossary = true;
    begin_header(
        shown, s, review_heading(v).text,
        text_fields(language, words_player_and_date(a, &v->row).text, say_place(v, language).text)
            .text);
}

static void describe_header(const review *v, scene *s)
{
    static const action_id more[] = {ACTION_PLAY_AS_GAME, ACTION_SAME_BOARD, ACTION_PRACTISE,
                                     ACTION_COPY_CHALLENGE, ACTION_SAVE_REPLAY};
    const app *a = v->base.app;

    review_begin_header(v, &v->base, s);
    if (v->summary.phase == MS_WON && action_enabled(a, ACTION_RACE)) {
        add_action(a, s, ACTION_RACE, ICON_NONE, TR_IN(app_language(a), "verb", "Race"));
    }
    if (begin_chooser(s, TR(app_language(a), "More"), NULL, NULL, 0)) {
        for (size_t i = 0; i < sizeof more / sizeof *more; i++) {
            add_action_option(a, s, more[i]);
        }
        end_chooser(s);
    }
    scene_end(s);
}

static phrase name_curves(const review *v, text_language language)
{
    const findings *f = v->found;
    const char *other = f->has_second ? N_("Dashed: the other game of this board.")
                                      : N_("Dashed: your usual pace.");

    return text_sentences(language, TR(language, "The line shows how much of the board was done."),
                          f->other_count > 0 ? TR(language, other) : "");
}

void review_add_seek_bar(const review *v, const review_handlers *on, int32_t time_ms, scene *s)
{
    const text_language language = app_language(v->base.app);
    const float duration_ms = (float)max_int(1, playback_duration_ms(&v->playback));
    const findings *f = v->found;
    _Static_assert((int)MOST_SEEK_MARKS <= (int)MOST_MOMENTS, "one list holds either kind of mark");
    item_part marks[MOST_MOMENTS];
    chart curves = {0};
    int count = 0;

    if (f != NULL) {
        curves = (chart){{{NULL, SERIES_DASHED, TONE_FAINT, f->other_curve, f->other_count},
                          {NULL, SERIES_LINE, TONE_ACCENT, f->curve, f->curve_count}},
                         .empty = NULL};
    }
    if (on != NULL && click_marks_show(v)) {
        count = click_marks_for_seek_bar(v, on->show_mark, marks);
    }
    for (; on != NULL && v->tab != REVIEW_TAB_CLICKS && f != NULL && count < review_listed_count(v);
         count++) {
        const int place = review_listed_at(v, count);
        marks[count] = moment_mark(&f->moments.all[place]);
        marks[count].amount = (float)f->moments.all[place].move->time_ms / duration_ms;
        marks[count].press = on->show_moment;
        marks[count].value = place;
    }
    const bool is_roomy = s->room_dip.y >= ROOMY_DIP;
    const phrase tip = f != NULL && is_roomy ? name_curves(v, language) : text_copy("");
    scene_add(s, (item){ITEM_SLIDER, .text = TR(language, "Place in the replay"),
                        .tip = tip.text[0] != '\0' ? tip.text : NULL, .parts = marks,
                        .part_count = count, .amount = (float)time_ms / duration_ms,
                        .chart = is_roomy ? &curves : NULL, .press = on != NULL ? on->seek : NULL});
}

void review_add_step_buttons(const app *a, bool running, scene *s)
{
    add_action(a, s, ACTION_PLAY_PAUSE, running ? ICON_PAUSE : ICON_PLAY, NULL)->look = LOOK_USUAL;
    add_action(a, s, ACTION_STEP_BACK, ICON_PREVIOUS, NULL)->look = LOOK_USUAL;
    add_action(a, s, ACTION_STEP_FORWARD, ICON_NEXT, NULL)->look = LOOK_USUAL;
}

static void describe_transport(const review *v, const review_handlers *on, int32_t time_ms,
                               scene *s)
{
    const app *a = v->base.app;
    const text_language language = app_language(a);
    const bool traced = v->found == NULL || v->found->report.traced;
    const char *const layers[SHOW_COUNT] = {N_("Board only"),
                                            traced ? N_("Pointer trail") : N_("Order of moves"),
                                            N_("Time on each cell"), N_("Odds")};

    begin_row(s, 4);
    review_add_step_buttons(a, v->playback.running, s);
    item *speed = add_button(s, SAY(language, "{0}×", playback_speed_name(&v->playback)).text,
                             on->change_speed, 0);
    speed->tip = TR(language, "Speed");
    speed->look = LOOK_QUIET;
    speed->width.least_dip = SPEED_DIP;
    item *clock = add_text(
        s, FONT_SMALL, TONE_FAINT,
        SAY(language, s->room_dip.x >= WIDE_DIP ? N_("{0} of {1} s") : N_("{0} s"),
            text_seconds(time_ms, 2).text, text_seconds(playback_duration_ms(&v->playback), 2).text)
            .text);
    clock->width = (extent){SPEED_DIP / 2, 0, 1};
    clock->height.most_dip = 32;
    add_choices(a, s, N_("Show"), layers, SHOW_COUNT,
                (int)(v->coach.shows_odds ? SHOW_ODDS : v->layer), on->choose_layer);
    scene_end(s);
}

static void add_link(scene *s, const char *text, const char *tip, action_id id, int value)
{
    scene_add(s, (item){ITEM_BUTTON, LOOK_LINK, .text = text, .tip = tip, .action = (int)id,
                        .value = value});
}

static void describe_card_buttons(const review *v, const review_handlers *on, scene *s)
{
    const app *a = v->base.app;
    const text_language language = app_language(a);
    const moment *m = v->moment;
    const bool has_marks = m == NULL && click_marks_next(v, 1) >= 0;
    const item_look leading = coach_has_panel(&v->coach) ? LOOK_USUAL : LOOK_MAIN;

    begin_row(s, GAP_CARDS);
    if (has_marks) {
        item *next = add_action(a, s, ACTION_NEXT_FINDING, ICON_NONE, TR(language, "Next mark"));
        next->look = leading;
        next->tip = scene_keep(s, action_with_key(a, ACTION_NEXT_FINDING, next->text).text);
    }
    item *try = add_action(a, s, ACTION_PLAY_ON, ICON_NONE, TR(language, "Try it yourself"));
    try->look = has_marks ? LOOK_USUAL : leading;
    if (m == NULL && !has_marks) {
        add_action(a, s, review_hint_action(v), ICON_NONE, TR(language, "Hint"));
    } else if (m != NULL) {
        item *why = add_button(s, TR(language, "Why?"), on->explain, 0);
        why->toggles = m->cell == MS_NO_CELL;
        why->ticked = why->toggles && v->coach.shows_odds;
    }
    if (m != NULL && moment_lesson(m) != NO_LESSON) {
        add_link(s, TR(language, "Lesson"), lesson_title(language, lesson_at(moment_lesson(m))),
                 ACTION_LESSON, moment_lesson(m));
    }
    if (m != NULL && moment_drill(m) >= 0) {
        add_link(s, TR(language, "Drill"), topic_title(language, moment_drill(m)), ACTION_DRILL,
                 moment_drill(m));
    }
    scene_end(s);
}

/* Of the card, while no moment is chosen. */
static phrase say_otherwise(const review *v, const scene *s, text_language language)
{
    if (v->found == NULL) {
        return v->failure != MS_OK ? explain_status(language, v->failure)
                                   : SAY(language, "Analysing…");
    }
    const phrase of_cell =
        review_note_cell(v, s->board.heat != NULL ? explored_cell(v->base.app) : MS_NO_CELL);
    if (of_cell.text[0] != '\0' || v->move != NULL) {
        return of_cell.text[0] != '\0' ? of_cell : move_words(language, v->move, v->move->wait_ms);
    }
    if (s->board.heat != NULL) {
        return SAY(language, "Shaded cells took longer. Click one to see that moment.");
    }
    if (v->tab == REVIEW_TAB_CLICKS) {
        return !v->clicks.is_in
                   ? text_copy("")
                   : SAY(language,
                         v->clicks.found.waste.count > 0
                             ? N_("Each mark is a click that could have been saved. Click one to "
                                  "see why.")
                             : N_("No click was idle, no flag unused, and no chord missed."));
    }
    return SAY(language, v->found->moments.count > 0
                             ? N_("Choose a moment, or click a cell to see its move.")
                             : N_("No moment stands out in this game."));
}

/* Small cells have no room for their figures. */
static phrase say_odds(const review *v, const scene *s, text_language language)
{
    const int cell = s->board.risk != NULL ? explored_cell(v->base.app) : MS_NO_CELL;

    return cell != MS_NO_CELL && !ms_is_open(scene_view(s)->cells[cell])
               ? SAY(language, "Chance of a mine: {0}",
                     text_chance(language, s->board.risk[cell], !s->board.risk_estimated).text)
               : coach_status(&v->coach, s, "");
}

item *review_begin_card(scene *s, int subject)
{
    item *card = begin_card(s, ITEM_COLUMN);

    card->height = GROW;
    card->gap_dip = 4;
    card->pad_dip.y = GAP_CONTROLS;
    scene_begin(s, (item){ITEM_COLUMN, .height = {20, 0, 1}, .gap_dip = GAP_LINES, .scrolls = true,
                          .value = subject});
    return card;
}

static void describe_card(const review *v, const review_handlers *on, scene *s)
{
    const text_language language = app_language(v->base.app);
    const moment *m = v->moment;
    const char *remarked = current_remark(v->base.app);
    const phrase status = say_odds(v, s, language);

    review_begin_card(s, m != NULL ? m->move->event_index + 1 : -1);
    add_text(s, FONT_BODY, TONE_PLAIN, remarked);
    if (m != NULL) {
        add_text(s, FONT_STRONG, TONE_PLAIN, moment_title(language, m).text);
        add_text(s, s->room_dip.y >= ROOMY_DIP ? FONT_BODY : FONT_SMALL, TONE_FAINT,
                 moment_story(language, &v->found->report, m).text)
            ->spoken = scene_keep(s, moment_spoken_story(language, &v->found->report, m).text);
    } else if (v->clicks.mark != NULL) {
        add_text(s, FONT_STRONG, TONE_PLAIN, click_mark_title(v));
        add_text(s, s->room_dip.y >= ROOMY_DIP ? FONT_BODY : FONT_SMALL, TONE_FAINT,
                 click_mark_story(v, POINT_BY_HIGHLIGHT).text)
            ->spoken = scene_keep(s, click_mark_story(v, POINT_BY_SPEECH).text);
    } else if (remarked[0] == '\0' && status.text[0] == '\0') {
        add_text(s, FONT_BODY, TONE_FAINT, say_otherwise(v, s, language).text);
    }
    add_text(s, m != NULL ? FONT_SMALL : FONT_BODY, TONE_FAINT, status.text);
    scene_end(s);
    describe_card_buttons(v, on, s);
    scene_end(s);
}

void review_begin_foot(scene *s)
{
    scene_begin(s, (item){ITEM_COLUMN, .gap_dip = 4,
                          .height = fixed(s->room_dip.y >= ROOMY_DIP ? FOOT_DIP : LOW_FOOT_DIP)});
}

void review_describe(const review *v, const review_handlers *on, scene *s)
{
    const app *a = v->base.app;
    const int32_t time_ms = playback_time_ms(&v->playback, app_now_ms(a));

    review_show_board(v, time_ms, s);
    s->board.click = on->show_cell;
    describe_header(v, s);
    begin_stage(s);
    add_frame(a, s);
    review_begin_foot(s);
    review_add_seek_bar(v, on, time_ms, s);
    describe_transport(v, on, time_ms, s);
    describe_card(v, on, s);
    scene_end(s);
    begin_side(s);
    if (coach_has_panel(&v->coach)) {
        const int side = s->holder;
        coach_describe(&v->coach, s);
        s->holder = side;
    } else {
        review_describe_tabs(v, on, s);
    }
    counters_describe(&v->counters, a, time_ms,
                      v->found != NULL && v->found->report.traced ? BLANK_NOTHING : BLANK_PATH, s);
}
