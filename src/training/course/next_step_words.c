#include "training/course/next_step.h"

static const struct {
    const char *title;
    const char *reason;
    const char *verb;
} words[] = {
    [NEXT_UNKNOWN] = {"", "", ""},
    [NEXT_FIRST_STEPS] = {N_("First steps"), N_("Never played? Learn the rules by playing."),
                          N_("Start")},
    [NEXT_RULES] = {N_("Play without coin tosses"),
                    N_("You just lost a coin toss. Two rules spare you those."),
                    N_("See the rules")},
    [NEXT_LEVEL] = {.verb = N_("Play")},
    [NEXT_DAILY] = {N_("Today's boards"), N_("New each day, and none needs a guess."), N_("Open")},
    [NEXT_LESSON] = {.verb = N_("Start")},
    [NEXT_LESSON_AGAIN] = {.verb = N_("Start")},
    [NEXT_GAME] = {N_("Play a game"), N_("Try what you have just learnt on a real board."),
                   N_("Play")},
    [NEXT_PLACEMENT] = {N_("Find your place in the course"),
                        N_("A few positions let you skip what you know."), N_("Start")},
    [NEXT_MISTAKES] = {N_("Your mistakes"), N_("Positions from your own games are due."),
                       N_("Practise")},
    [NEXT_LADDER] = {N_("Puzzle ladder"), N_("No lesson is left, and you stand on step {0}."),
                     N_("Climb")}};

phrase next_step_title(text_language language, next_step step)
{
    if (step.kind == NEXT_LESSON || step.kind == NEXT_LESSON_AGAIN) {
        return SAY(language, step.kind == NEXT_LESSON ? N_("Lesson: {0}") : N_("Once more: {0}"),
                   lesson_title(language, lesson_at(step.lesson)));
    }
    if (step.kind == NEXT_LEVEL) {
        return SAY(language, step.level == MS_EXPERT ? N_("Try Expert") : N_("Try Intermediate"));
    }
    return SAY(language, words[step.kind].title);
}

static phrase reason_for_lesson(text_language language, next_step step)
{
    static const char *const reasons[2][2] = {
        {N_("It would have saved you from a mine in your last game."),
         N_("It would have saved you from a mine in {0} of your last {1} games.")},
        {N_("Your last game was lost on a guess that was not the best."),
         N_("In {0} of your last {1} games, you lost on a guess that was not the best.")}};
    const chapter c = lesson_at(step.lesson)->chapter;

    if (step.count == 0) {
        return SAY(language, "Next in chapter {0}: {1}", text_int(c + 1).text,
                   chapter_title(language, c));
    }
    /* A better guess might have lost too. */
    const bool is_guess = question_is_guess(topic_question(lesson_at(step.lesson)->topic));
    return SAY(language, reasons[is_guess][step.of > 1], text_int(step.count).text,
               text_int(step.of).text);
}

phrase next_step_reason(text_language language, next_step step)
{
    if (step.kind == NEXT_LESSON || step.kind == NEXT_LESSON_AGAIN) {
        return reason_for_lesson(language, step);
    }
    if (step.kind == NEXT_LEVEL) {
        return SAY(language,
                   step.level == MS_EXPERT
                       ? N_("You won {0} of your last {1} Intermediate games without help.")
                       : N_("You won {0} of your last {1} Beginner games without help."),
                   text_int(step.count).text, text_int(step.of).text);
    }
    if (step.kind == NEXT_DAILY && step.count > 0) {
        return SAY_COUNT(language, step.count, "Solve any one to keep your streak of {0} day.",
                         "Solve any one to keep your streak of {0} days.",
                         text_int(step.count).text);
    }
    return SAY(language, words[step.kind].reason, text_int(step.count).text);
}

const char *next_step_verb(text_language language, next_step step)
{
    return TR(language, words[step.kind].verb);
}
