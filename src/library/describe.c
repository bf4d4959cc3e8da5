#include "library/describe.h"

listed_game describe_game(const game_record *record, const timeline *end, ms_measures *measures)
{
    static const uint8_t outcomes[] = {[MS_READY] = ENDED_ABANDONED,
                                       [MS_PLAYING] = ENDED_ABANDONED,
                                       [MS_WON] = ENDED_WON,
                                       [MS_LOST] = ENDED_LOST};
    const ms_replay *replay = &record->replay;
    const bool unknown =
        record->rule_unknown || (record->origin == ORIGIN_SHARED && record->rule == MS_RULE_SAFE);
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
                         .player = replay->player,
                         .size = replay->layout.size,
                         .time_ms = record->elapsed_ms,
                         .clicks = ms_clicks_total(end->play.gesture.clicks),
                         .ending = record->ends_undone + 1,
                         .bbbv = (uint16_t)measures->bbbv,
                         .solved_bbbv = (uint16_t)measures->solved_bbbv,
                         .rule = (uint8_t)(unknown ? RULE_UNKNOWN : (int)record->rule),
                         .outcome = outcomes[end->play.game.phase],
                         .logic = (uint8_t)record->logic,
                         .origin = (uint8_t)record->origin,
                         .standing = (uint8_t)record->standing,
                         .lost_rank = record->lost_rank,
                         .auto_flags = record->auto_flags,
                         .had_pause = record->had_pause,
                         .no_flags = !timeline_used_flags(end)};
}

ms_document describe_as_document(const game_record *record)
{
    return (ms_document){.kind = MS_DOCUMENT_REPLAY,
                         .replay = record->replay,
                         .start_cell = record->start_cell,
                         .rule = record->rule,
                         .known_board = record->standing != STANDING_RANKED};
}
