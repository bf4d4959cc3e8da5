#include "library/stored_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ID_DIGITS = 16 };

stored_name stored_name_of(const char *before, uint64_t id, const char *after)
{
    stored_name name;

    snprintf(name.text, sizeof name.text, "%s%016" PRIx64 "%s", before, id, after);
    return name;
}

const char *stored_name_parse(const char *text, uint64_t *id)
{
    if (strspn(text, "0123456789abcdef") < ID_DIGITS) {
        return NULL;
    }
    *id = 0;
    for (int i = 0; i < ID_DIGITS; i++) {
        *id = *id << 4 | (uint64_t)(text[i] <= '9' ? text[i] - '0' : text[i] - 'a' + 10);
    }
    return text + ID_DIGITS;
}
