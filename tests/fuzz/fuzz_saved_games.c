#include "frames.h"
#include "formats/game_file.h"
#include "game/match.h"

static void resume(ms_bytes bytes)
{
    game_record record;
    ms_buffer out = {0};
    match *m = game_file_read(bytes, &record, NULL) == MS_OK ? match_open(&record) : NULL;

    if (m != NULL) {
        match_set_paused(m, false, 0);
        match_undo(m, 5);
        /* Luck runs the solver, which has fuzzers of its own. */
        if (match_record(m)->rule < MS_RULE_FAIR) {
            match_feed(m, (ms_event){.kind = MS_EVENT_OPEN}, 10);
        }
        match_feed(m, (ms_event){.kind = MS_EVENT_MOVE, .x = 3}, 15);
        match_undo(m, 20);
        require(game_file_write(match_record(m), &out) == MS_OK);
        require(game_file_read(buffer_bytes(&out), &record, NULL) == MS_OK);
        record_free(&record);
    }
    ms_buffer_free(&out);
    match_close(m);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ms_buffer sealed = reseal_frames(data, size);

    resume((ms_bytes){data, size});
    resume(buffer_bytes(&sealed));
    ms_buffer_free(&sealed);
    return 0;
}
