/* Any number of texts, in one block. */
#ifndef TEXT_TEXT_LIST_H
#define TEXT_TEXT_LIST_H

#include "minesweeper/formats.h"

/* Start from zero. */
typedef struct {
    ms_buffer text;
    size_t *starts;
    int count;
    int capacity;
} text_list;

/* False for lack of memory. */
bool text_list_add(text_list *list, const char *text);
const char *text_list_at(const text_list *list, int index);
void text_list_free(text_list *list);

#endif
