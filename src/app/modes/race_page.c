#include "app/modes/race_page.h"

#include "app/core/stack.h"
#include "app/modes/race.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"

#include <stdlib.h>

enum { QUARTERS = 4, QUARTER = RACE_MARKS / QUARTERS, MARK_PERCENT = 100 / RACE_MARKS };
enum { CURVES_DIP = 320, QUARTER_DIP = 150 };

typedef struct {
    activity base;
    race race;
    vec own[RACE_MARKS + 1];
    vec rival[RACE_MARKS + 1];
} race_page;

/* Where the winner gained most. -1 unless both finished, and one of them sooner. */
static int deciding_quarter(const race *r)
{
    const int sign = race_is_won(r) ? 1 : -1;
    int32_t most_ms = 0;
    int best = -1;

    if (r->marks < RACE_MARKS || race_gain_ms(r, 0, RACE_MARKS) == 0) {
        return -1;
    }
    for (int i = 0; i < QUARTERS; i++) {
        const int32_t gain_ms = sign * race_gain_ms(r, i * QUARTER, (i + 1) * QUARTER);
        if (gain_ms > most_ms) {
            most_ms = gain_ms;
            best = i;
        }
    }
    return best;
}

static void add_quarter(const race_page *p, int index, scene *s)
{
    const text_language language = app_language(p->base.app);
    const race *r = &p->race;
    const int from = index * QUARTER;
    const int to = from + QUARTER;
    const bool reached = to <= r->marks;
    const bool deciding = index == deciding_quarter(r);
    const int32_t gain_ms = reached ? race_gain_ms(r, from, to) : 0;
    /* TRANSLATORS: a stretch of a race, as shares of the board. */
    const phrase name = SAY(language, "{0}% to {1}%", text_int((int64_t)from * MARK_PERCENT).text,
                            text_int((int64_t)to * MARK_PERCENT).text);
    const char *change = gain_ms > 0 ? N_("Seconds gained") : N_("Seconds lost");
    const numeral seconds = reached ? text_seconds(abs(gain_ms), 2) : (numeral){"–"};
    const phrase detail = text_fields(language, gain_ms != 0 ? TR(language, change) : "",
                                      deciding ? TR(language, "decisive") : "");
    const tone ink = gain_ms > 0 ? TONE_GOOD : TONE_BAD;

    add_figure(s, name.text, seconds.text, detail.text)->tone = gain_ms != 0 ? ink : TONE_FAINT;
}

static void describe(const activity *self, scene *s)
{
    const race_page *p = (const race_page *)self;
    const app *a = self->app;
    const phrase verdict = race_verdict(&p->race, app_language(a));
    const phrase rival = race_name_ghost(&p->race, app_language(a));
    const chart curves = {
        .series = {{rival.text, SERIES_DASHED, TONE_FAINT, p->rival, RACE_MARKS + 1},
                   {TR(app_language(a), "You"), SERIES_LINE, TONE_ACCENT, p->own,
                    p->race.marks + 1}},
        .x_title = TR(app_language(a), "Time (s)"),
        .y_title = TR(app_language(a), "Board done (%)")};

    begin_header(self, s, TR(app_language(a), "Race"), NULL);
    if (p->race.marks == RACE_MARKS) {
        add_action(a, s, ACTION_COPY_CHALLENGE, ICON_NONE,
                   TR(app_language(a), "Challenge a friend"));
    }
    add_action(a, s, ACTION_RACE, ICON_NONE, TR(app_language(a), "Race again"))->look = LOOK_MAIN;
    scene_end(s);
    add_chart(s, verdict.text, &curves, verdict.text, CURVES_DIP);
    begin_grid(s, QUARTER_DIP, QUARTERS);
    for (int i = 0; i < QUARTERS; i++) {
        add_quarter(p, i, s);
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
    for (int mark = 0; mark <= RACE_MARKS; mark++) {
        const float percent = race_percent_at(r, mark);
        p->own[mark] = (vec){(float)r->at_ms[mark] / 1000, percent};
        p->rival[mark] = (vec){(float)race_ghost_ms(r, mark) / 1000, percent};
    }
    stack_push(&p->base);
}

bool race_page_is(const activity *self)
{
    return self->kind == &comparing;
}
