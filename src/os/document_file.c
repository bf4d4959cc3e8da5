#include "os/document_file.h"

#include "formats/bytes.h"
#include "os/files.h"
#include "text/errors.h"

static bool report(const char *path, text_language language, os_error failure,
                   const ms_error *error, phrase *problem)
{
    if (error->status != MS_OK) {
        *problem = explain_file_error(language, path, error);
    } else if (failure != OS_OK) {
        *problem = explain_in_file(language, path, os_describe(failure).text);
    }
    return error->status == MS_OK && failure == OS_OK;
}

bool document_load(const char *path, text_language language, ms_document *document, phrase *problem)
{
    ms_buffer file = {0};
    const os_error failure = files_read(path, MS_MAX_FILE_BYTES, &file);
    ms_error error = {.status = failure == OS_TOO_LARGE ? MS_FILE_TOO_LARGE : MS_OK};

    if (failure == OS_OK) {
        ms_document_read(buffer_bytes(&file), ms_format_of_name(path), os_decode, document, &error);
    }
    ms_buffer_free(&file);
    return report(path, language, failure, &error, problem);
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
    return report(path, language, failure, &error, problem);
}
