#include "formats/game_file.h"

#include "formats/envelope.h"
#include "formats/import.h"
#include "formats/name.h"
#include "formats/packed_events.h"

#include <stdlib.h>

enum { FILE_VERSION = 2, JOURNAL_VERSION = 1, NO_START = 0xFFFF };
enum { FLAG_DEALT = 1, FLAG_MARKS = 2, FLAG_AUTO_FLAGS = 4, FLAG_HAD_PAUSE = 8 };
enum { FLAG_LOST_RANK = 16, FLAG_END_STANDS = 32, FLAG_RULE_UNKNOWN = 64, FLAG_SETUP = 128 };

/* What can change while a game is played, besides its events. */
static void write_state(const game_record *r, ms_buffer *out)
{
    write_u8(out, (int)r->standing);
    write_u8(out, r->dealt * FLAG_DEALT | r->replay.marks * FLAG_MARKS |
                      r->auto_flags * FLAG_AUTO_FLAGS | r->had_pause * FLAG_HAD_PAUSE |
                      r->lost_rank * FLAG_LOST_RANK | r->end_stands * FLAG_END_STANDS |
                      r->rule_unknown * FLAG_RULE_UNKNOWN | (r->replay.setup != NULL) * FLAG_SETUP);
    write_u16(out, r->start_cell == MS_NO_CELL ? NO_START : r->start_cell);
    write_uint(out, (uint64_t)r->elapsed_ms, 4);
}

/* Gives the flags, or -1 for nonsense. */
static int read_state(reader *in, game_record *r)
{
    r->standing = (game_standing)read_u8(in);
    const int flags = read_u8(in);
    const int start = read_u16(in);
    r->dealt = flags & FLAG_DEALT;
    r->replay.marks = flags & FLAG_MARKS;
    r->auto_flags = flags & FLAG_AUTO_FLAGS;
    r->had_pause = flags & FLAG_HAD_PAUSE;
    r->lost_rank = flags & FLAG_LOST_RANK;
    r->end_stands = flags & FLAG_END_STANDS;
    r->rule_unknown = flags & FLAG_RULE_UNKNOWN;
    r->start_cell = start == NO_START ? MS_NO_CELL : start;
    r->elapsed_ms = (int32_t)(read_uint(in, 4) & INT32_MAX);
    return r->standing <= STANDING_ASSISTED && r->start_cell < ms_cell_count(r->replay.layout.size)
               ? flags
               : -1;
}

static void write_moves(const game_record *r, int first, ms_buffer *out)
{
    const int count = r->replay.event_count - first;

    write_uint(out, r->ends_undone, 3);
    packed_events_write(count > 0 ? r->replay.events + first : NULL, count, out);
    for (int i = 0; i < r->redraw_count; i++) {
        const redraw *moved = &r->redraws[i];
        if (moved->event_index >= first) {
            write_uint(out, (uint64_t)moved->event_index, 3);
            write_u8(out, moved->spared);
            write_u16(out, moved->cell_count);
            for (int k = 0; k < moved->cell_count; k++) {
                write_u16(out, moved->cells[k]);
            }
        }
    }
}

ms_status game_file_write(const game_record *record, ms_buffer *out)
{
    const ms_replay *replay = &record->replay;
    const size_t start = envelope_begin(out, GAME_FILE_TAG, FILE_VERSION);
    game_record first_deal = {0};

    write_board_size(out, replay->layout.size);
    write_uint(out, record->id, 8);
    write_uint(out, record->seed, 8);
    write_u8(out, (int)record->rule);
    write_u8(out, (int)record->logic);
    write_state(record, out);
    write_uint(out, (uint64_t)replay->started_at_s, 8);
    write_counted_text(out, replay->player);
    if (record->redraw_count > 0) {
        if (record_copy(&first_deal, record) != MS_OK) {
            return MS_NO_MEMORY;
        }
        record_cut(&first_deal, 0);
    }
    if (record->dealt) {
        write_mine_bitmap(out, first_deal.dealt ? &first_deal.replay.layout : &replay->layout);
    }
    record_free(&first_deal);
    write_u8(out, (int)record->origin);
    write_u8(out, record->pattern);
    write_uint(out, (uint64_t)record->day, 3);
    write_uint(out, (uint32_t)replay->stated_time_ms, 4);
    if (replay->setup != NULL) {
        write_bytes(out, replay->setup, (size_t)ms_cell_count(replay->layout.size));
    }
    write_moves(record, 0, out);
    envelope_close(out, start);
    return buffer_status(out);
}

