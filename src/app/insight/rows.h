/* Tables on a page. */
#ifndef APP_ROWS_H
#define APP_ROWS_H

#include "app/ui/game_words.h"

/* A row of cells that are already translated, none of them empty. FONT_STRONG makes a header. */
#define ADD_ROW(s, f, ...) add_row(s, f, TEXT_LIST(__VA_ARGS__))
item *add_row(scene *s, font f, const char *const *cells, int count);

/* Like "1.25 s". */
phrase seconds_phrase(text_language language, int64_t time_ms);

/* Cut to two places, as a game's own 3BV/s is everywhere. */
numeral speed_numeral(double speed);

#endif
