#include "app/ui/field.h"

#include "formats/lines.h"
#include "formats/name.h"
#include "view/geometry.h"

field_fault field_parse(const char *typed, int least, int most, int *value)
{
    ms_bytes rest = scan_trim(name_bytes(typed));
    int number = 0;

    if (rest.size == 0) {
        return FIELD_EMPTY;
    }
    const bool negative = rest.size > 1 && scan_word(&rest, "-");
    while (rest.size > 0) {
        const bool wide = rest.size >= 3 && bytes_start_with(rest, "\xEF\xBC");
        const int digit = wide ? rest.data[2] - 0x90 : rest.data[0] - '0';
        if (digit < 0 || digit > 9) {
            return FIELD_NOT_A_NUMBER;
        }
        number = min_int(number * 10 + digit, most + 1);
        scan_skip(&rest, wide ? 3 : 1);
    }
    if (negative || number < least) {
        return FIELD_TOO_SMALL;
    }
    if (number > most) {
        return FIELD_TOO_LARGE;
    }
    *value = number;
    return FIELD_OK;
}
