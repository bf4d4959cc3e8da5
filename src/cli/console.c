/* Input and output that several commands share. */
#include "cli/cli.h"
#include "text/explain.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

bool complain(const char *format, ...)
{
    va_list values;

    fflush(stdout);
    va_start(values, format);
    fputs("minesweeper-cli: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    fflush(stderr);
    va_end(values);
    return false;
}

bool load_document(const char *path, ms_document *document)
{
    phrase problem;
    return document_load(path, text_english, document, &problem) || complain("%s", problem.text);
}

exit_status report_status(const char *subject, ms_status status)
{
    if (status == MS_OK) {
        return EXIT_DONE;
    }
    complain("%s: %s", subject, explain_status(text_english, status).text);
    return EXIT_INPUT_FAILED;
}

static bool use_position(const char *path, ms_solver *solver, position_user use)
{
    ms_document document;
    ms_view view = {0};

    if (!load_document(path, &document)) {
        return false;
    }
    ms_odds odds = {
        .risk = malloc((size_t)ms_cell_count(document.replay.layout.size) * sizeof(double))};
    ms_status status =
        solver != NULL && odds.risk != NULL ? ms_document_position(&document, &view) : MS_NO_MEMORY;
    if (status == MS_OK) {
        status = use(solver, &view, &odds);
    }
    if (status != MS_OK) {
        const narrator n = {text_english, POINT_BY_CONSOLE, &view};
        complain("%s: %s", path, explain_solver_failure(&n, status, odds.conflict).text);
    }
    free(odds.risk);
    ms_view_free(&view);
    ms_document_free(&document);
    return status == MS_OK;
}

exit_status for_each_position(arguments files, position_user use)
{
    ms_solver *solver = ms_solver_create(NULL);
    bool all_done = true;

    for (int i = 0; i < files.count; i++) {
        all_done = use_position(files.words[i], solver, use) && all_done;
    }
    ms_solver_destroy(solver);
    return all_done ? EXIT_DONE : EXIT_INPUT_FAILED;
}

void print_text_cell(const char *text)
{
    for (const char *c = text; *c != '\0'; c++) {
        putchar((unsigned char)*c < ' ' || *c == 0x7F ? ' ' : *c);
    }
}

void print_cell(ms_size size, int cell)
{
    printf("%d,%d", cell % size.width + 1, cell / size.width + 1);
}

void print_move(ms_size size, ms_move move)
{
    fputs(move.kind == MS_MOVE_OPEN    ? "open "
          : move.kind == MS_MOVE_CHORD ? "chord "
                                       : "flag ",
          stdout);
    print_cell(size, move.cell);
}

void print_layout(const ms_layout *layout)
{
    const int width = layout->size.width;
    char row[MS_MAX_SIDE + 1];

    for (int y = 0; y < layout->size.height; y++) {
        for (int x = 0; x < width; x++) {
            row[x] = layout->mines[y * width + x] ? '*' : '.';
        }
        row[width] = '/';
        fwrite(row, 1, (size_t)width + (y + 1 < layout->size.height), stdout);
    }
}

void show_progress(uint64_t done, uint64_t total)
{
    static time_t latest;
    static bool shown;
    const time_t now = time(NULL);

    if (done == total && shown) {
        fprintf(stderr, "\r%40s\r", "");
    } else if (done < total && latest != 0 && now != latest && os_stderr_is_terminal()) {
        fprintf(stderr, "%s of %s\r", text_int((int64_t)done).text, text_int((int64_t)total).text);
        shown = true;
    }
    fflush(stderr);
    latest = now;
}
