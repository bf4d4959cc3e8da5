#include "library/describe.h"

#include "formats/export.h"
#include "formats/hash.h"

uint64_t describe_board(const ms_layout *mines)
{
    return hash_bytes(HASH_START + (uint64_t)mines->size.width, mines->mines,
                      (size_t)ms_cell_count(mines->size));
}

/* Of what every format keeps alike. That leaves out the time after the last opening, and the right
 * clicks, some of which are for question marks. */
static uint64_t identity_of_clicks(const ms_replay *replay)
{
    int32_t opened_at_ms = 0;
    ms_play play;

    if (ms_replay_begin(replay, &play) != MS_OK) {
        return 0;
    }
    for (int i = 0; i < replay->event_count && play.game.phase < MS_WON; i++) {
        const int safe_left = play.game.safe_left;
        ms_play_feed(&play, replay->events[i]);
        if (play.game.safe_left != safe_left || play.game.phase == MS_LOST) {
            opened_at_ms = replay->events[i].time_ms;
        }
    }
    const int figures[] = {opened_at_ms, play.game.safe_left, (int)play.game.phase,
                           play.gesture.clicks.left, play.gesture.clicks.chord};
    uint8_t bytes[sizeof figures / sizeof *figures * 4];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)((uint32_t)figures[i / 4] >> i % 4 * 8);
    }
    ms_game_free(&play.game);
    return hash_bytes(describe_board(&replay->layout), bytes, sizeof bytes);
}

/* Other formats have no set-up, and get clicks in its place. */
static uint64_t identity_of(const ms_replay *replay)
{
    ms_replay plain;
    ms_summary summary;

    if (replay->setup == NULL || export_plain_events(replay, true, &plain, &summary) != MS_OK) {
        return identity_of_clicks(replay);
    }
    const uint64_t identity = identity_of_clicks(&plain);
    ms_replay_free(&plain);
    return identity;
}

listed_game describe_game(const game_record *record, const timeline *end, ms_measures *measures)
{
    static const uint8_t outcomes[] = {[MS_READY] = ENDED_ABANDONED,
                                       [MS_PLAYING] = ENDED_ABANDONED,
                                       [MS_WON] = ENDED_WON,
                                       [MS_LOST] = ENDED_LOST};
    const ms_replay *replay = &record->replay;
    ms_measures given = {0};

    /* Without memory for the 3BV, the game is still worth listing. */
    *measures = given;
    if (ms_measure(&replay->layout, &end->play.game.view, measures) == MS_OK &&
        replay->setup != NULL) {
        (void)ms_measure(&replay->layout, &(ms_view){replay->layout.size, replay->setup}, &given);
        measures->bbbv -= given.solved_bbbv;
        measures->solved_bbbv -= given.solved_bbbv;
    }
    return (listed_game){.id = record->id,
                         .board = describe_board(&replay->layout),
                         .identity = identity_of(replay),
                         .player = replay->player,
                         .size = replay->layout.size,
                         .time_ms = record->elapsed_ms,
                         .clicks = ms_clicks_total(end->play.gesture.clicks),
                         .day = record->day,
                         .ending = record->ends_undone + 1,
                         .bbbv = (uint16_t)measures->bbbv,
                         .solved_bbbv = (uint16_t)measures->solved_bbbv,
                         .rule = (uint8_t)(record->rule_unknown ? RULE_UNKNOWN : (int)record->rule),
                         .outcome = outcomes[end->play.game.phase],
                         .logic = (uint8_t)record->logic,
                         .origin = (uint8_t)record->origin,
                         .standing = (uint8_t)record->standing,
                         .lost_rank = record->lost_rank,
                         .auto_flags = record->auto_flags,
                         .had_pause = record->had_pause,
                         .no_flags = !timeline_used_flags(end)};
}

ms_status describe_kept_game(const game_record *record, listed_game *row, bool *played)
{
    const ms_replay *replay = &record->replay;
    ms_measures measures;
    timeline line;
    const ms_status status = timeline_open(&line, replay);

    if (status != MS_OK) {
        return status;
    }
    timeline_seek(&line, replay, replay->event_count);
    *played = line.play.game.phase != MS_READY && line.last_cell != MS_NO_CELL;
    *row = describe_game(record, &line, &measures);
    timeline_close(&line);
    row->time_ms = replay->stated_time_ms != MS_NO_TIME ? replay->stated_time_ms : row->time_ms;
    if (timestamp_format(replay->started_at_s).text[0] != '\0') {
        row->ended_at_s = replay->started_at_s + row->time_ms / 1000;
    }
    return MS_OK;
}
