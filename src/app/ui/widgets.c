#include "app/ui/widgets.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"

item *add_text(scene *s, zone where, font f, tone ink, const char *text)
{
    return scene_add(s, where, (item){.kind = ITEM_TEXT, .font = f, .tone = ink, .text = text});
}

item *add_button(const app *a, scene *s, zone where, action_id id, icon picture, const char *text)
{
    const action *row = &action_table[id];
    const phrase title = action_title(row, app_language(a));
    const phrase tip = action_tip(a, id);

    return scene_add(s, where,
                     (item){.kind = ITEM_BUTTON,
                            .text = text != NULL ? text : title.text,
                            .tip = tip.text[0] != '\0' ? tip.text : NULL,
                            .icon = picture,
                            .icon_only = text == NULL,
                            .action = (int)id,
                            .value = row->value,
                            .disabled = !action_enabled(a, id)});
}

item *add_pick(scene *s, zone where, int value, const char *text)
{
    return scene_add(
        s, where, (item){.kind = ITEM_BUTTON, .text = text, .action = ACTION_PICK, .value = value});
}

void add_status(const app *a, scene *s, const char *line, const char *message)
{
    /* A remark takes the place of both, so that it seldom makes the window grow. */
    const char *second = current_remark(a)[0] != '\0' ? current_remark(a) : message;
    line = current_remark(a)[0] != '\0' ? "" : line;
    const bool both = line[0] != '\0' && second[0] != '\0';

    if (line[0] != '\0' || !both) {
        add_text(s, ZONE_BAR, FONT_SMALL, line[0] != '\0' ? TONE_FAINT : TONE_PLAIN,
                 line[0] != '\0' ? line : second)
            ->share = SHARE_REST;
    }
    if (both) {
        add_text(s, ZONE_BAR, FONT_SMALL, TONE_PLAIN, second)->below = true;
    }
}

item *add_way_back(const app *a, scene *s)
{
    /* Unlike the key, the button does not stop at a panel on the way. */
    item *back = add_button(a, s, ZONE_BAR, ACTION_BACK, ICON_BACK, NULL);

    back->action = ACTION_LEAVE;
    return back;
}

void add_tools(const app *a, scene *s)
{
    if (!app_setting(a, SETTING_BUTTONS)) {
        return;
    }
    if (action_enabled(a, ACTION_HINT)) {
        add_button(a, s, ZONE_BAR, ACTION_HINT, ICON_HINT, NULL);
    }
    if (s->board.takes_moves) {
        item *flag = add_button(a, s, ZONE_BAR, ACTION_FLAG_MODE, ICON_FLAG, NULL);
        flag->toggles = true;
        flag->ticked = app_flag_mode(a);
    }
    if (stack_depth(a) > 1) {
        add_way_back(a, s);
    }
}

item *add_panel_title(scene *s, zone where, const char *title)
{
    item *it = add_text(s, where, FONT_STRONG, TONE_PLAIN, title);

    it->share = SHARE_REST;
    it->starts_row = true;
    return it;
}

void add_page_title(const app *a, scene *s, const char *title)
{
    s->title = scene_keep(s, title);
    add_button(a, s, ZONE_PAGE, ACTION_BACK, ICON_BACK, NULL)->starts_row = true;
    add_text(s, ZONE_PAGE, FONT_TITLE, TONE_PLAIN, title)->share = SHARE_REST;
}
