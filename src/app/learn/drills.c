#include "app/learn/drills.h"

#include "app/learn/round.h"
#include "app/play/games.h"
#include "training/drill.h"
#include "training/progress.h"

bool drills_exist_for(ms_pattern pattern)
{
    int i = 0;

    while (i < drill_pattern_count() && drill_pattern_at(i) != pattern) {
        i++;
    }
    return i < drill_pattern_count();
}

void drills_start(app *a, ms_pattern pattern)
{
    round_start(a, drills_exist_for(pattern) ? (int)pattern : TOPIC_MIX);
}

void drills_order_board(app *a, ms_pattern pattern, ms_level level)
{
    game_record record;

    if (games_new_record(a, ms_level_size(level), &record)) {
        record.origin = ORIGIN_ORDERED;
        record.standing = STANDING_KNOWN_BOARD;
        record.rule = MS_RULE_NO_GUESS;
        record.logic = MS_LOGIC_ANY;
        record.pattern = (int)pattern;
        games_push(a, &record);
    }
}
