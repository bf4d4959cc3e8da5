#include "app/records/code_page_offer.h"

#include "app/ui/widgets.h"
#include "formats/code_page.h"

#include <string.h>

enum { MOST_NAMES_SHOWN = 6 };

/* All that Windows can have as the system's, those with most players first. */
static const uint16_t code_pages[] = {1252, 936,  1251, 1250, 932,
                                      950,  949,  1253, 1254, 1255,
                                      1256, 1257, 1258, 874,  MS_CODE_PAGE_UTF8};

/* Few players know their code page, but all know their name when they see it. */
static void make_choices(code_page_offer *offer, file_place place, const char *file_name)
{
    file_reader file = {0};

    for (size_t i = 0; i < sizeof code_pages / sizeof *code_pages; i++) {
        ms_document game = {0};
        phrase problem;
        place.options.chosen_code_page = code_pages[i];
        (void)file_reader_load(&file, &place, file_name, &game, &problem);
        text_list_add(
            &offer->choices,
            text_fields(place.language, code_page_name(code_pages[i]).text, game.replay.player)
                .text);
        ms_document_free(&game);
    }
    file_reader_free(&file);
}

void code_page_offer_note(code_page_offer *offer, const file_place *place, const char *file_name,
                          const char *player)
{
    text_list *players = &offer->players;
    int i = 0;

    if (offer->files.count == 0) {
        make_choices(offer, *place, file_name);
    }
    if (place->options.chosen_code_page == 0) {
        text_list_add(&offer->files, file_name);
    }
    while (i < players->count && strcmp(text_list_at(players, i), player) != 0) {
        i++;
    }
    if (i == players->count && i <= MOST_NAMES_SHOWN) {
        text_list_add(players, i < MOST_NAMES_SHOWN ? player : "…");
    }
}

void code_page_offer_describe(const code_page_offer *offer, const file_place *place, scene *s,
                              item_handler choose)
{
    const text_language language = place->language;
    const char *title = TR(language, "Code page");
    phrase names = {""};

    if (offer->files.count == 0) {
        return;
    }
    for (int i = 0; i < offer->players.count; i++) {
        names = text_fields(language, names.text, text_list_at(&offer->players, i));
    }
    add_text(s, FONT_BODY, TONE_PLAIN,
             TR(language, "Some files do not say which alphabet the player's name is in. If a name "
                          "below looks wrong, choose another code page."));
    add_text(s, FONT_STRONG, TONE_PLAIN, names.text);
    if (begin_chooser(s, title, title, choose, 0)) {
        for (int i = 0; i < offer->choices.count; i++) {
            add_option(s, text_list_at(&offer->choices, i),
                       code_pages[i] == place->options.chosen_code_page, choose, code_pages[i]);
        }
        end_chooser(s);
    }
}

void code_page_offer_free(code_page_offer *offer)
{
    text_list_free(&offer->files);
    text_list_free(&offer->players);
    text_list_free(&offer->choices);
}
