#include "training/drill_record.h"

#include "formats/calendar.h"

static const struct {
    uint8_t figure;
    uint8_t topic;
} drills[DRILLED_FIGURES] = {{PART_RELOCATING, TOPIC_NEXT_PLACE},
                             {PART_REACTING, TOPIC_REACTING},
                             {PART_OPENINGS, TOPIC_OPENINGS},
                             {FORM_LAST_CELLS, TOPIC_LAST_CELLS},
                             {FORM_PACE, TOPIC_PACE},
                             {PART_PATTERNS, TOPIC_MIX},
                             {PART_GUESSING, TOPIC_SAFEST_CELL},
                             {FORM_MOVES, TOPIC_CHORD}};

form_figure drilled_figure(int index)
{
    return (form_figure)drills[index].figure;
}

int drilled_index(form_figure figure)
{
    int index = DRILLED_FIGURES - 1;

    while (index > 0 && drills[index].figure != figure) {
        index--;
    }
    return index;
}

int drill_topic_for(form_figure figure, ms_pattern costliest)
{
    return (int)figure == PART_PATTERNS ? (int)costliest : drills[drilled_index(figure)].topic;
}

static bool trains(const progress_entry *entry, form_figure figure)
{
    const int topic =
        entry->kind == PROGRESS_ROUND ? topic_with_flags(entry->round.topic) : TOPIC_PRACTISE;

    return (int)figure == PART_PATTERNS
               ? topic < MS_PATTERN_COUNT && topic != MS_PATTERN_ALL_MINES &&
                     topic != MS_PATTERN_ALL_SAFE
               : topic == drill_topic_for(figure, MS_PATTERN_NONE);
}

drill_record drill_record_of(const progress_log *log, form_figure figure)
{
    int topic = -1;
    drill_record record = {0};

    for (int i = log->count - 1; i >= 0; i--) {
        const progress_entry *entry = &log->entries[i];
        if (!trains(entry, figure)) {
            continue;
        }
        record.rounds++;
        record.since_s = entry->at_s != 0 ? entry->at_s : calendar_day_start(entry->day, 0);
        topic = record.rounds == 1 ? entry->round.topic : topic;
        if (entry->round.right > 0 && entry->round.topic == topic &&
            record.pace_count < RECORDED_ROUNDS) {
            record.paces_ms[record.pace_count++] = entry->round.time_ms / entry->round.right;
        }
    }
    return record;
}
