#include "formats/hash.h"
#include "formats/name.h"
#include "game/grow.h"
#include "library/index/index_building.h"
#include "library/index/index_parts.h"

static uint64_t key_of(fact_kind kind, uint64_t key)
{
    return key + kind * UINT64_C(0xD1342543DE82EF95);
}

uint64_t game_index_name_key(const char *name)
{
    return hash_id(name_bytes(name));
}

int game_index_fact_count(const game_index *index)
{
    return index->fact_count;
}

fact game_index_fact_at(const game_index *index, int place)
{
    fact f = index->facts[place].fact;

    f.bytes.data = f.bytes.size > 0 ? index->fact_bytes.data + index->facts[place].bytes_at
                                    : (const uint8_t *)"";
    return f;
}

bool game_index_fact(const game_index *index, fact_kind kind, uint64_t key, fact *found)
{
    const int place = id_map_get(&index->facts_by_key, key_of(kind, key));

    if (found != NULL) {
        *found = place >= 0 ? game_index_fact_at(index, place) : (fact){.kind = kind, .key = key};
    }
    return place >= 0;
}

bool game_index_lacks_fact(const game_index *index, const fact *f)
{
    fact known;

    return !game_index_fact(index, f->kind, f->key, &known) || f->serial > known.serial ||
           (f->serial == known.serial && f->value > known.value);
}

/* A fact's bytes are those that it was first heard with. */
static bool put_fact(game_index *index, const fact *f)
{
    const int known = id_map_get(&index->facts_by_key, key_of(f->kind, f->key));

    /* The kinds up to this one bear on rows. */
    index->linked = f->kind <= FACT_OWN_NAME ? 0 : index->linked;
    if (known >= 0) {
        index->facts[known].fact.serial = f->serial;
        index->facts[known].fact.value = f->value;
        return true;
    }
    const size_t bytes_at = index->fact_bytes.size;
    kept_fact *facts =
        grow(index->facts, &index->fact_capacity, index->fact_count + 1, sizeof *facts);
    index->facts = facts != NULL ? facts : index->facts;
    write_bytes(&index->fact_bytes, f->bytes.data, f->bytes.size);
    if (facts == NULL || index->fact_bytes.failed ||
        !id_map_put(&index->facts_by_key, key_of(f->kind, f->key), index->fact_count)) {
        return false;
    }
    facts[index->fact_count++] = (kept_fact){*f, bytes_at};
    return !fact_is_daily_try(f) || index_note_try(index, index->fact_count - 1);
}

void game_index_take_fact(game_index *index, const fact *f)
{
    index->incomplete |= game_index_lacks_fact(index, f) && !put_fact(index, f);
}

void index_take_old_fact(game_index *index, fact_kind kind, uint64_t key, int64_t value)
{
    fact f;

    game_index_fact(index, kind, key, &f);
    f.value = value;
    index->incomplete |= f.serial == 0 && !put_fact(index, &f);
}
