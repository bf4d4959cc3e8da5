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

/* Once for each subject, and again if it had to wait. Later updates pass in silence. */
static void tell_tab(app *a, bool is_told)
{
    const scene *s = &a->scene;
    const item *tab = chosen_tab(s);
    const uint64_t subject = tab != NULL ? s->tab_subject + tab->id : 0;

    if (subject != a->narrated.tab || (a->narrated.tab_waits && !s->tab_waits) || is_told) {
        a->narrated.tab = subject;
        a->narrated.tab_waits = s->tab_waits;
        if (tab != NULL && !is_told) {
            announce(a, speech_texts_after(s, a->language, tab->parent).text);
        }
    }
}

void narrate(app *a)
{
    const scene *s = &a->scene;
    const activity *front = stack_front(a);
    /* What a closed sheet uncovers has been heard before. A board's screen speaks for itself. */
    const bool is_read = front->kind->screen >= SCREEN_PAGE && front->screen != a->narrated.front &&
                         (a->sheet_count > 0 || s->screen != a->narrated.screen);

    a->narrated.screen = s->screen;
    a->narrated.front = front->screen;
    if (is_read) {
        announce(a, speech_description(s, a->language).text);
    }
    if (a->sheet_count == 0) {
        tell_tab(a, is_read);
        tell_news(a, s->news);
    }
}
