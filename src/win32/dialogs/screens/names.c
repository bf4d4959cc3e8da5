#include "library/players.h"
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/screens.h"

enum { ID_LIST = FIRST_PART_ID, ID_SWITCH };
enum { COLUMN_NAME, COLUMN_GAMES, COLUMN_YOURS };

static phrase cell_text(dialog *d, int row, int column)
{
    const found_players *found = d->context;

    if (row >= found->count) {
        return text_copy("");
    }
    const found_player *player = &found->players[row];
    if (column == COLUMN_NAME) {
        return text_copy(player->name[0] != '\0' ? player->name : TR(d->language, "Anonymous"));
    }
    return column == COLUMN_GAMES ? text_copy(text_int(player->games).text)
                                  : SAY(d->language, player->mine ? N_("Yes") : N_("No"));
}

static void handle(dialog *d, dialog_event event)
{
    const found_players *found = d->context;

    if (event.kind == DIALOG_STARTED) {
        dialog_reserve(d, ID_SWITCH, TR(d->language, "This Is &Not Me"));
        dialog_set_rows(d, found->count);
        dialog_select_row(d, 0);
        dialog_focus(d, ID_LIST);
    }
    const int row = dialog_selected_row(d, -1);
    found_player *player = row >= 0 && row < found->count ? &found->players[row] : NULL;
    if (player != NULL && (event.id == ID_SWITCH || event.kind == DIALOG_ACTIVATED ||
                           (event.kind == DIALOG_LIST_KEY && event.index == VK_SPACE))) {
        player->mine = !player->mine;
        InvalidateRect(d->list, NULL, FALSE);
        modal_announce(d->host, cell_text(d, row, COLUMN_YOURS).text);
    }
    dialog_set_text(d, ID_SWITCH,
                    TR(d->language,
                       player != NULL && player->mine ? N_("This Is &Not Me") : N_("This Is &Me")));
    dialog_enable(d, ID_SWITCH, player != NULL);
}

void screen_names(modal_host *host)
{
    static const dialog_part parts[] = {
        {PART_TEXT,
         .text = N_("Which of these names are yours? Imported games under your names count for "
                    "your times and advice. The others can still be watched and raced. You can "
                    "change this later in the Library."),
         .width_dip = 400},
        {PART_LIST, ID_LIST, N_("Names"), .starts_row = true, .width_dip = 400, .height_dip = 180},
        {PART_BUTTON, ID_SWITCH, N_("This Is &Me"), .starts_row = true},
        {.kind = PART_SPACE},
        {PART_BUTTON, IDCANCEL, N_("Done"), .is_default = true},
        {0}};
    static const dialog_column columns[] = {[COLUMN_NAME] = {N_("Name"), .stretches = true},
                                            [COLUMN_GAMES] = {N_("Games"), .right_aligned = true},
                                            [COLUMN_YOURS] = {.title = N_("Yours")},
                                            {0}};
    static const dialog_plan plan = {N_("Your Names"),   parts,
                                     .resizable = true,  .handle = handle,
                                     .columns = columns, .cell_text = cell_text};
    library *lib = app_library(host->link->app);
    found_players found = {0};

    if (players_find(library_index(lib), &found) == MS_OK) {
        dialog_run(host, &plan, &found);
        players_answer(lib, found.players, found.count);
    }
    players_free(&found);
}
