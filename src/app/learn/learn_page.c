/* The Learn page: the next lesson, the course and the drills. */
#include "app/core/stack.h"
#include "app/learn/drills.h"
#include "app/learn/lesson_screen.h"
#include "app/learn/logbook.h"
#include "app/learn/results.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/pattern_guide.h"
#include "training/drill.h"
#include "training/lesson.h"

typedef enum { FORM_ROUND, FORM_INTERMEDIATE, FORM_EXPERT, FORM_COUNT } drill_form;

enum { TILE_DIP = 240, PICTURE_DIP = 80 };

typedef struct {
    activity base;
    progress_log log;
    round_standing standings[MS_PATTERN_COUNT];
    bool shows_drills;
    drill_form form;
} learn_page;

/* A guess has no pattern's picture, so it shows its first page with the mines hidden. */
static phrase picture_of(const lesson *l)
{
    const bool is_guess = l->pattern == MS_PATTERN_NONE;
    phrase picture = text_copy(is_guess ? l->pictures[LESSON_SHOW] : pattern_picture(l->pattern));

    for (char *sign = picture.text; *sign != '\0' && is_guess; sign++) {
        if (*sign == '*') {
            *sign = '.';
        } else if (*sign == 'S' || *sign == 'M') {
            *sign = 'o';
        }
    }
    return picture;
}

static void open_lesson(activity *self, int index)
{
    lesson_screen_open(self->app, index);
}

static void start_drill(activity *self, int pattern)
{
    const drill_form form = ((const learn_page *)self)->form;

    if (form == FORM_ROUND) {
        drills_start(self->app, (ms_pattern)pattern);
    } else {
        drills_order_board(self->app, (ms_pattern)pattern,
                           form == FORM_EXPERT ? MS_EXPERT : MS_INTERMEDIATE);
    }
}

static void choose_tab(activity *self, int drills)
{
    ((learn_page *)self)->shows_drills = drills;
}

static void choose_form(activity *self, int form)
{
    ((learn_page *)self)->form = (drill_form)form;
}

/* Pictures keep one width, so that the texts beside them line up. */
static item *add_pictured(scene *s, const char *picture, font f, const char *title,
                          const char *caption)
{
    add_picture(s, picture, 0)->width = fixed(PICTURE_DIP);
    item *words = add_captioned(s, f, title, caption);
    s->items[words->parent].width.least_dip = PICTURE_DIP;
    return words;
}

static void describe_next_step(const learn_page *page, scene *s)
{
    const app *a = page->base.app;
    const text_language language = app_language(a);
    const int done = lesson_done_count(&page->log);
    const int next = lesson_next(&page->log, -1);

    begin_card(s, ITEM_ROW)->look = LOOK_NOTE;
    if (done == 0 && !progress_has(&page->log, PROGRESS_FIRST_STEPS_DONE) &&
        app_setting(a, SETTING_OFFER_FIRST_STEPS)) {
        add_pictured(s, "1F100/11111", FONT_HEADING, TR(language, "First steps"),
                     TR(language, "Never played? Learn the rules by playing."));
        add_action(a, s, ACTION_FIRST_STEPS, ICON_NONE, TR(language, "Start"))->look = LOOK_MAIN;
    } else if (next >= 0) {
        add_pictured(s, picture_of(lesson_at(next)).text, FONT_HEADING,
                     lesson_title(language, lesson_at(next)),
                     SAY(language, "Lesson {0} of {1}", text_int(next + 1).text,
                         text_int(lesson_count()).text)
                         .text);
        add_button(s, TR(language, done > 0 ? N_("Continue") : N_("Start")), open_lesson, next)
            ->look = LOOK_MAIN;
    } else {
        add_captioned(s, FONT_HEADING, TR(language, "You have done every lesson."), NULL);
    }
    scene_end(s);
    begin_card(s, ITEM_ROW);
    add_captioned(
        s, FONT_STRONG, TR(language, "Your mistakes"),
        TR(language, "Positions from your own games, and the patterns that slow you down."));
    add_action(a, s, ACTION_PRACTISE, ICON_NONE, TR(language, "Practise"))->look =
        next < 0 ? LOOK_MAIN : LOOK_USUAL;
    scene_end(s);
}

