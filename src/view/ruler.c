#include "view/ruler.h"

#include <string.h>

point ruler_measure(ruler *r, font f, const char *text, int width)
{
    if (text == NULL || text[0] == '\0') {
        return (point){0, 0};
    }
    const uint64_t shape = (uint64_t)width * FONT_COUNT + f + 1;
    /* Spread over all bits, or a change of shape could cancel one in the first letter. */
    const uint64_t key = hash_text(shape * UINT64_C(0x9E3779B97F4A7C15), text);
    const size_t slot = (key >> 32) % KEPT_MEASURES;
    if (r->kept[slot].key != key) {
        r->kept[slot].key = key;
        r->kept[slot].size = r->measure(r->context, f, text, width);
    }
    return r->kept[slot].size;
}

int ruler_line(ruler *r, font f)
{
    return ruler_measure(r, f, "0", 0).y;
}

void ruler_forget(ruler *r)
{
    memset(r->kept, 0, sizeof r->kept);
}
