#include "library/care/backlog.h"

#include "game/grow.h"
#include "library/replays.h"

ms_status backlog_find(const game_index *index, backlog *b)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    for (int i = 0; i < count; i++) {
        const listed_game *row = &rows[i];
        if (!listed_is_shown(row) || row->file_bytes == 0 ||
            game_index_digest_version(index, row) >= DIGEST_VERSION) {
            continue;
        }
        lacking_game *games = grow(b->games, &b->capacity, b->count + 1, sizeof *games);
        if (games == NULL) {
            return MS_NO_MEMORY;
        }
        b->games = games;
        games[b->count++] = (lacking_game){row->id, row->ending};
    }
    return MS_OK;
}

void backlog_free(backlog *b)
{
    free(b->games);
    *b = (backlog){0};
}

/* Version 1 did not number a game's ends. */
ms_status backlog_analyse(storage *s, ms_solver *solver, lacking_game game, made_digest *made)
{
    game_record record = {0};
    ms_status status = replays_load(s, game.id, &record);

    if (status == MS_OK) {
        status = game.ending == 0 || game.ending == record.ends_undone + 1
                     ? digest_of(solver, &record.replay, record.rule, &made->digest)
                     : MS_MISSING;
    }
    made->id = game.id;
    made->ending = game.ending;
    record_free(&record);
    return status;
}
