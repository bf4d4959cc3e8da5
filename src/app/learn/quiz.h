/* An exercise on screen: it takes one move, has it judged, and explains a miss step by step.
 * After a miss, or once it has been shown, the right move can still be played, for no credit. */
#ifndef APP_QUIZ_H
#define APP_QUIZ_H

#include "app/coach/telling.h"
#include "app/learn/classroom.h"
#include "training/exercise.h"
#include "training/ways.h"

typedef enum { QUIZ_WAITING, QUIZ_ASKING, QUIZ_JUDGING, QUIZ_ANSWERED } quiz_state;

/* An activity's struct starts with one. */
typedef struct quiz {
    activity base;
    /* An answer has its grade. Another activity may be on top by then. */
    void (*judged)(struct quiz *q);
    /* The player has read why. */
    void (*moves_on)(struct quiz *q);

    quiz_state state;
    exercise exercise;
    ms_game game;
    ms_gesture gesture;
    marked_cells marked;
    int64_t asked_ms;
    task *judging;

    int answer_cell; /* MS_NO_CELL if the player asked to be shown */
    answer_grade grade;
    bool made_good; /* the right move was played afterwards */
    phrase remark;
    phrase objection; /* to the latest move, which was no answer */
    ways ways;        /* of a guess */
    int way;          /* that is shown, from 1; or 0 */
    marked_cells way_marks;
    telling told;
} quiz;

/* Makes an activity of `size` bytes that starts with a waiting quiz, and shows it as
 * classroom_enter does. NULL, with the player told, for lack of memory. */
void *quiz_open(app *a, const activity_kind *kind, size_t size, void (*judged)(quiz *q),
                void (*moves_on)(quiz *q));

/* Takes over the exercise. False, with the player told, for lack of memory. */
bool quiz_ask(quiz *q, exercise *e);

/* Stops taking moves, and leaves the board as it is until the next exercise. */
void quiz_wait(quiz *q);

/* Whether the answer was right, and the player's own. */
bool quiz_passed(const quiz *q);

bool quiz_takes_flags(const quiz *q);

/* For a guess: marks that way that the mines could lie, or with 0 none. */
void quiz_show_way(quiz *q, int way);

void quiz_describe_board(const quiz *q, scene *s);

/* The panel for QUIZ_ANSWERED. `note` may be NULL; `onward` names the button that ends it. */
void quiz_describe_answer(const quiz *q, scene *s, const char *note, const char *onward);

/* The panel of a position that waits for its answer, up to its buttons. If it `praises`, it first
 * says for a moment that the answer before was right. */
void quiz_begin_question(const quiz *q, scene *s, const char *title, bool praises,
                         const char *asked);

/* For the activity's kind. Hint shows the answer. */
void quiz_feed(activity *self, ms_event event);
bool quiz_can(const activity *self, action_id id);
void quiz_act(activity *self, action_id id);
int quiz_due_ms(const activity *self);
void quiz_leave(activity *self);

#endif
