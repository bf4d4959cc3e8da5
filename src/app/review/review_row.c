#include "app/review/review_row.h"

#include "app/core/context.h"
#include "library/describe.h"
#include "library/index/game_index.h"

#include <string.h>

/* A file that was only opened is the player's own if it has their name, or none. */
ms_status review_find_row(review *v)
{
    const game_record *record = &v->playback.record;
    const game_index *index = library_index(app_library(v->base.app));
    const char *player = record->replay.player;
    bool played = false;
    const ms_status status = describe_kept_game(record, &v->row, &played);
    const listed_game *listed = status == MS_OK ? game_index_find(index, record->id) : NULL;

    listed = listed != NULL && listed->identity != 0 && listed->identity != v->row.identity
                 ? NULL
                 : listed;
    listed =
        listed == NULL && status == MS_OK ? game_index_find_same(index, v->row.identity) : listed;
    if (listed != NULL) {
        const uint64_t board = v->row.board;
        v->row = *listed;
        v->row.board = board;
    } else {
        v->row.time_ms = v->summary.time_ms;
        v->row.mine = player[0] == '\0' || strcmp(player, app_settings(v->base.app)->name) == 0;
    }
    v->row.player = player;
    return status;
}