ms_status game_file_write_entry(const game_record *record, uint32_t number, int kept,
                                ms_buffer *out)
{
    const size_t start = envelope_begin(out, GAME_JOURNAL_TAG, JOURNAL_VERSION);

    write_uint(out, number, 4);
    write_uint(out, (uint64_t)kept, 3);
    write_state(record, out);
    write_moves(record, kept, out);
    envelope_close(out, start);
    return buffer_status(out);
}

static bool times_are_in_order(const game_record *r, int first)
{
    int32_t previous_ms = first > 0 ? r->replay.events[first - 1].time_ms : 0;

    for (int i = first; i < r->replay.event_count; i++) {
        if (r->replay.events[i].time_ms < previous_ms) {
            return false;
        }
        previous_ms = r->replay.events[i].time_ms;
    }
    return previous_ms <= r->elapsed_ms;
}

static ms_status read_redraw(reader *in, game_record *r, int first)
{
    redraw moved = {.event_index = read_u24(in)};
    int gained = 0;

    moved.spared = read_u8(in) != 0;
    moved.cell_count = read_u16(in);
    reader cells = {.bytes = read_bytes(in, (size_t)moved.cell_count * 2)};
    if (in->truncated || !r->dealt || moved.event_index < first ||
        moved.event_index >= r->replay.event_count ||
        (r->redraw_count > 0 && moved.event_index <= r->redraws[r->redraw_count - 1].event_index)) {
        return MS_DAMAGED;
    }
    moved.cells = malloc(cells.bytes.size + 1);
    if (moved.cells == NULL) {
        return MS_NO_MEMORY;
    }
    bool sound = true;
    for (int i = 0; i < moved.cell_count && sound; i++) {
        const int cell = moved.cells[i] = (uint16_t)read_u16(&cells);
        sound =
            cell < ms_cell_count(r->replay.layout.size) && (i == 0 || cell > moved.cells[i - 1]);
        gained += sound && r->replay.layout.mines[cell] ? -1 : 1;
    }
    if (!sound || gained != 0) {
        free(moved.cells);
        return MS_DAMAGED;
    }
    return record_add_redraw(r, moved);
}

static ms_status read_moves(reader *in, game_record *r)
{
    const int first = r->replay.event_count;

    r->ends_undone = (uint32_t)read_u24(in);
    ms_status status = packed_events_read(in, &r->replay);
    if (status == MS_TRUNCATED || (status == MS_OK && !times_are_in_order(r, first))) {
        return MS_DAMAGED;
    }
    while (status == MS_OK && read_remaining(in) > 0) {
        status = read_redraw(in, r, first);
    }
    return status;
}

static ms_status read_version_1_events(reader *in, game_record *r)
{
    ms_status status = MS_OK;

    for (uint64_t left = read_uint(in, 4); left > 0 && status == MS_OK; left--) {
        ms_event event = {.kind = (uint8_t)read_u8(in)};
        const uint64_t time_ms = read_uint(in, 4);
        event.time_ms = (int32_t)(time_ms & INT32_MAX);
        event.x = (int16_t)read_s16(in);
        event.y = (int16_t)read_s16(in);
        status = in->truncated || event.kind > MS_EVENT_CHORD || time_ms > INT32_MAX
                     ? MS_DAMAGED
                     : ms_replay_append(&r->replay, event);
    }
    /* Version 1 had no origins, but a known board was not dealt for this game. */
    r->origin = r->standing == STANDING_KNOWN_BOARD ? ORIGIN_REPEAT : ORIGIN_DEALT;
    return in->truncated || !times_are_in_order(r, 0) ? MS_DAMAGED : status;
}

static ms_status read_version_2_rest(reader *in, game_record *r, bool has_setup)
{
    const ms_size size = r->replay.layout.size;

    r->origin = (game_origin)read_u8(in);
    r->pattern = read_u8(in);
    r->day = read_u24(in);
    const uint64_t stated_ms = read_uint(in, 4);
    r->replay.stated_time_ms = stated_ms > INT32_MAX ? MS_NO_TIME : (int32_t)stated_ms;
    const ms_bytes setup = read_bytes(in, has_setup ? (size_t)ms_cell_count(size) : 0);
    for (size_t i = 0; i < setup.size; i++) {
        if (setup.data[i] > MS_WRONG_FLAG || !r->dealt) {
            return MS_DAMAGED;
        }
    }
    if (in->truncated || r->origin > ORIGIN_TRAINING) {
        return MS_DAMAGED;
    }
    if (has_setup &&
        ms_replay_set_up(&r->replay, &(ms_view){size, (uint8_t *)setup.data}) != MS_OK) {
        return MS_NO_MEMORY;
    }
    return read_moves(in, r);
}

