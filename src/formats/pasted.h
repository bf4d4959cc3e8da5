/* Undoes what mail, forums and word processors do to text. Lines keep their numbers until
 * pasted_unescape. */
#ifndef FORMATS_PASTED_H
#define FORMATS_PASTED_H

#include "formats/bytes.h"

/* Appends the text with ASCII for its typographic blanks, dashes, times signs and ellipses, and
 * without invisible characters or the marks around a block of code. In a player's name, only
 * no-break spaces change.
 */
void pasted_tidy(ms_bytes text, ms_buffer *tidy);

/* Quick, and true only if tidying would change nothing. */
bool pasted_is_tidy(ms_bytes text);

/* Blanks the quote marks that begin lines. */
void pasted_unquote(ms_buffer *text);

/* Undoes percent-encoding, also of a link inside a link inside another. */
void pasted_unescape(ms_buffer *text);

#endif
