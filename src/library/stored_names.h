/* The names that the library keeps things under. */
#ifndef LIBRARY_STORED_NAMES_H
#define LIBRARY_STORED_NAMES_H

#include <stdint.h>

#define HISTORY_PATH "history.log"
#define FACTS_PATH "facts.log"
#define DIGESTS_PATH "digests.log"
#define TRAINING_PATH "logs/training.log"
#define REPLAYS_FOLDER "replays"
#define UNFINISHED_FOLDER "unfinished"
#define DAMAGED_FOLDER "damaged"

/* A change that comes after this never reaches the disk before a game that was committed earlier.
 */
#define EVERY_COMMIT REPLAYS_FOLDER "/"

#define SETTINGS_KEY "Settings"
#define RECORD_COUNT_NAME "Records"

typedef struct {
    char text[96];
} stored_name;

/* Sixteen hexadecimal digits, amid other text. */
stored_name stored_name_of(const char *before, uint64_t id, const char *after);

/* Gives what follows the digits, or NULL if the text does not start with an id. */
const char *stored_name_parse(const char *text, uint64_t *id);

#endif
