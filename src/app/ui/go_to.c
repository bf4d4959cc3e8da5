#include "app/core/stack.h"
#include "app/input/cursor.h"
#include "app/ui/sheets.h"

static void go(app *a, const asked_number *numbers)
{
    cursor_go_to(a, ms_cell_at(cursor_board_size(a), numbers[1].value - 1, numbers[0].value - 1));
}

static void ask_cell(app *a)
{
    const ms_size size = cursor_board_size(a);
    const int cursor = stack_top(a)->cursor;

    ask_numbers(a, &(number_form){N_("Go to a cell"),
                                  N_("OK"),
                                  {{N_("Row"), cursor / size.width + 1, 1, size.height},
                                   {N_("Column"), cursor % size.width + 1, 1, size.width}},
                                  N_("Off the board: use {0} to {1}."),
                                  .answer = go});
}

static bool has_board(const app *a)
{
    return cursor_board_size(a).width > 0;
}

const action_handler go_to_cell = {.run = ask_cell, .enabled = has_board};
