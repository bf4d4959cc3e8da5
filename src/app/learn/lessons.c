/* The overview of the course. */
#include "app/core/stack.h"
#include "app/ui/widgets.h"
#include "app/learn/classroom.h"
#include "app/learn/lesson_screen.h"
#include "app/learn/logbook.h"
#include "text/pattern_guide.h"
#include "training/lesson.h"

typedef struct {
    activity base;
    progress_log log;
} overview;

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

static void show_standing(const app *a, scene *s, item *card, bool done, bool is_next)
{
    card->ticked = is_next;
    if (done) {
        card->icon = ICON_TICK;
        card->tone = TONE_GOOD;
    }
    if (done || is_next) {
        card->detail = scene_keep(s, done ? TR_IN(app_language(a), "lesson", "Done")
                                          : TR(app_language(a), "Up next"));
    }
}

static void describe(const activity *self, scene *out)
{
    const progress_log *log = &((const overview *)self)->log;
    const app *a = self->app;
    const int done = lesson_done_count(log);
    const int next = lesson_next(log, -1);

    add_page_title(a, out, TR(app_language(a), "Lessons"));
    if (done == 0 && !progress_has(log, PROGRESS_FIRST_STEPS_DONE)) {
        add_button(a, out, ZONE_PAGE, ACTION_FIRST_STEPS, ICON_NONE,
                   TR(app_language(a), "Never played? First steps"));
    }
    if (next >= 0) {
        add_pick(out, ZONE_PAGE, next, TR(app_language(a), done > 0 ? N_("Continue") : N_("Start")))
            ->primary = true;
    }
    scene_add(out, ZONE_PAGE,
              (item){.kind = ITEM_METER,
                     .text = TR(app_language(a), next >= 0 ? N_("Take them in order, or pick any.")
                                                           : N_("You have done every lesson.")),
                     .figure = SAY(app_language(a), "{0} of {1} done", text_int(done).text,
                                   text_int(lesson_count()).text)
                                   .text,
                     .amount = (float)done / (float)lesson_count(),
                     .tone = TONE_GOOD});
    for (int i = 0; i < lesson_count(); i++) {
        const lesson *l = lesson_at(i);
        item *card = classroom_card(out, i, lesson_title(app_language(a), l), picture_of(l).text);
        show_standing(a, out, card, progress_lesson_done(log, l->name), i == next);
    }
}

static void act(activity *self, action_id id, int value)
{
    (void)id;
    lesson_screen_open(self->app, value);
}

static void read_progress(activity *self, bool briefly)
{
    (void)briefly;
    logbook_read(self->app, &((overview *)self)->log);
}

static void leave(activity *self)
{
    progress_log_free(&((overview *)self)->log);
}

static void open_page(app *a)
{
    static const activity_kind kind = {.is_page = true,
                                       .describe = describe,
                                       .act = act,
                                       .uncover = read_progress,
                                       .leave = leave};
    overview *o = activity_create(a, &kind, sizeof *o);

    if (o != NULL) {
        read_progress(&o->base, false);
        stack_push(&o->base);
    }
}

const action_handler open_lessons = {.run = open_page};
