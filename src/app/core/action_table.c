/* The table of actions. */
#include "app/core/action.h"
#include "app/core/settings.h"

#define ACTION(id, handler, ...) extern const action_handler handler;
/* NOLINTBEGIN(readability-redundant-declaration): rows share handlers. */
#include "app/actions/all.def"
/* NOLINTEND(readability-redundant-declaration) */

const action action_table[ACTION_COUNT] = {
#define ACTION(id, answerer, ...)                                                                  \
    [ACTION_##id] = {.name = #id, .handler = &(answerer), .label = __VA_ARGS__},
#include "app/actions/all.def"
};
