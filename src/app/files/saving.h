/* Gives boards, positions and replays out, as files and codes. */
#ifndef APP_SAVING_H
#define APP_SAVING_H

#include "app/core/activity.h"

extern const file_type replay_file_types[];

/* A name to offer for a game's replay, with no extension. */
phrase saving_replay_name(const app *a, const game_record *record);

/* The extension picks the format. On failure, `problem` names the file and the cause. */
bool saving_write_replay(const app *a, const game_record *record, const char *path,
                         phrase *problem);

#endif
