/* The Learn page: the next step, four ways to keep in form, and the course. */
#include "app/care/guidance.h"
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/learn/course_list.h"
#include "app/learn/next_step_card.h"
#include "app/learn/weak_spots.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "training/ladder.h"

enum { CARD_DIP = 220, UNCOUNTED = -1 };

typedef struct {
    course_page course;
    int due; /* puzzles from the player's games, or UNCOUNTED */
    task *counting;
} learn_page;

static item *add_way_to_train(const app *a, scene *s, const char *title, const char *about,
                              action_id id, const char *verb)
{
    begin_card(s, ITEM_ROW);
    const item *words = add_captioned(s, FONT_STRONG, TR(app_language(a), title), about);
    s->items[words->parent].width.least_dip = CARD_DIP / 3;
    item *button = add_action(a, s, id, ICON_NONE, TR(app_language(a), verb));
    button->spoken =
        scene_keep(s, text_pair(app_language(a), N_("{0}: {1}"), words->text, button->text).text);
    scene_end(s);
    return button;
}

static phrase say_due(const learn_page *page)
{
    const text_language language = app_language(page->course.base.app);

    if (page->due > 0) {
        return SAY_COUNT(language, page->due, "{0} position to try", "{0} positions to try",
                         text_int(page->due).text);
    }
    return SAY(language, page->due == UNCOUNTED || !page->course.who.has_played
                             ? N_("From your own games")
                             : N_("None for today"));
}

static void describe_ways_to_train(const learn_page *page, scene *s)
{
    const app *a = page->course.base.app;
    const text_language language = app_language(a);
    const ladder_place place = ladder_place_of(&page->course.who.log);
    const phrase climbed = SAY(
        language, place.highest > 0 ? N_("Step {0}, your highest {1}") : N_("From easy to hard"),
        text_int(place.step).text, text_int(place.highest).text);

    begin_grid(s, CARD_DIP, 2);
    add_way_to_train(a, s, N_("Your mistakes"), say_due(page).text, ACTION_PRACTISE, N_("Practise"))
        ->disabled = !page->course.who.has_played;
    add_way_to_train(a, s, N_("Puzzle ladder"), climbed.text, ACTION_LADDER, N_("Climb"));
    add_way_to_train(a, s, N_("Mixed drill"), TR(language, "Every pattern, for a minute"),
                     ACTION_DRILLS, N_("Drill"));
    add_way_to_train(a, s, N_("Click puzzles"), TR(language, "Clear a board in the fewest clicks"),
                     ACTION_CLICK_PUZZLES, N_("Solve"));
    scene_end(s);
}

static void describe(const activity *self, scene *s)
{
    const learn_page *page = (const learn_page *)self;
    const app *a = self->app;
    const text_language language = app_language(a);

    begin_header(self, s, action_title(&action_table[ACTION_LESSONS], language).text, NULL);
    scene_add(s, (item){ITEM_BUTTON, .text = TR(language, "Speed drills"),
                        .action = ACTION_SPEED_DRILLS});
    add_action(a, s, ACTION_HOW_TO_PLAY, ICON_NONE, TR(language, "How to play"));
    scene_end(s);
    add_next_step_card(a, s);
    describe_ways_to_train(page, s);
    begin_row(s, GAP_TABS);
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "The course"))->width = GROW;
    scene_add(s, (item){ITEM_BUTTON, LOOK_LINK, .text = TR(language, "Played before? Skip ahead"),
                        .action = ACTION_PLACEMENT});
    add_setting_switch(a, s, ACTION_DRILLS_WITHOUT_FLAGS);
    scene_end(s);
    course_list_describe(&page->course, s);
}

/* The rows are read with the step, so that they tell one story. */
static void update(activity *self)
{
    guidance_update_keeping(self->app, &((learn_page *)self)->course.who);
}

static void take_count(void *owner, ms_status status, const practise_plan *plan)
{
    ((learn_page *)owner)->due = status == MS_OK ? plan->due : UNCOUNTED;
}

static void read_progress(activity *self, bool briefly)
{
    learn_page *page = (learn_page *)self;

    (void)briefly;
    app_outdate_next_step(self->app);
    page->due = UNCOUNTED;
    weak_spots_plan(self->app, take_count, page, &page->counting);
}

static void leave(activity *self)
{
    task_cancel(&((learn_page *)self)->counting);
    progress_log_free(&((learn_page *)self)->course.who.log);
}

static void open_page(app *a, int afresh)
{
    static const activity_kind kind = {
        SCREEN_PAGE,          ACTION_LESSONS,           .is_place = true, .update = update,
        .describe = describe, .uncover = read_progress, .leave = leave};
    learn_page *page = activity_create(a, &kind, sizeof *page);

    if (page != NULL) {
        page->course.unfolded = CHAPTER_COUNT;
        stack_push_place(&page->course.base, afresh);
        read_progress(&page->course.base, false);
    }
}

const action_handler open_lessons = {.choose = open_page};
