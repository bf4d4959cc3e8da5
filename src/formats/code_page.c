#include "formats/code_page.h"

#include "formats/lines.h"
#include "formats/name.h"

#include <stdio.h>

/* The first of each number is its own name. */
static const struct {
    uint16_t number;
    char name[12];
} names[] = {{MS_CODE_PAGE_UTF8, "utf-8"},
             {MS_CODE_PAGE_UTF8, "utf8"},
             {936, "gbk"},
             {936, "gb2312"},
             {932, "shift_jis"},
             {932, "shift-jis"},
             {932, "sjis"},
             {949, "euc-kr"},
             {950, "big5"}};

code_page_text code_page_name(int code_page)
{
    code_page_text name;

    snprintf(name.text, sizeof name.text, "windows-%d", code_page);
    for (size_t i = sizeof names / sizeof *names; i-- > 0;) {
        if (names[i].number == code_page) {
            name_copy(name.text, sizeof name.text, names[i].name);
        }
    }
    return name;
}

int code_page_of_name(const char *name)
{
    /* To Windows, smaller numbers mean one of its settings. */
    enum { LEAST_CODE_PAGE = 100 };
    ms_bytes rest = name_bytes(name);
    int number = 0;

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (scan_equals(rest, names[i].name)) {
            return names[i].number;
        }
    }
    /* As on the web, since Windows programs wrote 1252 under these names. */
    if (scan_equals(rest, "latin1") || scan_equals(rest, "latin-1") ||
        scan_equals(rest, "iso-8859-1")) {
        return MS_CODE_PAGE_WESTERN;
    }
    if (scan_word(&rest, "windows") || scan_word(&rest, "cp")) {
        (void)scan_word(&rest, "-");
    }
    return scan_number(&rest, &number) && rest.size == 0 && number >= LEAST_CODE_PAGE ? number : 0;
}
