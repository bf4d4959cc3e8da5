/* Packed events and digests: whatever is read must come back the same from being written. */
#include "analysis/profile.h"
#include "formats/packed_events.h"
#include "fuzz.h"

static void check_events(const ms_replay *game)
{
    ms_buffer packed = {0};
    ms_replay again = {0};

    packed_events_write(game->events, game->event_count, &packed);
    require(packed_events_read(&(reader){.bytes = buffer_bytes(&packed)}, &again) == MS_OK);
    require(again.event_count == game->event_count);
    for (int i = 0; i < again.event_count; i++) {
        require(memcmp(&again.events[i], &game->events[i], offsetof(ms_event, kind) + 1) == 0);
    }
    ms_replay_free(&again);
    ms_buffer_free(&packed);
}

static void check_digest(const digest *d)
{
    ms_buffer bytes = {0};
    digest again;
    profile p;

    digest_write(d, &bytes);
    require(bytes.size <= DIGEST_MAX_BYTES && d->luck >= 0 && d->luck <= 1);
    require(digest_read(&(reader){.bytes = buffer_bytes(&bytes)}, &again) == MS_OK);
    require(again.luck == d->luck && again.moment_count == d->moment_count);
    require(profile_of((const digest *[]){d, &again}, 2, &p) == MS_OK);
    require(digest_read_figures(&(reader){.bytes = buffer_bytes(&bytes)}, &again) == MS_OK);
    require(digest_version(&again) == digest_version(d) && again.islands == d->islands);
    ms_buffer_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const reader in = {.bytes = {data, size}};
    reader copy = in;
    ms_replay game = {0};
    digest d;

    if (packed_events_read(&copy, &game) != MS_OK) {
        /* Few inputs are whole chunks, so the rest serve as events to pack. */
        for (copy = in; read_remaining(&copy) > 0;) {
            const uint64_t bits = read_uint(&copy, 8);
            require(ms_replay_append(&game, (ms_event){(int32_t)bits, (int16_t)(bits >> 32),
                                                       (int16_t)(bits >> 48),
                                                       (uint8_t)(bits % (MS_EVENT_CHORD + 1))}) ==
                    MS_OK);
        }
    }
    check_events(&game);
    ms_replay_free(&game);
    copy = in;
    if (digest_read(&copy, &d) == MS_OK) {
        check_digest(&d);
    }
    return 0;
}
