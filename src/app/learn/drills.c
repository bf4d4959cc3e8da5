#include "app/learn/drills.h"

#include "app/core/context.h"
#include "app/learn/flow_screen.h"
#include "app/learn/round.h"
#include "training/drill.h"
#include "training/topic.h"

bool drills_exist_for(ms_pattern pattern)
{
    int i = 0;

    while (i < drill_pattern_count() && drill_pattern_at(i) != pattern) {
        i++;
    }
    return i < drill_pattern_count();
}

void drills_start(app *a, int topic)
{
    (topic_is_flow(topic) ? flow_screen_start : round_start)(
        a, app_setting(a, SETTING_DRILLS_WITHOUT_FLAGS) ? topic_without_flags(topic) : topic);
}

const action_handler open_drill = {.choose = drills_start};

static void start_mix(app *a)
{
    drills_start(a, TOPIC_MIX);
}

const action_handler open_drills = {.run = start_mix};
