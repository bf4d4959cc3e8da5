#include "app/ui/shell.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/ui/glossary.h"
#include "app/ui/widgets.h"
#include "view/ruler.h"

enum { RAIL_DIP = 168, FOLDED_RAIL_DIP = 48, UNFOLDS_AT_DIP = 900, WIDEST_PAGE_DIP = 1280 };
enum { SIDE_DIP = 248, WIDEST_SIDE_DIP = 460, SHEET_DIP = 420, STATUS_DIP = 36 };

static const point roomy_dip = {1500, 840};

static void add_rail(const activity *top, scene *s)
{
    static const struct {
        action_id id;
        icon icon;
    } places[] = {{ACTION_PLAY, ICON_PLAY},    {ACTION_DAILY, ICON_CALENDAR},
                  {ACTION_LESSONS, ICON_BOOK}, {ACTION_STATISTICS, ICON_CHART},
                  {ACTION_LIBRARY, ICON_LIST}, {ACTION_SETTINGS, ICON_GEAR}};
    const bool folded = s->room_dip.x < UNFOLDS_AT_DIP;

    scene_begin(s, (item){ITEM_COLUMN, .width = fixed(folded ? FOLDED_RAIL_DIP : RAIL_DIP),
                          .height = GROW, .pad_dip = {4, 4}, .gap_dip = 4, .scrolls = true,
                          .spoken = TR(app_language(top->app), "Pages")});
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        if (places[i].id == ACTION_SETTINGS) {
            scene_add(s, (item){ITEM_COLUMN, .height = GROW});
        }
        item *it = add_action(top->app, s, places[i].id, places[i].icon, NULL);
        it->look = LOOK_PLACE;
        it->width = GROW;
        it->icon_only = folded;
        it->tip = folded ? it->tip : NULL;
        it->ticked = top->kind->place == places[i].id;
    }
    scene_end(s);
}

static void add_close(const app *a, scene *s, action_id id)
{
    item *close = add_action(a, s, id, ICON_CLOSE, NULL);
    close->text = close->tip = TR(app_language(a), "Close");
}

static void add_notice(const app *a, scene *s)
{
    if (current_notice(a)[0] != '\0') {
        scene_begin(s,
                    (item){ITEM_ROW, LOOK_NOTE, .pad_dip = {GAP_CARDS, GAP_CONTROLS}, .value = -1});
        add_text(s, FONT_BODY, TONE_PLAIN, current_notice(a))->width = GROW;
        add_close(a, s, ACTION_CLOSE_NOTICE);
        scene_end(s);
    }
}

static void describe_game(const activity *top, scene *s)
{
    const app *a = top->app;

    scene_begin(
        s, (item){ITEM_COLUMN, .layer = LAYER_MAIN, .scrolls = true, .value = (int)top->screen});
    top->kind->describe(top, s);
    if (s->layers[LAYER_PANEL] == NO_ITEM && current_notice(a)[0] != '\0') {
        begin_panel(a, s, TR(app_language(a), "Notice"), ACTION_NONE)->tone = TONE_WARNING;
    }
    glossary_mark(app_language(a), s, ROOT_ITEM + 1, s->item_count);
}

/* Around a board, the words below the header change with each move, and must not resize it. */
static uint32_t terms_to_explain(const activity *top, scene *s, int header)
{
    if (header == s->item_count) {
        return 0;
    }
    const text_language language = app_language(top->app);
    const int body = s->items[header].end;
    const uint32_t in_header = glossary_mark(language, s, header, body);
    const uint32_t in_body = glossary_mark(language, s, body, s->item_count);
    if (s->is_glossary) {
        return 0;
    }
    return s->later_terms | in_header | (top->kind->screen == SCREEN_PAGE ? in_body : 0);
}

static void describe_large(const activity *top, scene *s)
{
    const bool is_page = top->kind->screen == SCREEN_PAGE;
    const bool fills = !is_page || top->kind->lists_games;
    const int pad = s->room_dip.x < UNFOLDS_AT_DIP || !is_page ? PAD_CARD : 28;

    scene_begin(s, (item){ITEM_ROW, .layer = LAYER_MAIN, .value = (int)top->screen});
    add_rail(top, s);
    scene_begin(
        s, (item){ITEM_COLUMN, LOOK_PAGE, .width = {1, 0, 1}, .height = GROW, .pad_dip = {1, 1}});
    const int page = s->holder;
    scene_begin(s, (item){ITEM_COLUMN, .height = GROW, .pad_dip = {pad, PAD_CARD}, .scrolls = true,
                          .centred = true});
    scene_begin(s, (item){ITEM_COLUMN, .width = {0, fills ? 0 : WIDEST_PAGE_DIP, 0}, .height = GROW,
                          .gap_dip = GAP_CARDS});
    const int header = s->item_count;
    top->kind->describe(top, s);
    s->holder = page;
    const uint32_t terms = terms_to_explain(top, s, header);
    if (terms != 0 || current_notice(top->app)[0] != '\0' ||
        (is_page && current_remark(top->app)[0] != '\0')) {
        begin_column(s, GAP_CONTROLS)->pad_dip = (point){pad, GAP_CONTROLS};
        glossary_describe(top->app, terms, s);
        add_notice(top->app, s);
        add_text(s, FONT_BODY, TONE_PLAIN, is_page ? current_remark(top->app) : NULL);
    }
}

void shell_describe(const activity *top, scene *s)
{
    s->title = top->source[0] != '\0' ? top->source : NULL;
    (top->kind->screen == SCREEN_GAME ? describe_game : describe_large)(top, s);
    scene_end_all(s);
}

