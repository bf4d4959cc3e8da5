/* Output that several commands share. */
#include "cli/cli.h"
#include "os/terminal.h"
#include "text/errors.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

static void print_to(FILE *stream, const char *format, va_list values)
{
    /* A complaint may quote the longest command line. */
    static char text[1 << 18];

    vsnprintf(text, sizeof text, format, values);
    os_print(text, stream);
}

void print_text(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    print_to(stdout, format, values);
    va_end(values);
}

bool complain(const char *format, ...)
{
    va_list values;

    fflush(stdout);
    va_start(values, format);
    fputs("minesweeper-cli: ", stderr);
    print_to(stderr, format, values);
    fputc('\n', stderr);
    fflush(stderr);
    va_end(values);
    return false;
}

exit_status report_status(const char *subject, ms_status status)
{
    if (status == MS_OK) {
        return EXIT_DONE;
    }
    complain("%s: %s", subject, explain_status(text_english, status).text);
    return EXIT_INPUT_FAILED;
}

void print_text_cell(const char *text)
{
    while (*text != '\0') {
        int length = 0;
        while ((unsigned char)text[length] >= ' ' && text[length] != 0x7F) {
            length++;
        }
        print_text("%.*s", length > 0 ? length : 1, length > 0 ? text : " ");
        text += length > 0 ? length : 1;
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
    } else if (done < total && latest != 0 && now != latest && os_is_terminal(stderr)) {
        fprintf(stderr, "%s of %s\r", text_int((int64_t)done).text, text_int((int64_t)total).text);
        shown = true;
    }
    fflush(stderr);
    latest = now;
}
