/* What people call code pages. */
#ifndef FORMATS_CODE_PAGE_H
#define FORMATS_CODE_PAGE_H

#include "minesweeper/formats.h"

typedef struct {
    char text[20];
} code_page_text;

/* Such as "windows-1251" or "gbk". */
code_page_text code_page_name(int code_page);

/* Takes those names and their usual aliases, "cp936" and a bare number, in either letter case. 0 if
 * it is none of them. Whether the system has that code page is not checked. */
int code_page_of_name(const char *name);

#endif
