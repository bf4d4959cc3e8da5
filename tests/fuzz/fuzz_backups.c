/* Checking a backup, and merging it in twice. */
#include "app/core/settings.h"
#include "frames.h"
#include "library/care/backup.h"
#include "library/index/totals.h"
#include "support/backup_buffer.h"
#include "support/memory_storage.h"

static backup_reader reader_of(ms_buffer *file)
{
    return (backup_reader){read_part, .context = file};
}

/* Returns how many games it added. */
static int merge(ms_buffer *file, library *lib)
{
    backup_reader in = reader_of(file);
    checked_backup *backup = NULL;
    restore_counts counts = {0};

    if (restore_check(&in, settings_names, &backup) == MS_OK) {
        require(restore_merge(backup, lib, &counts) == MS_OK);
    }
    restore_free(backup);
    return counts.added;
}

static void restore(ms_buffer *file)
{
    storage *s = memory_storage_create();
    library *lib = library_open(s);
    backup_reader in = reader_of(file);
    const bool may_have_more = backup_may_have_more(&in, settings_names, library_index(lib));
    const int added = merge(file, lib);

    require(totals_of(library_index(lib), &(game_filter){0}).played <= added);
    require(may_have_more || added == 0);
    require(added == 0 || merge(file, lib) == 0);
    library_close(lib);
    memory_storage_destroy(s);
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

    restore(&(ms_buffer){.data = (uint8_t *)data, .size = size});
    restore(&sealed);
    ms_buffer_free(&sealed);
    return 0;
}
