#include "library/ledger.h"

#include "formats/hash.h"
#include "library/id_map.h"
#include "library/index/digests.h"
#include "library/stored_names.h"

#include <string.h>

enum { MAX_LOG_BYTES = 1 << 30 };

static const frame_kind piece_frames = {"MSWL", 1, MAX_FACT_BYTES};

static const struct {
    const char *path;
    const frame_kind *frames;
} logs[LOG_COUNT] = {[LOG_LIST] = {HISTORY_PATH, &listing_frames},
                     [LOG_DIGESTS] = {DIGESTS_PATH, &digest_frames},
                     [LOG_TRAINING] = {TRAINING_PATH, &piece_frames},
                     [LOG_FACTS] = {FACTS_PATH, &listing_frames}};

const char *ledger_path(log_kind log)
{
    return logs[log].path;
}

/* Pieces have no names, and two may be alike. So each is known by its bytes and how many like it
 * came before, and two logs can be joined without doubling what they share. */
static fact piece_fact(ms_bytes piece, int alike_before)
{
    return (fact){FACT_TRAINING, hash_id(piece) + (uint64_t)alike_before, 1, .bytes = piece};
}

static size_t take_pieces(game_index *index, ms_bytes whole_log)
{
    reader in = {.bytes = whole_log};
    id_map alike = {0};
    reader piece;

    while (envelope_next(&in, &piece_frames, &piece)) {
        const uint64_t id = hash_id(piece.bytes);
        const int before = id_map_get(&alike, id) + 1;
        const fact f = piece_fact(piece.bytes, before);
        id_map_put(&alike, id, before);
        game_index_take_fact(index, &f);
    }
    id_map_free(&alike);
    return in.at;
}

static size_t take(game_index *index, log_kind log, ms_bytes bytes)
{
    if (log == LOG_TRAINING) {
        return take_pieces(index, bytes);
    }
    return log == LOG_DIGESTS ? game_index_take_digests(index, bytes)
                              : game_index_take_entries(index, bytes);
}

static void advance(log_place *place, ms_bytes bytes, size_t count)
{
    if (count >= sizeof place->anchor && count <= bytes.size) {
        place->offset += count;
        memcpy(place->anchor, bytes.data + count - sizeof place->anchor, sizeof place->anchor);
    }
}

/* Gives what is new since the place, or goes back to the start and gives all. */
static ms_status read_news(storage *s, log_kind log, log_place *place, ms_buffer *file,
                           ms_buffer *waiting, ms_bytes *news)
{
    const size_t overlap = place->offset > 0 ? sizeof place->anchor : 0;
    const ms_status status =
        storage_read(s, logs[log].path, place->offset - overlap, MAX_LOG_BYTES, file, waiting);

    if (status != MS_OK) {
        place->size = status == MS_MISSING ? 0 : place->size;
        return status;
    }
    if (overlap > 0 && (file->size < overlap || memcmp(file->data, place->anchor, overlap) != 0 ||
                        (log == LOG_TRAINING && file->size > overlap))) {
        *place = (log_place){0};
        file->size = waiting->size = 0;
        /* This goes one deep, since there is no overlap now. */
        return read_news(s, log, place, file, waiting, news);
    }
    place->size = place->offset - overlap + file->size + waiting->size;
    *news = file->size > overlap ? (ms_bytes){file->data + overlap, file->size - overlap}
                                 : (ms_bytes){NULL, 0};
    return MS_OK;
}

ms_status ledger_follow(ledger *l, storage *s, log_kind log, log_inspection *inspection)
{
    ms_buffer file = {0};
    ms_buffer waiting = {0};
    ms_bytes news = {0};
    ms_status status = read_news(s, log, &l->places[log], &file, &waiting, &news);

    if (status == MS_OK && news.size + waiting.size > 0) {
        status = game_index_own(&l->index) ? MS_OK : MS_NO_MEMORY;
        if (status == MS_OK) {
            advance(&l->places[log], news, take(l->index, log, news));
            /* A piece that waits is in the list too, and could be miscounted here. */
            take(l->index, log, log != LOG_TRAINING ? buffer_bytes(&waiting) : (ms_bytes){0});
            status = game_index_settle(l->index);
        }
    }
    if (status == MS_OK && inspection != NULL) {
        inspection->is_empty_file = file.size + waiting.size == 0;
        inspection->damaged_bytes = envelope_inspect(news, logs[log].frames, &inspection->newer);
        write_bytes(&inspection->original, news.data,
                    inspection->damaged_bytes > 0 ? news.size : 0);
    }
    ms_buffer_free(&file);
    ms_buffer_free(&waiting);
    return status == MS_MISSING ? MS_OK : status;
}

void ledger_write_change(const game_index *index, fact wanted, ms_buffer *entries)
{
    fact known;

    if (!game_index_fact(index, wanted.kind, wanted.key, &known) || known.value != wanted.value) {
        wanted.serial = known.serial + 1;
        listing_write_fact(&wanted, entries);
    }
}

void ledger_add_derived(ledger *l, storage *s, log_kind log, ms_buffer *entries)
{
    const ms_bytes bytes = buffer_bytes(entries);

    if (l != NULL && bytes.size > 0 && game_index_own(&l->index)) {
        take(l->index, log, bytes);
        (void)game_index_settle(l->index);
    }
    if (bytes.size > 0) {
        storage_change(s, &(file_order){{CHANGE_APPEND, logs[log].path, NULL, bytes, true},
                                        WORTH_LITTLE,
                                        .after = EVERY_COMMIT});
    }
    ms_buffer_free(entries);
}

