/* Lists the games of a set, to watch one or import them all. */
#ifndef APP_SET_SHEET_H
#define APP_SET_SHEET_H

#include "app/core/activity.h"

/* Takes over the document. */
typedef void (*game_opener)(app *a, const char *name, ms_document *document);

/* `name` points into `path`, past the folder. False, with nothing shown, unless the file is a set
 * of several games. */
bool set_sheet_open(app *a, const char *path, const char *name, game_opener open);

#endif
