/* The ways back, and out. */
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/focus.h"

static void forget_notice(app *a)
{
    a->notice.text[0] = '\0';
}

const action_handler close_notice = {.run = forget_notice};

const action_handler leave_activity = {.run = stack_pop};

/* One step at a time: a list, a sheet, a notice, what the activity has open, the activity. */
static void step_back(app *a)
{
    activity *front = stack_front(a);

    clear_remark(a);
    if (close_list(a)) {
        return;
    }
    if (a->sheet_count == 0 && a->notice.text[0] != '\0') {
        forget_notice(a);
    } else if (front->kind->back != NULL && front->kind->back(front)) {
        return;
    } else if (a->sheet_count > 0) {
        sheet_close(a);
    } else {
        if (a->depth == 1 && a->focus == 0) {
            announce(a, TR(a->language, "There is nothing to go back to."));
        }
        clear_focus(a);
        stack_pop(a);
    }
}

const action_handler go_back = {.run = step_back};

static void go_to_game(app *a)
{
    stack_return(a, stack_depth_of_game(a));
}

const action_handler return_to_play = {.run = go_to_game};

static void go_to_latest_place(app *a)
{
    action_run(a, a->latest_place != ACTION_NONE ? a->latest_place : ACTION_LESSONS, AFRESH);
}

const action_handler show_latest_place = {.run = go_to_latest_place};

static void ask_exit(app *a)
{
    a->request.kind = REQUEST_EXIT;
}

const action_handler exit_program = {.run = ask_exit};
