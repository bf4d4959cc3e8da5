/* Sheets: the questions and messages that lie over a screen until they are answered. */
#ifndef APP_SHEETS_H
#define APP_SHEETS_H

#include "app/core/activity.h"

/* What each sheet's `describe` starts with. */
void add_sheet_title(scene *s, const char *title);

/* And ends with. Its own buttons follow. */
void begin_sheet_buttons(scene *s);

/* Closes the sheet, as Back does. */
item *add_sheet_close(scene *s, const char *text);

/* For something that the player asked for and cannot have. */
void warn(app *a, const char *text);
void inform(app *a, const char *title, const char *text);

/* Asks, with Cancel as the default. After a yes, `answer` gets the owner and the value. */
void confirm(activity *owner, const char *question, const char *verb, item_handler answer,
             int value);

enum { MAX_NUMBERS = 3 };

typedef struct {
    const char *label; /* these texts are English, for TR; NULL ends the list */
    int value;
    int least;
    int most;
} asked_number;

typedef struct number_form {
    const char *title;
    const char *verb;
    asked_number numbers[MAX_NUMBERS + 1];
    const char *out_of_range;                      /* with {0} and {1}; may be NULL */
    int (*last_most)(const asked_number *numbers); /* given the others; may be NULL */
    void (*answer)(app *a, const asked_number *numbers);
} number_form;

/* It stays open until each number is in range, and says what is wrong with any that is not. */
void ask_numbers(app *a, const number_form *form);

#endif
