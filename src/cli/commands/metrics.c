#include "minesweeper/metrics.h"
#include "cli/cli.h"

#include <inttypes.h>
#include <stdio.h>

static void print_rate(double rate, int decimals)
{
    if (rate < 0) {
        fputs("\t-", stdout);
    } else {
        printf("\t%.*f", decimals, rate);
    }
}

static void print_play(const ms_metrics *m)
{
    const ms_counter *c = &m->counter;
    const int64_t hundredths = ms_bbbv_per_s_hundredths(m->measures.solved_bbbv, m->time_ms);

    printf("%d\t%" PRId64 "\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d", ms_clicks_total(c->effective),
           (int64_t)c->path_px, c->effective.left, c->effective.right, c->effective.chord,
           m->time_ms, m->measures.bbbv, m->measures.solved_bbbv, m->measures.openings,
           m->measures.islands, c->left_on_board, c->clicks.right);
    printf("\t%d", c->clicks.chord);
    print_rate(m->rates.ioe, 4);
    print_rate(m->rates.correctness, 4);
    print_rate(m->rates.throughput, 4);
    print_rate(m->rates.estimated_ms, 0);
    print_rate(m->rates.rqp, 4);
    print_rate(m->rates.stnb, 4);
    print_rate((double)hundredths / 100, 2);
    printf("\t%d\t%s\n", ms_clicks_total(c->clicks), c->used_flags ? "FL" : "NF");
}

static ms_status print_row(const char *path, const ms_document *document)
{
    ms_metrics m;
    const ms_status status = document->kind == MS_DOCUMENT_POSITION
                                 ? MS_NO_LAYOUT
                                 : ms_metrics_of(&document->replay, &m);

    if (status != MS_OK) {
        return status;
    }
    print_text_cell(path);
    printf("\t%d\t%d\t", m.zini.zini, m.zini.human_zini);
    if (document->kind == MS_DOCUMENT_REPLAY) {
        print_play(&m);
    } else {
        printf("-\t-\t-\t-\t-\t-\t%d\t-\t%d\t%d\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\n",
               m.measures.bbbv, m.measures.openings, m.measures.islands);
    }
    return MS_OK;
}

static exit_status run(arguments args)
{
    return print_table_of_files(
        args,
        "file\tzini\thuman_zini\teffective_clicks\tpath_px\tleft_effective\tright_effective\t"
        "chord_effective\ttime_ms\tbbbv\tsolved_bbbv\topenings\tislands\tleft_on_board\tright\t"
        "chord\tioe\tcorrectness\tthroughput\testimated_ms\trqp\tstnb\tbbbv_per_s\tclicks\tstyle",
        print_row);
}

const command command_metrics = {"metrics", run, "FILE...",
                                 "A table of ZiNi, effective clicks, path and rates."};
