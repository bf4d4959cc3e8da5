/* The page that takes one game apart: luck, logic, speed, and where the time went. */
#ifndef APP_REPORT_PAGE_H
#define APP_REPORT_PAGE_H

#include "app/core/activity.h"

/* Takes over the record, whose mines are laid, also on failure, which gives NULL. Covers what
 * is on screen. */
activity *report_open(app *a, game_record *record);

#endif
