/* The writers, and what those for other programs' replay formats share. */
#ifndef FORMATS_EXPORT_H
#define FORMATS_EXPORT_H

#include "formats/bytes.h"

#define EXPORT_PROGRAM "Native Minesweeper"

/* Restates a game with only moves, and presses and releases of the three buttons, as other
 * programs expect. Gestures that are already so are kept as they were made. Positions off the
 * board become (width, height) in cells. Question marks survive only if `keep_marks` is set and
 * they were on throughout; if they were not, the clicks that cleared them still count, off the
 * board. A set-up becomes clicks at time 0. Free `plain` after MS_OK. */
ms_status export_plain_events(const ms_replay *replay, bool keep_marks, ms_replay *plain,
                              ms_summary *summary);

ms_status evf_write(const ms_document *document, ms_buffer *out);
ms_status rawvf_write(const ms_document *document, ms_buffer *out);
void mbf_write(const ms_layout *layout, ms_buffer *out);

/* `layout` is NULL if the mines are unknown. */
void mine_write(const ms_view *view, const ms_layout *layout, ms_buffer *out);

#endif
