#include "formats/listing.h"

#include "formats/envelope.h"

#define LISTING_TAG "MSWH"
enum { FORMAT_VERSION = 2, MAX_ENTRY_BYTES = 1024 };
enum { OLD_FLAG_ASSISTED = 1, OLD_FLAG_REWRITES = 2 };
enum { FLAG_LOST_RANK = 1, FLAG_AUTO_FLAGS = 2, FLAG_HAD_PAUSE = 4, FLAG_NO_FLAGS = 8 };

/* The bytes from the date to the clicks. */
enum { FIGURE_BYTES = 26 };

static void write_end(const listed_game *g, ms_buffer *out)
{
    write_uint(out, (uint64_t)g->ended_at_s, 5);
    write_u16(out, g->utc_offset_min);
    write_board_size(out, g->size);
    write_u8(out, g->rule);
    write_u8(out, g->outcome);
    write_u8(out, g->verdict);
    write_u8(out, g->lost_rank * FLAG_LOST_RANK | g->auto_flags * FLAG_AUTO_FLAGS |
                      g->had_pause * FLAG_HAD_PAUSE | g->no_flags * FLAG_NO_FLAGS);
    write_uint(out, (uint64_t)g->time_ms, 4);
    write_u16(out, g->bbbv);
    write_u16(out, g->solved_bbbv);
    write_uint(out, (uint64_t)g->clicks, 3);
    write_counted_text(out, g->player);
    write_u8(out, g->logic);
    write_u8(out, g->origin);
    write_u8(out, g->standing);
}

ms_status listing_write(listing_kind kind, const listed_game *game, ms_buffer *out)
{
    const size_t start = envelope_begin(out, LISTING_TAG, FORMAT_VERSION);

    write_uint(out, game->id, 8);
    write_u8(out, (int)kind);
    write_uint(out, game->ending, 3);
    if (kind == LISTING_END) {
        write_end(game, out);
    } else if (kind == LISTING_PLAYER) {
        write_counted_text(out, game->player);
    } else {
        write_u8(out, kind == LISTING_VERDICT ? game->verdict : game->starred);
    }
    envelope_close(out, start);
    return buffer_status(out);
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

static bool read_version_2(reader *in, listing_entry *entry)
{
    listed_game *g = &entry->game;
    const uint64_t kind_and_ending = read_uint(in, 4);

    entry->kind = (listing_kind)(kind_and_ending >> 24);
    g->ending = kind_and_ending & 0xFFFFFF;
    if (entry->kind == LISTING_PLAYER) {
        entry->player = read_counted_text(in);
        return true;
    }
    if (entry->kind != LISTING_END) {
        g->verdict = (uint8_t)read_u8(in);
        g->starred = g->verdict != 0;
        return entry->kind <= LISTING_DELETE;
    }
    const int flags = read_figures(in, entry);
    const int kinds = read_u24(in);
    g->lost_rank = flags & FLAG_LOST_RANK;
    g->auto_flags = flags & FLAG_AUTO_FLAGS;
    g->had_pause = flags & FLAG_HAD_PAUSE;
    g->no_flags = flags & FLAG_NO_FLAGS;
    g->logic = (uint8_t)(kinds >> 16);
    g->origin = (uint8_t)(kinds >> 8);
    g->standing = (uint8_t)kinds;
    return flags >= 0 && g->logic <= MS_LOGIC_FIENDISH && g->origin <= ORIGIN_TRAINING &&
           g->standing <= STANDING_ASSISTED;
}

bool listing_next(reader *in, listing_entry *entry)
{
    reader contents;

    while (envelope_next(in, LISTING_TAG, FORMAT_VERSION, MAX_ENTRY_BYTES, &contents)) {
        *entry = (listing_entry){.game = {.id = read_uint(&contents, 8), .player = ""}};
        const bool sound = envelope_version(&contents) == 1 ? read_version_1(&contents, entry)
                                                            : read_version_2(&contents, entry);
        if (sound && !contents.truncated && entry->game.verdict < LISTING_VERDICTS) {
            return true;
        }
    }
    return false;
}

const char *listing_rule_word(int rule)
{
    static const char *const words[] = {"safe", "opening", "no-guess", "fair", "strict", ""};
    return words[rule];
}

const char *listing_outcome_word(int outcome)
{
    static const char *const words[] = {"won", "lost", "abandoned"};
    return words[outcome];
}

timestamp_text listing_local_time(const listed_game *game)
{
    return timestamp_format(
        game->ended_at_s != 0 ? game->ended_at_s + game->utc_offset_min * INT64_C(60) : 0);
}
