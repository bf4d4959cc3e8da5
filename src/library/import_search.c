#include "library/import_search.h"

#include "formats/lines.h"
#include "formats/name.h"
#include "text/errors.h"

#include <string.h>

/* Links can lead a folder back into itself. */
enum { MAX_DEPTH = 16, MAX_FOLDERS = 100000 };

typedef struct {
    const file_place *place;
    phrase folder;
    text_list *names;
    text_list *problems;
    text_list folders;
    file_reader file;
    bool fits;
} folder_walk;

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
    } else if (found->is_folder) {
        walk->fits &= text_list_add(&walk->folders, path.text);
    } else {
        walk->fits &= file_reader_list(&walk->file, walk->place, path.text, walk->names);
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
    file_reader_free(&walk.file);
    return walk.fits ? MS_OK : MS_NO_MEMORY;
}

bool import_read(file_reader *file, const file_place *place, ms_solver *solver, const char *name,
                 prepared_game *game, phrase *problem)
{
    ms_error error;

    if (!file_reader_fetch(file, place, name, problem)) {
        return false;
    }
    if (importing_prepare(solver, buffer_bytes(&file->bytes), file->format, &file->options, game,
                          &error) != MS_OK) {
        *problem = explain_file_error(place->language, name, &error);
    }
    return error.status == MS_OK;
}
