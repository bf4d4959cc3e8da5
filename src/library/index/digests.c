#include "library/index/digests.h"

#include "library/index/index_building.h"
#include "library/index/index_parts.h"

enum { NAME_BYTES = 8 + 3, HEAD_BYTES = 9, LENGTH_BYTES = 4, FRAME_BYTES = HEAD_BYTES + 4 };

const frame_kind digest_frames = {"MSWA", 1, 4096};

static uint64_t key_of(uint64_t id, uint32_t ending)
{
    return id + ending * UINT64_C(0xD1342543DE82EF95);
}

void digests_write_entry(uint64_t id, uint32_t ending, const digest *d, ms_buffer *entries)
{
    const size_t start = envelope_begin(entries, digest_frames.tag, digest_frames.version);

    write_uint(entries, id, 8);
    write_uint(entries, ending, 3);
    digest_write(d, entries);
    envelope_close(entries, start);
}

static void keep_entry(game_index *index, uint64_t key, ms_bytes contents)
{
    const size_t place = index->digests.size;

    /* An entry with no digest is version 2's word for a game without a replay. */
    if (contents.size > NAME_BYTES && id_map_get(&index->digests_by_end, key) < 0) {
        write_bytes(&index->digests, contents.data - HEAD_BYTES, contents.size + FRAME_BYTES);
        index->incomplete |= index->digests.failed || place > INT32_MAX ||
                             !id_map_put(&index->digests_by_end, key, (int)place);
    }
}

size_t game_index_take_digests(game_index *index, ms_bytes entries)
{
    enum { USUAL_ENTRY_BYTES = 128 };
    reader in = {.bytes = entries};
    reader batch[ID_MAP_BATCH];
    uint64_t keys[ID_MAP_BATCH];

    buffer_reserve(&index->digests, entries.size);
    id_map_reserve(&index->digests_by_end, (int)(entries.size / USUAL_ENTRY_BYTES));
    for (int count = ID_MAP_BATCH; count == ID_MAP_BATCH;) {
        for (count = 0; count < ID_MAP_BATCH && envelope_next(&in, &digest_frames, &batch[count]);
             count++) {
            const uint64_t id = read_uint(&batch[count], 8);
            keys[count] = key_of(id, (uint32_t)read_u24(&batch[count]));
            id_map_expect(&index->digests_by_end, keys[count]);
        }
        for (int i = 0; i < count; i++) {
            keep_entry(index, keys[i], batch[i].bytes);
        }
    }
    return in.at;
}

bool game_index_digest(const game_index *index, const listed_game *game, digest *result)
{
    const int place = id_map_get(&index->digests_by_end, key_of(game->id, game->ending));

    if (place < 0 || result == NULL) {
        return place >= 0;
    }
    reader in = {buffer_bytes(&index->digests), (size_t)place + HEAD_BYTES - LENGTH_BYTES, false};
    const size_t length = (size_t)read_uint(&in, LENGTH_BYTES);
    reader entry = {.bytes = read_bytes(&in, length)};
    read_bytes(&entry, NAME_BYTES);
    return digest_read(&entry, result) == MS_OK;
}

void game_index_write_digests(const game_index *index, ms_buffer *out)
{
    write_bytes(out, index->digests.data, index->digests.size);
}
