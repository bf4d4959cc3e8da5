/* The log of training. */
#include "frames.h"
#include "training/progress.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ms_buffer file = reseal_frames(data, size);
    ms_buffer rewritten = {0};
    progress_log log;
    progress_log copy = {0};

    write_bytes(&file, data, size);
    require(progress_read(buffer_bytes(&file), &log) == MS_OK);
    for (int i = 0; i < log.count; i++) {
        const progress_entry *entry = &log.entries[i];
        require(progress_add(&copy, entry, &rewritten) == MS_OK);
        if (entry->kind == PROGRESS_ROUND) {
            require(progress_compare(&log, entry->round).usual_percent <= 100);
        } else if (entry->kind == PROGRESS_PUZZLE) {
            const schedule_card card = progress_card(&log, entry->puzzle.id);
            require(card.box > 0 && card.box <= SCHEDULE_BOXES + 1);
        } else if (entry->kind == PROGRESS_LESSON_DONE) {
            require(progress_of_lesson(&log, entry->lesson) != NULL);
        }
    }
    progress_log_free(&copy);
    require(progress_read(buffer_bytes(&rewritten), &copy) == MS_OK && copy.count == log.count);
    progress_log_free(&copy);
    progress_log_free(&log);
    ms_buffer_free(&rewritten);
    ms_buffer_free(&file);
    return 0;
}
