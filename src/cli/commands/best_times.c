#include "library/best_times.h"
#include "cli/data.h"

#include <stdio.h>

static void print_times(game_kind kind, const best_table *table)
{
    for (int i = 0; i < table->count; i++) {
        const best_time *t = &table->best[i];
        printf("%dx%dx%d\t%s\t%d\t%d\t", kind.size.width, kind.size.height, kind.size.mines,
               kind.rule != RULE_UNKNOWN ? listing_rule_word(kind.rule) : "-", i + 1, t->time_ms);
        print_text_cell(t->name[0] != '\0' ? t->name : "-");
        printf("\t%s\t%s\t%s\n",
               kind.rule == MS_RULE_NO_GUESS ? listing_logic_word(kind.logic) : "-",
               kind.auto_flags ? "yes" : "no", t->imported ? "yes" : "no");
    }
}

static exit_status print_table(const game_data *data)
{
    all_best_times all = {0};
    const ms_status status = best_times_of_all(library_index(data->lib), &all);

    if (status == MS_OK) {
        puts("size\trule\tplace\ttime_ms\tplayer\tlogic\tauto_flags\timported");
    }
    for (int i = 0; i < all.kinds.count; i++) {
        print_times(all.kinds.kinds[i], &all.tables[i]);
    }
    best_times_free_all(&all);
    return report_status(data->folder.text, status);
}

static exit_status run(arguments args)
{
    return data_print(args, print_table);
}

const command command_best_times = {"best-times", run, "[--data FOLDER]",
                                    "A table of the ten best times for each size and rule."};
