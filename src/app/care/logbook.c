#include "app/care/logbook.h"

#include "app/core/services.h"
#include "formats/bytes.h"

void logbook_read(app *a, progress_log *log)
{
    ms_buffer bytes = {0};
    ms_status status = library_read_training(app_library(a), &bytes);

    progress_log_free(log);
    if (status == MS_OK) {
        status = progress_read(buffer_bytes(&bytes), log);
    }
    if (status == MS_OK) {
        status = progress_order(log, app_local_day(a));
    }
    if (status != MS_OK) {
        notify(a, TR(app_language(a), "Your training progress cannot be read just now."));
    }
    ms_buffer_free(&bytes);
}

void logbook_add(app *a, progress_entry entry)
{
    progress_log scratch = {0};
    ms_buffer bytes = {0};

    entry.day = max_int(0, app_local_day(a));
    entry.at_s = app_wall_time(a).unix_s;
    app_outdate_next_step(a);
    const ms_status status = progress_add(&scratch, &entry, &bytes);
    if (status != MS_OK || !library_add_training(app_library(a), buffer_bytes(&bytes))) {
        notify_failure(a, status != MS_OK ? status : MS_NO_MEMORY);
    }
    progress_log_free(&scratch);
    ms_buffer_free(&bytes);
}
