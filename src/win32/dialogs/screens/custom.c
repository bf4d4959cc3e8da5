#include "win32/dialogs/number_form.h"
#include "win32/dialogs/screens.h"

static int most_mines(const number_form *form)
{
    return form->numbers[0].value * form->numbers[1].value - 1;
}

void screen_custom(modal_host *host)
{
    app *a = host->link->app;
    const ms_size last = settings_unpack_size(app_settings(a)->values[SETTING_CUSTOM_BOARD]);
    number_form form = {
        .title = N_("Custom Board"),
        .numbers = {{N_("&Width:"), last.width, .least = 1, .most = MS_MAX_SIDE},
                    {N_("&Height:"), last.height, .least = 1, .most = MS_MAX_SIDE},
                    {N_("&Mines:"), last.mines, .most = MS_MAX_SIDE * MS_MAX_SIDE - 1}},
        .last_most = most_mines};
    const form_number *n = form.numbers;

    if (number_form_run(host, &form) && link_begin(host->link)) {
        app_choose_size(a, (ms_size){n[0].value, n[1].value, n[2].value});
        link_end(host->link);
    }
}
