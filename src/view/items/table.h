/* The geometry of a table, and the look of its rows. */
#ifndef VIEW_TABLE_H
#define VIEW_TABLE_H

#include "view/items/easel.h"

enum { TABLE_ROW_DIP = 32 };

int table_row_px(const ruler *r);

/* With room for all its rows. */
int table_height(const ruler *r, const item *table);

/* Once it has its box, places its titles and rows. */
void table_place(layout *l, const scene *s, ruler *r, const layout_request *request, int index);

/* Also of one that is not in the scene. */
rect table_row_box(const layout *l, const ruler *r, int index, int row);

void table_draw_row(const easel *e, const item *row, rect box);
void table_draw_title(const easel *e, const item *title, rect box);

#endif
