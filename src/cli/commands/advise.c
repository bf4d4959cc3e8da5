#include "cli/data.h"
#include "library/care/backlog.h"
#include "library/describe.h"
#include "library/index/habits.h"
#include "library/index/index_building.h"
#include "library/index/digests.h"
#include "training/advice_words.h"

#include <limits.h>
#include <stdio.h>

static void print_advice(const game_index *index, ms_size size, game_selection games)
{
    form_games latest_games;
    form first;
    form latest;

    habits_take_form(index, games, &latest_games);
    habits_first_and_latest(index, games, &first, &latest);
    const advice a = advice_of(size, &latest_games);
    const phrase why =
        text_sentences(text_english, advice_reason(text_english, &a).text,
                       a.kind == ADVISE_FIGURE ? advice_limit(text_english, &a) : "");
    const phrase change =
        text_fields(text_english, change_of_level(text_english, &first, &latest).text,
                    change_of_parts(text_english, &first, &latest).text);

    printf("games: %d\nsize: %dx%dx%d\nwins: %d\n", a.games, size.width, size.height, size.mines,
           a.own.wins);
    if (a.own.wins > 0) {
        printf("level_ms: %.0f\n", a.own.mean[FORM_LEVEL]);
    } else {
        puts("level_ms: -");
    }
    print_text("adjusted: %s\nwork_on: %s\nwhy: %s. %s\nchange: %s\n",
               budget_adjusts(size) ? "yes" : "no", advice_word(&a),
               advice_title(text_english, &a).text, why.text,
               change.text[0] != '\0' ? change.text : "-");
    for (time_part part = 0; part < PART_COUNT && a.own.wins > 0; part++) {
        printf("%s_ms: %.0f\n", budget_part_word(part), a.own.mean[part]);
    }
}

static ms_status take_digest(game_index *index, const listed_game *row, const digest *d)
{
    ms_buffer entry = {0};

    digests_write_entry(row->id, row->ending, d, &entry);
    game_index_take_digests(index, buffer_bytes(&entry));
    const ms_status status = buffer_status(&entry);
    ms_buffer_free(&entry);
    return status;
}

/* The window may not have made the digests again yet. These are the wins that the advice reads. */
static ms_status analyse_both_ends(game_index *index, storage *store, game_selection games)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_status status = solver != NULL ? MS_OK : MS_NO_MEMORY;

    for (int from_end = 0; from_end < 2; from_end++) {
        for (int i = 0, wins = 0; i < games.count && wins < FORM_GAMES && status == MS_OK; i++) {
            const listed_game *row = games.games[from_end ? games.count - 1 - i : i];
            made_digest made;
            wins += row->outcome == ENDED_WON;
            if (row->outcome == ENDED_WON &&
                game_index_digest_version(index, row) < DIGEST_VERSION &&
                backlog_analyse(store, solver, (lacking_game){row->id, row->ending}, &made) ==
                    MS_OK) {
                status = take_digest(index, row, &made.digest);
            }
        }
    }
    ms_solver_destroy(solver);
    return status;
}

/* `store` is NULL if every game has its digest. */
static ms_status advise_on_index(game_index *index, storage *store)
{
    ms_size size;
    game_selection games = {0};
    ms_status status = habits_select_most_played(index, &size, &games);

    status = status == MS_OK && store != NULL ? analyse_both_ends(index, store, games) : status;
    if (status == MS_OK) {
        print_advice(index, size, games);
    }
    selection_free(&games);
    return status;
}

static exit_status advise_on_data(const option *folder)
{
    game_data data;
    exit_status status = data_open(folder, true, &data);

    status = status == EXIT_DONE ? data_survey(&data, DATA_READ) : status;
    if (status == EXIT_DONE) {
        game_index *copy = (game_index *)game_index_hold(library_index(data.lib));
        status =
            report_status(data.folder.text,
                          game_index_own(&copy) ? advise_on_index(copy, data.store) : MS_NO_MEMORY);
        game_index_release(copy);
    }
    data_close(&data);
    return status;
}

/* As a ranked game of the player's own, whoever played it. A game from a position is no whole one.
 */
static ms_status add_game(game_index *index, ms_solver *solver, const ms_document *document,
                          int turn)
{
    const ms_replay *replay = &document->replay;
    const game_record record = {
        .id = (uint64_t)turn,
        .rule = document->rule,
        .dealt = true,
        .standing = replay->setup != NULL ? STANDING_KNOWN_BOARD : STANDING_RANKED,
        .elapsed_ms = replay->event_count > 0 ? replay->events[replay->event_count - 1].time_ms : 0,
        .replay = *replay};
    listed_game row;
    digest d;
    bool played = false;
    ms_status status = document->kind == MS_DOCUMENT_REPLAY
                           ? describe_kept_game(&record, &row, &played)
                           : MS_NO_MOVES;

    status = status == MS_OK && !played ? MS_NO_MOVES : status;
    status = status == MS_OK ? digest_of(solver, replay, record.rule, &d) : status;
    if (status == MS_OK) {
        row.turn = turn;
        row.verdict = digest_verdict(&d);
        game_index_take_row(index, &row);
        status = take_digest(index, &row, &d);
    }
    return status;
}

typedef struct {
    game_index *index;
    ms_solver *solver;
    int added;
} gathering;

static exit_status gather(const char *name, const ms_document *document, void *context)
{
    gathering *g = context;
    const ms_status status = add_game(g->index, g->solver, document, g->added + 1);

    g->added += status == MS_OK;
    return report_status(name, status);
}

static exit_status advise_on_files(arguments files, game_index *index, ms_solver *solver)
{
    gathering g = {index, solver, 0};
    const exit_status result = for_each_document(files, gather, &g);
    ms_status status = game_index_settle(index);
    status = status == MS_OK && g.added > 0 ? advise_on_index(index, NULL) : status;
    return report_status("advise", status) == EXIT_DONE ? result : EXIT_INPUT_FAILED;
}

static exit_status run(arguments args)
{
    option folder = {.name = "--data"};

    if (!parse_arguments(&args, &folder, 1, 0, INT_MAX)) {
        return EXIT_WRONG_USAGE;
    }
    if (args.count == 0) {
        return advise_on_data(&folder);
    }
    if (folder.value != NULL) {
        complain("advise takes files or --data, not both");
        return EXIT_WRONG_USAGE;
    }
    game_index *index = game_index_create();
    ms_solver *solver = ms_solver_create(NULL);
    const exit_status status = index != NULL && solver != NULL
                                   ? advise_on_files(args, index, solver)
                                   : report_status("advise", MS_NO_MEMORY);
    ms_solver_destroy(solver);
    game_index_release(index);
    return status;
}

const command command_advise = {"advise", run, "[FILE... | --data FOLDER]",
                                "What to work on, from one player's games."};
