#include "library/digests.h"

#include "formats/envelope.h"
#include "library/id_map.h"
#include "library/keeper.h"

#include <stdlib.h>

#define ENTRY_TAG "MSWA"
enum { FORMAT_VERSION = 1, MAX_ENTRY_BYTES = 4096, LENGTH_BYTES = 4 };

struct digest_table {
    library *lib;
    ms_buffer log;  /* up to the end of its last whole entry */
    id_map entries; /* where the length of each entry lies, by digests_key */
};

uint64_t digests_key(uint64_t id, uint32_t ending)
{
    return id + ending * UINT64_C(0xD1342543DE82EF95);
}

void digests_write_entry(uint64_t id, uint32_t ending, const digest *d, ms_buffer *entries)
{
    const size_t start = envelope_begin(entries, ENTRY_TAG, FORMAT_VERSION);

    write_uint(entries, id, 8);
    write_uint(entries, ending, 3);
    if (d != NULL) {
        digest_write(d, entries);
    }
    envelope_close(entries, start);
}

/* Not flushed: a digest that is lost is made again. */
void digests_store_entries(library *lib, ms_buffer *entries)
{
    keeper_write(lib, (file_change){.kind = CHANGE_APPEND, .path = DIGESTS_PATH, .unflushed = true},
                 entries);
}

void digests_store(library *lib, uint64_t id, uint32_t ending, const digest *d)
{
    ms_buffer entry = {0};

    digests_write_entry(id, ending, d, &entry);
    digests_store_entries(lib, &entry);
    if (d != NULL && d->fatal != MS_VERDICT_NONE) {
        keeper_list(lib, LISTING_VERDICT,
                    &(listed_game){.id = id, .ending = ending, .verdict = d->fatal});
    }
}

digest_table *digests_open(library *lib)
{
    digest_table *table = calloc(1, sizeof *table);

    if (table != NULL) {
        table->lib = lib;
    }
    return table;
}

void digests_close(digest_table *table)
{
    if (table != NULL) {
        ms_buffer_free(&table->log);
        id_map_free(&table->entries);
        free(table);
    }
}

int digests_next_entry(reader *in, uint64_t *key)
{
    reader entry;

    if (!envelope_next(in, ENTRY_TAG, FORMAT_VERSION, MAX_ENTRY_BYTES, &entry)) {
        return -1;
    }
    const uint64_t id = read_uint(&entry, 8);
    *key = digests_key(id, (uint32_t)read_u24(&entry));
    return (int)(entry.bytes.data - in->bytes.data) - LENGTH_BYTES;
}

/* Gives how many entries it took, or -1 for lack of memory. */
static int take_batch(digest_table *table, reader *in)
{
    uint64_t keys[ID_MAP_BATCH];
    int places[ID_MAP_BATCH];
    int count = 0;

    while (count < ID_MAP_BATCH && (places[count] = digests_next_entry(in, &keys[count])) >= 0) {
        id_map_expect(&table->entries, keys[count++]);
    }
    for (int i = 0; i < count; i++) {
        if (!id_map_put(&table->entries, keys[i], places[i])) {
            return -1;
        }
    }
    return count;
}

ms_status digests_refresh(digest_table *table)
{
    enum { USUAL_ENTRY_BYTES = 128 };
    size_t whole = table->log.size;
    ms_status status = keeper_read_log(table->lib, DIGESTS_PATH, whole, &table->log);
    reader in = {buffer_bytes(&table->log), whole, false};

    status = status == MS_OK && table->log.size > INT32_MAX ? MS_FILE_TOO_LARGE : status;
    id_map_reserve(&table->entries, (int)(table->log.size / USUAL_ENTRY_BYTES));
    for (int taken = ID_MAP_BATCH; status == MS_OK && taken == ID_MAP_BATCH;) {
        taken = take_batch(table, &in);
        status = taken >= 0 ? MS_OK : MS_NO_MEMORY;
        whole = taken > 0 ? in.at : whole;
    }
    table->log.size = whole;
    table->log.failed = false;
    return status;
}

bool digests_find(const digest_table *table, const listed_game *game, digest *result)
{
    const int place = id_map_get(&table->entries, digests_key(game->id, game->ending));

    if (place < 0) {
        return false;
    }
    reader in = {buffer_bytes(&table->log), (size_t)place, false};
    const size_t length = (size_t)read_uint(&in, LENGTH_BYTES);
    reader entry = {.bytes = read_bytes(&in, length)};
    read_bytes(&entry, 8 + 3);
    return read_remaining(&entry) > 0 && digest_read(&entry, result) == MS_OK;
}
