/* Checking a backup, and merging it in. */
#include "app/core/settings.h"
#include "flat_medium.h"
#include "frames.h"
#include "library/care/backup.h"
#include "library/index/totals.h"
#include "support/backup_buffer.h"

static void restore(ms_bytes file)
{
    backup_reader in = {read_part,
                        .context = &(ms_buffer){.data = (uint8_t *)file.data, .size = file.size}};
    checked_backup *backup = NULL;
    restore_counts counts;
    flat_medium nothing;

    if (restore_check(&in, settings_names, &backup) == MS_OK) {
        storage *s = flat_storage(&nothing, (ms_bytes){file.data, 0});
        library *lib = library_open(s);
        require(restore_merge(backup, lib, &counts) == MS_OK);
        require(totals_of(library_index(lib), &(game_filter){0}).played <= counts.added);
        library_close(lib);
        storage_close(s);
    }
    restore_free(backup);
}

/* The parts have frames inside them, whose checksums would stop nearly every change. */
static ms_buffer reseal_parts(const uint8_t *data, size_t size)
{
    ms_buffer outer = reseal_frames(data, size);
    reader in = {.bytes = buffer_bytes(&outer)};
    ms_buffer file = {0};
    backup_writer out = {append, .context = &file};
    reader part;

    while (envelope_open(&in, BACKUP_TAG, 1, size, &part) == MS_OK) {
        const backup_part kind = (backup_part)(read_uint(&part, 5) % 256 % BACKUP_END);
        const size_t plain =
            kind == BACKUP_SETTING ? read_remaining(&part) : 8 * (kind >= BACKUP_GAME);
        const ms_bytes head = read_bytes(&part, plain);
        ms_buffer body = reseal_frames(part.bytes.data + part.at, read_remaining(&part));
        if (head.size + body.size > 0) {
            backup_write_part(&out, kind, head, buffer_bytes(&body));
        }
        ms_buffer_free(&body);
    }
    require(backup_write_end(&out) == MS_OK);
    ms_buffer_free(&outer);
    return file;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ms_buffer sealed = reseal_parts(data, size);

    restore((ms_bytes){data, size});
    restore(buffer_bytes(&sealed));
    ms_buffer_free(&sealed);
    return 0;
}