static ms_status read_whole_record(reader *in, game_record *r)
{
    ms_status status = record_init(r, read_board_size(in));

    if (status != MS_OK) {
        return status;
    }
    r->id = read_uint(in, 8);
    r->seed = read_uint(in, 8);
    r->rule = (ms_rule)read_u8(in);
    r->logic = (ms_logic)read_u8(in);
    const int flags = read_state(in, r);
    r->replay.started_at_s = (int64_t)(read_uint(in, 8) & INT64_MAX);
    name_clean(read_counted_text(in), r->replay.player);
    if (flags < 0 || r->rule > MS_RULE_STRICT || r->logic > MS_LOGIC_FIENDISH) {
        return MS_DAMAGED;
    }
    status = r->dealt ? read_mine_bitmap(in, &r->replay.layout) : MS_OK;
    if (status != MS_OK) {
        return status;
    }
    return envelope_version(in) == 1 ? read_version_1_events(in, r)
                                     : read_version_2_rest(in, r, flags & FLAG_SETUP);
}

/* An entry whose checksum holds but whose contents do not is no accident, and fails the file. */
static ms_status read_journal(reader *in, game_record *r, journal_end *end)
{
    ms_status status = MS_OK;

    while (status == MS_OK && read_remaining(in) > 0) {
        reader entry;
        status = envelope_open(in, GAME_JOURNAL_TAG, JOURNAL_VERSION, MS_MAX_FILE_BYTES, &entry);
        const uint64_t number = status == MS_OK ? read_uint(&entry, 4) : 0;
        if (number == 0 || number > end->entries + 1) {
            end->torn = true;
            return status == MS_NEWER_VERSION ? status : MS_OK;
        }
        if (number <= end->entries) {
            continue;
        }
        const int kept = read_u24(&entry);
        if (!r->dealt || kept > r->replay.event_count || read_state(&entry, r) < 0 || !r->dealt) {
            return MS_DAMAGED;
        }
        record_cut(r, kept);
        status = read_moves(&entry, r);
        end->entries++;
    }
    return status;
}

ms_status game_file_read(ms_bytes bytes, game_record *record, journal_end *end)
{
    reader in = {.bytes = bytes};
    reader contents;
    game_record result = {0};
    journal_end reached = {0};
    ms_status status =
        envelope_open(&in, GAME_FILE_TAG, FILE_VERSION, MS_MAX_FILE_BYTES, &contents);

    status = status == MS_OK ? read_whole_record(&contents, &result) : status;
    status = status == MS_OK ? read_journal(&in, &result, &reached) : status;
    if (status != MS_OK) {
        record_free(&result);
        return status;
    }
    *record = result;
    if (end != NULL) {
        *end = reached;
    }
    return MS_OK;
}

ms_document game_file_document(const game_record *record)
{
    const ms_replay *replay = &record->replay;
    const bool helped = record->standing == STANDING_ASSISTED;
    ms_document document = {.kind = MS_DOCUMENT_REPLAY,
                            .replay = *replay,
                            .start_cell = record->start_cell,
                            .rule = record->rule,
                            .known_board = !helped && (record->standing != STANDING_RANKED ||
                                                       !mode_of(record->origin)->sets_times),
                            .helped = helped};

    /* The clock of a game that was given up ran on past its last event. Only a kept game is dated.
     */
    if (replay->stated_time_ms == MS_NO_TIME && replay->started_at_s != 0 &&
        replay->event_count > 0 &&
        record->elapsed_ms > replay->events[replay->event_count - 1].time_ms) {
        document.replay.stated_time_ms = record->elapsed_ms;
    }
    return document;
}

ms_status game_file_split(ms_bytes bytes, game_file_parts *parts)
{
    reader in = {.bytes = bytes};
    reader contents;
    const ms_status status =
        envelope_open(&in, GAME_FILE_TAG, FILE_VERSION, MS_MAX_FILE_BYTES, &contents);

    if (status != MS_OK) {
        return bytes.size == 0 ? MS_EMPTY_FILE : status;
    }
    *parts = (game_file_parts){.version = envelope_version(&contents), .game = bytes};
    const size_t game_size = in.at;
    parts->has_row = listing_next(&in, &parts->row) && parts->row.kind == LISTING_END &&
                     parts->row.game.revision > 0;
    parts->game.size = parts->has_row ? game_size : bytes.size;
    return MS_OK;
}

ms_status saved_game_import(import *im)
{
    game_record record;
    const ms_status status = game_file_read(im->in.bytes, &record, NULL);

    if (status != MS_OK) {
        return status;
    }
    const bool dealt = record.dealt;
    im->document = game_file_document(&record);
    record.replay = (ms_replay){0};
    record_free(&record);
    return dealt ? MS_OK : MS_NO_MOVES;
}
