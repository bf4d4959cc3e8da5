#include "win32/dialogs/number_form.h"

#include "app/ui/field.h"
#include "win32/dialogs/dialog.h"

enum { FIRST_EDIT = FIRST_PART_ID, FIRST_NOTE = FIRST_EDIT + 10, EDIT_DIP = 64 };

static phrase note_for(const dialog *d, field_fault fault, int least, int most)
{
    static const char *const notes[] = {[FIELD_OK] = N_("{0} to {1}"),
                                        [FIELD_EMPTY] = N_("Type a number from {0} to {1}."),
                                        [FIELD_NOT_A_NUMBER] = N_("Use digits only: {0} to {1}."),
                                        [FIELD_TOO_SMALL] = N_("Too small: use {0} to {1}."),
                                        [FIELD_TOO_LARGE] = N_("Too large: use {0} to {1}.")};
    const number_form *form = d->context;
    const char *note =
        fault >= FIELD_TOO_SMALL && form->out_of_range != NULL ? form->out_of_range : notes[fault];

    return SAY(d->language, note, text_int(least).text, text_int(most).text);
}

/* Returns the first faulty number, or -1. Faults are shown only when asked, or where they were. */
static int check(dialog *d, bool show_faults)
{
    number_form *form = d->context;
    int first_fault = -1;

    for (int i = 0; form->numbers[i].label != NULL; i++) {
        form_number *n = &form->numbers[i];
        const bool depends = form->last_most != NULL && n[1].label == NULL && first_fault < 0;
        const int most = depends ? form->last_most(form) : n->most;
        const field_fault fault =
            field_parse(dialog_text(d, FIRST_EDIT + i).text, n->least, most, &n->value);
        n->faulty = fault != FIELD_OK && (show_faults || n->faulty);
        dialog_set_note(d, FIRST_NOTE + i,
                        note_for(d, n->faulty ? fault : FIELD_OK, n->least, most).text, n->faulty);
        first_fault = first_fault < 0 && fault != FIELD_OK ? i : first_fault;
    }
    return first_fault;
}

static void fill_in(dialog *d)
{
    const number_form *form = d->context;

    for (int i = 0; form->numbers[i].label != NULL; i++) {
        const form_number *n = &form->numbers[i];
        dialog_set_text(d, FIRST_EDIT + i, text_int(n->value).text);
        for (field_fault fault = FIELD_OK; fault <= FIELD_TOO_LARGE; fault++) {
            dialog_reserve(d, FIRST_NOTE + i, note_for(d, fault, n->least, n->most).text);
        }
    }
}

static void handle(dialog *d, dialog_event event)
{
    const bool accepted = event.kind == DIALOG_PRESSED && event.id == IDOK;

    if (event.kind == DIALOG_STARTED) {
        fill_in(d);
    }
    const int fault = check(d, accepted);
    if (accepted && fault < 0) {
        dialog_close(d, IDOK);
    } else if (accepted) {
        dialog_focus(d, FIRST_EDIT + fault);
        modal_announce(d->host, dialog_text(d, FIRST_NOTE + fault).text);
    }
}

bool number_form_run(modal_host *host, number_form *form)
{
    dialog_part parts[3 * MAX_NUMBERS + 4] = {0};
    dialog_part *next = parts;

    for (int i = 0; form->numbers[i].label != NULL; i++) {
        *next++ = (dialog_part){PART_LABEL, .text = form->numbers[i].label, .starts_row = true};
        *next++ = (dialog_part){PART_EDIT, FIRST_EDIT + i, .width_dip = EDIT_DIP};
        *next++ = (dialog_part){PART_NOTE, .id = FIRST_NOTE + i};
    }
    *next++ = (dialog_part){PART_SPACE, .starts_row = true};
    *next++ = (dialog_part){PART_BUTTON, IDOK, N_("OK"), .is_default = true};
    *next = (dialog_part){PART_BUTTON, IDCANCEL, .text = N_("Cancel")};
    return dialog_run(host, &(dialog_plan){.title = form->title, .parts = parts, .handle = handle},
                      form) == IDOK;
}
