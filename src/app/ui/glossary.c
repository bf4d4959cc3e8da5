#include "app/ui/glossary.h"

#include "app/core/services.h"
#include "app/ui/widgets.h"

#include <string.h>

static const struct {
    const char *name;
    const char *stems;
    const char *meaning;
} terms[TERM_COUNT] = {
    {N_IN("term", "Opening"),
     /* TRANSLATORS: a "stems" text is never shown. It lists, with | between them, the pieces of
      * text by which a term is found in your other translations. Capitals matter, except in a
      * piece's first letter if that is one of a to z. */
     N_IN("stems", "an opening|fresh opening|first opening|openings|opening click|opening start"),
     N_("An empty area that one click opens.")},
    {N_IN("term", "Chord"), N_IN("stems", "chord"), N_("The move that opens around a number.")},
    {N_("3BV"), N_("3BV"), N_("The fewest clicks that clear a board without flags.")},
    {N_IN("term", "Efficiency"), N_IN("stems", "efficiency"),
     N_("The fewest clicks needed without flags, as a share of the clicks made. With flags it can "
        "pass 100%.")},
    {N_("Ranked"), N_IN("stems", "ranked"),
     N_("An ordinary game without help, which counts for your records. An unranked one does not.")},
    {N_("Ghost"), N_IN("stems", "ghost"), N_("The recorded game that you race.")},
    {"50/50", N_IN("stems", "this 50/50|a 50/50"),
     N_("A guess with even chances, which nothing on the board can settle.")}};

const char *glossary_name(text_language language, term t)
{
    return TR(language, terms[t].name);
}

const char *glossary_meaning(text_language language, term t)
{
    return TR(language, terms[t].meaning);
}

phrase glossary_entry(text_language language, term t)
{
    return text_pair(language, N_("{0}: {1}"), glossary_name(language, t),
                     glossary_meaning(language, t));
}

static bool has_stem(const char *text, const char *stems)
{
    for (const char *stem = stems; *stem != '\0'; stem += *stem == '|') {
        const size_t length = strcspn(stem, "|");
        const int capital = *stem >= 'a' && *stem <= 'z' ? *stem - 'a' + 'A' : *stem;
        for (const char *c = text; length > 0 && *c != '\0'; c++) {
            if ((*c == *stem || *c == capital) && strncmp(c + 1, stem + 1, length - 1) == 0) {
                return true;
            }
        }
        stem += length;
    }
    return false;
}

static uint32_t terms_in(const char *const *stems, const char *text)
{
    uint32_t set = 0;

    for (term t = 0; text != NULL && t < TERM_COUNT; t++) {
        set |= (uint32_t)has_stem(text, stems[t]) << t;
    }
    return set;
}

static uint32_t terms_shown(const char *const *stems, const scene *s, const item *it)
{
    const extent height = s->items[it->parent].height;
    const bool scrolls_by = it->kind == ITEM_TABLE_ROW && (height.grow > 0 || height.most_dip > 0);
    uint32_t set = terms_in(stems, it->text);

    if (it->kind == ITEM_METER) {
        set |= terms_in(stems, it->detail);
    } else if (it->kind == ITEM_CHART) {
        set |= terms_in(stems, it->chart->y_title) | terms_in(stems, it->chart->x_title);
        for (int i = 0; i < MAX_SERIES; i++) {
            set |= terms_in(stems, it->chart->series[i].name);
        }
    }
    for (int i = 0; i < it->part_count && !scrolls_by; i++) {
        set |= terms_in(stems, it->parts[i].text);
    }
    return set;
}

/* A tooltip on a part of a tile would take the tile's clicks, or hide its tooltip. */
static int tip_holder(const scene *s, int index)
{
    for (int i = index; s->items[index].kind == ITEM_TEXT && i > ROOT_ITEM;
         i = s->items[i].parent) {
        if (s->items[i].is_whole || s->items[i].tip != NULL || item_can_be_pressed(&s->items[i])) {
            return i;
        }
    }
    return index;
}

