/* Puts the library's failures into words. */
#ifndef TEXT_ERRORS_H
#define TEXT_ERRORS_H

#include "minesweeper/formats.h"
#include "text/text.h"

/* Empty for MS_OK. */
phrase explain_status(text_language language, ms_status status);

phrase explain_file_error(text_language language, const char *file_name, const ms_error *error);

/* "name: cause" */
phrase explain_in_file(text_language language, const char *file_name, const char *cause);

/* For a file's name whose extension is no format that can be written. */
phrase explain_not_writable(text_language language, const char *file_name);

#endif
