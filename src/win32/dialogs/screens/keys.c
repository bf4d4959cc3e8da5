#include "app/settings/key_changes.h"
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/screens.h"

enum {
    ID_LIST = FIRST_PART_ID,
    ID_ADD,
    ID_KEY,
    ID_REMOVE,
    ID_RESET,
    ID_WASD,
    ID_HJKL,
    ID_RESET_ALL,
    ID_PROMPT
};

typedef struct {
    keymap draft;
    action_id ids[ACTION_COUNT];
    int count;
} keys_dialog;

typedef struct {
    phrase prompt;
    keystroke key;
    WNDPROC button_procedure;
} key_prompt;

static void take_key(dialog *d, WPARAM code, bool with_alt)
{
    const keystroke key = (keystroke)(LOBYTE(code) | (GetKeyState(VK_SHIFT) < 0 ? WITH_SHIFT : 0) |
                                      (GetKeyState(VK_CONTROL) < 0 ? WITH_CONTROL : 0));

    if (key == KEY_ESCAPE) {
        dialog_close(d, IDCANCEL);
    } else if (keystroke_is_usable(key) && !with_alt) {
        ((key_prompt *)d->context)->key = key;
        dialog_close(d, IDOK);
    } else if (code != VK_SHIFT && code != VK_CONTROL && code != VK_MENU) {
        const char *why = TR(d->language, "Windows keeps that key. Press another.");
        dialog_set_note(d, ID_KEY, why, true);
        modal_announce(d->host, why);
    }
}

/* The prompt's only button has the focus, and takes even Tab, Enter and the arrows. */
static LRESULT CALLBACK catch_key(HWND button, UINT message, WPARAM wparam, LPARAM lparam)
{
    dialog *d = (dialog *)GetWindowLongPtrW(button, GWLP_USERDATA);
    const WNDPROC usual = ((key_prompt *)d->context)->button_procedure;

    if (message == WM_GETDLGCODE) {
        return CallWindowProcW(usual, button, message, wparam, lparam) | DLGC_WANTALLKEYS;
    }
    if (message == WM_KEYDOWN || (message == WM_SYSKEYDOWN && wparam != VK_F4)) {
        if (!(HIWORD(lparam) & KF_REPEAT)) {
            take_key(d, wparam, GetKeyState(VK_MENU) < 0);
        }
        return 0;
    }
    return CallWindowProcW(usual, button, message, wparam, lparam);
}

static void handle_prompt(dialog *d, dialog_event event)
{
    key_prompt *p = d->context;
    HWND button = GetDlgItem(d->window, IDCANCEL);

    if (event.kind == DIALOG_STARTED) {
        dialog_set_text(d, ID_PROMPT, p->prompt.text);
        SetWindowLongPtrW(button, GWLP_USERDATA, (LONG_PTR)d);
        p->button_procedure = (WNDPROC)SetWindowLongPtrW(button, GWLP_WNDPROC, (LONG_PTR)catch_key);
    }
}

/* 0 if the player cancels. */
static keystroke ask_key(const dialog *d, const char *title)
{
    static const dialog_part parts[] = {{PART_TEXT, ID_PROMPT, .width_dip = 300},
                                        {PART_NOTE, ID_KEY, .starts_row = true},
                                        {PART_BUTTON, IDCANCEL, .text = N_("Cancel")},
                                        {0}};
    static const dialog_plan plan = {N_("Add a Key"), parts, .handle = handle_prompt};
    key_prompt p = {.prompt = SAY(d->language, "Press a key for “{0}”, or Esc to cancel.", title)};

    return dialog_run(d->host, &plan, &p) == IDOK ? p.key : 0;
}

static phrase cell_text(dialog *d, int row, int column)
{
    const keys_dialog *k = d->context;
    return (column == 0 ? key_changes_title : key_changes_keys)(&k->draft, d->language,
                                                                k->ids[row]);
}

/* ACTION_NONE if no row is selected. */
static action_id selected(const dialog *d)
{
    const int row = dialog_selected_row(d, -1);
    return row >= 0 ? ((keys_dialog *)d->context)->ids[row] : ACTION_NONE;
}

