#include "app/narration.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "view/speech.h"

static void tell_news(app *a, const char *news)
{
    if (news != NULL && hash_text(0, news) != a->narrated.news) {
        a->narrated.news = hash_text(0, news);
        announce(a, SAY(a->language, "Under the board: {0}", news).text);
    }
}

static const item *chosen_tab(const scene *s)
{
    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        if (it->look == LOOK_TAB && it->ticked) {
            return it;
        }
    }
    return NULL;
}

void narrate(app *a)
{
    const scene *s = &a->scene;
    const activity *front = stack_front(a);
    const narrated before = a->narrated;
    const item *tab = chosen_tab(s);
    /* What a closed sheet uncovers has been heard before. */
    const bool is_new =
        front->screen != before.front && (a->sheet_count > 0 || s->screen != before.screen);

    a->narrated.screen = s->screen;
    a->narrated.front = front->screen;
    a->narrated.tab = tab != NULL ? 2 * tab->value + s->tab_waits : 0;
    if (is_new && (front->kind->screen >= SCREEN_PAGE ||
                   (front->kind->screen == SCREEN_BOARD && !before.has_spoken))) {
        announce(a, speech_description(s, a->language).text);
    } else if (a->sheet_count == 0 && !is_new && tab != NULL && a->narrated.tab != before.tab) {
        announce(a, speech_texts_after(s, a->language, tab->parent).text);
    }
    tell_news(a, a->sheet_count == 0 ? s->news : NULL);
    a->narrated.has_spoken = false;
}
