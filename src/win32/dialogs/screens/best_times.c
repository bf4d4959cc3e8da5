#include "library/best_times.h"
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/screens.h"
#include "win32/system/clocks.h"

enum { ID_KIND = FIRST_PART_ID, ID_LIST, ID_WATCH, ID_RESET };
enum { COLUMN_RANK, COLUMN_NAME, COLUMN_TIME, COLUMN_BBBV, COLUMN_DATE };

typedef struct {
    library *library;
    game_kinds kinds;
    best_table table;
    uint64_t chosen_game;
} best_dialog;

static phrase kind_name(text_language language, game_kind kind)
{
    static const char *const sizes[] = {N_("Beginner 8×8"), N_("Beginner"), N_("Intermediate"),
                                        N_("Expert"), N_("{0}×{1}/{2}")};
    static const char *const rules[] = {N_("safe start"), N_("opening start"), N_("no guessing"),
                                        N_("fair"),       N_("strict"),        ""};
    static const char *const logics[] = {"", N_("easy"), N_("medium"), N_("hard"), N_("fiendish")};
    phrase name = SAY(language, sizes[preset_of(kind.size)], text_int(kind.size.width).text,
                      text_int(kind.size.height).text, text_int(kind.size.mines).text);

    name = text_fields(language, name.text, TR(language, rules[kind.rule]));
    name = text_fields(language, name.text, TR(language, logics[kind.logic]));
    return text_fields(language, name.text, kind.auto_flags ? TR(language, "automatic flags") : "");
}

static phrase cell_text(dialog *d, int row, int column)
{
    const best_time *t = &((best_dialog *)d->context)->table.best[row];

    switch (column) {
    case COLUMN_RANK:
        return text_copy(text_int(row + 1).text);
    case COLUMN_NAME:
        return text_copy(t->name[0] != '\0' ? t->name : TR(d->language, "Anonymous"));
    case COLUMN_TIME:
        return text_copy(
            (t->imported ? text_int(t->time_ms / 1000) : text_seconds(t->time_ms, 3)).text);
    case COLUMN_BBBV:
        return text_copy(t->imported ? "" : text_int(t->bbbv).text);
    default:
        return t->imported ? SAY(d->language, "imported") : clocks_local_date(t->won_at_s);
    }
}

/* NULL if none is selected, or it has no replay. */
static const best_time *watchable(const dialog *d)
{
    const best_table *table = &((best_dialog *)d->context)->table;
    const int row = dialog_selected_row(d, -1);

    return row >= 0 && row < table->count && !table->best[row].imported ? &table->best[row] : NULL;
}

static game_kind chosen_kind(const dialog *d)
{
    return ((best_dialog *)d->context)->kinds.kinds[dialog_chosen(d, ID_KIND)];
}

/* The latest win is selected. */
static void show_times(dialog *d)
{
    best_dialog *b = d->context;
    int latest = 0;

    b->table = best_times_of(b->library, chosen_kind(d));
    dialog_set_rows(d, b->table.count);
    for (int row = 1; row < b->table.count; row++) {
        latest = b->table.best[row].won_at_s > b->table.best[latest].won_at_s ? row : latest;
    }
    if (b->table.count > 0) {
        dialog_select_row(d, latest);
    }
}

static game_kind current_kind(app *a)
{
    const uint32_t *values = app_settings(a)->values;
    const int rule = (int)values[SETTING_RULE];

    return (game_kind){settings_unpack_size(values[SETTING_BOARD]), rule,
                       rule == MS_RULE_NO_GUESS ? (ms_logic)values[SETTING_LOGIC] : MS_LOGIC_ANY,
                       values[SETTING_AUTO_FLAGS]};
}

/* With no times of the current kind, this size opens under a kind that has some, such as the
 * original game's. `b->kinds` holds those that have. */
static game_kind first_kind(const best_dialog *b, game_kind current)
{
    game_kind first = current;

    for (int i = b->kinds.count - 1; i >= 0; i--) {
        if (kind_order(b->kinds.kinds[i]) == kind_order(current)) {
            return current;
        }
        first = ms_size_equal(b->kinds.kinds[i].size, current.size) ? b->kinds.kinds[i] : first;
    }
    return first;
}

static bool list_kinds(dialog *d)
{
    best_dialog *b = d->context;
    game_kind kind = current_kind(d->app);

    best_times_list_kinds(b->library, &b->kinds);
    const game_kind first = first_kind(b, kind);
    game_kinds_add(&b->kinds, kind);
    for (ms_level level = MS_BEGINNER; level < MS_CUSTOM; level++) {
        kind.size = ms_level_size(level);
        game_kinds_add(&b->kinds, kind);
    }
    for (int i = 0; i < b->kinds.count; i++) {
        dialog_add_choice(d, ID_KIND, kind_name(d->language, b->kinds.kinds[i]).text);
        if (kind_order(b->kinds.kinds[i]) == kind_order(first)) {
            dialog_choose(d, ID_KIND, i);
        }
    }
    return b->kinds.count > 0;
}

static void reset(dialog *d)
{
    const game_kind kind = chosen_kind(d);
    const phrase question = SAY(d->language, "Erase the best times for {0}? This cannot be undone.",
                                kind_name(d->language, kind).text);

    if (modal_ask(d->host, question.text)) {
        best_times_reset(((best_dialog *)d->context)->library, kind);
        dialog_focus(d, ID_KIND);
        show_times(d);
    }
}

static void handle(dialog *d, dialog_event event)
{
    best_dialog *b = d->context;
    const bool watch = event.id == ID_WATCH || event.kind == DIALOG_ACTIVATED;

    if (event.kind == DIALOG_STARTED && !list_kinds(d)) {
        dialog_close(d, IDCANCEL);
    } else if (event.kind == DIALOG_STARTED || event.id == ID_KIND) {
        show_times(d);
    } else if (event.id == ID_RESET) {
        reset(d);
    } else if (watch && watchable(d) != NULL) {
        b->chosen_game = watchable(d)->id;
        dialog_close(d, ID_WATCH);
    }
    dialog_enable(d, ID_WATCH, watchable(d) != NULL);
    dialog_enable(d, ID_RESET, b->table.count > 0);
}

void screen_best_times(modal_host *host)
{
    static const dialog_part parts[] = {
        {PART_LABEL, .text = N_("&Board:")},
        {PART_COMBO, .id = ID_KIND},
        {PART_LABEL, .text = N_("&Times:"), .starts_row = true},
        {PART_LIST, ID_LIST, .starts_row = true, .width_dip = 400, .height_dip = 236},
        {PART_BUTTON, ID_WATCH, N_("&Watch"), .starts_row = true},
        {PART_BUTTON, ID_RESET, .text = N_("&Reset…")},
        {.kind = PART_SPACE},
        {PART_BUTTON, IDCANCEL, N_("Close"), .is_default = true},
        {0}};
    static const dialog_column columns[] = {{.title = N_("No.")},
                                            {N_("Name"), .stretches = true},
                                            {N_("Time (s)"), .right_aligned = true},
                                            {N_("3BV"), .right_aligned = true},
                                            {N_("Date"), .right_aligned = true},
                                            {0}};
    static const dialog_plan plan = {N_("Best Times"),   parts,
                                     .resizable = true,  .handle = handle,
                                     .columns = columns, .cell_text = cell_text};
    best_dialog b = {.library = app_library(host->link->app)};

    if (dialog_run(host, &plan, &b) == ID_WATCH && link_begin(host->link)) {
        app_watch_game(host->link->app, b.chosen_game);
        link_end(host->link);
    }
    game_kinds_free(&b.kinds);
}
