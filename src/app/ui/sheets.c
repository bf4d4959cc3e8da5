#include "app/ui/sheets.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/ui/field.h"
#include "app/ui/widgets.h"

#include <stdio.h>

enum { LABEL_DIP = 72, NUMBER_DIP = 72, BUTTON_DIP = 80 };

void add_sheet_title(scene *s, const char *title)
{
    s->items[s->holder].text = add_text(s, FONT_HEADING, TONE_PLAIN, title)->text;
}

void begin_sheet_buttons(scene *s)
{
    begin_row(s, GAP_CONTROLS)->pad_dip.y = 4;
    add_space(s);
}

item *add_sheet_close(scene *s, const char *text)
{
    return scene_add(
        s, (item){ITEM_BUTTON, .width.least_dip = BUTTON_DIP, .text = text, .action = ACTION_BACK});
}

typedef struct {
    activity base;
    phrase title;
    phrase text;
    phrase verb;
    activity *owner;
    item_handler answer; /* NULL for a mere message */
    int value;
} message;

static void agree(activity *self, int unused)
{
    const message asked = *(const message *)self;

    (void)unused;
    sheet_close(self->app);
    asked.answer(asked.owner, asked.value);
}

static void describe_message(const activity *self, scene *s)
{
    const message *m = (const message *)self;
    const text_language language = app_language(self->app);

    add_sheet_title(s, m->title.text);
    add_text(s, FONT_BODY, TONE_PLAIN, m->text.text);
    begin_sheet_buttons(s);
    if (m->answer != NULL) {
        add_button(s, m->verb.text, agree, 0)->width.least_dip = BUTTON_DIP;
    }
    add_sheet_close(s, TR(language, m->answer != NULL ? N_("Cancel") : N_("OK")))->look = LOOK_MAIN;
}

static message *open_message(app *a, const char *title, const char *text)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe_message};
    message *m = activity_create(a, &kind, sizeof *m);

    if (m != NULL) {
        m->title = text_copy(title);
        m->text = text_copy(text);
        sheet_open(&m->base);
    }
    return m;
}

void inform(app *a, const char *title, const char *text)
{
    open_message(a, title, text);
}

void warn(app *a, const char *text)
{
    open_message(a, TR(app_language(a), "That did not work"), text);
}

void confirm(activity *owner, const char *question, const char *verb, item_handler answer,
             int value)
{
    message *m = open_message(owner->app, TR(app_language(owner->app), "Are you sure?"), question);

    if (m != NULL) {
        m->verb = text_copy(verb);
        m->owner = owner;
        m->answer = answer;
        m->value = value;
    }
}

typedef struct {
    activity base;
    number_form form;
    char typed[MAX_NUMBERS][MS_NAME_BYTES];
    phrase notes[MAX_NUMBERS];
    bool faulty[MAX_NUMBERS];
} form_sheet;

/* Returns the first faulty number, or -1. Faults are shown only when asked, or where they were. */
static int check(form_sheet *f, bool show_faults)
{
    static const char *const notes[] = {[FIELD_OK] = N_("{0} to {1}"),
                                        [FIELD_EMPTY] = N_("Type a number from {0} to {1}."),
                                        [FIELD_NOT_A_NUMBER] = N_("Use digits only: {0} to {1}."),
                                        [FIELD_TOO_SMALL] = N_("Too small: use {0} to {1}."),
                                        [FIELD_TOO_LARGE] = N_("Too large: use {0} to {1}.")};
    number_form *form = &f->form;
    int first_fault = -1;

    for (int i = 0; form->numbers[i].label != NULL; i++) {
        asked_number *n = &form->numbers[i];
        const bool depends = form->last_most != NULL && n[1].label == NULL;
        const int most = depends && first_fault < 0 ? form->last_most(form->numbers) : n->most;
        const field_fault fault = field_parse(f->typed[i], n->least, most, &n->value);
        f->faulty[i] = fault != FIELD_OK && (show_faults || f->faulty[i]);
        const char *note = fault >= FIELD_TOO_SMALL && form->out_of_range != NULL
                               ? form->out_of_range
                               : notes[fault];
        f->notes[i] = SAY(app_language(f->base.app), f->faulty[i] ? note : notes[FIELD_OK],
                          text_int(n->least).text, text_int(most).text);
        if (depends && first_fault >= 0 && !f->faulty[i]) {
            f->notes[i] = text_copy(""); /* its range is not known yet */
        }
        first_fault = first_fault < 0 && fault != FIELD_OK ? i : first_fault;
    }
    return first_fault;
}

static void submit(activity *self, int unused)
{
    form_sheet *f = (form_sheet *)self;
    app *a = self->app;
    const int fault = check(f, true);
    const number_form form = f->form;

    (void)unused;
    if (fault >= 0) {
        focus_on(a, ITEM_FIELD, NULL, fault);
        announce(a, f->notes[fault].text);
    } else {
        sheet_close(a);
        form.answer(a, form.numbers);
    }
}

static void type_number(activity *self, int field, const char *text)
{
    form_sheet *f = (form_sheet *)self;

    snprintf(f->typed[field], sizeof f->typed[field], "%s", text);
    check(f, false);
}

static void describe_form(const activity *self, scene *s)
{
    const form_sheet *f = (const form_sheet *)self;
    const text_language language = app_language(self->app);

    add_sheet_title(s, TR(language, f->form.title));
    for (int i = 0; f->form.numbers[i].label != NULL; i++) {
        const char *name = TR(language, f->form.numbers[i].label);
        begin_row(s, GAP_CONTROLS);
        add_text(s, FONT_BODY, TONE_PLAIN, name)->width = fixed(LABEL_DIP);
        item *field = add_field(s, name, f->typed[i], NULL, i);
        field->width = fixed(NUMBER_DIP);
        field->tone = f->faulty[i] ? TONE_BAD : TONE_PLAIN;
        add_text(s, FONT_SMALL, f->faulty[i] ? TONE_BAD : TONE_FAINT, f->notes[i].text)->width =
            (extent){NUMBER_DIP, 0, 1};
        scene_end(s);
    }
    begin_sheet_buttons(s);
    item *main = add_button(s, TR(language, f->form.verb), submit, 0);
    main->width.least_dip = BUTTON_DIP;
    main->look = LOOK_MAIN;
    add_sheet_close(s, TR(language, "Cancel"));
}

void ask_numbers(app *a, const number_form *form)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe_form,
                                       .type = type_number};
    form_sheet *f = activity_create(a, &kind, sizeof *f);

    if (f != NULL) {
        f->form = *form;
        for (int i = 0; form->numbers[i].label != NULL; i++) {
            snprintf(f->typed[i], sizeof f->typed[i], "%d", form->numbers[i].value);
        }
        check(f, false);
        sheet_open(&f->base);
    }
}
