/* The player's own folders, for importing and exporting many games. */
#ifndef OS_PLAYER_FOLDERS_H
#define OS_PLAYER_FOLDERS_H

#include "app/records/transfer.h"

extern const player_files player_folders;

#endif
