/* Patterns named on the command line. */
#ifndef CLI_PATTERN_OPTION_H
#define CLI_PATTERN_OPTION_H

#include "minesweeper/patterns.h"

/* A pattern that boards can be made for. Otherwise complains, with the list, and returns false.
 * NULL leaves the result as it is. */
bool parse_pattern(const char *name, ms_pattern *pattern);

#endif
