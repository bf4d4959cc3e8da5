#include "os/document_file.h"

#include "formats/bytes.h"
#include "os/files.h"
#include "text/errors.h"

bool document_load(const char *path, text_language language, ms_document *document, phrase *problem)
{
    const file_place place = {&player_folders, language, .options = os_read_options()};
    file_reader file = {0};
    const bool loaded = file_reader_load(&file, &place, path, document, problem);

    file_reader_free(&file);
    return loaded;
}

bool document_save(const char *path, text_language language, const ms_document *document,
                   phrase *problem)
{
    ms_buffer file = {0};

    if (!ms_format_is_writable(ms_format_of_name(path))) {
        *problem = explain_not_writable(language, path);
        return false;
    }
    const ms_error error = {.status = ms_document_write(document, ms_format_of_name(path), &file)};
    const os_error failure =
        error.status == MS_OK ? files_replace(path, buffer_bytes(&file)) : OS_OK;
    ms_buffer_free(&file);
    if (error.status != MS_OK) {
        *problem = explain_file_error(language, path, &error);
    } else if (failure != OS_OK) {
        *problem = explain_in_file(language, path, os_describe(failure).text);
    }
    return error.status == MS_OK && failure == OS_OK;
}
