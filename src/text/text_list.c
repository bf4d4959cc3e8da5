#include "text/text_list.h"

#include "formats/bytes.h"
#include "game/grow.h"

#include <string.h>

bool text_list_add(text_list *list, const char *text)
{
    size_t *starts = grow(list->starts, &list->capacity, list->count + 1, sizeof *starts);

    if (starts == NULL) {
        return false;
    }
    list->starts = starts;
    starts[list->count] = list->text.size;
    write_bytes(&list->text, text, strlen(text) + 1);
    list->count += !list->text.failed;
    return !list->text.failed;
}

const char *text_list_at(const text_list *list, int index)
{
    return (const char *)list->text.data + list->starts[index];
}

void text_list_free(text_list *list)
{
    ms_buffer_free(&list->text);
    free(list->starts);
    *list = (text_list){0};
}
