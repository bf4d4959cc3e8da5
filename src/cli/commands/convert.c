#include "cli/cli.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "os/files.h"
#include "text/errors.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { MOST_KEPT_FILES = 9999, MOST_KEPT_BYTES = 1 << 30, PATH_BYTES = 4200 };

typedef struct {
    const char *from;
    const char *to;
    ms_buffer source; /* borrowed */
    ms_buffer result;
} conversion;

/* What the file to be overwritten holds, beside the new one. */
typedef enum { HOLDS_NO_MORE, HOLDS_MORE, HOLDS_ANOTHER_GAME } holding;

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

static bool same_bytes(const ms_buffer *a, const ms_buffer *b)
{
    return a->size == b->size && (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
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
           size.mines == other.mines && a->known_board == b->known_board &&
           a->helped == b->helped && same_cells(a->view.cells, b->view.cells, size) &&
           same_cells(a->replay.layout.mines, b->replay.layout.mines, size) &&
           (a->kind != MS_DOCUMENT_REPLAY || same_play(&a->replay, &b->replay));
}

/* Only then is there nothing in the file but what was read from it. The program's name would not
 * tell, since a file of ours may have been added to. */
static bool is_as_we_write_it(const ms_buffer *file, const ms_document *document, ms_format format)
{
    ms_buffer again = {0};
    const bool ours =
        ms_document_write(document, format, &again) == MS_OK && same_bytes(file, &again);

    ms_buffer_free(&again);
    return ours;
}

/* From the first opening on, since EVF holds none before it. */
static int count_pointer_moves(const ms_replay *replay)
{
    int count = 0;

    for (int i = 0; i < replay->event_count; i++) {
        count += replay->events[i].kind == MS_EVENT_MOVE && replay->events[i].time_ms > 0;
    }
    return count;
}

/* A game that came by way of a poorer format is still the same game. */
static bool loses_details(const ms_document *old, const ms_document *fresh)
{
    const ms_replay *a = &old->replay;
    const ms_replay *b = &fresh->replay;

    return (old->rule != MS_RULE_SAFE && old->rule != fresh->rule) || (a->marks && !b->marks) ||
           (old->dealing != MS_DEALING_USUAL && old->dealing != fresh->dealing) ||
           (a->started_at_s != 0 && a->started_at_s != b->started_at_s) ||
           count_pointer_moves(a) > count_pointer_moves(b);
}

/* What cannot be read may still be somebody's game, and so counts as another. */
static holding compare_files(const ms_buffer *old_file, const ms_buffer *new_file, ms_format format)
{
    ms_document old = {0};
    ms_document fresh = {0};
    ms_error error;
    holding held = HOLDS_ANOTHER_GAME;

    if (old_file->size == 0 || same_bytes(old_file, new_file)) {
        return HOLDS_NO_MORE;
    }
    if (ms_document_read(buffer_bytes(old_file), format, os_decode, &old, &error) == MS_OK &&
        ms_document_read(buffer_bytes(new_file), format, os_decode, &fresh, &error) == MS_OK &&
        same_document(&old, &fresh)) {
        held = is_as_we_write_it(old_file, &old, format) && !loses_details(&old, &fresh)
                   ? HOLDS_NO_MORE
                   : HOLDS_MORE;
    }
    ms_document_free(&old);
    ms_document_free(&fresh);
    return held;
}

/* Writes b.evf's bytes as b.old.evf, or else b.old2.evf and so on. */
static bool keep_beside(const char *path, ms_bytes old, holding held)
{
    const int stem = stem_length(path);
    char name[PATH_BYTES];
    os_error error = OS_OK;
    int number = 1;

    do {
        snprintf(name, sizeof name, "%.*s.old%s%s", stem, path,
                 number > 1 ? text_int(number).text : "", path + stem);
        error = disk_write(name, DISK_CREATE, old, true);
    } while (disk_is_taken(error) && number++ < MOST_KEPT_FILES);
    if (error == OS_OK) {
        complain("%s held %s, which is kept as %s", path,
                 held == HOLDS_MORE ? "another record of the same game" : "a different game", name);
    }
    return report_file(name, error);
}

/* Equal contents find the source under any spelling or link. They also find the result of copying
 * one of our own files, which must be repeatable, and which loses nothing by being written again.
 */
static bool is_the_source(const conversion *c, const ms_buffer *old)
{
    return strcmp(c->from, c->to) == 0 ||
           (old->size > 0 && same_bytes(old, &c->source) && !same_bytes(old, &c->result));
}

static bool overwrite(const conversion *c)
{
    ms_buffer old = {0};
    const os_error error = files_read(c->to, MOST_KEPT_BYTES, &old);
    bool safe = disk_is_missing(error) || report_file(c->to, error);

    if (safe && is_the_source(c, &old)) {
        safe = complain("%s is the same file as %s, or a copy of it, and was left alone", c->to,
                        c->from);
    }
    if (safe) {
        const holding held = compare_files(&old, &c->result, ms_format_of_name(c->to));
        safe = held == HOLDS_NO_MORE || keep_beside(c->to, buffer_bytes(&old), held);
    }
    ms_buffer_free(&old);
    return safe && report_file(c->to, files_replace(c->to, buffer_bytes(&c->result)));
}

static bool create(const conversion *c)
{
    const os_error error = disk_write(c->to, DISK_CREATE, buffer_bytes(&c->result), true);
    return disk_is_taken(error) ? complain("%s exists already, and was left alone", c->to)
                                : report_file(c->to, error);
}

static bool write_as(conversion *c, const ms_document *document, bool (*store)(const conversion *))
{
    const ms_status status = ms_document_write(document, ms_format_of_name(c->to), &c->result);
    const bool done = status == MS_OK ? store(c)
                                      : complain("cannot convert %s to %s: %s", c->from, c->to,
                                                 explain_status(text_english, status).text);

    ms_buffer_free(&c->result);
    return done;
}

static bool convert(const char *from, const char *to)
{
    file_reader file = {0};
    ms_document document = {0};
    bool done = load_document_by(&file, from, &document);

    done = done && write_as(&(conversion){from, to, .source = file.bytes}, &document, overwrite);
    file_reader_free(&file);
    ms_document_free(&document);
    return done;
}

/* A set's games are numbered: a.evfs#2 becomes a-2.evf. */
static exit_status write_beside(const char *from, const ms_document *document, void *extension)
{
    const char *game = file_game_suffix(from);
    char name[PATH_BYTES];

    if (is_link_or_code(from)) {
        complain("%s: It is no file to write beside. Use convert IN OUT.", from);
        return EXIT_INPUT_FAILED;
    }
    const int length =
        snprintf(name, sizeof name, "%.*s%s%s.%s", stem_length(from), from,
                 *game != '\0' ? "-" : "", game + (*game != '\0'), (const char *)extension);
    const bool done = length < PATH_BYTES
                          ? write_as(&(conversion){from, .to = name}, document, create)
                          : complain("%s: The name is too long.", from);

    return done ? EXIT_DONE : EXIT_INPUT_FAILED;
}

static exit_status print_pttacg(const char *from, const ms_document *document, void *prefix)
{
    ms_buffer text = {0};
    const ms_status status = document->kind == MS_DOCUMENT_POSITION
                                 ? MS_NO_LAYOUT
                                 : ms_pttacg_write(&document->replay.layout, &text);

    if (status == MS_OK) {
        printf("%s%.*s\n", (const char *)prefix, (int)text.size, (const char *)text.data);
    }
    ms_buffer_free(&text);
    return report_status(from, status);
}

static exit_status convert_each(arguments files, const char *extension)
{
    const bool as_link = scan_equals(name_bytes(extension), "link");
    char name[PATH_BYTES];

    if (as_link || scan_equals(name_bytes(extension), "pttacg")) {
        return for_each_document(files, print_pttacg, as_link ? MS_PTTACG_LINK : "");
    }
    extension += extension[0] == '.';
    snprintf(name, sizeof name, "a.%s", extension);
    if (strchr(extension, '.') != NULL || !ms_format_is_writable(ms_format_of_name(name))) {
        complain("--to takes rawvf, evf, mbf, mine, pttacg or link, not '%s'", extension);
        return EXIT_WRONG_USAGE;
    }
    return for_each_document(files, write_beside, (void *)extension);
}

static exit_status run(arguments args)
{
    option to = {.name = "--to"};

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
    return convert(args.words[0], args.words[1]) ? EXIT_DONE : EXIT_INPUT_FAILED;
}

const command command_convert = {
    "convert", run, "IN OUT | --to EXT FILE...",
    "Rewrites files as .rawvf, .evf, .mbf or .mine. --to never overwrites.\n"
    "      --to pttacg and --to link print each board as a PTTACG string or link."};
