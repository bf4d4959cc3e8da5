/* Asks which of the names on imported games are the player's. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/ui/sheets.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"
#include "library/players.h"

enum { NAMES_DIP = 240 };

typedef struct {
    activity base;
    found_players found;
} names_sheet;

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    const found_player *player = &((const names_sheet *)self)->found.players[row];
    const text_language language = app_language(self->app);

    if (column == 0) {
        return text_copy(player->name[0] != '\0' ? player->name : TR(language, "Anonymous"));
    }
    *ink = column == 1 && player->mine ? TONE_GOOD : TONE_FAINT;
    return column == 2 ? text_copy(text_int(player->games).text)
                       : SAY(language, player->mine ? N_("Yes") : N_("No"));
}

static void toggle(activity *self, int row)
{
    ((names_sheet *)self)->found.players[row].mine ^= true;
}

static void save(activity *self, int unused)
{
    const found_players *found = &((const names_sheet *)self)->found;

    (void)unused;
    players_answer(app_library(self->app), found->players, found->count);
    sheet_close(self->app);
}

static void describe(const activity *self, scene *s)
{
    const text_language language = app_language(self->app);
    const table_column columns[] = {{.title = TR(language, "Name")},
                                    {.title = TR(language, "Yours")},
                                    {TR(language, "Games"), .at_end = true}};

    add_sheet_title(s, TR(language, "Which names are yours?"));
    add_text(s, FONT_BODY, TONE_PLAIN,
             TR(language,
                "Click a name to mark it as yours. Imported games under your names count for "
                "your times and advice. "
                "The others can still be watched and raced."));
    add_table(self, s,
              &(table){TR(language, "Names"),
                       columns,
                       3,
                       ((const names_sheet *)self)->found.count,
                       cell,
                       {0, NAMES_DIP, 0},
                       .press = toggle,
                       .presses_at_once = true});
    begin_sheet_buttons(s);
    add_button(s, TR(language, "Save"), save, 0)->look = LOOK_MAIN;
    add_sheet_close(s, TR(language, "Cancel"));
}

/* Cancelling answers too, with the names as they stand, or the question would come back. */
static bool back(activity *self)
{
    library *lib = app_library(self->app);
    found_players unchanged = {0};

    if (players_need_asking(library_index(lib)) &&
        players_find(library_index(lib), &unchanged) == MS_OK) {
        players_answer(lib, unchanged.players, unchanged.count);
    }
    players_free(&unchanged);
    return false;
}

static void leave(activity *self)
{
    players_free(&((names_sheet *)self)->found);
}

static void open_sheet(app *a)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe, .back = back,
                                       .leave = leave};
    names_sheet *n = activity_create(a, &kind, sizeof *n);

    if (n != NULL && players_find(library_index(app_library(a)), &n->found) != MS_OK) {
        activity_destroy(&n->base);
        notify_failure(a, MS_NO_MEMORY);
    } else if (n != NULL) {
        sheet_open(&n->base);
        focus_on(a, ITEM_TABLE, toggle, 0);
    }
}

const action_handler ask_names = {.run = open_sheet};
