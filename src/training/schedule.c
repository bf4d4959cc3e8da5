#include "training/schedule.h"

static const int waits[SCHEDULE_BOXES] = {1, 3, 7, 14, 30};

/* Travel between time zones can take the date back by one day. */
static bool clock_was_set_back(schedule_card card, int today)
{
    return card.asked_day > today + 1;
}

int schedule_overdue(schedule_card card, int today)
{
    if (card.box > SCHEDULE_BOXES) {
        return -1;
    }
    if (card.box == 0 || clock_was_set_back(card, today)) {
        return 0;
    }
    return today - card.asked_day - waits[card.box - 1];
}

schedule_card schedule_answer(schedule_card card, bool right, int today)
{
    if (!right) {
        return (schedule_card){1, today};
    }
    if (card.box == 0) {
        return (schedule_card){2, today};
    }
    if (clock_was_set_back(card, today)) {
        return (schedule_card){card.box, today};
    }
    return schedule_overdue(card, today) >= 0 ? (schedule_card){card.box + 1, today} : card;
}
