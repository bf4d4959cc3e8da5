#include "cli/pattern_option.h"

#include "cli/cli.h"
#include "training/drill.h"

#include <string.h>

bool parse_pattern(const char *name, ms_pattern *pattern)
{
    phrase names = {""};

    for (int i = 0; i < drill_pattern_count() && name != NULL; i++) {
        const char *known = ms_pattern_name(drill_pattern_at(i));
        if (strcmp(name, known) == 0) {
            *pattern = drill_pattern_at(i);
            return true;
        }
        names = text_pair(text_english, "{0}, {1}", names.text, known);
    }
    return name == NULL || complain("'%s' is not a pattern: use %s", name, names.text);
}
