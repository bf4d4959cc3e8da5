/* The game's data, for the commands that take --data. */
#ifndef CLI_DATA_H
#define CLI_DATA_H

#include "cli/cli.h"
#include "library/care/survey.h"

typedef enum {
    DATA_READ,   /* as a repair would leave it, with nothing changed */
    DATA_CHECK,  /* the same, with every file opened; what is unreadable is only a finding */
    DATA_ADD,    /* repaired first; the folder is made if need be */
    DATA_RESTORE /* the same, with every file opened */
} data_use;

typedef struct {
    phrase folder;
    storage *store;
    library *lib;
    survey *survey;
} game_data;

/* These complain unless they give EXIT_DONE. Opening reads nothing yet. Close it in any case. */
exit_status data_open(const option *folder, bool must_exist, game_data *data);
exit_status data_survey(game_data *data, data_use use);

/* Analyses the games that lack a digest, on every processor. */
exit_status data_analyse(const game_data *data);

/* Waits until all is written. */
exit_status data_save(const game_data *data);

void data_close(game_data *data);

/* All of a command that takes only --data, and prints what it reads. */
exit_status data_print(arguments args, exit_status (*print)(const game_data *data));

/* A line that names the place and what is wrong with it. */
phrase data_describe(const finding *f);

#endif