/* What a rewrite drops from another log can be made again, so only these need to be exclusive. */
static bool is_home_of_facts(log_kind log)
{
    return log == LOG_FACTS || log == LOG_TRAINING;
}

static bool append_at_home(storage *s, log_kind log, ms_bytes bytes, const char *after)
{
    return bytes.size > 0 &&
           storage_change(s, &(file_order){{CHANGE_APPEND, logs[log].path, .bytes = bytes},
                                           .after = after,
                                           .exclusive = true});
}

void ledger_add_facts(ledger *l, storage *s, ms_buffer *entries, bool with_rows)
{
    (void)append_at_home(s, LOG_FACTS, buffer_bytes(entries), with_rows ? EVERY_COMMIT : NULL);
    ledger_add_derived(l, s, LOG_LIST, entries);
}

static void write_piece(ms_bytes piece, ms_buffer *out)
{
    const size_t start = envelope_begin(out, piece_frames.tag, piece_frames.version);

    write_bytes(out, piece.data, piece.size);
    envelope_close(out, start);
}

/* Frees both. */
static bool add_pieces(ledger *l, storage *s, ms_buffer *frames, ms_buffer *entries)
{
    const bool added =
        !frames->failed && append_at_home(s, LOG_TRAINING, buffer_bytes(frames), NULL);

    entries->size = added ? entries->size : 0;
    ledger_add_derived(l, s, LOG_LIST, entries);
    ms_buffer_free(frames);
    return added;
}

bool ledger_add_training(ledger *l, storage *s, ms_bytes piece)
{
    ms_buffer frame = {.failed = piece.size > MAX_FACT_BYTES};
    ms_buffer entry = {0};
    fact f = piece_fact(piece, 0);

    while (game_index_fact(l->index, f.kind, f.key, NULL)) {
        f.key++;
    }
    write_piece(piece, &frame);
    listing_write_fact(&f, &entry);
    return add_pieces(l, s, &frame, &entry);
}

void ledger_join_training(storage *s, const game_index *ours, const game_index *other)
{
    ms_buffer frames = {0};
    ms_buffer entries = {0};

    for (int i = 0; i < game_index_fact_count(other); i++) {
        const fact f = game_index_fact_at(other, i);
        if (f.kind == FACT_TRAINING && !game_index_fact(ours, f.kind, f.key, NULL)) {
            write_piece(f.bytes, &frames);
            listing_write_fact(&f, &entries);
        }
    }
    (void)add_pieces(NULL, s, &frames, &entries);
}

/* The entries of the log of facts that `known` lacks; all of them if it is NULL. */
static void write_facts(const game_index *index, const game_index *known, ms_buffer *out)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    for (int i = 0; i < count; i++) {
        if (ledger_row_is_fact(&rows[i]) && (!known || game_index_lacks_row(known, &rows[i]))) {
            listing_write_row(&rows[i], out);
        }
    }
    for (int i = 0; i < game_index_fact_count(index); i++) {
        const fact f = game_index_fact_at(index, i);
        if (f.kind != FACT_TRAINING && (!known || game_index_lacks_fact(known, &f))) {
            listing_write_fact(&f, out);
        }
    }
}

void ledger_complete_facts(const ledger *l, storage *s, const game_index *stored)
{
    ms_buffer lacking = {0};

    write_facts(l->index, stored, &lacking);
    (void)append_at_home(s, LOG_FACTS, buffer_bytes(&lacking), EVERY_COMMIT);
    ms_buffer_free(&lacking);
}

static void write_pieces(const game_index *index, ms_buffer *out)
{
    for (int i = 0; i < game_index_fact_count(index); i++) {
        const fact f = game_index_fact_at(index, i);
        if (f.kind == FACT_TRAINING) {
            write_piece(f.bytes, out);
        }
    }
}

/* It waits for all that came before, which includes setting the old log aside. */
void ledger_rewrite(ledger *l, storage *s, log_kind log, ms_bytes newer)
{
    static void (*const writers[LOG_COUNT])(const game_index *, ms_buffer *) = {
        [LOG_LIST] = game_index_write_entries,
        [LOG_DIGESTS] = game_index_write_digests,
        [LOG_TRAINING] = write_pieces};
    ms_buffer all = {0};

    if (log == LOG_FACTS) {
        write_facts(l->index, NULL, &all);
    } else {
        writers[log](l->index, &all);
    }
    write_bytes(&all, newer.data, newer.size);
    if (!all.failed) {
        storage_change(s, &(file_order){{all.size > 0 ? CHANGE_REPLACE : CHANGE_REMOVE,
                                         logs[log].path, .bytes = buffer_bytes(&all)},
                                        is_home_of_facts(log) ? WORTH_KEEPING : WORTH_LITTLE,
                                        .after = EVERY_PATH,
                                        .expected_size = &l->places[log].size,
                                        .exclusive = is_home_of_facts(log)});
        l->places[log] = (log_place){.size = all.size};
        advance(&l->places[log], buffer_bytes(&all), all.size);
    }
    ms_buffer_free(&all);
}

uint32_t ledger_count(const game_index *index)
{
    int rows = 0;

    game_index_rows(index, &rows);
    return (uint32_t)(rows + game_index_fact_count(index));
}
