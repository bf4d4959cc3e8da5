/* Entries about games: a game's row, and the facts that no replay holds. The list, the log of facts
 * and a backup are made of them, and a committed game ends with its own row. */
#ifndef FORMATS_LISTING_H
#define FORMATS_LISTING_H

#include "formats/bytes.h"
#include "formats/envelope.h"
#include "formats/timestamp.h"
#include "game/mode.h"
#include "minesweeper/verdict.h"

/* These values are stored. */
typedef enum { ENDED_WON, ENDED_LOST, ENDED_ABANDONED } game_end;

/* Beside the values of ms_rule: a shared board or an import that does not say. */
enum { RULE_UNKNOWN = MS_RULE_STRICT + 1 };

enum { LISTING_VERDICTS = MS_VERDICT_FORCED_GUESS + 1 };

typedef struct {
    uint64_t id;
    int64_t ended_at_s; /* 0 for an import with no date */
    int64_t turn;       /* orders the games: milliseconds, but later than every game before */
    uint64_t board;     /* tells its mines from others, or 0 */
    uint64_t identity;  /* the same for a copy in any format, or 0 */
    const char *player; /* never NULL, and not owned */
    ms_size size;
    int32_t time_ms;
    int32_t clicks;
    int32_t day;         /* of a daily board */
    uint32_t file_bytes; /* of its replay; 0 if it has none */
    uint32_t ending;     /* from 1; 0 if it is of version 1, which knew nothing below `verdict` */
    uint16_t revivals;   /* how often it came back after being deleted */
    uint16_t revision; /* from 1; 0 if it is of version 1 or 2, which had none of the five above */
    uint16_t bbbv;
    uint16_t solved_bbbv;
    int16_t utc_offset_min;
    uint8_t rule;    /* an ms_rule or RULE_UNKNOWN */
    uint8_t outcome; /* a game_end */
    uint8_t
        verdict;    /* an ms_verdict_kind, with MS_VERDICT_FORCED_GUESS for any unavoidable guess */
    uint8_t logic;  /* an ms_logic */
    uint8_t origin; /* a game_origin */
    uint8_t standing;
    bool lost_rank;
    bool auto_flags;
    bool had_pause;
    bool no_flags;    /* known to have been played without a flag */
    bool out_of_turn; /* won while another game waited, so it adds nothing to a streak */
    bool in_replay;   /* its replay ends with this row */
    /* Only an index sets the rest. */
    bool starred;
    bool deleted;
    bool time_reset;
    bool is_copy; /* an import of a game that is listed anyway, or a lone time of one */
    bool mine;
} listed_game;

/* These values are stored. */
typedef enum {
    FACT_STARRED,       /* of a game's id: 0 or 1 */
    FACT_DELETED,       /* of a game's id: every listed_life below the value */
    FACT_TIME_RESET,    /* of a game's id: 0 or 1 */
    FACT_OWN_NAME,      /* of the name in its bytes: 0 or 1 */
    FACT_OLD_DAILY_TRY, /* as FACT_DAILY_TRY, with the day (3), a daily_state (1) and a time (4) */
    FACT_BOARD_SEEN,    /* of a row's `board` */
    FACT_TRAINING,      /* a piece of the training log */
    FACT_DAILY_TRY,     /* of a game's id: when it began; its bytes are the day (3) and level (1) */
    FACT_DAILY_WIN,     /* of a listing_daily_key: 1, for a win that no row holds */
    FACT_KINDS
} fact_kind;

enum { MAX_FACT_BYTES = 900 };

/* Of two with one kind and key, the higher serial holds, and then the higher value. So entries may
 * be read in any order and any number of times. */
typedef struct {
    fact_kind kind;
    uint64_t key;
    uint32_t serial; /* from 1; 0 if an entry of version 2 said it */
    int64_t value;   /* 48 bits, and not negative */
    ms_bytes bytes;
} fact;

static inline bool fact_is_daily_try(const fact *f)
{
    return f->kind == FACT_DAILY_TRY || f->kind == FACT_OLD_DAILY_TRY;
}

/* Names a daily board, and whether it was won in time. These keys are stored. */
static inline uint64_t listing_daily_key(int day, ms_level level, bool in_time)
{
    return (uint64_t)day << 3 | (uint64_t)level << 1 | in_time;
}

/* These values are stored. */
typedef enum {
    LISTING_END,
    LISTING_VERDICT,
    LISTING_PLAYER, /* this and the next two are of version 2 only */
    LISTING_STAR,
    LISTING_DELETE,
    LISTING_REWRITE, /* version 1 only: a whole entry again, with a name or verdict */
    LISTING_FACT
} listing_kind;

/* Beyond an end, an entry has only its fact, or the game's id and ending and the field that it
 * changes. */
typedef struct {
    listing_kind kind;
    listed_game game;
    ms_bytes player; /* as stored; `game.player` is empty */
    fact fact;
} listing_entry;

extern const frame_kind listing_frames;

void listing_write_row(const listed_game *game, ms_buffer *out);
void listing_write_verdict(const listed_game *game, ms_buffer *out);
void listing_write_fact(const fact *f, ms_buffer *out);

/* Passes over whatever is damaged or from a newer version, as envelope_next does. */
bool listing_next(reader *in, listing_entry *entry);

/* Rises when the game ends again or is brought back. */
static inline int64_t listed_life(const listed_game *game)
{
    return (int64_t)game->revivals << 24 | game->ending;
}

/* Whether it counts for win rates and streaks. */
static inline bool listed_is_ranked(const listed_game *game)
{
    return game->standing == STANDING_RANKED && mode_of(game->origin)->ranks;
}

/* A row at revision 0 does not say. */
static inline bool listed_may_have_replay(const listed_game *game)
{
    return game->file_bytes > 0 || game->revision == 0;
}

/* Whether it counts for times and advice. */
static inline bool listed_sets_times(const listed_game *game)
{
    return game->standing == STANDING_RANKED && game->mine && mode_of(game->origin)->sets_times;
}

/* Whether lists show it. Other rows stand only for a time, a streak or a daily result. */
static inline bool listed_is_shown(const listed_game *game)
{
    return !game->deleted && mode_of(game->origin)->listed != LISTED_NEVER;
}

/* A row of version 2 does not say which day's board it had. */
static inline bool listed_is_daily_win(const listed_game *game)
{
    return game->outcome == ENDED_WON && game->board != 0 && mode_of(game->origin)->one_try;
}

/* Whether a daily game ended on its day, by the clock where it ended. It may run over midnight by
 * as long as it took, so a game that is under way then is not too late. */
bool listed_is_in_time(const listed_game *game);

/* The words that files, keys and the console tool use. RULE_UNKNOWN has an empty one. */
const char *listing_rule_word(int rule);
const char *listing_logic_word(ms_logic logic);
const char *listing_outcome_word(int outcome);

/* By the clock where the game ended. Empty if it has no date. */
timestamp_text listing_local_time(const listed_game *game);

#endif
