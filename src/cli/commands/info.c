#include "cli/cli.h"

#include <stdio.h>

static ms_status print_row(const char *path, const ms_document *document)
{
    static const char *const outcomes[] = {"unfinished", "unfinished", "won", "lost"};
    const ms_replay *replay = &document->replay;
    const ms_size size = replay->layout.size;
    ms_summary s = {0};
    const ms_status status =
        document->kind == MS_DOCUMENT_POSITION ? MS_OK : ms_replay_summarise(replay, &s);

    if (status != MS_OK) {
        return status;
    }
    print_text_cell(path);
    printf("\t%d\t%d\t%d\t", size.width, size.height, size.mines);
    if (document->kind == MS_DOCUMENT_POSITION) {
        puts("-\t-\t-\tboard\t-\t-\t-\t-\t-\t-\t-");
        return MS_OK;
    }
    printf("%d\t%d\t%d\t", s.measures.bbbv, s.measures.openings, s.measures.islands);
    if (document->kind == MS_DOCUMENT_BOARD) {
        fputs("board\t-\t-\t-\t-\t-\t-\t", stdout);
    } else {
        printf("%s\t%d\t%d\t%d\t%d\t%d\t", outcomes[s.phase], s.time_ms, s.measures.solved_bbbv,
               s.clicks.left, s.clicks.right, s.clicks.chord);
        print_text_cell(replay->player[0] != '\0' ? replay->player : "-");
        putchar('\t');
    }
    print_layout(&replay->layout);
    putchar('\n');
    return MS_OK;
}

static exit_status run(arguments args)
{
    return print_table_of_files(
        args,
        "file\twidth\theight\tmines\tbbbv\topenings\tislands\toutcome\ttime_ms\tsolved_bbbv\tleft\t"
        "right\tchord\tplayer\tlayout",
        print_row);
}

const command command_info = {"info", run, "FILE...", "A table of figures for boards and replays."};
