/* Windows's file pickers. */
#ifndef WIN32_FILE_DIALOGS_H
#define WIN32_FILE_DIALOGS_H

#include "win32/system/app_link.h"

/* Runs the picker that the request asks for, and gives the application the chosen path. */
void file_dialog_run(app_link *link, const request *r);

#endif
