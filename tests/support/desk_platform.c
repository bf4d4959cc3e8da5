#include "support/desk_platform.h"

#include "formats/bytes.h"
#include "os/files.h"
#include "text/errors.h"

#include <stdio.h>

static struct {
    char name[MS_FILE_NAME_BYTES];
    ms_buffer bytes;
} files[MAX_DESK_FILES];

/* MAX_DESK_FILES if there is none. A free slot has an empty name. */
static int slot_of(const char *name)
{
    int slot = 0;

    while (slot < MAX_DESK_FILES && strcmp(files[slot].name, name) != 0) {
        slot++;
    }
    return slot;
}

void desk_put_file(const char *name, ms_bytes bytes)
{
    static int next;
    int slot = slot_of(name);

    slot = slot < MAX_DESK_FILES ? slot : slot_of("");
    slot = slot < MAX_DESK_FILES ? slot : next++ % MAX_DESK_FILES;
    snprintf(files[slot].name, sizeof files[slot].name, "%s", name);
    files[slot].bytes.size = 0;
    write_bytes(&files[slot].bytes, bytes.data, bytes.size);
}

ms_bytes desk_file(const char *name)
{
    const int slot = slot_of(name);
    return slot < MAX_DESK_FILES ? buffer_bytes(&files[slot].bytes) : (ms_bytes){NULL, 0};
}

void desk_remove_file(const char *name)
{
    const int slot = slot_of(name);

    if (slot < MAX_DESK_FILES) {
        files[slot].name[0] = '\0';
        ms_buffer_free(&files[slot].bytes);
    }
}

bool desk_has_file(const char *name)
{
    return slot_of(name) < MAX_DESK_FILES;
}

static bool is_refused(const char *path)
{
    return strncmp(path, "refused", strlen("refused")) == 0;
}

static ms_status read_stretch(const char *path, uint64_t offset, size_t count, ms_buffer *out,
                              phrase *cause)
{
    const ms_bytes file = desk_file(path);

    if (!desk_has_file(path)) {
        *cause = text_copy("There is no such file.");
        return MS_MISSING;
    }
    if (offset < file.size) {
        const size_t left = file.size - (size_t)offset;
        write_bytes(out, file.data + offset, left < count ? left : count);
    }
    return MS_OK;
}

static bool append_stretch(const char *path, ms_bytes bytes, bool flush, phrase *cause)
{
    (void)flush;
    if (!desk_has_file(path)) {
        desk_put_file(path, (ms_bytes){0});
    }
    if (is_refused(path)) {
        *cause = text_copy("Access is denied.");
        return false;
    }
    write_bytes(&files[slot_of(path)].bytes, bytes.data, bytes.size);
    return true;
}

static bool rename_file(const char *path, const char *new_path, phrase *cause)
{
    (void)cause;
    assert_true(desk_has_file(path));
    desk_remove_file(new_path);
    snprintf(files[slot_of(path)].name, sizeof files[0].name, "%s", new_path);
    return true;
}

static sibling_path sibling_of(const char *path)
{
    sibling_path sibling;

    snprintf(sibling.text, sizeof sibling.text, "%s.tmp", path);
    return sibling;
}

static const backup_files backups = {read_stretch, append_stretch, rename_file, desk_remove_file,
                                     sibling_of};

static bool load_document(const char *path, text_language language, ms_document *document,
                          phrase *problem)
{
    ms_error error = {0};

    ms_document_read(desk_file(path), ms_format_of_name(path), os_decode, document, &error);
    *problem = explain_file_error(language, path, &error);
    return error.status == MS_OK;
}

static bool save_bytes(const char *path, text_language language, ms_bytes bytes, phrase *problem)
{
    *problem = explain_in_file(language, path, "Access is denied.");
    if (is_refused(path)) {
        return false;
    }
    desk_put_file(path, bytes);
    return true;
}

static bool save_document(const char *path, text_language language, const ms_document *document,
                          phrase *problem)
{
    ms_buffer out = {0};
    const ms_status status = ms_document_write(document, ms_format_of_name(path), &out);

    *problem = explain_status(language, status);
    const bool saved = status == MS_OK && save_bytes(path, language, buffer_bytes(&out), problem);
    ms_buffer_free(&out);
    return saved;
}

static int64_t clock_ms(void *context)
{
    return ((desk *)context)->now_ms;
}

