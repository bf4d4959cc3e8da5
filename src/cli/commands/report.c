#include "analysis/report.h"
#include "cli/cli.h"

#include <stdio.h>

static const char *const kind_names[PLAYED_KINDS] = {
    "start",     "seen",         "seen",           "mark",           "opening-guess",
    "coin-toss", "forced-guess", "needless-guess", "needless-guess", "error"};

static void print_budget(const report *r, const ms_replay *replay)
{
    const ms_metrics *m = &r->metrics;
    const bool adjusts = budget_adjusts(replay->layout.size) && replay->setup == NULL;

    printf("time_ms: %d\nmoves: %d\n", m->time_ms, r->budget.moves);
    for (time_part part = 0; part < PART_COUNT; part++) {
        printf("%s_ms: %d\n", budget_part_word(part), r->budget.parts_ms[part]);
    }
    if (m->phase == MS_WON) {
        printf("adjusted_ms: %.0f\nadjusted: %s\n",
               adjusts ? budget_adjusted_ms(replay->layout.size, m->time_ms, m->measures.bbbv,
                                            m->zini.zini)
                       : m->time_ms,
               adjusts ? "yes" : "no");
    }
}

static void print_guesses(const report *r, ms_size size)
{
    for (int i = 0, count = 0; i < r->move_count; i++) {
        const report_move *m = &r->moves[i];
        if (m->kind == PLAYED_EARLY || m->kind == PLAYED_GUESSED) {
            printf("guess_%d: at_ms=%d cell=", ++count, m->time_ms);
            print_cell(size, m->cell);
            printf(
                " risk=%.6f settles=%s avoidable=%s safe_nearby=", 1 - m->finding->verdict.safety,
                m->outlook.settles ? "yes" : "no", m->kind == PLAYED_GUESSED ? "yes" : "no");
            if (m->kind == PLAYED_GUESSED && m->pattern_cell != MS_NO_CELL) {
                print_cell(size, m->pattern_cell);
                putchar('\n');
            } else {
                puts("-");
            }
        }
    }
}

static void print_figures(const report *r)
{
    static const char *const outcomes[] = {"unfinished", "unfinished", "won", "lost"};
    const ms_metrics *m = &r->metrics;

    printf("luck: %.6f\nluck_exact: %s\n", r->luck, r->luck_exact ? "yes" : "no");
    printf("outcome: %s\n", outcomes[m->phase]);
    if (m->phase == MS_LOST) {
        printf("lost_to: %s\n",
               r->lost_to_luck ? "luck" : kind_names[r->moves[r->move_count - 1].kind]);
    }
    printf("errors: %d\nwrong_flags: %d\nwasted_clicks: %d\n", r->played[PLAYED_ERROR],
           r->wrong_flags, r->wasted_clicks);
    printf("needless_guesses: %d\nforced_guesses: %d\ncoin_tosses: %d\nopening_guesses: %d\n",
           r->played[PLAYED_GUESSED] + r->played[PLAYED_EARLY], r->played[PLAYED_FORCED],
           r->played[PLAYED_TOSS], r->played[PLAYED_HUNT]);
    printf("avoidable_guesses: %d\n", r->played[PLAYED_GUESSED]);
    if (r->easy.count > 0) {
        printf("pace_ms: %d\n", r->easy.median_ms);
    } else {
        puts("pace_ms: -");
    }
}

static void print_moments(const report *r, ms_size size)
{
    for (int i = 0; i < r->slowest_count; i++) {
        const report_move *m = &r->moves[r->slowest[i]];
        printf("slow_%d: wait_ms=%d at_ms=%d cell=", i + 1, m->wait_ms, m->time_ms);
        print_cell(size, m->cell);
        printf(" move=%s pattern=%s\n", kind_names[m->kind], ms_pattern_name(m->pattern));
    }
    for (int index = 1; index < MS_PATTERN_COUNT; index++) {
        const ms_pattern pattern = ms_pattern_in_order(index);
        const report_pattern *p = &r->patterns[pattern];
        if (p->seen.count > 0) {
            printf("pattern_%s: seen=%d missed=%d median_ms=%d\n", ms_pattern_name(pattern),
                   p->seen.count, p->missed, p->seen.median_ms);
        } else if (p->missed > 0) {
            printf("pattern_%s: seen=0 missed=%d median_ms=-\n", ms_pattern_name(pattern),
                   p->missed);
        }
    }
}

static ms_status print_report(const ms_replay *replay, ms_rule rule)
{
    ms_solver *solver = ms_solver_create(NULL);
    report r;
    const ms_status status = solver != NULL ? report_of(solver, replay, rule, &r) : MS_NO_MEMORY;

    if (status == MS_OK) {
        print_budget(&r, replay);
        print_figures(&r);
        print_moments(&r, replay->layout.size);
        print_guesses(&r, replay->layout.size);
        report_free(&r);
    }
    ms_solver_destroy(solver);
    return status;
}

static exit_status use(const char *name, const ms_document *document, void *unused)
{
    (void)unused;
    return report_status(name, document->kind == MS_DOCUMENT_REPLAY
                                   ? print_report(&document->replay, document->rule)
                                   : MS_NO_MOVES);
}

static exit_status run(arguments args)
{
    return parse_arguments(&args, NULL, 0, 1, 1) ? for_each_single_document(args, use, NULL)
                                                 : EXIT_WRONG_USAGE;
}

const command command_report = {"report", run, "FILE",
                                "A replay's luck and errors, and where its time went."};
