/* A dialog as its file describes it, and as it stands while it is open. */
#ifndef WIN32_DIALOG_PLAN_H
#define WIN32_DIALOG_PLAN_H

#include "win32/dialogs/modal.h"

typedef enum {
    PART_END,   /* ends the list */
    PART_LABEL, /* those that start a row before a field line up */
    PART_NOTE,  /* faint, or red for a fault; stretches */
    PART_TEXT,  /* wrapped to its width; stretches */
    PART_ICON,  /* the program's */
    PART_EDIT,  /* stretches unless it has a width */
    PART_COMBO, /* a drop-down list; likewise */
    PART_CHECK,
    PART_LIST, /* a table, which stretches both ways; one to a dialog */
    PART_BUTTON,
    PART_SPACE /* stretches, pushing what follows to the right */
} part_kind;

/* Parts flow in rows, and the Tab key follows their order. Texts are English, marked with N_. A
 * dip here also grows with the Text size. */
typedef struct {
    part_kind kind;
    int id; /* IDOK, IDCANCEL, or from FIRST_PART_ID; 0 if the code never names it */
    const char *text;
    bool starts_row;
    bool is_default; /* the button that Enter presses */
    bool multiple;   /* a list in which several rows can be selected */
    int width_dip;   /* the least */
    int height_dip;
} dialog_part;

enum { FIRST_PART_ID = 10, MAX_PARTS = 32 };

/* Each is as wide as its title and its first rows need. */
typedef struct {
    const char *title; /* NULL ends the list */
    bool right_aligned;
    bool stretches;
} dialog_column;

typedef enum {
    DIALOG_STARTED,   /* fill the parts in; it is laid out afterwards */
    DIALOG_PRESSED,   /* a button or a check box. IDCANCEL closes the dialog by itself. */
    DIALOG_CHANGED,   /* by the player: an edit's text, a combo's choice, a list's selection */
    DIALOG_ACTIVATED, /* a list's row was double-clicked */
    DIALOG_SORTED,    /* the title of column `index` was clicked */
    DIALOG_LIST_KEY,  /* `index` is a virtual key */
    DIALOG_TIMER      /* from SetTimer on the dialog's window; `id` is the timer's */
} dialog_event_kind;

typedef struct {
    dialog_event_kind kind;
    int id;
    int index;
} dialog_event;

typedef struct dialog dialog;

typedef struct {
    const char *title;
    const dialog_part *parts;
    bool resizable;
    void (*handle)(dialog *d, dialog_event event);
    /* A list asks only for the cells that show, so it may have any number of rows. */
    const dialog_column *columns;
    phrase (*cell_text)(dialog *d, int row, int column);
    bool sortable;
} dialog_plan;

struct dialog {
    const dialog_plan *plan;
    void *context; /* the dialog's own */
    modal_host *host;
    app *app;
    text_language language;
    HWND window;

    /* The rest is the builder's. */
    theme colours;
    int dpi;
    int text_dpi;
    HFONT font;
    HWND list;
    int part_count;
    HWND controls[MAX_PARTS];
    int reserved_dip[MAX_PARTS];
    bool faulty[MAX_PARTS];
    bool quiet; /* a change is the program's own */
    bool laid_out;
};

#endif
