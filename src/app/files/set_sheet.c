#include "app/files/set_sheet.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/records/transfer.h"
#include "app/ui/game_words.h"
#include "app/ui/sheets.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"

enum { GAMES_DIP = 240 };

typedef struct {
    activity base;
    game_opener open;
    file_place place;
    phrase name;
    file_reader file;
    text_list names;
    text_list rows;
} set_sheet;

static bool load(set_sheet *set, int row, ms_document *game, phrase *problem)
{
    return file_reader_load(&set->file, &set->place, text_list_at(&set->names, row), game, problem);
}

/* Or why it cannot be read. */
static phrase sum_up(set_sheet *set, int row)
{
    const text_language language = set->place.language;
    ms_document game = {0};
    ms_summary summary;
    phrase words = {""};

    if (load(set, row, &game, &words) && ms_replay_summarise(&game.replay, &summary) == MS_OK) {
        const game_end end = summary.phase == MS_WON ? ENDED_WON : ENDED_LOST;
        words = text_fields(
            language, name_size(language, game.replay.layout.size).text,
            TR(language, words_outcome(summary.phase >= MS_WON ? end : ENDED_ABANDONED)));
        words = text_fields(language, words.text, seconds_phrase(language, summary.time_ms).text);
    }
    ms_document_free(&game);
    return words;
}

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    *ink = column == 0 ? TONE_FAINT : TONE_PLAIN;
    return text_copy(column == 0 ? text_int(row + 1).text
                                 : text_list_at(&((const set_sheet *)self)->rows, row));
}

static void watch(activity *self, int row)
{
    set_sheet *set = (set_sheet *)self;
    app *a = self->app;
    const game_opener open = set->open;
    const phrase name = text_copy(text_list_at(&set->names, row));
    ms_document game;
    phrase problem;

    if (load(set, row, &game, &problem)) {
        sheet_close(a);
        open(a, name.text, &game);
    } else {
        warn(a, problem.text);
    }
}

static void watch_selected(activity *self, int unused)
{
    (void)unused;
    watch(self, self->rows.cursor);
}

static void import_all(activity *self, int unused)
{
    const set_sheet *set = (const set_sheet *)self;
    app *a = self->app;
    const phrase folder = set->place.folder;
    const phrase name = set->name;

    (void)unused;
    sheet_close(a);
    import_file(a, folder.text, name.text);
}

static void describe(const activity *self, scene *s)
{
    const set_sheet *set = (const set_sheet *)self;
    const text_language language = app_language(self->app);
    const table_column columns[] = {{"#", .at_end = true}, {.title = TR(language, "Result")}};

    add_sheet_title(s, set->name.text);
    add_text(s, FONT_BODY, TONE_PLAIN, TR(language, "This file holds several games."));
    add_table(self, s,
              &(table){TR(language, "Games"),
                       columns,
                       2,
                       set->rows.count,
                       cell,
                       {0, GAMES_DIP, 0},
                       .press = watch});
    begin_sheet_buttons(s);
    add_button(s, TR(language, "Watch"), watch_selected, 0)->look = LOOK_MAIN;
    add_button(s, TR(language, "Import all"), import_all, 0);
    add_sheet_close(s, TR(language, "Cancel"));
}

static void leave(activity *self)
{
    set_sheet *set = (set_sheet *)self;

    file_reader_free(&set->file);
    text_list_free(&set->names);
    text_list_free(&set->rows);
}

bool set_sheet_open(app *a, const char *path, const char *name, game_opener open)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe, .leave = leave};
    set_sheet *set = activity_create(a, &kind, sizeof *set);

    if (set == NULL) {
        return false;
    }
    set->open = open;
    set->name = text_copy(name);
    set->place = transfer_place(a, path);
    if ((size_t)(name - path) < sizeof set->place.folder.text) {
        set->place.folder.text[name - path] = '\0';
    }
    bool fits =
        file_reader_list(&set->file, &set->place, name, &set->names) && set->names.count > 1;
    for (int i = 0; i < set->names.count && fits; i++) {
        fits = text_list_add(&set->rows, sum_up(set, i).text);
    }
    if (fits) {
        sheet_open(&set->base);
        focus_on(a, ITEM_TABLE, watch, 0);
    } else {
        activity_destroy(&set->base);
    }
    return fits;
}
