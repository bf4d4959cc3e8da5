#include "app/learn/course_list.h"

#include "app/core/context.h"
#include "app/core/services.h"
#include "app/learn/drills.h"
#include "app/learn/next_step_card.h"
#include "app/ui/widgets.h"

enum { LINE_DIP = 48, INDENT_DIP = 24, WORDS_DIP = 120, METER_DIP = 96 };

static void unfold(activity *self, int c)
{
    course_page *page = (course_page *)self;
    page->unfolded = page->unfolded == (chapter)c ? CHAPTER_COUNT : (chapter)c;
    reveal_unfolded(self->app);
}

static void drill(activity *self, int topic)
{
    drills_start(self->app, topic);
}

static void begin_line(scene *s, item line, const char *picture, font f, const char *title,
                       const char *caption)
{
    line.look = LOOK_QUIET;
    line.width = (extent){WORDS_DIP, 0, 1};
    line.height = (extent){LINE_DIP, 0, 0};
    line.pad_dip = (point){GAP_CONTROLS, 4};
    line.gap_dip = GAP_CARDS;
    scene_begin(s, line);
    add_emblem(s, picture);
    const item *words = add_captioned(s, f, title, caption);
    s->items[words->parent].width.least_dip = WORDS_DIP / 2;
}

static void add_mastery(text_language language, scene *s, mastery m)
{
    static const struct {
        const char *name;
        tone ink;
        icon icon;
    } looks[] = {[MASTERY_SKIPPED] = {N_("Skipped"), TONE_FAINT, ICON_TICK},
                 [MASTERY_PASSED] = {N_("Passed"), TONE_GOOD, ICON_TICK},
                 [MASTERY_SHOWN] = {N_("Used in your games"), TONE_GOOD, ICON_STAR},
                 [MASTERY_SLIPPING] = {N_("Slipping"), TONE_WARNING, ICON_UNDO}};

    if (m != MASTERY_NOT_YET) {
        add_text(s, FONT_BODY, looks[m].ink, TR(language, looks[m].name))->icon = looks[m].icon;
    }
}

static void begin_lesson_row(scene *s)
{
    begin_row(s, GAP_CONTROLS)->pad_dip.x = INDENT_DIP;
}

static void describe_first_steps(const course_page *page, scene *s)
{
    const text_language language = app_language(page->base.app);

    begin_lesson_row(s);
    begin_line(s, (item){ITEM_ROW, .action = ACTION_FIRST_STEPS}, "1F100/11111", FONT_BODY,
               TR(language, "First steps"),
               TR(language, "Never played? Learn the rules by playing."));
    add_mastery(language, s,
                progress_has(&page->who.log, PROGRESS_FIRST_STEPS_DONE) ? MASTERY_PASSED
                                                                        : MASTERY_NOT_YET);
    scene_end(s);
    scene_end(s);
}

static void describe_lesson(const course_page *page, scene *s, int index)
{
    const text_language language = app_language(page->base.app);
    const lesson *l = lesson_at(index);

    begin_lesson_row(s);
    begin_line(s, (item){ITEM_ROW, .action = ACTION_LESSON, .value = index}, lesson_emblem(l),
               FONT_BODY, lesson_title(language, l), lesson_also_called(language, l).text);
    add_mastery(language, s, mastery_of(&page->who, index));
    scene_end(s);
    if (lesson_is_done(&page->who.log, index) && !topic_counts_clicks(l->topic)) {
        item *button = add_button(s, TR(language, "Drill"), drill, l->topic);
        button->spoken = scene_keep(
            s, text_pair(language, N_("{0}: {1}"), button->text, lesson_title(language, l)).text);
    }
    scene_end(s);
}

static void add_chapter_state(const course_page *page, scene *s, chapter c)
{
    const text_language language = app_language(page->base.app);
    const int first = chapter_first_lesson(c);
    const int count = chapter_first_lesson(c + 1) - first;
    const int done = chapter_done_count(&page->who.log, c);
    bool slips = false;
    bool skipped = false;

    for (int index = first; index < first + count; index++) {
        const progress_entry *entry = progress_of_lesson(&page->who.log, lesson_at(index)->name);
        slips = slips || mastery_of(&page->who, index) == MASTERY_SLIPPING;
        skipped = skipped || (entry != NULL && entry->kind == PROGRESS_LESSON_SKIPPED);
    }
    if (slips || done == count) {
        add_mastery(language, s,
                    slips ? MASTERY_SLIPPING : (skipped ? MASTERY_SKIPPED : MASTERY_PASSED));
    } else if (done > 0) {
        scene_add(s, (item){ITEM_METER, .width = fixed(METER_DIP), .tone = TONE_ACCENT,
                            .amount = (float)done / (float)count});
        add_text(s, FONT_BODY, TONE_FAINT,
                 SAY(language, "{0} of {1}", text_int(done).text, text_int(count).text).text);
    } else {
        add_text(
            s, FONT_BODY, TONE_FAINT,
            SAY_COUNT(language, count, "{0} lesson", "{0} lessons", text_int(count).text).text);
    }
}

void course_list_describe(const course_page *page, scene *s)
{
    const text_language language = app_language(page->base.app);

    scene_begin(s, (item){ITEM_COLUMN, LOOK_CARD, .pad_dip = {4, 4}});
    for (chapter c = 0; c < CHAPTER_COUNT; c++) {
        const int first = chapter_first_lesson(c);
        const bool is_open = page->unfolded == c;
        const phrase title = SAY_IN(language, "numbered title", "{0}. {1}", text_int(c + 1).text,
                                    chapter_title(language, c));
        begin_column(s, 0)->is_unfolded = is_open;
        begin_line(
            s,
            (item){ITEM_ROW, .press = unfold, .value = (int)c, .unfolds = true, .ticked = is_open},
            lesson_emblem(lesson_at(first)), FONT_STRONG, title.text, NULL);
        add_chapter_state(page, s, c);
        scene_add(s, (item){ITEM_TEXT, .tone = TONE_FAINT, .icon = is_open ? ICON_UP : ICON_DOWN});
        scene_end(s);
        if (is_open && c == CHAPTER_ONE_NUMBER) {
            describe_first_steps(page, s);
        }
        for (int index = first; is_open && index < chapter_first_lesson(c + 1); index++) {
            describe_lesson(page, s, index);
        }
        scene_end(s);
    }
    scene_end(s);
}
