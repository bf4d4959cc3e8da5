#include "win32/window/command_line.h"

#include "os/wide.h"

#include <stdlib.h>
#include <windows.h>

static wchar_t *full_path(const wchar_t *path)
{
    const DWORD units = GetFullPathNameW(path, 0, NULL, NULL);
    wchar_t *full = units > 0 ? calloc(units, sizeof *full) : NULL;

    if (full != NULL && GetFullPathNameW(path, units, full, NULL) < units) {
        return full;
    }
    free(full);
    return _wcsdup(path);
}

static bool is_file(const wchar_t *path)
{
    const DWORD attributes = GetFileAttributesW(path);

    return attributes != INVALID_FILE_ATTRIBUTES && !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

static phrase take_data_folder(command_line *line, const wchar_t *folder, text_language language)
{
    if (folder == NULL || folder[0] == L'\0' || line->data_folder != NULL) {
        return SAY(language, "--data needs the name of one folder.");
    }
    line->data_folder = full_path(folder);
    if (is_file(folder)) {
        return SAY(language, "{0} is a file, but --data needs a folder.", narrow(folder).text);
    }
    return text_copy("");
}

command_line command_line_read(int count, wchar_t *const *words, text_language language)
{
    command_line line = {0};

    for (int i = 1; i < count && line.problem.text[0] == '\0'; i++) {
        if (wcscmp(words[i], L"--data") == 0) {
            i++;
            line.problem = take_data_folder(&line, i < count ? words[i] : NULL, language);
        } else if (wcsncmp(words[i], L"--", 2) == 0 && !is_file(words[i])) {
            line.problem = SAY(language, "{0} is not an option.", narrow(words[i]).text);
        } else if (line.file == NULL) {
            line.file = full_path(words[i]);
        }
    }
    if (line.problem.text[0] != '\0') {
        line.problem = text_pair(language, "{0}\n\n{1}", line.problem.text,
                                 TR(language, "Usage: minesweeper [--data FOLDER] [FILE]"));
    }
    return line;
}

void command_line_free(command_line *line)
{
    free(line->data_folder);
    free(line->file);
}
