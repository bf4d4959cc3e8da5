#include "library/file_reader.h"

#include "formats/lines.h"
#include "formats/name.h"
#include "text/errors.h"

#include <stdio.h>
#include <string.h>

#define SET_EXTENSION ".evfs"

phrase file_path(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool ended = length == 0 || folder[length - 1] == '/' || folder[length - 1] == '\\';
    phrase path;

    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, ended ? "" : "/", name) >=
        (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

const char *file_game_suffix(const char *name)
{
    const char *mark = strrchr(name, '#');
    const char *end = name + strlen(name);
    const size_t length = strlen(SET_EXTENSION);

    return mark != NULL && (size_t)(mark - name) >= length && mark + 1 < end &&
                   mark + 1 + strspn(mark + 1, "0123456789") == end &&
                   scan_equals((ms_bytes){(const uint8_t *)mark - length, length}, SET_EXTENSION)
               ? mark
               : end;
}

bool file_reader_fetch(file_reader *file, const file_place *place, const char *name,
                       phrase *problem)
{
    ms_bytes suffix = name_bytes(file_game_suffix(name));
    phrase path = file_path(place->folder.text, name);
    phrase cause;
    ms_status status = MS_OK;

    file->options = place->options;
    file->format = suffix.size > 0 ? MS_FORMAT_EVFS : ms_format_of_name(name);
    if (scan_word(&suffix, "#") && scan_number(&suffix, &file->options.game)) {
        /* To the reader, 0 would mean the only game. */
        file->options.game -= file->options.game == 0;
        path.text[file_game_suffix(path.text) - path.text] = '\0';
    }
    const bool is_set = file->format == MS_FORMAT_EVFS;
    if (file->set.text[0] == '\0' || strcmp(file->set.text, path.text) != 0) {
        /* A name that stands alone may be longer than a phrase. */
        const bool alone = place->folder.text[0] == '\0' && file->options.game == 0;
        ms_buffer_free(&file->bytes);
        status =
            place->files->read(alone ? name : path.text, MS_MAX_FILE_BYTES, &file->bytes, &cause);
        file->set = text_copy(is_set && status == MS_OK ? path.text : "");
    }
    if (status != MS_OK) {
        *problem = explain_in_file(
            place->language, name,
            status == MS_UNREADABLE ? cause.text : explain_status(place->language, status).text);
    }
    return status == MS_OK;
}

bool file_reader_load(file_reader *file, const file_place *place, const char *name,
                      ms_document *document, phrase *problem)
{
    ms_error error;

    if (!file_reader_fetch(file, place, name, problem)) {
        return false;
    }
    if (ms_document_read_with(buffer_bytes(&file->bytes), file->format, &file->options, document,
                              &error) != MS_OK) {
        *problem = explain_file_error(place->language, name, &error);
    }
    return error.status == MS_OK;
}

bool file_reader_list(file_reader *file, const file_place *place, const char *name,
                      text_list *names)
{
    phrase problem;
    const int count =
        ms_format_of_name(name) == MS_FORMAT_EVFS && file_reader_fetch(file, place, name, &problem)
            ? ms_set_count(buffer_bytes(&file->bytes))
            : 0;
    bool fits = count > 0 || text_list_add(names, name);

    for (int game = 1; game <= count && fits; game++) {
        fits = text_list_add(names,
                             text_pair(text_english, "{0}#{1}", name, text_int(game).text).text);
    }
    return fits;
}

void file_reader_free(file_reader *file)
{
    ms_buffer_free(&file->bytes);
    file->set.text[0] = '\0';
}
