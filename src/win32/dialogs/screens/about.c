#include "win32/dialogs/dialog.h"
#include "win32/dialogs/screens.h"

enum { ID_TEXT = FIRST_PART_ID };

static void handle(dialog *d, dialog_event event)
{
    if (event.kind == DIALOG_STARTED) {
        dialog_set_text(
            d, ID_TEXT,
            SAY(d->language,
                "Minesweeper {0}\n\nThe classic game, with boards that need no guess, a "
                "coach and replays. No network, accounts or adverts.",
                MINESWEEPER_VERSION)
                .text);
    }
}

void screen_about(modal_host *host)
{
    static const dialog_part parts[] = {{.kind = PART_ICON},
                                        {PART_TEXT, .id = ID_TEXT},
                                        {PART_SPACE, .starts_row = true},
                                        {PART_BUTTON, IDCANCEL, N_("Close"), .is_default = true},
                                        {0}};
    static const dialog_plan plan = {N_("About Minesweeper"), parts, .handle = handle};

    dialog_run(host, &plan, NULL);
}
