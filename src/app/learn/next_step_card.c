#include "app/learn/next_step_card.h"

#include "app/core/context.h"
#include "app/ui/widgets.h"

#include <string.h>

enum { EMBLEM_DIP = 80, EMBLEM_HEIGHT_DIP = 40, EMBLEM_CELL_DIP = 16 };

void add_emblem(scene *s, const char *picture)
{
    const int rows = (int)((strlen(picture) + 1) / (strcspn(picture, "/") + 1));

    add_picture(s, picture, min_int(EMBLEM_CELL_DIP, EMBLEM_HEIGHT_DIP / rows))->width =
        fixed(EMBLEM_DIP);
}

void add_next_step_card(const app *a, scene *s)
{
    const text_language language = app_language(a);
    const next_step step = app_next_step(a);
    const bool is_lesson = step.kind == NEXT_LESSON || step.kind == NEXT_LESSON_AGAIN;

    begin_card(s, ITEM_ROW)->look = LOOK_NOTE;
    add_emblem(s, is_lesson ? lesson_emblem(lesson_at(step.lesson)) : "1F10/1110");
    begin_column(s, GAP_LINES)->width = (extent){EMBLEM_DIP, 0, 1};
    add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "Up next"));
    add_text(s, FONT_HEADING, TONE_PLAIN, next_step_title(language, step).text);
    add_text(s, FONT_BODY, TONE_FAINT, next_step_reason(language, step).text);
    scene_end(s);
    scene_add(s, (item){ITEM_BUTTON, LOOK_MAIN, .text = next_step_verb(language, step),
                        .action = ACTION_NEXT_STEP});
    scene_end(s);
}

void add_next_step_link(const app *a, scene *s)
{
    const phrase title = next_step_title(app_language(a), app_next_step(a));
    scene_add(s, (item){ITEM_BUTTON, LOOK_LINK, .text = title.text, .action = ACTION_NEXT_STEP});
}
