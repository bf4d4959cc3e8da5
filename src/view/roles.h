/* What each item of a scene is to a screen reader. speech.h has its words. */
#ifndef VIEW_ROLES_H
#define VIEW_ROLES_H

#include "view/scene.h"

typedef enum {
    ROLE_TEXT, /* also a chart's bar, whose length means nothing apart from its figure */
    ROLE_BUTTON,
    ROLE_TOGGLE,
    ROLE_LINK,
    ROLE_CHOOSER,
    ROLE_MENU,
    ROLE_OPTION,
    ROLE_TABS, /* also the rail */
    ROLE_TAB,
    ROLE_TABLE,
    ROLE_COLUMN_TITLE,
    ROLE_ROW,
    ROLE_FIELD,
    ROLE_PROGRESS,
    ROLE_SLIDER,
    ROLE_CHART,
    ROLE_BOARD,
    ROLE_SHEET,
    ROLE_COUNT
} item_role;

/* In all of these, `it` is one of the scene's items. */
item_role role_of(const scene *s, const item *it);

/* From 1 for the title of a page or a sheet; 0 if it is no heading. */
int role_heading_level(const scene *s, const item *it);

/* A tab, a place on the rail, what is chosen among others, or a row of a table with a selection. */
bool role_is_selectable(const scene *s, const item *it);

/* Whether its children are those that can be selected. */
bool role_has_selection(const scene *s, const item *it);

/* Whether its amount is worth telling as a percentage. */
bool role_has_range(const scene *s, const item *it);

static inline bool role_unfolds(const item *it)
{
    return it->unfolds || it->look == LOOK_CHOOSER;
}

/* Selected, switched on, or unfolded. */
bool role_is_on(const scene *s, const item *it);

/* Of a table. Their titles are the items that follow it. */
int role_column_count(const scene *s, const item *table);

#endif
