/* A dialog of a few numbers, each with its limits or its fault beside it. */
#ifndef WIN32_NUMBER_FORM_H
#define WIN32_NUMBER_FORM_H

#include "win32/dialogs/modal.h"

enum { MAX_NUMBERS = 3 };

typedef struct {
    const char *label; /* NULL ends the list */
    int value;
    int least;
    int most;
    bool faulty;
} form_number;

typedef struct number_form number_form;

struct number_form {
    const char *title;
    form_number numbers[MAX_NUMBERS + 1];
    const char *out_of_range; /* if set, said in place of "Too small" and "Too large" */
    /* If set, gives the most for the last number, once the others are right. */
    int (*last_most)(const number_form *form);
};

/* True if the player accepted the values, which are then all within their limits. */
bool number_form_run(modal_host *host, number_form *form);

#endif
