#include "app/core/action.h"

#include <string.h>

phrase action_title(const action *row, text_language language)
{
    const char *from = row->label != NULL ? TR(language, row->label) : "";
    phrase title;
    size_t used = 0;

    while (*from != '\0' && used + 1 < sizeof title.text) {
        if (from[0] == '(' && from[1] == '&' && from[2] != '\0' && from[3] == ')') {
            /* As Chinese and Japanese write an access key. */
            from += 4;
        } else if (*from == '&' || strncmp(from, "…", strlen("…")) == 0) {
            from += *from == '&' ? 1 : strlen("…");
        } else {
            title.text[used++] = *from++;
        }
    }
    title.text[used] = '\0';
    return title;
}
