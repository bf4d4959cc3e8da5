/* Back Up and Restore: each asks for a file, shows its progress, and says how it went. */
#ifndef APP_BACKUP_SHEET_H
#define APP_BACKUP_SHEET_H

#include "app/core/activity.h"

void backup_sheet_ask(activity *self, int restores);

#endif
