#include "cli/cli.h"
#include "text/errors.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { MOST_KEPT_FILES = 9999, MOST_KEPT_BYTES = 1 << 30, PATH_BYTES = 4200 };

static int stem_length(const char *path)
{
    const char *dot = strrchr(path, '.');
    return (int)(dot != NULL && strpbrk(dot, "/\\") == NULL ? (size_t)(dot - path) : strlen(path));
}

/* Complains unless there was no error. */
static bool report_file(const char *path, os_error error)
{
    if (error == OS_TOO_LARGE) {
        return complain("%s: It is too large to keep a copy of, so it was left alone.", path);
    }
    return error == OS_OK ||
           complain("%s", explain_in_file(text_english, path, os_describe(error).text).text);
}

static bool same_cells(const void *a, const void *b, ms_size size)
{
    return a == NULL || b == NULL ? a == b : memcmp(a, b, (size_t)ms_cell_count(size)) == 0;
}

/* By what every format holds of a game, since each rounds the pointer's path in its own way. */
static bool same_play(const ms_replay *a, const ms_replay *b)
{
    ms_summary x;
    ms_summary y;

    return ms_replay_summarise(a, &x) == MS_OK && ms_replay_summarise(b, &y) == MS_OK &&
           x.phase == y.phase && x.time_ms == y.time_ms && x.first_cell == y.first_cell &&
           x.clicks.left == y.clicks.left && x.clicks.right == y.clicks.right &&
           x.clicks.chord == y.clicks.chord && x.measures.solved_bbbv == y.measures.solved_bbbv &&
           strcmp(a->player, b->player) == 0;
}

static bool same_document(const ms_document *a, const ms_document *b)
{
    const ms_size size = a->replay.layout.size;
    const ms_size other = b->replay.layout.size;

    return a->kind == b->kind && size.width == other.width && size.height == other.height &&
           size.mines == other.mines && same_cells(a->view.cells, b->view.cells, size) &&
           same_cells(a->replay.layout.mines, b->replay.layout.mines, size) &&
           (a->kind != MS_DOCUMENT_REPLAY || same_play(&a->replay, &b->replay));
}

/* What cannot be read may still be somebody's game, and so counts as different. */
static bool same_game(ms_bytes a, ms_bytes b, ms_format format)
{
    ms_document documents[2] = {0};
    ms_error error;
    const bool same = ms_document_read(a, format, os_decode, &documents[0], &error) == MS_OK &&
                      ms_document_read(b, format, os_decode, &documents[1], &error) == MS_OK &&
                      same_document(&documents[0], &documents[1]);

    ms_document_free(&documents[0]);
    ms_document_free(&documents[1]);
    return same;
}

/* Writes b.evf's bytes as b.old.evf, or else b.old2.evf and so on. */
static bool keep_beside(const char *path, ms_bytes old)
{
    const int stem = stem_length(path);
    char name[PATH_BYTES];
    os_error error = OS_OK;
    int number = 1;

    do {
        snprintf(name, sizeof name, "%.*s.old%s%s", stem, path,
                 number > 1 ? text_int(number).text : "", path + stem);
        error = os_write_new_file(name, old);
    } while (os_means_taken(error) && number++ < MOST_KEPT_FILES);
    if (error == OS_OK) {
        complain("%s held a different game, which is kept as %s", path, name);
    }
    return report_file(name, error);
}

static bool overwrite(const char *path, ms_bytes bytes)
{
    ms_buffer old = {0};
    const os_error error = os_read_file(path, MOST_KEPT_BYTES, &old);
    bool safe = os_means_missing(error) || report_file(path, error);

    if (safe && old.size > 0 && !same_game(buffer_bytes(&old), bytes, ms_format_of_name(path))) {
        safe = keep_beside(path, buffer_bytes(&old));
    }
    ms_buffer_free(&old);
    return safe && report_file(path, os_replace_file(path, bytes));
}

static bool create(const char *path, ms_bytes bytes)
{
    const os_error error = os_write_new_file(path, bytes);
    return os_means_taken(error) ? complain("%s exists already, and was left alone", path)
                                 : report_file(path, error);
}

static bool convert(const char *from, const char *to, bool (*store)(const char *, ms_bytes))
{
    ms_document document;
    ms_buffer file = {0};

    if (!load_document(from, &document)) {
        return false;
    }
    const ms_status status = ms_document_write(&document, ms_format_of_name(to), &file);
    const bool done = status == MS_OK ? store(to, buffer_bytes(&file))
                                      : complain("cannot convert %s to %s: %s", from, to,
                                                 explain_status(text_english, status).text);
    ms_buffer_free(&file);
    ms_document_free(&document);
    return done;
}

static exit_status convert_each(arguments files, const char *extension)
{
    char name[PATH_BYTES];
    bool all_done = true;

    extension += extension[0] == '.';
    snprintf(name, sizeof name, "a.%s", extension);
    if (strchr(extension, '.') != NULL || !ms_format_is_writable(ms_format_of_name(name))) {
        complain("--to takes rawvf, evf, mbf or mine, not '%s'", extension);
        return EXIT_WRONG_USAGE;
    }
    for (int i = 0; i < files.count; i++) {
        const char *from = files.words[i];
        const int length =
            snprintf(name, sizeof name, "%.*s.%s", stem_length(from), from, extension);
        all_done &= length < PATH_BYTES ? convert(from, name, create)
                                        : complain("%s: The name is too long.", from);
    }
    return all_done ? EXIT_DONE : EXIT_INPUT_FAILED;
}

static exit_status run(arguments args)
{
    option to = {"--to", NULL};

    if (!parse_arguments(&args, &to, 1, 1, INT_MAX)) {
        return EXIT_WRONG_USAGE;
    }
    if (to.value != NULL) {
        return convert_each(args, to.value);
    }
    if (args.count != 2) {
        if (args.count < 2) {
            complain("an argument is missing");
        } else {
            complain("unexpected argument '%s'; --to converts several files", args.words[2]);
        }
        return EXIT_WRONG_USAGE;
    }
    if (!ms_format_is_writable(ms_format_of_name(args.words[1]))) {
        complain("%s", explain_not_writable(text_english, args.words[1]).text);
        return EXIT_WRONG_USAGE;
    }
    return convert(args.words[0], args.words[1], overwrite) ? EXIT_DONE : EXIT_INPUT_FAILED;
}

const command command_convert = {
    "convert", run, "IN OUT | --to EXT FILE...",
    "Rewrites files as .rawvf, .evf, .mbf or .mine. --to never overwrites."};
