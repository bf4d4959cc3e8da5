#include "cli/cli.h"
#include "formats/export.h"
#include "formats/lines.h"
#include "game/match.h"
#include "os/terminal.h"
#include "text/explain_verdict.h"

#include <stdio.h>

enum { RULE, SEED, OPTION_COUNT };
enum { MAX_LINE_BYTES = 200 };

typedef struct {
    uint8_t text[MAX_LINE_BYTES];
    size_t length; /* counts what did not fit too */
    bool ended_by_cr;
} input_line;

/* Lines end with LF, CRLF or CR. The LF after a CR is left for the next call, since waiting for it
 * would hold up the answer. */
static bool read_line(input_line *line)
{
    int c = getchar();

    if (c == '\n' && line->ended_by_cr) {
        c = getchar();
    }
    for (line->length = 0; c != EOF && c != '\n' && c != '\r'; c = getchar(), line->length++) {
        if (line->length < MAX_LINE_BYTES) {
            line->text[line->length] = (uint8_t)c;
        }
    }
    line->ended_by_cr = c == '\r';
    return c != EOF || line->length > 0;
}

/* Empty for a line that was too long. Editors and PowerShell put a byte order mark first. */
static ms_bytes line_text(const input_line *line)
{
    return lines_skip_mark(
        (ms_bytes){line->text, line->length <= MAX_LINE_BYTES ? line->length : 0});
}

/* Complains of a bad line. */
static bool parse_move(ms_bytes text, ms_size size, int64_t line_number, ms_event *event)
{
    const ms_event_kind kind = scan_word(&text, "open")    ? MS_EVENT_OPEN
                               : scan_word(&text, "flag")  ? MS_EVENT_MARK
                               : scan_word(&text, "chord") ? MS_EVENT_CHORD
                                                           : MS_EVENT_MOVE;
    int column = 0;
    int row = 0;

    if (kind == MS_EVENT_MOVE || !scan_number(&text, &column) || !scan_word(&text, ",") ||
        !scan_number(&text, &row) || scan_trim(text).size > 0) {
        return complain("line %s: expected open C,R, flag C,R, chord C,R or quit",
                        text_int(line_number).text);
    }
    const int cell = ms_cell_at(size, column - 1, row - 1);
    if (cell == MS_NO_CELL) {
        return complain("line %s: that cell is off the board, which runs from 1,1 to %d,%d",
                        text_int(line_number).text, size.width, size.height);
    }
    *event = ms_event_on_cell(size, kind, cell, 0);
    return true;
}

static void print_labelled(const ms_game *game)
{
    static const char symbols[] = ".12345678#F?!*x";
    const ms_size size = game->view.size;
    const int wide = size.width < 10 ? 2 : size.width < 100 ? 3 : 4;

    printf("\nMines left: %d\n   ", ms_game_mines_left(game));
    for (int column = 0; column < size.width; column++) {
        printf("%*d", wide, column + 1);
    }
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        if (cell % size.width == 0) {
            printf("\n%3d", cell / size.width + 1);
        }
        printf("%*c", wide, symbols[ms_game_shown(game, cell)]);
    }
    putchar('\n');
}

static ms_status print_state(const ms_game *game)
{
    static const char *const states[] = {"playing", "playing", "won", "lost"};
    ms_buffer position = {0};

    if (os_is_terminal(stdout)) {
        print_labelled(game);
    } else {
        mine_write(&game->view, NULL, &position);
        if (position.failed) {
            ms_buffer_free(&position);
            return MS_NO_MEMORY;
        }
        fwrite(position.data, 1, position.size, stdout);
        ms_buffer_free(&position);
    }
    printf("state: %s\n", states[game->phase]);
    if (game->phase >= MS_WON) {
        fputs("layout: ", stdout);
        print_layout(&game->layout);
        putchar('\n');
    }
    fflush(stdout);
    return MS_OK;
}

static ms_status deal_without_guesses(match *m, int start)
{
    const game_record *record = match_record(m);
    const ms_deal deal = {start, MS_LOGIC_ANY, record->seed, MS_EFFORT_FULL};
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout layout = {0};
    ms_status status =
        solver != NULL ? ms_layout_init(&layout, record->replay.layout.size) : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = ms_generate(solver, &deal, &layout);
    }
    if (status == MS_OK) {
        match_set_layout(m, &layout);
    }
    ms_layout_free(&layout);
    ms_solver_destroy(solver);
    return status;
}

static ms_status make_move(match *m, ms_event event)
{
    const ms_game *game = &match_play(m)->game;
    const ms_status status = match_needs_deal(m, event)
                                 ? deal_without_guesses(m, ms_event_cell(game->view.size, event))
                                 : MS_OK;
    if (status != MS_OK) {
        return status;
    }
    match_feed(m, event, 0);
    const luck_outcome luck = game->changed_count > 0 ? match_last_luck(m) : LUCK_NO_GUESS;
    if (luck != LUCK_NO_GUESS && os_is_terminal(stdout)) {
        print_text("%s\n", explain_luck(text_english, luck).text);
    }
    return MS_OK;
}

static ms_status play(match *m)
{
    const ms_game *game = &match_play(m)->game;
    input_line line = {0};

    if (os_is_terminal(stdout)) {
        puts("Type open C,R, flag C,R, chord C,R or quit, with a column and a row.");
    }
    ms_status status = print_state(game);
    for (int64_t number = 1;
         status == MS_OK && game->phase < MS_WON && !ferror(stdout) && read_line(&line); number++) {
        const ms_bytes text = line_text(&line);
        ms_event event = {0};
        if (scan_equals(text, "quit")) {
            break;
        }
        if (parse_move(text, game->view.size, number, &event)) {
            status = make_move(m, event);
        }
        if (status == MS_OK) {
            status = print_state(game);
        }
    }
    return status;
}

static exit_status run(arguments args)
{
    option options[OPTION_COUNT] = {{.name = "--rule"}, {.name = "--seed"}};
    uint64_t seed = os_fresh_seed();
    int rule = MS_RULE_SAFE;
    game_record record;
    ms_size size;

    if (!parse_arguments(&args, options, OPTION_COUNT, 1, 1) || !parse_size(args.words[0], &size) ||
        !parse_choice(&options[RULE], "safe|opening|no-guess|fair|strict", &rule) ||
        !parse_number(&options[SEED], 0, UINT64_MAX, &seed)) {
        return EXIT_WRONG_USAGE;
    }
    ms_status status = record_init(&record, size);
    if (status == MS_OK) {
        /* As `generate` does, so that the two commands deal the same board from a seed. */
        ms_random seeds = ms_random_from_seed(seed);
        record.seed = ms_random_next(&seeds);
        record.rule = (ms_rule)rule;
        match *m = match_open(&record);
        status = m != NULL ? play(m) : MS_NO_MEMORY;
        match_close(m);
    }
    return report_status(args.words[0], status);
}

const command command_play = {"play", run,
                              "SIZE [--rule safe|opening|no-guess|fair|strict] [--seed N]",
                              "A game on standard input and output, for people and programs."};
