/* Comparing all that is stored with itself, and mending what does not agree. */
#ifndef LIBRARY_SURVEY_H
#define LIBRARY_SURVEY_H

#include "library/care/findings.h"
#include "library/library.h"

#include <stdatomic.h>

typedef struct survey survey;

/* NULL for lack of memory. Until the survey is destroyed, the library tells no ranks. */
survey *survey_create(library *lib, survey_depth depth);

/* Whether one has been created, and is neither adopted nor destroyed. */
bool survey_is_under_way(const library *lib);

/* On any thread; it only reads. `cancelled` may be NULL. Fails if cancelled, or for lack of memory.
 */
ms_status survey_run(survey *s, const atomic_bool *cancelled);

/* The rest is for the library's thread, after MS_OK. */

/* The library's index becomes what a repair would make it. Nothing is written. False if games or
 * facts may be lacking, since something is unreadable. */
bool survey_adopt(survey *s);

/* Adopts it and, after true, has asked for the writes. */
bool survey_repair(survey *s);

const finding *survey_findings(const survey *s, int *count);

/* Accepts NULL. */
void survey_destroy(survey *s);

#endif
