#include "training/topic.h"

#include "text/pattern_guide.h"
#include "training/drill.h"
#include "training/guess_drill.h"

int topic_without_flags(int topic)
{
    return topic < TOPIC_NO_FLAGS ? topic + TOPIC_NO_FLAGS : topic;
}

int topic_with_flags(int topic)
{
    return topic < TOPIC_CHORD ? topic % TOPIC_NO_FLAGS : topic;
}

bool topic_is_flow(int topic)
{
    return topic_with_flags(topic) >= TOPIC_NEXT_PLACE && topic_with_flags(topic) <= TOPIC_PACE;
}

bool topic_counts_clicks(int topic)
{
    return topic >= TOPIC_PAYING_FLAG && topic <= TOPIC_CLICK_PUZZLES;
}

ms_pattern topic_pattern(int topic)
{
    switch (topic_with_flags(topic)) {
    case TOPIC_LAST_MINE:
        return MS_PATTERN_MINE_COUNT;
    case TOPIC_LONG_CHAIN:
        return MS_PATTERN_CHAIN;
    case TOPIC_CHORD:
        return MS_PATTERN_ALL_SAFE;
    default:
        return topic_with_flags(topic) < MS_PATTERN_COUNT ? (ms_pattern)topic_with_flags(topic)
                                                          : MS_PATTERN_NONE;
    }
}

exercise_question topic_question(int topic)
{
    if (topic >= TOPIC_CHORD && topic <= TOPIC_USEFUL_GUESS) {
        return (exercise_question)(ASK_CHORD + topic - TOPIC_CHORD);
    }
    return topic != topic_with_flags(topic) ? ASK_SAFE_CELL : ASK_PROOF;
}

const char *topic_title(text_language language, int topic)
{
    static const char *const titles[] = {N_("Open around a number"), N_("Spot a coin toss"),
                                         N_("Pick the safest cell"),
                                         N_("Pick the guess that tells most")};
    static const char *const flows[] = {N_("Find the next place"), N_("React to new numbers"),
                                        N_("Read an opening"), N_("Find the last cells"),
                                        N_("Keep the pace")};

    static const char *const savings[] = {N_("Flag only when it pays"), N_("One flag, two chords"),
                                          N_("Chord on what you opened"),
                                          N_("Let openings do the work"), N_("Click puzzles")};

    if (topic_counts_clicks(topic)) {
        return TR(language, savings[topic - TOPIC_PAYING_FLAG]);
    }
    if (topic_is_flow(topic)) {
        return TR(language, flows[topic_with_flags(topic) - TOPIC_NEXT_PLACE]);
    }
    switch (topic_with_flags(topic)) {
    case TOPIC_MIX:
        return TR(language, "Mixed drill");
    case TOPIC_PRACTISE:
        return TR(language, "Your mistakes");
    case TOPIC_LAST_MINE:
        return TR(language, "The last mine");
    default:
        return topic >= TOPIC_CHORD ? TR(language, titles[topic - TOPIC_CHORD])
                                    : pattern_title(language, topic_pattern(topic));
    }
}

ms_status topic_make(ms_solver *solver, int topic, int side, uint64_t seed, exercise *e)
{
    const drill_order order = {topic_pattern(topic), topic_question(topic), side,
                               .long_chain = topic_with_flags(topic) == TOPIC_LONG_CHAIN,
                               .last_mine = topic_with_flags(topic) == TOPIC_LAST_MINE};

    return question_is_guess(order.question)
               ? guess_drill_make(solver, order.question, side < DRILL_SIDE ? side : DRILL_SIDE,
                                  seed, e)
               : drill_make(solver, order, seed, e);
}
