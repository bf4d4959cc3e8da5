#include "game/mode.h"

const game_mode *mode_of(int origin)
{
    static const game_mode modes[ORIGIN_COUNT] = {
        [ORIGIN_DEALT] = {GROUP_RANKED, GROUP_UNRANKED, LISTED_ALWAYS, .ranks = true,
                          .sets_times = true, .resumes = true, .loss_stands = true,
                          .fresh_deal = true},
        [ORIGIN_REPEAT] = {GROUP_UNRANKED, GROUP_UNRANKED, LISTED_ALWAYS, .resumes = true},
        [ORIGIN_SHARED] = {GROUP_UNRANKED, GROUP_UNRANKED, LISTED_ALWAYS, .resumes = true},
        [ORIGIN_PLAY_ON] = {GROUP_UNRANKED, GROUP_UNRANKED, .listed = LISTED_IF_FINISHED},
        [ORIGIN_IMPORTED] = {GROUP_IMPORTED, GROUP_IMPORTED_UNRANKED, LISTED_ALWAYS,
                             .sets_times = true, .imported = true},
        [ORIGIN_DAILY] = {GROUP_DAILY, GROUP_DAILY, LISTED_ALWAYS, .resumes = true,
                          .loss_stands = true, .fixed_start = true, .one_try = true},
        [ORIGIN_RACE] = {GROUP_UNRANKED, GROUP_UNRANKED, LISTED_ALWAYS, .resumes = true,
                         .fixed_start = true},
        [ORIGIN_ORDERED] = {GROUP_PRACTICE, GROUP_PRACTICE, LISTED_ALWAYS, .resumes = true},
        [ORIGIN_TRAINING] = {GROUP_PRACTICE, GROUP_PRACTICE, .listed = LISTED_NEVER},
        [ORIGIN_TIME_ALONE] = {GROUP_RANKED, GROUP_UNRANKED, LISTED_NEVER, .sets_times = true},
        [ORIGIN_WINMINE] = {GROUP_IMPORTED, GROUP_IMPORTED_UNRANKED, LISTED_NEVER,
                            .sets_times = true},
        [ORIGIN_IMPORTED_TIME] = {GROUP_IMPORTED, GROUP_IMPORTED_UNRANKED, LISTED_NEVER,
                                  .sets_times = true, .imported = true}};

    return &modes[origin];
}
