#include "formats/listing.h"

#include "formats/calendar.h"

enum { OLD_FLAG_ASSISTED = 1, OLD_FLAG_REWRITES = 2 };
enum { FLAG_LOST_RANK = 1, FLAG_AUTO_FLAGS = 2, FLAG_HAD_PAUSE = 4, FLAG_NO_FLAGS = 8 };
enum { FLAG_OUT_OF_TURN = 16, FLAG_IN_REPLAY = 32 };

/* The bytes from the date to the clicks, and from the turn to the revision. */
enum { FIGURE_BYTES = 26, KEEPING_BYTES = 33 };

/* Version 4 adds only kinds of fact. Writing all else as 3 leaves it readable to earlier releases,
 * which keep the rest unread. */
enum { USUAL_VERSION = 3, LEVELS_VERSION = 4 };

const frame_kind listing_frames = {"MSWH", LEVELS_VERSION, 1024};

static size_t begin_entry(int version, listing_kind kind, uint64_t id, uint32_t number,
                          ms_buffer *out)
{
    const size_t start = envelope_begin(out, listing_frames.tag, version);

    write_uint(out, id, 8);
    write_u8(out, (int)kind);
    write_uint(out, number, 3);
    return start;
}

void listing_write_row(const listed_game *game, ms_buffer *out)
{
    const size_t start = begin_entry(USUAL_VERSION, LISTING_END, game->id, game->ending, out);

    write_uint(out, (uint64_t)game->ended_at_s, 5);
    write_u16(out, game->utc_offset_min);
    write_board_size(out, game->size);
    write_u8(out, game->rule);
    write_u8(out, game->outcome);
    write_u8(out, game->verdict);
    write_u8(out, game->lost_rank * FLAG_LOST_RANK | game->auto_flags * FLAG_AUTO_FLAGS |
                      game->had_pause * FLAG_HAD_PAUSE | game->no_flags * FLAG_NO_FLAGS |
                      game->out_of_turn * FLAG_OUT_OF_TURN | game->in_replay * FLAG_IN_REPLAY);
    write_uint(out, (uint64_t)game->time_ms, 4);
    write_u16(out, game->bbbv);
    write_u16(out, game->solved_bbbv);
    write_uint(out, (uint64_t)game->clicks, 3);
    write_counted_text(out, game->player);
    write_u8(out, game->logic);
    write_u8(out, game->origin);
    write_u8(out, game->standing);
    write_uint(out, (uint64_t)game->turn, 6);
    write_uint(out, game->board, 8);
    write_uint(out, game->identity, 8);
    write_uint(out, (uint64_t)game->day, 3);
    write_uint(out, game->file_bytes, 4);
    write_u16(out, game->revivals);
    write_u16(out, game->revision);
    envelope_close(out, start);
}

void listing_write_verdict(const listed_game *game, ms_buffer *out)
{
    const size_t start = begin_entry(USUAL_VERSION, LISTING_VERDICT, game->id, game->ending, out);

    write_u8(out, game->verdict);
    envelope_close(out, start);
}

void listing_write_fact(const fact *f, ms_buffer *out)
{
    const int version = f->kind >= FACT_DAILY_TRY ? LEVELS_VERSION : USUAL_VERSION;
    const size_t start = begin_entry(version, LISTING_FACT, f->key, f->serial, out);

    write_u8(out, (int)f->kind);
    write_uint(out, (uint64_t)f->value, 6);
    write_bytes(out, f->bytes.data, f->bytes.size);
    envelope_close(out, start);
}

/* Taken in one piece, since a whole log is read while the player waits. Gives the flags, or -1. */
static int read_figures(reader *in, listing_entry *entry)
{
    const uint8_t *at = read_bytes(in, FIGURE_BYTES).data;
    listed_game *g = &entry->game;

    if (in->truncated) {
        return -1;
    }
    g->ended_at_s = (int64_t)at[0] << 32 | FOUR_BYTES_AT(at + 1);
    g->utc_offset_min = (int16_t)((int)(TWO_BYTES_AT(at + 5) ^ 0x8000) - 0x8000);
    g->size = (ms_size){at[7], at[8], (int)TWO_BYTES_AT(at + 9)};
    g->rule = at[11];
    g->outcome = at[12];
    g->verdict = at[13];
    g->time_ms = (int32_t)(FOUR_BYTES_AT(at + 15) & INT32_MAX);
    g->bbbv = (uint16_t)TWO_BYTES_AT(at + 19);
    g->solved_bbbv = (uint16_t)TWO_BYTES_AT(at + 21);
    g->clicks = (int32_t)(FOUR_BYTES_AT(at + 22) & 0xFFFFFF);
    entry->player = read_counted_text(in);
    return ms_size_check(g->size) == MS_OK && g->rule <= RULE_UNKNOWN &&
                   g->outcome <= ENDED_ABANDONED
               ? at[14]
               : -1;
}

