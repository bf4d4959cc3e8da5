#include "support/boards.h"

#include "os/files.h"
#include "os/document_file.h"

#include <dirent.h>
#include <stdio.h>

static ms_size size_of_picture(const char *picture)
{
    const int width = (int)strcspn(picture, "/");
    return (ms_size){width, ((int)strlen(picture) + 1) / (width + 1), 0};
}

static char drawn(const char *picture, ms_size size, int cell)
{
    return picture[cell + cell / size.width];
}

ms_layout layout_from_picture(const char *picture)
{
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, size_of_picture(picture)));
    for (int cell = 0; cell < ms_cell_count(layout.size); cell++) {
        layout.mines[cell] = strchr("*F", drawn(picture, layout.size, cell)) != NULL;
        layout.size.mines += layout.mines[cell];
    }
    return layout;
}

ms_game game_from_picture(const char *picture)
{
    ms_layout layout = layout_from_picture(picture);
    ms_game game;

    assert_ok(ms_game_init(&game, layout.size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, &layout);
    for (int pass = 0; pass < 2; pass++) {
        for (int cell = 0; cell < ms_cell_count(layout.size); cell++) {
            if (strchr(pass == 0 ? "Fx" : "012345678", drawn(picture, layout.size, cell)) != NULL) {
                ms_game_apply(&game, (ms_move){pass == 0 ? MS_MOVE_MARK : MS_MOVE_OPEN, cell});
            }
        }
    }
    ms_layout_free(&layout);
    return game;
}

ms_view view_from_picture(int mines, const char *picture)
{
    ms_size size = size_of_picture(picture);
    ms_view view;

    size.mines = mines;
    assert_ok(ms_view_init(&view, size));
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const char c = drawn(picture, size, cell);
        if (c == 'F' || (c >= '0' && c <= '8')) {
            view.cells[cell] = c == 'F' ? MS_FLAG : (uint8_t)(c - '0');
        }
    }
    return view;
}

void assert_shows(const ms_game *game, const char *picture)
{
    char shown[1024] = "";
    int length = 0;

    for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
        if (cell > 0 && cell % game->view.size.width == 0) {
            shown[length++] = '/';
        }
        shown[length++] = "012345678.F?!*x"[ms_game_shown(game, cell)];
    }
    assert_string_equal(shown, picture);
}

/* A view that holds every cell's number. */
static ms_view random_numbers(ms_random *random, ms_size size)
{
    ms_layout layout;
    ms_view view;

    assert_ok(ms_layout_init(&layout, size));
    assert_ok(ms_view_init(&view, size));
    ms_layout_deal(&layout, MS_RULE_SAFE, ms_random_below(random, ms_cell_count(size)), random);
    ms_layout_numbers(&layout, view.cells);
    ms_layout_free(&layout);
    return view;
}

ms_view random_position(ms_random *random, ms_size size, int open_percent)
{
    ms_view view = random_numbers(random, size);

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const bool mine = view.cells[cell] == MS_MINE;
        if (mine || ms_random_below(random, 100) >= open_percent) {
            view.cells[cell] =
                ms_random_below(random, 100) < (mine ? 40 : 1) ? MS_FLAG : MS_COVERED;
        }
    }
    return view;
}

ms_view lattice_position(int side, uint64_t seed)
{
    ms_random random = ms_random_from_seed(seed);
    ms_view view = random_numbers(&random, (ms_size){side, side, side * side * 35 / 100});
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, view.size));
    for (int cell = 0; cell < side * side; cell++) {
        const bool numbered = cell % side % 2 == 1 && cell / side % 2 == 1;
        layout.mines[cell] = !numbered && view.cells[cell] == MS_MINE;
        view.size.mines -= numbered && view.cells[cell] == MS_MINE;
    }
    ms_layout_numbers(&layout, view.cells);
    for (int cell = 0; cell < side * side; cell++) {
        if (cell % side % 2 == 0 || cell / side % 2 == 0) {
            view.cells[cell] = MS_COVERED;
        }
    }
    ms_layout_free(&layout);
    return view;
}

static phrase path_of(const char *folder, const char *name)
{
    phrase path;

    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

ms_buffer read_whole(const char *folder, const char *name)
{
    ms_buffer file = {0};

    assert_int_equal(files_read(path_of(folder, name).text, MS_MAX_FILE_BYTES, &file), OS_OK);
    return file;
}

ms_document load_whole(const char *folder, const char *name)
{
    ms_document document = {0};
    phrase problem;

    if (!document_load(path_of(folder, name).text, text_english, &document, &problem)) {
        fail_msg("%s", problem.text);
    }
    return document;
}

int for_each_shared(const char *subfolder, const char *ending, file_visitor visit, void *context)
{
    const char *shared = getenv("MINESWEEPER_SHARED");
    int count = 0;

    if (shared == NULL) {
        return 0;
    }
    const phrase folder = path_of(shared, subfolder);
    DIR *listing = opendir(folder.text);
    for (struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        const size_t length = strlen(entry->d_name);
        if (length > strlen(ending) &&
            strcmp(entry->d_name + length - strlen(ending), ending) == 0) {
            visit(folder.text, entry->d_name, context);
            count++;
        }
    }
    if (listing != NULL) {
        closedir(listing);
    }
    assert_true(count > 0);
    return count;
}
