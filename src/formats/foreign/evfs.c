/* EVFS, from Metasweeper: a set of EVF games, each with a name and a checksum that are not needed.
 */
#include "formats/import.h"

#include <limits.h>

enum { SET_VERSION = 0 };

/* Walks to game `number`, or to the last, and returns that one's number. The status is that of the
 * game's frame, or with no game the set's. */
static int find_game(ms_bytes set, int number, ms_bytes *game, ms_status *status)
{
    reader in = {.bytes = set};
    const int version = read_u8(&in);
    const size_t checksum_bytes = (size_t)read_u16(&in);
    int count = 0;

    if (version != SET_VERSION) {
        *status = version < 16 ? MS_NEWER_VERSION : MS_UNKNOWN_FORMAT;
        return 0;
    }
    *status = in.truncated ? MS_TRUNCATED : MS_OK;
    for (; *status == MS_OK && count < number && read_remaining(&in) > 0; count++) {
        const ms_bytes name = read_terminated_text(&in);
        *game = read_bytes(&in, (size_t)read_uint(&in, 4));
        read_bytes(&in, checksum_bytes);
        if (in.truncated) {
            *status = MS_TRUNCATED;
        } else if (name.size + game->size == 0) {
            /* The zeros that a crash leaves would pass for thousands of empty games. */
            *status = MS_DAMAGED;
        }
    }
    return count;
}

int ms_set_count(ms_bytes bytes)
{
    ms_bytes game;
    ms_status status;

    return find_game(bytes, INT_MAX, &game, &status);
}

ms_status evfs_read(import *im)
{
    const int wanted = im->options.game;
    ms_bytes game = {0};
    ms_status status;
    const int reached = find_game(im->in.bytes, wanted > 0 ? wanted : INT_MAX, &game, &status);

    if (reached == 0) {
        return status != MS_OK ? status : MS_NO_MOVES;
    }
    if (reached != (wanted != 0 ? wanted : 1)) {
        return import_mismatch(im, MS_PICK_A_GAME, reached, 0);
    }
    im->in = (reader){.bytes = game};
    return status == MS_OK ? evf_read(im) : status;
}
