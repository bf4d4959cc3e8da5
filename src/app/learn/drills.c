#include "app/learn/drills.h"

#include "app/core/stack.h"
#include "app/ui/widgets.h"
#include "app/learn/classroom.h"
#include "app/learn/logbook.h"
#include "app/learn/results.h"
#include "app/learn/round.h"
#include "app/play/games.h"
#include "text/pattern_guide.h"
#include "training/drill.h"

typedef enum { FORM_ROUND, FORM_INTERMEDIATE, FORM_EXPERT, FORM_COUNT } drill_form;

/* Lower values are patterns. */
enum { PICK_FORM = MS_PATTERN_COUNT };

typedef struct {
    activity base;
    drill_form form;
    round_standing standings[MS_PATTERN_COUNT];
} drill_page;

void drills_start(app *a, ms_pattern pattern)
{
    int topic = TOPIC_MIX;

    for (int i = 0; i < drill_pattern_count(); i++) {
        topic = drill_pattern_at(i) == pattern ? (int)pattern : topic;
    }
    round_start(a, topic);
}

static void order_board(app *a, ms_pattern pattern, ms_level level)
{
    game_record record;

    if (games_new_record(a, ms_level_size(level), &record)) {
        record.origin = ORIGIN_ORDERED;
        record.standing = STANDING_KNOWN_BOARD;
        record.rule = MS_RULE_NO_GUESS;
        record.logic = MS_LOGIC_ANY;
        record.pattern = (int)pattern;
        games_push(a, &record);
    }
}

static void add_pattern(const drill_page *page, scene *s, ms_pattern pattern)
{
    const text_language language = app_language(page->base.app);
    const round_standing *standing = &page->standings[pattern];
    const bool is_mix = pattern == MS_PATTERN_NONE;
    item *card = classroom_card(s, (int)pattern, results_topic_title(language, (int)pattern),
                                is_mix ? "SMSMS/x121x" : pattern_picture(pattern));

    card->tip = is_mix ? NULL : pattern_idea(language, pattern);
    card->disabled = is_mix && page->form != FORM_ROUND;
    card->primary = is_mix;
    card->share = is_mix ? 1 : card->share;
    card->detail = is_mix ? TR(language, "All of them, the common ones most often.") : NULL;
    if (page->form == FORM_ROUND && standing->earlier_rounds > 0) {
        card->detail = scene_keep(
            s, text_fields(language, results_percent(language, standing->usual_percent).text,
                           standing->usual_pace_ms > 0
                               ? results_pace(language, standing->usual_pace_ms).text
                               : "")
                   .text);
    }
}

static void describe(const activity *self, scene *out)
{
    static const char *const forms[FORM_COUNT] = {N_("One-minute round"), N_("Intermediate board"),
                                                  N_("Expert board")};
    const drill_page *page = (const drill_page *)self;
    const app *a = self->app;

    add_page_title(a, out, TR(app_language(a), "Drills"));
    for (int form = 0; form < FORM_COUNT; form++) {
        item *choice = add_pick(out, ZONE_PAGE, PICK_FORM + form, TR(app_language(a), forms[form]));
        choice->toggles = true;
        choice->ticked = form == (int)page->form;
    }
    add_text(out, ZONE_PAGE, FONT_BODY, TONE_FAINT,
             TR(app_language(a),
                page->form == FORM_ROUND
                    ? N_("Pick a pattern, and answer as many positions as you can, one move each.")
                    : N_("Pick a pattern, and play a whole board that needs it and no guess.")));
    add_pattern(page, out, MS_PATTERN_NONE);
    for (int i = 0; i < drill_pattern_count(); i++) {
        add_pattern(page, out, drill_pattern_at(i));
    }
}

static void act(activity *self, action_id id, int value)
{
    drill_page *page = (drill_page *)self;

    (void)id;
    if (value >= PICK_FORM) {
        page->form = (drill_form)(value - PICK_FORM);
    } else if (page->form == FORM_ROUND) {
        drills_start(self->app, (ms_pattern)value);
    } else {
        order_board(self->app, (ms_pattern)value,
                    page->form == FORM_EXPERT ? MS_EXPERT : MS_INTERMEDIATE);
    }
}

static void read_progress(activity *self, bool briefly)
{
    progress_log log = {0};

    (void)briefly;
    logbook_read(self->app, &log);
    for (int topic = 0; topic < MS_PATTERN_COUNT; topic++) {
        ((drill_page *)self)->standings[topic] =
            progress_compare(&log, (round_score){.topic = topic});
    }
    progress_log_free(&log);
}

static void open_page(app *a)
{
    static const activity_kind kind = {
        .is_page = true, .describe = describe, .act = act, .uncover = read_progress};
    drill_page *page = activity_create(a, &kind, sizeof *page);

    if (page != NULL) {
        read_progress(&page->base, false);
        stack_push(&page->base);
    }
}

const action_handler open_drills = {.run = open_page};
