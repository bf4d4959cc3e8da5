/* Asks for a folder, shows the progress of many games into or out of it, and lists what failed. */
#ifndef WIN32_TRANSFER_DIALOG_H
#define WIN32_TRANSFER_DIALOG_H

#include "app/records/browser.h"
#include "win32/dialogs/modal.h"

/* Each says how it went, or nothing if no folder was chosen. */
phrase transfer_dialog_import(modal_host *host);
phrase transfer_dialog_export(modal_host *host, const browser *source);

/* Sets this timer on the dialog whose handle is at `window`, unless that is NULL. The dialog kills
 * it. */
enum { NEWS_TIMER = 1 };
listener listener_for_dialog(HWND *window);

#endif
