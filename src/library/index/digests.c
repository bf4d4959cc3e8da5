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

static uint64_t read_key(reader *contents)
{
    const uint64_t id = read_uint(contents, 8);
    return key_of(id, (uint32_t)read_u24(contents));
}

/* Of the entry kept at that place, which was checked when it was taken. */
static ms_bytes contents_at(const game_index *index, size_t place)
{
    const uint8_t *contents = index->digests.data + place + HEAD_BYTES;
    return (ms_bytes){contents, FOUR_BYTES_AT(contents - LENGTH_BYTES)};
}

/* 0 for no place. */
static int version_at(const game_index *index, int place)
{
    return place >= 0 ? contents_at(index, (size_t)place).data[NAME_BYTES] : 0;
}

static void keep_entry(game_index *index, uint64_t key, ms_bytes contents)
{
    const size_t place = index->digests.size;
    const int known = id_map_get(&index->digests_by_end, key);

    /* An entry with no digest is version 2's word for a game without a replay. */
    if (contents.size > NAME_BYTES && contents.data[NAME_BYTES] > version_at(index, known)) {
        write_bytes(&index->digests, contents.data - HEAD_BYTES, contents.size + FRAME_BYTES);
        index->incomplete |= index->digests.failed || place > INT32_MAX ||
                             !id_map_put(&index->digests_by_end, key, (int)place);
        index->has_replaced_digests |= known >= 0;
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
            keys[count] = read_key(&batch[count]);
            id_map_expect(&index->digests_by_end, keys[count]);
        }
        for (int i = 0; i < count; i++) {
            keep_entry(index, keys[i], batch[i].bytes);
        }
    }
    return in.at;
}

static int place_of(const game_index *index, const listed_game *game)
{
    return id_map_get(&index->digests_by_end, key_of(game->id, game->ending));
}

static reader digest_at(const game_index *index, int place)
{
    return (reader){contents_at(index, (size_t)place), .at = NAME_BYTES};
}

bool game_index_digest(const game_index *index, const listed_game *game, digest *result)
{
    const int place = place_of(index, game);

    if (place < 0 || result == NULL) {
        return place >= 0;
    }
    reader in = digest_at(index, place);
    return digest_read(&in, result) == MS_OK;
}

bool game_index_figures(const game_index *index, const listed_game *game, digest *result)
{
    const int place = place_of(index, game);

    if (place < 0) {
        return false;
    }
    reader in = digest_at(index, place);
    return digest_read_figures(&in, result) == MS_OK;
}

void game_index_expect_digests(const game_index *index, const listed_game *const *games, int count)
{
    enum { CACHE_LINE_BYTES = 64 };

    for (int i = 0; i < count; i++) {
        id_map_expect(&index->digests_by_end, key_of(games[i]->id, games[i]->ending));
    }
    for (int i = 0; i < count; i++) {
        const int place = place_of(index, games[i]);
        if (place >= 0 && (size_t)place + CACHE_LINE_BYTES < index->digests.size) {
            __builtin_prefetch(index->digests.data + place);
            __builtin_prefetch(index->digests.data + place + CACHE_LINE_BYTES);
        }
    }
}

int game_index_digest_version(const game_index *index, const listed_game *game)
{
    return version_at(index, place_of(index, game));
}

bool game_index_has_replaced_digests(const game_index *index)
{
    return index->has_replaced_digests;
}

void game_index_write_digests(const game_index *index, ms_buffer *out)
{
    buffer_reserve(out, index->digests.size);
    for (size_t place = 0; place < index->digests.size;) {
        reader contents = {.bytes = contents_at(index, place)};
        const size_t size = contents.bytes.size + FRAME_BYTES;
        if (!index->has_replaced_digests ||
            (size_t)id_map_get(&index->digests_by_end, read_key(&contents)) == place) {
            write_bytes(out, index->digests.data + place, size);
        }
        place += size;
    }
}
