/* What other programs' formats call the game's rules and levels. */
#ifndef FORMATS_FOREIGN_MODES_H
#define FORMATS_FOREIGN_MODES_H

#include "minesweeper/formats.h"

/* EVF and RMV number their modes alike. Reading one sets the document's rule, `known_board`,
 * `helped` and `dealing`; it is MS_UNSUPPORTED_MODE if chords or flags follow other rules. */
ms_status mode_read_number(int mode, ms_document *document);
int mode_number(const ms_document *document);

/* RAWVF names them, and a name never takes back what an earlier one said. One whose rules are not
 * known is MS_UNSUPPORTED_MODE, or MS_PRACTICE_SET. */
ms_status mode_read_name(ms_bytes name, ms_document *document);
const char *mode_name(const ms_document *document);
const char *mode_rule_name(ms_rule rule);

/* To other programs, Beginner is 8x8. */
const char *mode_level_name(ms_size size);

#endif
