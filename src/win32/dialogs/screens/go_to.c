#include "win32/dialogs/number_form.h"
#include "win32/dialogs/screens.h"

void screen_go_to(modal_host *host)
{
    const ms_size size = scene_size(link_scene(host->link));
    const int cursor = max_int(0, app_cursor(host->link->app));

    if (size.width == 0) {
        return;
    }
    number_form form = {
        .title = N_("Go to Cell"),
        .numbers = {{N_("&Row:"), cursor / size.width + 1, .least = 1, .most = size.height},
                    {N_("&Column:"), cursor % size.width + 1, .least = 1, .most = size.width}},
        .out_of_range = N_("Off the board: use {0} to {1}.")};
    if (number_form_run(host, &form) && link_scene(host->link) != NULL &&
        ms_size_equal(size, scene_size(link_scene(host->link)))) {
        const int cell = ms_cell_at(size, form.numbers[1].value - 1, form.numbers[0].value - 1);
        link_input(host->link, (input_event){.kind = INPUT_FOCUS_CELL, .index = cell});
    }
}
