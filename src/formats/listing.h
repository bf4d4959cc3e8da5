/* The log that lists every game: entries are only ever appended. */
#ifndef FORMATS_LISTING_H
#define FORMATS_LISTING_H

#include "formats/bytes.h"
#include "formats/timestamp.h"
#include "game/record.h"
#include "minesweeper/verdict.h"

/* These values are stored. */
typedef enum { ENDED_WON, ENDED_LOST, ENDED_ABANDONED } game_end;

/* Beside the values of ms_rule: a shared board or an import that does not say. */
enum { RULE_UNKNOWN = MS_RULE_STRICT + 1 };

enum { LISTING_VERDICTS = MS_VERDICT_FORCED_GUESS + 1 };

typedef struct {
    uint64_t id;
    int64_t ended_at_s; /* 0 for an import with no date */
    const char *player; /* never NULL, and not owned */
    ms_size size;
    int32_t time_ms;
    int32_t clicks;
    uint32_t
        ending; /* from 1; 0 if the first release listed it, and knew nothing below `verdict` */
    uint16_t bbbv;
    uint16_t solved_bbbv;
    int16_t utc_offset_min;
    uint8_t rule;    /* an ms_rule or RULE_UNKNOWN */
    uint8_t outcome; /* a game_end */
    uint8_t verdict; /* an ms_verdict_kind */
    uint8_t logic;   /* an ms_logic */
    uint8_t origin;  /* a game_origin */
    uint8_t standing;
    bool lost_rank;
    bool auto_flags;
    bool had_pause;
    bool no_flags; /* known to have been played without a flag */
    bool starred;
    bool deleted; /* only an index sets it */
} listed_game;

/* These values are stored. */
typedef enum {
    LISTING_END,
    LISTING_VERDICT,
    LISTING_PLAYER,
    LISTING_STAR,
    LISTING_DELETE,
    LISTING_REWRITE /* version 1 only: a whole entry again, with a name or verdict */
} listing_kind;

/* Beyond an end, an entry has only the game's id and ending and the field that it changes. */
typedef struct {
    listing_kind kind;
    listed_game game;
    ms_bytes player; /* only from reading, as stored; `game.player` is then empty */
} listing_entry;

ms_status listing_write(listing_kind kind, const listed_game *game, ms_buffer *out);

/* Passes over whatever is damaged or from a newer version, as envelope_next does. */
bool listing_next(reader *in, listing_entry *entry);

/* Whether it counts for best times and the ordinary statistics. */
static inline bool listed_is_ranked(const listed_game *listed)
{
    return listed->standing == STANDING_RANKED && listed->origin == ORIGIN_DEALT;
}

/* The words that files, keys and the console tool use. RULE_UNKNOWN has an empty one. */
const char *listing_rule_word(int rule);
const char *listing_outcome_word(int outcome);

/* By the clock where the game ended. Empty if it has no date. */
timestamp_text listing_local_time(const listed_game *game);

/* UTF-8 with a byte order mark, which is how Excel knows it. `separator` is the user's list
 * separator; there are no decimal marks to clash with it. */
ms_status listing_write_csv(const listed_game *const *games, int count, char separator,
                            ms_buffer *out);

#endif
