#include "game/record.h"

#include <stdlib.h>
#include <string.h>

ms_status record_init(game_record *record, ms_size size)
{
    game_record fresh = {.start_cell = MS_NO_CELL};
    const ms_status status = ms_replay_init(&fresh.replay, size);

    if (status == MS_OK) {
        *record = fresh;
    }
    return status;
}

static bool copy_redraws(game_record *copy, const game_record *record)
{
    copy->redraws = calloc((size_t)record->redraw_count + 1, sizeof *copy->redraws);
    while (copy->redraws != NULL && copy->redraw_count < record->redraw_count) {
        redraw moved = record->redraws[copy->redraw_count];
        const size_t size = (size_t)moved.cell_count * sizeof *moved.cells;
        uint16_t *cells = malloc(size + 1);
        if (cells == NULL) {
            return false;
        }
        moved.cells = memcpy(cells, moved.cells, size);
        copy->redraws[copy->redraw_count++] = moved;
    }
    return copy->redraws != NULL;
}

ms_status record_copy(game_record *copy, const game_record *record)
{
    game_record fresh = *record;

    fresh.redraw_count = 0;
    if (ms_replay_copy(&fresh.replay, &record->replay) != MS_OK) {
        return MS_NO_MEMORY;
    }
    if (!copy_redraws(&fresh, record)) {
        record_free(&fresh);
        return MS_NO_MEMORY;
    }
    *copy = fresh;
    return MS_OK;
}

void record_free(game_record *record)
{
    for (int i = 0; i < record->redraw_count; i++) {
        free(record->redraws[i].cells);
    }
    free(record->redraws);
    ms_replay_free(&record->replay);
    *record = (game_record){0};
}

static void toggle(ms_layout *layout, const redraw *moved)
{
    for (int i = 0; i < moved->cell_count; i++) {
        layout->mines[moved->cells[i]] ^= 1;
    }
}

ms_status record_add_redraw(game_record *record, redraw moved)
{
    redraw *grown = realloc(record->redraws, ((size_t)record->redraw_count + 1) * sizeof *grown);

    if (grown == NULL) {
        free(moved.cells);
        return MS_NO_MEMORY;
    }
    record->redraws = grown;
    grown[record->redraw_count++] = moved;
    toggle(&record->replay.layout, &moved);
    return MS_OK;
}

void record_cut(game_record *record, int event_count)
{
    while (record->redraw_count > 0 &&
           record->redraws[record->redraw_count - 1].event_index >= event_count) {
        const redraw *moved = &record->redraws[--record->redraw_count];
        toggle(&record->replay.layout, moved);
        free(moved->cells);
    }
    record->replay.event_count = event_count;
}

int record_luck_lent(const game_record *record)
{
    int count = 0;

    for (int i = 0; i < record->redraw_count; i++) {
        count += record->redraws[i].spared;
    }
    return count;
}

bool record_had_mines(const game_record *record, const ms_layout *mines)
{
    const size_t cells = (size_t)ms_cell_count(mines->size);
    ms_layout earlier;

    if (!record->dealt || !ms_size_equal(record->replay.layout.size, mines->size) ||
        ms_layout_copy(&earlier, &record->replay.layout) != MS_OK) {
        return false;
    }
    bool same = memcmp(earlier.mines, mines->mines, cells) == 0;
    for (int i = record->redraw_count - 1; i >= 0 && !same; i--) {
        toggle(&earlier, &record->redraws[i]);
        same = memcmp(earlier.mines, mines->mines, cells) == 0;
    }
    ms_layout_free(&earlier);
    return same;
}

bool record_lower_standing(game_record *record, game_standing standing, bool under_way)
{
    if (standing <= record->standing) {
        return false;
    }
    record->lost_rank = record->lost_rank || (under_way && record->standing == STANDING_RANKED);
    record->standing = standing;
    return true;
}
