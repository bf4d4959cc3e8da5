/* After an import: the names whose code page was assumed, and the others to choose from. */
#ifndef APP_CODE_PAGE_OFFER_H
#define APP_CODE_PAGE_OFFER_H

#include "app/core/activity.h"

/* Start from zero. */
typedef struct {
    text_list files;   /* that have such a name */
    text_list players; /* the first few of those names */
    text_list choices; /* the first file's name in each code page */
} code_page_offer;

/* Takes note of a game with such a name, which is listed as `player`. Once a code page is chosen,
 * the files are known already. */
void code_page_offer_note(code_page_offer *offer, const file_place *place, const char *file_name,
                          const char *player);

/* Adds nothing if there is no such name. `choose` gets a code page. */
void code_page_offer_describe(const code_page_offer *offer, const file_place *place, scene *s,
                              item_handler choose);

void code_page_offer_free(code_page_offer *offer);

#endif
