#include "support/imports.h"

#include "formats/game_file.h"
#include "formats/name.h"
#include "library/players.h"

ms_buffer small_win_file(const char *player, int32_t time_ms, const char *mode)
{
    const numeral time = text_seconds(time_ms, 3);
    ms_buffer file = {0};

    write_format(&file, "Player: %s\nWidth: 5\nHeight: 3\nMines: 2\nRule: Opening\nMode: %s\n",
                 player, mode);
    write_text(&file, "Board:\n000*0\n00000\n0000*\nEvents:\n0.000 lc (8 24)\n0.000 lr (8 24)\n");
    write_format(&file, "%s lc (72 8)\n%s lr (72 8)\n%s lc (72 24)\n%s lr (72 24)\n", time.text,
                 time.text, time.text, time.text);
    return file;
}

prepared_game prepare_bytes(ms_buffer file, ms_format format)
{
    ms_solver *solver = ms_solver_create(NULL);
    prepared_game game;
    ms_error error;

    assert_ok(importing_prepare(solver, buffer_bytes(&file), format, NULL, &game, &error));
    ms_solver_destroy(solver);
    ms_buffer_free(&file);
    return game;
}

static bool add(library *lib, prepared_game game)
{
    int added = 0;

    assert_ok(importing_add(lib, &game, 1, &added));
    importing_finish(lib);
    importing_free(&game);
    return added == 1;
}

bool import_bytes(library *lib, ms_buffer file, ms_format format)
{
    return add(lib, prepare_bytes(file, format));
}

uint64_t import_small_win(library *lib, const char *player, int32_t time_ms)
{
    const prepared_game game =
        prepare_bytes(small_win_file(player, time_ms, "Classic"), MS_FORMAT_RAWVF);

    assert_true(add(lib, game));
    return game.row.id;
}

ms_buffer export_game(library *lib, uint64_t id, ms_format format)
{
    game_record record;
    ms_buffer file = {0};

    assert_ok(library_load_game(lib, id, &record));
    const ms_document document = game_file_document(&record);
    assert_ok(ms_document_write(&document, format, &file));
    record_free(&record);
    return file;
}

void say_name(library *lib, const char *name, bool mine)
{
    found_player player = {.mine = mine};

    name_copy(player.name, sizeof player.name, name);
    players_answer(lib, &player, 1);
}
