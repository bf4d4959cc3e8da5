/* The ways back, and out. */
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/core/state.h"

static void forget_notice(app *a)
{
    a->notice.text[0] = '\0';
}

const action_handler close_notice = {.run = forget_notice};

static void leave_top(app *a)
{
    const action_id dialog = stack_top(a)->opened_from;

    stack_pop(a);
    if (dialog != ACTION_NONE) {
        action_run(a, dialog, 0);
    }
}

const action_handler leave_activity = {.run = leave_top};

/* One step at a time: a notice, then what the activity has open, then the activity. */
static void step_back(app *a)
{
    activity *top = stack_top(a);

    clear_remark(a);
    if (a->notice.text[0] != '\0') {
        forget_notice(a);
    } else if (top->kind->back == NULL || !top->kind->back(top)) {
        if (stack_depth(a) == 1 && !a->focus.set) {
            announce(a, TR(app_language(a), "There is nothing to go back to."));
        }
        a->focus.set = false;
        leave_top(a);
    }
}

const action_handler go_back = {.run = step_back};

static void ask_exit(app *a)
{
    a->request.kind = REQUEST_EXIT;
}

const action_handler exit_program = {.run = ask_exit};