static void add_to_tip(text_language language, uint32_t set, scene *s, item *it)
{
    for (term t = 0; t < TERM_COUNT; t++) {
        const char *tip = it->tip != NULL ? it->tip : "";
        if (set >> t & 1 && strstr(tip, glossary_meaning(language, t)) == NULL) {
            it->tip = scene_keep(
                s, text_pair(text_english, "{0}\n{1}", tip, glossary_entry(language, t).text).text);
        }
    }
}

uint32_t glossary_mark(text_language language, scene *s, int first, int end)
{
    const int list = s->layers[LAYER_LIST];
    const char *stems[TERM_COUNT];
    uint32_t in_view = 0;

    for (term t = 0; t < TERM_COUNT; t++) {
        stems[t] = TR(language, terms[t].stems);
    }
    for (int i = first; i < end; i++) {
        item *it = &s->items[i];
        const uint32_t shown = terms_shown(stems, s, it);
        add_to_tip(language, terms_in(stems, it->tip), s, it);
        if (shown != 0) {
            add_to_tip(language, shown, s, &s->items[tip_holder(s, i)]);
        }
        in_view |= list != NO_ITEM && scene_holds(s, list, i) ? 0 : shown;
    }
    return in_view;
}

static void ask_again(activity *self, int t);

static void set_known(app *a, uint32_t set)
{
    settings_set(app_change_settings(a), SETTING_KNOWN_WORDS, set);
}

static void take_as_read(activity *self, int set)
{
    app *a = self->app;
    int first = 0;

    while ((set >> first & 1) == 0) {
        first++;
    }
    if (focus_is_on(a, take_as_read)) {
        focus_on(a, ITEM_BUTTON, ask_again, first);
    }
    set_known(a, app_setting(a, SETTING_KNOWN_WORDS) | (uint32_t)set);
}

static void ask_again(activity *self, int t)
{
    app *a = self->app;
    const uint32_t known = app_setting(a, SETTING_KNOWN_WORDS) & ~(1U << t);

    if (focus_is_on(a, ask_again)) {
        focus_on(a, ITEM_BUTTON, take_as_read, 1 << t);
    }
    set_known(a, known);
    announce(a, glossary_entry(app_language(a), (term)t).text);
}

static void add_note(text_language language, uint32_t set, scene *s)
{
    scene_begin(s, (item){ITEM_ROW, LOOK_NOTE, .pad_dip = {GAP_CARDS, GAP_CONTROLS},
                          .gap_dip = GAP_CARDS, .value = -2});
    begin_column(s, GAP_LINES)->width = (extent){1, 0, 1};
    for (term t = 0; t < TERM_COUNT; t++) {
        if (set >> t & 1) {
            add_text(s, FONT_SMALL, TONE_PLAIN, glossary_entry(language, t).text);
        }
    }
    scene_end(s);
    add_button(s, TR(language, "Got it"), take_as_read, (int)set);
    scene_end(s);
}

static void add_links(text_language language, uint32_t set, scene *s)
{
    begin_row(s, GAP_CONTROLS)->value = -3;
    add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "What it means:"));
    for (term t = 0; t < TERM_COUNT; t++) {
        if (set >> t & 1) {
            item *link = add_button(s, glossary_name(language, t), ask_again, (int)t);
            link->look = LOOK_LINK;
            link->font = FONT_SMALL;
            link->tip = glossary_meaning(language, t);
        }
    }
    scene_end(s);
}

void glossary_describe(const app *a, uint32_t set, scene *s)
{
    const uint32_t known = app_setting(a, SETTING_KNOWN_WORDS);

    if ((set & ~known) != 0) {
        add_note(app_language(a), set & ~known, s);
    }
    if ((set & known) != 0) {
        add_links(app_language(a), set & known, s);
    }
}
