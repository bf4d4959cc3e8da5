/* A scene in words, for screen readers. It tells all that the picture does, and no more. */
#ifndef VIEW_SPEECH_H
#define VIEW_SPEECH_H

#include "text/text.h"
#include "view/scene.h"

/* The board's size, or the title of a page or sheet. */
phrase speech_screen_name(const scene *s, text_language language);

/* The mines left and the time. */
phrase speech_counters(const scene *s, text_language language);

/* The texts of the screen or of its sheet, as far as they fit. */
phrase speech_description(const scene *s, text_language language);

/* Those that follow an item within what holds it. */
phrase speech_texts_after(const scene *s, text_language language, int index);

/* Like "covered" or "3". */
phrase speech_state(text_language language, int state);
phrase speech_cell_state(const scene *s, text_language language, int cell);

/* Like "Row 3, column 5: covered". These names are released. */
phrase speech_cell(const scene *s, text_language language, int cell);

/* All else that the picture shows of a cell: odds, marks, and that its mine went off. */
phrase speech_cell_detail(const scene *s, text_language language, int cell);

/* What invoking the cell does. Empty if nothing. */
phrase speech_cell_action(const scene *s, text_language language, int cell);

/* Empty for an item that says nothing, or is spoken with what holds it. */
phrase speech_item(const scene *s, text_language language, int index);

#endif