static bool read_version_1(reader *in, listing_entry *entry)
{
    const int flags = read_figures(in, entry);

    entry->kind = flags & OLD_FLAG_REWRITES ? LISTING_REWRITE : LISTING_END;
    entry->game.standing = flags & OLD_FLAG_ASSISTED ? STANDING_ASSISTED : STANDING_RANKED;
    return flags >= 0;
}

static uint64_t eight_bytes_at(const uint8_t *at)
{
    return (uint64_t)FOUR_BYTES_AT(at) << 32 | FOUR_BYTES_AT(at + 4);
}

static bool read_keeping(reader *in, int flags, listed_game *g)
{
    const uint8_t *at = read_bytes(in, KEEPING_BYTES).data;

    if (in->truncated) {
        return false;
    }
    g->out_of_turn = flags & FLAG_OUT_OF_TURN;
    g->in_replay = flags & FLAG_IN_REPLAY;
    g->turn = (int64_t)(eight_bytes_at(at) >> 16);
    g->board = eight_bytes_at(at + 6);
    g->identity = eight_bytes_at(at + 14);
    g->day = (int32_t)(FOUR_BYTES_AT(at + 22) >> 8);
    g->file_bytes = FOUR_BYTES_AT(at + 25);
    g->revivals = (uint16_t)TWO_BYTES_AT(at + 29);
    g->revision = (uint16_t)TWO_BYTES_AT(at + 31);
    return true;
}

static bool read_row(reader *in, listing_entry *entry)
{
    listed_game *g = &entry->game;
    const int flags = read_figures(in, entry);
    const int kinds = read_u24(in);

    g->lost_rank = flags & FLAG_LOST_RANK;
    g->auto_flags = flags & FLAG_AUTO_FLAGS;
    g->had_pause = flags & FLAG_HAD_PAUSE;
    g->no_flags = flags & FLAG_NO_FLAGS;
    g->logic = (uint8_t)(kinds >> 16);
    g->origin = (uint8_t)(kinds >> 8);
    g->standing = (uint8_t)kinds;
    return flags >= 0 && g->logic <= MS_LOGIC_FIENDISH && g->origin < ORIGIN_COUNT &&
           g->standing <= STANDING_ASSISTED &&
           (envelope_version(in) == 2 || read_keeping(in, flags, g));
}

static bool read_fact(reader *in, listing_entry *entry)
{
    fact *f = &entry->fact;

    f->key = entry->game.id;
    f->serial = entry->game.ending;
    f->kind = (fact_kind)read_u8(in);
    f->value = (int64_t)read_uint(in, 6);
    f->bytes = read_bytes(in, read_remaining(in));
    return f->kind < FACT_KINDS && f->bytes.size <= MAX_FACT_BYTES;
}

static bool read_numbered(reader *in, listing_entry *entry)
{
    listed_game *g = &entry->game;
    const uint64_t kind_and_ending = read_uint(in, 4);

    entry->kind = (listing_kind)(kind_and_ending >> 24);
    g->ending = kind_and_ending & 0xFFFFFF;
    switch (entry->kind) {
    case LISTING_END:
        return read_row(in, entry);
    case LISTING_FACT:
        return read_fact(in, entry);
    case LISTING_PLAYER:
        entry->player = read_counted_text(in);
        return true;
    default:
        g->verdict = (uint8_t)read_u8(in);
        g->starred = g->verdict != 0;
        return entry->kind <= LISTING_DELETE;
    }
}

bool listing_next(reader *in, listing_entry *entry)
{
    reader contents;

    while (envelope_next(in, &listing_frames, &contents)) {
        *entry = (listing_entry){.game = {.id = read_uint(&contents, 8), .player = ""}};
        const bool sound = envelope_version(&contents) == 1 ? read_version_1(&contents, entry)
                                                            : read_numbered(&contents, entry);
        if (sound && !contents.truncated && entry->game.verdict < LISTING_VERDICTS) {
            return true;
        }
    }
    return false;
}

bool listed_is_in_time(const listed_game *game)
{
    return calendar_local_day(game->ended_at_s - game->time_ms / 1000, game->utc_offset_min) <=
           game->day;
}

const char *listing_rule_word(int rule)
{
    static const char words[][9] = {"safe", "opening", "no-guess", "fair", "strict", ""};
    return words[rule];
}

const char *listing_logic_word(ms_logic logic)
{
    static const char words[][9] = {"any", "easy", "medium", "hard", "fiendish"};
    return words[logic];
}

const char *listing_outcome_word(int outcome)
{
    static const char words[][10] = {"won", "lost", "abandoned"};
    return words[outcome];
}

timestamp_text listing_local_time(const listed_game *game)
{
    return timestamp_format(
        game->ended_at_s != 0 ? game->ended_at_s + game->utc_offset_min * INT64_C(60) : 0);
}
