/* Writes the selected games into a folder, as RAWVF files with telling names. */
#ifndef APP_EXPORT_GAMES_H
#define APP_EXPORT_GAMES_H

#include "app/records/transfer.h"

/* No file is ever replaced: a name that is taken gets a number. The selection must stay as it is
 * until the transfer has ended. */
void export_games_start(transfer *t, const browser *source);

phrase export_games_summary(const transfer *t);

#endif