static void describe_lessons(const learn_page *page, scene *s)
{
    const text_language language = app_language(page->base.app);
    const int done = lesson_done_count(&page->log);
    const int next = lesson_next(&page->log, -1);

    scene_add(s, (item){ITEM_METER, .text = TR(language, "Take them in order, or pick any."),
                        .detail = SAY(language, "{0} of {1} done", text_int(done).text,
                                      text_int(lesson_count()).text)
                                      .text,
                        .amount = (float)done / (float)lesson_count(), .tone = TONE_GOOD});
    begin_grid(s, TILE_DIP, 0);
    for (int i = 0; i < lesson_count(); i++) {
        const bool is_done = progress_lesson_done(&page->log, lesson_at(i)->name);
        begin_tile(s, ITEM_ROW, open_lesson, i);
        item *title = add_pictured(s, picture_of(lesson_at(i)).text, FONT_STRONG,
                                   lesson_title(language, lesson_at(i)),
                                   is_done ? TR_IN(language, "lesson", "Done")
                                           : (i == next ? TR(language, "Up next") : NULL));
        title->icon = is_done ? ICON_TICK : ICON_NONE;
        title->tone = is_done ? TONE_GOOD : TONE_PLAIN;
        scene_end(s);
    }
}

static void add_drill(const learn_page *page, scene *s, ms_pattern pattern)
{
    const text_language language = app_language(page->base.app);
    const round_standing *standing = &page->standings[pattern];
    const bool is_mix = pattern == MS_PATTERN_NONE;
    phrase caption =
        text_copy(is_mix ? TR(language, "All of them, the common ones most often.") : "");

    if (page->form == FORM_ROUND && standing->earlier_rounds > 0) {
        caption = text_fields(language, results_percent(language, standing->usual_percent).text,
                              standing->usual_pace_ms > 0
                                  ? seconds_phrase(language, standing->usual_pace_ms).text
                                  : "");
    }
    begin_tile(s, ITEM_ROW, start_drill, (int)pattern)->tip =
        is_mix ? NULL : pattern_idea(language, pattern);
    add_pictured(s, is_mix ? "SMSMS/x121x" : pattern_picture(pattern), FONT_STRONG,
                 results_topic_title(language, (int)pattern), caption.text);
    scene_end(s);
}

static void describe_drills(const learn_page *page, scene *s)
{
    static const char *const forms[FORM_COUNT] = {N_("One-minute round"), N_("Intermediate board"),
                                                  N_("Expert board")};
    const text_language language = app_language(page->base.app);

    begin_row(s, GAP_CARDS);
    add_text(s, FONT_BODY, TONE_FAINT,
             TR(language,
                page->form == FORM_ROUND
                    ? N_("Pick a pattern, and answer as many positions as you can, one move each.")
                    : N_("Pick a pattern, and play a whole board that needs it and no guess.")))
        ->width = GROW;
    add_choices(page->base.app, s, N_("Kind of drill"), forms, FORM_COUNT, (int)page->form,
                choose_form);
    scene_end(s);
    begin_grid(s, TILE_DIP, 0);
    if (page->form == FORM_ROUND) {
        add_drill(page, s, MS_PATTERN_NONE);
    }
    for (int i = 0; i < drill_pattern_count(); i++) {
        add_drill(page, s, drill_pattern_at(i));
    }
}

static void describe(const activity *self, scene *s)
{
    const learn_page *page = (const learn_page *)self;
    const text_language language = app_language(self->app);

    begin_header(self, s, action_title(&action_table[ACTION_LESSONS], language).text, NULL);
    add_action(self->app, s, ACTION_HOW_TO_PLAY, ICON_NONE, TR(language, "How to play"));
    scene_end(s);
    describe_next_step(page, s);
    begin_row(s, GAP_TABS);
    add_tab(s, TR(language, "Lessons"), !page->shows_drills, choose_tab, false);
    add_tab(s, TR(language, "Drills"), page->shows_drills, choose_tab, true);
    scene_end(s);
    (page->shows_drills ? describe_drills : describe_lessons)(page, s);
}

static void read_progress(activity *self, bool briefly)
{
    learn_page *page = (learn_page *)self;

    (void)briefly;
    logbook_read(self->app, &page->log);
    for (int topic = 0; topic < MS_PATTERN_COUNT; topic++) {
        page->standings[topic] = progress_compare(&page->log, (round_score){.topic = topic});
    }
}

static void leave(activity *self)
{
    progress_log_free(&((learn_page *)self)->log);
}

static void open_page(app *a, bool afresh, bool drills)
{
    static const activity_kind kind = {
        SCREEN_PAGE,          ACTION_LESSONS,           .is_place = true,
        .describe = describe, .uncover = read_progress, .leave = leave};
    learn_page *page = activity_create(a, &kind, sizeof *page);

    if (page != NULL) {
        page->shows_drills = drills;
        read_progress(&page->base, false);
        stack_push_place(&page->base, afresh);
    }
}

static void show_lessons(app *a, int afresh)
{
    open_page(a, afresh, false);
}

const action_handler open_lessons = {.choose = show_lessons};

static void show_drills(app *a)
{
    open_page(a, false, true);
}

const action_handler open_drills = {.run = show_drills};
