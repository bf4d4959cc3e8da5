/* Brings the replays in a folder and its subfolders into the library. */
#ifndef APP_IMPORT_FOLDER_H
#define APP_IMPORT_FOLDER_H

#include "app/records/transfer.h"

void import_folder_start(transfer *t);

/* Once it has ended or been stopped. Gives a summary. */
phrase import_folder_finish(const transfer *t);

#endif