static wall_time wall_clock(void *context)
{
    const desk *d = context;
    return (wall_time){d->epoch_s + d->now_ms / 1000, d->utc_offset_min};
}

static uint64_t fresh_seed(void *context)
{
    return ms_random_next(&((desk *)context)->random);
}

static void start_task(void *context, task *t)
{
    desk *d = context;

    assert_true(d->waiting_count < MAX_WAITING_TASKS);
    d->waiting[d->waiting_count++] = t;
}

static void restyle(void *context)
{
    desk *d = context;
    d->window.menu_width_px = dip_to_px(170, d->system.dpi);
}

/* In hundredths of its height. A little wider than Segoe UI. */
static int advance_of(const char *c)
{
    const unsigned lead = (unsigned char)*c;

    if (lead >= 0xE3) {
        return 100;
    }
    if (lead >= 0x80) {
        return lead < 0xC0 ? 0 : 58;
    }
    return strchr(" .,:;'iljtf", *c) != NULL ? 30 : (*c >= 'A' && *c <= 'Z' ? 66 : 56);
}

/* It wraps at spaces and between ideographs, and breaks a word only if that fills a line. */
static point measure_text(void *context, font f, const char *text, int width)
{
    const desk *d = context;
    const int height = dip_to_px(font_dip(f), d->system.dpi * d->system.text_percent / 100);
    const int scale = height * (font_is_bold(f) ? 106 : 100);
    int lines = 1;
    int widest = 0;
    int line = 0;
    int word = 0;

    for (const char *c = text; *c != '\0'; c++) {
        const int advance = advance_of(c) * scale;
        word = (unsigned char)*c >= 0xE3 ? 0 : word;
        if (width > 0 && (*c == '\n' || (*c != ' ' && line + advance > width * 10000))) {
            lines++;
            line = word = word < line && *c != '\n' ? word : 0;
        }
        line += advance;
        word = *c == ' ' ? 0 : word + advance;
        widest = *c != ' ' ? max_int(widest, line) : widest;
    }
    return (point){(widest + 9999) / 10000, lines * ((height * 4 + 1) / 3)};
}

static window_state window_now(void *context)
{
    return ((desk *)context)->window;
}

static void place_window(void *context, rect client)
{
    desk *d = context;

    assert_false(d->window.fixed);
    d->window.client = client;
    d->placements++;
}

static void announce(void *context, const char *text)
{
    desk *d = context;
    d->announced = text_sentences(text_english, d->announced.text, text);
}

static void play_sound(void *context, const uint8_t *wave)
{
    assert_memory_equal(wave, "RIFF", 4);
    ((desk *)context)->sounds_played++;
}

static phrase format_date(void *context, text_language language, int day, date_style style)
{
    (void)context;
    return SAY(language, style == DATE_WEEKDAY ? "W{0}" : "day {0}",
               text_int(style == DATE_WEEKDAY ? (day + 3) % 7 : day).text);
}

static phrase local_date(int64_t unix_s)
{
    return text_copy(text_int(unix_s).text);
}

static int first_weekday(void *context)
{
    (void)context;
    return 0;
}

static char list_separator(void *context)
{
    (void)context;
    return ',';
}

static bool copy_text(void *context, const char *text)
{
    desk *d = context;

    d->clipboard.size = 0;
    write_text(&d->clipboard, text);
    return true;
}

static bool paste_text(void *context, ms_buffer *text)
{
    const desk *d = context;

    write_bytes(text, d->clipboard.data, d->clipboard.size);
    return true;
}

platform desk_platform(desk *d)
{
    return (platform){.context = d,
                      .clock_ms = clock_ms,
                      .wall_clock = wall_clock,
                      .fresh_seed = fresh_seed,
                      .start_task = start_task,
                      .restyle = restyle,
                      .measure_text = measure_text,
                      .window = window_now,
                      .place_window = place_window,
                      .announce = announce,
                      .play_sound = play_sound,
                      .format_date = format_date,
                      .local_date = local_date,
                      .first_weekday = first_weekday,
                      .list_separator = list_separator,
                      .load_document = load_document,
                      .save_document = save_document,
                      .save_bytes = save_bytes,
                      .folders = &player_folders,
                      .read_options = os_read_options(),
                      .copy_text = copy_text,
                      .paste_text = paste_text,
                      .backups = &backups};
}
