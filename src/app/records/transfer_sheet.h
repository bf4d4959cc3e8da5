/* The sheet that shows an import or export under way, and then how it went. */
#ifndef APP_TRANSFER_SHEET_H
#define APP_TRANSFER_SHEET_H

#include "app/core/platform.h"

void transfer_sheet_import(app *a, const char *folder);

/* Of what is selected on the Games page, which must be on top. */
void transfer_sheet_export(app *a, const char *folder);

#endif