static void show_selected(dialog *d)
{
    const keystroke *keys = ((keys_dialog *)d->context)->draft.keys[selected(d)];

    dialog_clear_choices(d, ID_KEY);
    for (int i = 0; i < KEYS_PER_ACTION && keys[i] != 0; i++) {
        dialog_add_choice(d, ID_KEY, keystroke_name(d->language, keys[i]).text);
    }
    dialog_choose(d, ID_KEY, 0);
    dialog_enable(d, ID_ADD, selected(d) != ACTION_NONE);
    dialog_enable(d, ID_RESET, selected(d) != ACTION_NONE);
    dialog_enable(d, ID_KEY, keys[0] != 0);
    dialog_enable(d, ID_REMOVE, keys[0] != 0);
}

static void propose(dialog *d, key_change change)
{
    const phrase question =
        text_sentences(d->language, change.conflict.text, TR(d->language, "Change the keys?"));

    if (change.conflict.text[0] == '\0' || modal_ask(d->host, question.text)) {
        ((keys_dialog *)d->context)->draft = change.keys;
    }
}

static void change(dialog *d, int button)
{
    keymap *draft = &((keys_dialog *)d->context)->draft;
    const action_id id = selected(d);

    if (button == ID_ADD && id != ACTION_NONE) {
        const keystroke key = ask_key(d, key_changes_title(draft, d->language, id).text);
        if (key != 0) {
            propose(d, key_change_add(draft, d->language, id, key));
        }
    } else if (button == ID_REMOVE) {
        keymap_unbind(draft, id, draft->keys[id][dialog_chosen(d, ID_KEY)]);
    } else if (button == ID_RESET) {
        propose(d, key_change_reset(draft, d->language, id));
    } else if (button == ID_WASD || button == ID_HJKL) {
        propose(d, key_change_preset(draft, d->language, (key_preset)(button - ID_WASD)));
    } else if (button == ID_RESET_ALL) {
        keymap_reset(draft, draft->actions);
    }
    InvalidateRect(d->list, NULL, TRUE);
    /* The row that takes the focus tells a screen reader the result. */
    dialog_focus(d, ID_LIST);
    show_selected(d);
}

static void handle(dialog *d, dialog_event event)
{
    if (event.kind == DIALOG_STARTED) {
        dialog_set_rows(d, ((keys_dialog *)d->context)->count);
        dialog_select_row(d, 0);
        show_selected(d);
    } else if (event.id == IDOK) {
        dialog_close(d, IDOK);
    } else if (event.kind == DIALOG_PRESSED || event.kind == DIALOG_ACTIVATED) {
        change(d, event.kind == DIALOG_PRESSED ? event.id : ID_ADD);
    } else if (event.kind == DIALOG_CHANGED && event.id == ID_LIST) {
        show_selected(d);
    }
}

void screen_keys(modal_host *host)
{
    static const dialog_part parts[] = {
        {PART_LABEL, .text = N_("A&ctions:")},
        {PART_LIST, ID_LIST, .starts_row = true, .width_dip = 520, .height_dip = 330},
        {PART_BUTTON, ID_ADD, N_("&Add a Key…"), .starts_row = true},
        {PART_BUTTON, ID_RESET, .text = N_("R&eset")},
        {.kind = PART_SPACE},
        {PART_LABEL, .text = N_("&Key:")},
        {PART_COMBO, ID_KEY, .width_dip = 120},
        {PART_BUTTON, ID_REMOVE, .text = N_("&Remove")},
        {PART_BUTTON, ID_WASD, N_("Move with &WASD"), .starts_row = true},
        {PART_BUTTON, ID_HJKL, .text = N_("Move with &HJKL")},
        {PART_BUTTON, ID_RESET_ALL, .text = N_("Reset A&ll")},
        {.kind = PART_SPACE},
        {PART_BUTTON, IDOK, N_("OK"), .is_default = true},
        {PART_BUTTON, IDCANCEL, .text = N_("Cancel")},
        {0}};
    static const dialog_column columns[] = {
        {.title = N_("Action")}, {N_("Keys"), .stretches = true}, {0}};
    static const dialog_plan plan = {N_("Keys"),         parts,
                                     .resizable = true,  .handle = handle,
                                     .columns = columns, .cell_text = cell_text};
    keys_dialog k = {.draft = *key_changes_current(host->link->app)};

    k.count = key_changes_list(&k.draft, k.ids);
    if (dialog_run(host, &plan, &k) == IDOK && link_begin(host->link)) {
        key_changes_keep(host->link->app, &k.draft);
        link_end(host->link);
    }
}
