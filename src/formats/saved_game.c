#include "formats/saved_game.h"

#include "formats/envelope.h"
#include "formats/import.h"
#include "formats/name.h"

enum { NO_START = 0xFFFF, FLAG_DEALT = 1, FLAG_MARKS = 2 };

ms_status saved_game_write(const saved_game *game, ms_buffer *out)
{
    const ms_replay *replay = &game->replay;
    const size_t start = envelope_begin(out, SAVED_GAME_TAG, SAVED_GAME_VERSION);

    write_board_size(out, replay->layout.size);
    write_uint(out, game->id, 8);
    write_uint(out, game->seed, 8);
    write_u8(out, (int)game->rule);
    write_u8(out, (int)game->logic);
    write_u8(out, (int)game->standing);
    write_u8(out, (game->dealt ? FLAG_DEALT : 0) | (replay->marks ? FLAG_MARKS : 0));
    write_u16(out, game->start_cell == MS_NO_CELL ? NO_START : game->start_cell);
    write_uint(out, (uint64_t)game->elapsed_ms, 4);
    write_uint(out, (uint64_t)replay->started_at_s, 8);
    write_counted_text(out, replay->player);
    if (game->dealt) {
        write_mine_bitmap(out, &replay->layout);
    }
    write_uint(out, (uint64_t)replay->event_count, 4);
    for (int i = 0; i < replay->event_count; i++) {
        const ms_event event = replay->events[i];
        write_u8(out, event.kind);
        write_uint(out,
                   (uint64_t)event.time_ms << 32 | (uint32_t)(uint16_t)event.x << 16 |
                       (uint16_t)event.y,
                   8);
    }
    envelope_close(out, start);
    return buffer_status(out);
}

static ms_status read_events(reader *in, saved_game *game)
{
    ms_status status = MS_OK;
    uint64_t previous_ms = 0;

    for (uint64_t left = read_uint(in, 4); left > 0 && status == MS_OK; left--) {
        ms_event event = {.kind = (uint8_t)read_u8(in)};
        const uint64_t time_ms = read_uint(in, 4);
        event.x = (int16_t)read_s16(in);
        event.y = (int16_t)read_s16(in);
        if (in->truncated || event.kind > MS_EVENT_CHORD || time_ms < previous_ms ||
            time_ms > (uint64_t)game->elapsed_ms) {
            return MS_DAMAGED;
        }
        event.time_ms = (int32_t)time_ms;
        previous_ms = time_ms;
        status = ms_replay_append(&game->replay, event);
    }
    return in->truncated ? MS_DAMAGED : status;
}

static ms_status read_contents(reader *in, saved_game *game)
{
    const ms_size size = read_board_size(in);
    ms_status status = ms_replay_init(&game->replay, size);

    if (status != MS_OK) {
        return status;
    }
    game->id = read_uint(in, 8);
    game->seed = read_uint(in, 8);
    game->rule = (ms_rule)read_u8(in);
    game->logic = (ms_logic)read_u8(in);
    game->standing = (game_standing)read_u8(in);
    const int flags = read_u8(in);
    const int start = read_u16(in);
    game->dealt = flags & FLAG_DEALT;
    game->replay.marks = flags & FLAG_MARKS;
    game->start_cell = start == NO_START ? MS_NO_CELL : start;
    game->elapsed_ms = (int32_t)(read_uint(in, 4) & INT32_MAX);
    game->replay.started_at_s = (int64_t)(read_uint(in, 8) & INT64_MAX);
    name_clean(read_counted_text(in), game->replay.player);
    if (game->rule > MS_RULE_NO_GUESS || game->logic > MS_LOGIC_HARD ||
        game->standing > STANDING_ASSISTED || game->start_cell >= ms_cell_count(size)) {
        return MS_DAMAGED;
    }
    status = game->dealt ? read_mine_bitmap(in, &game->replay.layout) : MS_OK;
    return status == MS_OK ? read_events(in, game) : status;
}

ms_status saved_game_read(ms_bytes bytes, saved_game *game)
{
    reader in = {.bytes = bytes};
    reader contents;
    saved_game result = {0};
    ms_status status =
        envelope_open(&in, SAVED_GAME_TAG, SAVED_GAME_VERSION, MS_MAX_FILE_BYTES, &contents);

    if (status == MS_OK) {
        status = read_contents(&contents, &result);
    }
    if (status == MS_OK) {
        *game = result;
    } else {
        ms_replay_free(&result.replay);
    }
    return status;
}
