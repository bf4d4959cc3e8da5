#include "app/core/dispatch.h"

#include "app/core/stack.h"
#include "app/core/state.h"

/* The handler of every action that means what the activity on screen makes of it. */
const action_handler by_activity = {0};

bool action_enabled(const app *a, action_id id)
{
    const action_handler *handler = action_table[id].handler;
    const activity *top = stack_top(a);

    if (handler == &by_activity) {
        return top->kind->can != NULL && top->kind->can(top, id);
    }
    return handler != NULL && (handler->enabled == NULL || handler->enabled(a));
}

bool action_ticked(const app *a, action_id id, int value)
{
    const action_handler *handler = action_table[id].handler;
    const activity *top = stack_top(a);

    if (handler == &by_activity) {
        return top->kind->ticked != NULL && top->kind->ticked(top, id);
    }
    return handler != NULL && handler->ticked != NULL && handler->ticked(a, value);
}

void action_run(app *a, action_id id, int value)
{
    const action_handler *handler = action_table[id].handler;

    if (!action_enabled(a, id)) {
        return;
    }
    if (handler == &by_activity) {
        stack_top(a)->kind->act(stack_top(a), id);
    } else if (handler->choose != NULL) {
        handler->choose(a, value);
    } else {
        handler->run(a);
    }
}

void action_queue(app *a, action_id id)
{
    a->queued = id;
}

const keymap *action_keys(const app *a)
{
    return &a->keymap;
}

const key_layout *action_keyboard(const app *a)
{
    return &a->system.keyboard;
}

phrase action_name_of_key(const app *a, keystroke key)
{
    return keystroke_name(action_keyboard(a), a->language, key);
}

bool action_set_keys(app *a, const keymap *map)
{
    a->keymap = *map;
    a->restyle = true;
    return keymap_store(map, a->library);
}

phrase action_key_name(const app *a, action_id id)
{
    const keystroke key = a->keymap.keys[id][0];
    return key != 0 ? action_name_of_key(a, key) : action_title(&action_table[id], a->language);
}

phrase action_with_key(const app *a, action_id id, const char *text)
{
    return text_pair(a->language, N_("{0} ({1})"), text,
                     action_name_of_key(a, a->keymap.keys[id][0]).text);
}

phrase action_tip(const app *a, action_id id)
{
    return action_with_key(a, id, action_title(&action_table[id], a->language).text);
}
