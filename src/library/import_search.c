#include "library/import_search.h"

#include "formats/lines.h"
#include "formats/name.h"
#include "text/errors.h"

#include <stdio.h>
#include <string.h>

/* Links can lead a folder back into itself. */
enum { MAX_DEPTH = 16, MAX_FOLDERS = 100000 };

typedef struct {
    const file_place *place;
    phrase folder;
    text_list *names;
    text_list *problems;
    text_list folders;
    bool fits;
} folder_walk;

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

static bool is_replay_name(const char *name)
{
    const ms_format format = ms_format_of_name(name);
    const char *dot = strrchr(name, '.');

    if (format != MS_FORMAT_UNKNOWN) {
        return format != MS_FORMAT_MBF && format != MS_FORMAT_MINE;
    }
    return dot != NULL && scan_equals(name_bytes(dot), ".msr");
}

static void note_problem(folder_walk *walk, const char *name, const char *cause)
{
    walk->fits &=
        text_list_add(walk->problems, explain_in_file(walk->place->language, name, cause).text);
}

static void note_name(void *context, const found_name *found)
{
    folder_walk *walk = context;
    const phrase path = file_path(walk->folder.text, found->name);

    if (!found->is_folder && !is_replay_name(found->name)) {
        return;
    }
    if (path.text[0] == '\0') {
        note_problem(walk, found->name,
                     TR(walk->place->language, "The folder lies too deep to search."));
    } else {
        walk->fits &= text_list_add(found->is_folder ? &walk->folders : walk->names, path.text);
    }
}

static int depth_of(const char *folder)
{
    int depth = 0;

    for (; *folder != '\0'; folder++) {
        depth += *folder == '/';
    }
    return depth;
}

ms_status import_search(const file_place *place, const char *subfolder,
                        const atomic_bool *cancelled, text_list *names, text_list *problems)
{
    folder_walk walk = {place, .names = names, .problems = problems};

    walk.fits = text_list_add(&walk.folders, subfolder);
    for (int i = 0; walk.fits && i < walk.folders.count && !(cancelled && *cancelled); i++) {
        walk.folder = text_copy(text_list_at(&walk.folders, i));
        const phrase path = file_path(place->folder.text, walk.folder.text);
        phrase cause = SAY(place->language, "The folder lies too deep to search.");
        if (path.text[0] == '\0' || i >= MAX_FOLDERS ||
            depth_of(walk.folder.text) - depth_of(subfolder) >= MAX_DEPTH ||
            !place->files->list(path.text, note_name, &walk, &cause)) {
            note_problem(&walk, walk.folder.text[0] != '\0' ? walk.folder.text : place->folder.text,
                         cause.text);
        }
    }
    text_list_free(&walk.folders);
    return walk.fits ? MS_OK : MS_NO_MEMORY;
}

bool import_read(const file_place *place, ms_solver *solver, const char *name, prepared_game *game,
                 phrase *problem)
{
    ms_buffer bytes = {0};
    phrase cause;
    ms_error error = {place->files->read(file_path(place->folder.text, name).text,
                                         MS_MAX_FILE_BYTES, &bytes, &cause),
                      0, 0, 0};

    if (error.status == MS_OK) {
        importing_prepare(solver, buffer_bytes(&bytes), ms_format_of_name(name), place->decode,
                          game, &error);
    }
    if (error.status != MS_OK) {
        *problem = error.status == MS_UNREADABLE
                       ? explain_in_file(place->language, name, cause.text)
                       : explain_file_error(place->language, name, &error);
    }
    ms_buffer_free(&bytes);
    return error.status == MS_OK;
}
