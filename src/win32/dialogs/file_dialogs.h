/* Windows's file dialogs. Each returns a UTF-8 path for the caller to free, or NULL if none was
 * chosen. */
#ifndef WIN32_FILE_DIALOGS_H
#define WIN32_FILE_DIALOGS_H

#include "win32/dialogs/modal.h"

char *file_dialog_open(modal_host *host, const file_type *types);

/* The name has no extension: the chosen type supplies it. */
char *file_dialog_save(modal_host *host, const file_type *types, const char *name);

char *file_dialog_pick_folder(modal_host *host);

#endif
