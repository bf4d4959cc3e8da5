#include "formats/packed_events.h"
#include "support/made_up_games.h"

static void assert_same_events(const ms_replay *a, const ms_replay *b)
{
    assert_int_equal(a->event_count, b->event_count);
    for (int i = 0; i < a->event_count; i++) {
        const ms_event x = a->events[i];
        const ms_event y = b->events[i];
        assert_true(x.time_ms == y.time_ms && x.x == y.x && x.y == y.y && x.kind == y.kind);
    }
}

/* Packs the events in two chunks, reads them back, and returns their size. */
static size_t round_trip(const ms_replay *game, int cut)
{
    ms_buffer packed = {0};
    ms_replay again = {0};

    packed_events_write(game->events, cut, &packed);
    packed_events_write(game->events + cut, game->event_count - cut, &packed);
    reader in = {.bytes = buffer_bytes(&packed)};
    assert_ok(packed_events_read(&in, &again));
    assert_int_equal(again.event_count, cut);
    assert_ok(packed_events_read(&in, &again));
    assert_int_equal(read_remaining(&in), 0);
    assert_same_events(game, &again);
    ms_replay_free(&again);
    ms_buffer_free(&packed);
    return in.at;
}

/* Differences of every length, up to the whole range of each field. */
static ms_replay wild_events(uint64_t seed, int count)
{
    ms_random random = ms_random_from_seed(seed);
    ms_replay game = {0};

    for (int i = 0; i < count; i++) {
        const uint64_t bits = ms_random_next(&random);
        const int shift = i % 16;
        assert_ok(
            ms_replay_append(&game, (ms_event){(int32_t)bits / (1 << 2 * shift),
                                               (int16_t)((int16_t)(bits >> 32) / (1 << shift)),
                                               (int16_t)((int16_t)(bits >> 48) / (1 << shift)),
                                               (uint8_t)(bits % (MS_EVENT_CHORD + 1))}));
    }
    return game;
}

TEST(any_events_come_back_from_any_two_chunks)
{
    for (int i = 1; i < rounds(300); i++) {
        ms_replay game = wild_events((uint64_t)i, i);
        round_trip(&game, i * 7 % 11 * i / 10);
        ms_replay_free(&game);
    }
}

static void pack_reference_game(const char *folder, const char *name, void *context)
{
    enum { HEADER_BYTES = 60 };
    ms_document game = load_whole(folder, name);
    ms_buffer file = read_whole(folder, name);
    const size_t mine_bytes = (size_t)ms_cell_count(game.replay.layout.size) / 8;

    (void)context;
    assert_true(3 * (round_trip(&game.replay, 0) + mine_bytes + HEADER_BYTES) < file.size);
    ms_buffer_free(&file);
    ms_document_free(&game);
}

TEST(arbiter_games_take_under_a_third_of_their_files)
{
    if (for_each_shared("arbiter", ".avf", pack_reference_game, NULL) == 0) {
        skip();
    }
}

/* Wild events, and then a smooth trace that is long enough for the learning to settle. */
static ms_replay sample_events(void)
{
    ms_replay game = wild_events(1, 48);

    for (int i = 0; i < 600; i++) {
        ms_replay_append(&game,
                         (ms_event){i * 10 + i / 100, (int16_t)(i * i / 90 % 400),
                                    (int16_t)(300 - i / 3), (uint8_t)(i % 40 < 3 ? i % 40 : 0)});
    }
    return game;
}

TEST(stored_chunk_opens_and_a_spoilt_one_adds_nothing)
{
    ms_replay expected = sample_events();
    ms_buffer file = read_whole(FIXTURES "/stored-analysis", "events-v1.bin");
    ms_replay game = {0};

    assert_ok(packed_events_read(&(reader){.bytes = buffer_bytes(&file)}, &game));
    for (size_t size = 0; size < file.size; size++) {
        assert_int_equal(packed_events_read(&(reader){.bytes = {file.data, size}}, &game),
                         MS_TRUNCATED);
    }
    const struct {
        size_t at;
        ms_status status;
    } changes[] = {
        {0, MS_NEWER_VERSION}, {1, MS_TOO_MANY_EVENTS}, {3, MS_DAMAGED}, {99, MS_DAMAGED}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        file.data[changes[i].at] ^= 0x80;
        assert_int_equal(packed_events_read(&(reader){.bytes = buffer_bytes(&file)}, &game),
                         changes[i].status);
        file.data[changes[i].at] ^= 0x80;
    }
    assert_same_events(&expected, &game);
    ms_replay_free(&expected);
    ms_replay_free(&game);
    ms_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_events_come_back_from_any_two_chunks),
        cmocka_unit_test(arbiter_games_take_under_a_third_of_their_files),
        cmocka_unit_test(stored_chunk_opens_and_a_spoilt_one_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