void shell_describe_sheet(const activity *sheet, scene *s)
{
    scene_add(s, (item){ITEM_COLUMN, LOOK_VEIL, .layer = LAYER_VEIL});
    scene_begin(s, (item){ITEM_COLUMN, LOOK_POPUP, LAYER_SHEET, .width = fixed(SHEET_DIP),
                          .pad_dip = {PAD_CARD, PAD_CARD}, .gap_dip = GAP_CARDS, .text = "",
                          .value = (int)sheet->screen, .scrolls = true});
    sheet->kind->describe(sheet, s);
    glossary_mark(app_language(sheet->app), s, s->layers[LAYER_SHEET], s->item_count);
    scene_end_all(s);
}

item *add_way_back(const app *a, scene *s)
{
    item *back = add_action(a, s, ACTION_BACK, ICON_BACK, NULL);

    back->action = ACTION_LEAVE;
    return back;
}

void begin_header(const activity *self, scene *s, const char *title, const char *about)
{
    const app *a = self->app;
    const bool is_first = self->kind->is_place && stack_depth(a) == stack_depth_of_game(a) + 1;

    s->title = s->title != NULL ? s->title : scene_keep(s, title);
    begin_row(s, GAP_CONTROLS);
    if (!is_first) {
        add_way_back(a, s);
    }
    add_captioned(s, self->kind->is_place ? FONT_TITLE : FONT_HEADING, title, about);
}

item *add_frame(const app *a, scene *s)
{
    const phrase tip = action_tip(a, ACTION_NEW_GAME);

    scene_begin(s, (item){ITEM_FRAME, .height = GROW});
    scene_add(s, (item){.kind = ITEM_COUNTER});
    item *face = scene_add(s, (item){ITEM_FACE, .action = ACTION_NEW_GAME,
                                     .text = TR(app_language(a), "New game"), .tip = tip.text});
    scene_add(s, (item){ITEM_COUNTER, .value = 1,
                        .tip = s->board.counts_clicks ? TR(app_language(a), "Clicks") : NULL});
    scene_add(s, (item){.kind = ITEM_BOARD});
    scene_end(s);
    return face;
}

void begin_stage(scene *s)
{
    /* A wide board needs every pixel. */
    const int16_t share = scene_room(s).width > scene_room(s).height * 3 / 2 ? 9 : 3;

    begin_row(s, PAD_CARD)->height = GROW;
    scene_begin(
        s, (item){ITEM_COLUMN, .width = {0, 0, share}, .height = GROW, .gap_dip = GAP_CONTROLS});
}

void begin_side(scene *s)
{
    scene_end(s);
    scene_begin(s, (item){ITEM_COLUMN, .width = {SIDE_DIP, WIDEST_SIDE_DIP, 1}, .height = GROW,
                          .gap_dip = GAP_CARDS});
}

void add_status(const app *a, scene *s, const char *line, const char *message)
{
    const bool remarks = current_remark(a)[0] != '\0';

    scene_begin(s, (item){ITEM_COLUMN, .width = {2 * STATUS_DIP, 0, 1}, .height = fixed(STATUS_DIP),
                          .scrolls = true});
    add_text(s, FONT_SMALL, TONE_FAINT, remarks ? NULL : line);
    add_text(s, FONT_SMALL, TONE_PLAIN, remarks ? current_remark(a) : message);
    scene_end(s);
}

font panel_font(const scene *s)
{
    return s->room_dip.x >= roomy_dip.x && s->room_dip.y >= roomy_dip.y ? FONT_LEAD : FONT_BODY;
}

item *begin_panel(const app *a, scene *s, const char *title, action_id close)
{
    enum { LEAST_TEXT_DIP = 96, TITLE_DIP = 32, TALLEST_DIP = 620 };
    const bool in_game = s->kind == SCREEN_GAME;

    if (in_game) {
        scene_end_all(s);
        scene_begin(
            s, (item){ITEM_COLUMN, .layer = LAYER_PANEL, .pad_dip = {GAP_CONTROLS, GAP_CONTROLS}});
    }
    scene_begin(s, (item){ITEM_COLUMN, LOOK_CARD, .height = {0, in_game ? 0 : TALLEST_DIP, 1},
                          .pad_dip = {4, GAP_CONTROLS}, .gap_dip = 4});
    scene_begin(s, (item){ITEM_ROW, .height = {TITLE_DIP, 0, 0},
                          .pad_dip = {GAP_CARDS, close == ACTION_NONE ? 4 : 0}});
    item *heading =
        add_text(s, panel_font(s) == FONT_LEAD ? FONT_HEADING : FONT_STRONG, TONE_PLAIN, title);
    heading->width = GROW;
    if (close != ACTION_NONE) {
        add_close(a, s, close);
    }
    scene_end(s);
    /* Each step of an explanation starts at its top. */
    scene_begin(s, (item){ITEM_COLUMN, .height = {in_game ? 0 : LEAST_TEXT_DIP, 0, 1},
                          .pad_dip = {GAP_CARDS, 0}, .gap_dip = GAP_CARDS,
                          .value = (int)hash_text(s->screen, title), .scrolls = true});
    if (in_game) {
        add_notice(a, s);
    }
    return heading;
}

void begin_panel_buttons(scene *s)
{
    scene_end(s);
    begin_row(s, GAP_CONTROLS)->pad_dip = (point){GAP_CARDS, 4};
}

void end_panel(scene *s)
{
    scene_end(s);
    scene_end(s);
}

void add_flag_switch(const app *a, scene *s)
{
    item *flag = add_action(a, s, ACTION_FLAG_MODE, ICON_FLAG, NULL);

    flag->toggles = true;
    flag->ticked = app_flag_mode(a);
}
