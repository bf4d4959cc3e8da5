/* Events in few bytes, without loss. A chunk shows its own end and depends on no other, so chunks
 * can be appended. This is a stored format; it has no checksum of its own. */
#ifndef FORMATS_PACKED_EVENTS_H
#define FORMATS_PACKED_EVENTS_H

#include "formats/bytes.h"

/* Appends one chunk, of up to MS_MAX_EVENTS events with any times and places. */
void packed_events_write(const ms_event *events, int count, ms_buffer *out);

/* Reads one chunk and appends its events to the replay, which keeps none of them on failure:
 * MS_TRUNCATED, MS_DAMAGED, MS_NEWER_VERSION, MS_TOO_MANY_EVENTS or MS_NO_MEMORY. Every kind read
 * is an ms_event_kind; the order of the times is the caller's to check. */
ms_status packed_events_read(reader *in, ms_replay *replay);

#endif
