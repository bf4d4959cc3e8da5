#include "app/insight/rows.h"

item *add_row(scene *s, font f, const char *const *cells, int count)
{
    phrase line = text_copy("");

    for (int i = 0; i < count; i++) {
        line = text_pair(text_english, "{0}\t{1}", line.text, cells[i]);
    }
    return scene_add(s, ZONE_PAGE, (item){.kind = ITEM_ROW, .font = f, .text = line.text});
}

phrase seconds_phrase(text_language language, int64_t time_ms)
{
    return SAY(language, "{0} s", text_seconds(time_ms, 2).text);
}

numeral speed_numeral(double speed)
{
    return text_seconds((int64_t)(speed * 1000 + 1e-6), 2);
}
