#include "app/modes/race_page.h"

#include "app/core/stack.h"
#include "app/modes/race.h"
#include "app/ui/lead_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"

enum { CURVES_DIP = 320, QUARTER_DIP = 150 };

typedef struct {
    activity base;
    race race;
    vec own[SPLIT_MARKS + 1];
    vec rival[SPLIT_MARKS + 1];
} race_page;

/* When each line has reached each quarter of the board. */
static phrase speak(text_language language, const chart *c)
{
    phrase all = text_copy(c->y_title);

    for (int line = 1; line >= 0; line--) {
        const chart_series *series = &c->series[line];
        all = text_fields(language, all.text, series->name);
        for (int mark = SPLIT_MARKS / SPLIT_QUARTERS; mark < series->count;
             mark += SPLIT_MARKS / SPLIT_QUARTERS) {
            const vec at = series->points[mark];
            all = text_fields(
                language, all.text,
                SAY(language, "{0}% in {1} s", text_int((int)at.y).text, text_decimal(at.x).text)
                    .text);
        }
    }
    return all;
}

static void describe(const activity *self, scene *s)
{
    const race_page *p = (const race_page *)self;
    const app *a = self->app;
    const phrase verdict = race_verdict(&p->race, app_language(a));
    const phrase rival = race_name_ghost(&p->race, app_language(a));
    const chart curves = {
        .series = {{rival.text, SERIES_DASHED, TONE_FAINT, p->rival, SPLIT_MARKS + 1},
                   {TR(app_language(a), "You"), SERIES_LINE, TONE_ACCENT, p->own,
                    p->race.own.marks + 1}},
        .x_title = TR(app_language(a), "Time (s)"),
        .y_title = TR(app_language(a), "Board done (%)")};

    begin_header(self, s, TR(app_language(a), "Race"), NULL);
    if (race_is_finished(&p->race)) {
        add_action(a, s, ACTION_COPY_CHALLENGE, ICON_NONE,
                   TR(app_language(a), "Challenge a friend"));
    }
    add_action(a, s, ACTION_RACE, ICON_NONE, TR(app_language(a), "Race again"))->look = LOOK_MAIN;
    scene_end(s);
    add_chart(s, verdict.text, &curves, speak(app_language(a), &curves).text, CURVES_DIP);
    add_text(s, FONT_BODY, TONE_PLAIN,
             lead_decided(app_language(a), &p->race.own, &p->race.rival).text);
    begin_grid(s, QUARTER_DIP, SPLIT_QUARTERS);
    for (int i = 0; i < SPLIT_QUARTERS; i++) {
        const quarter_words words =
            lead_of_quarter(app_language(a), &p->race.own, &p->race.rival, i);
        add_figure(s, words.name.text, words.change.text, NULL)->tone = words.ink;
    }
}

static const activity_kind comparing = {SCREEN_PAGE, ACTION_LIBRARY, .describe = describe};

void race_page_open(app *a, const race *r)
{
    race_page *p = activity_create(a, &comparing, sizeof *p);

    if (p == NULL) {
        return;
    }
    p->race = *r;
    for (int mark = 0; mark <= SPLIT_MARKS; mark++) {
        const float percent = 100.0F * (float)splits_bbbv_at(&r->own, mark) / (float)r->own.bbbv;
        p->own[mark] = (vec){(float)r->own.at_ms[mark] / 1000, percent};
        p->rival[mark] = (vec){(float)r->rival.at_ms[mark] / 1000, percent};
    }
    stack_push(&p->base);
}

bool race_page_is(const activity *self)
{
    return self->kind == &comparing;
}
