#include "app/records/game_card.h"

#include "app/core/context.h"
#include "app/records/browser.h"
#include "app/records/transfer.h"
#include "app/ui/game_words.h"
#include "app/ui/sheets.h"
#include "app/ui/widgets.h"

enum { CARD_DIP = 248, WIDEST_DIP = 480, LARGEST_PICTURE = 60, LEAST_HEIGHT_DIP = 120 };

static void star(activity *self, int unused)
{
    (void)unused;
    browser_star((browser *)self);
}

static void erase(activity *self, int unused)
{
    (void)unused;
    browser_delete((browser *)self);
}

void game_card_delete(activity *self, int unused)
{
    const browser *b = (const browser *)self;
    text_language language = app_language(self->app);
    const int count = browser_selected_count(b);
    const int starred = browser_starred_count(b);
    const phrase question =
        SAY_COUNT(language, count,
                  "Delete {0} game, with its replay and any best time? This cannot be undone.",
                  "Delete {0} games, with their replays and any best times? This cannot be undone.",
                  text_int(count).text);
    const phrase warning = SAY_COUNT(language, starred, "{0} starred game is selected.",
                                     "{0} starred games are selected.", text_int(starred).text);

    (void)unused;
    if (count > 0) {
        browser_prepare_deletion((browser *)self);
        confirm(self, text_sentences(language, starred > 0 ? warning.text : "", question.text).text,
                TR(language, "Delete"), erase, 0);
    }
}

/* As the game ended. */
static void add_board_picture(const ms_game *end, scene *s)
{
    static const char signs[] = {'0',
                                 '1',
                                 '2',
                                 '3',
                                 '4',
                                 '5',
                                 '6',
                                 '7',
                                 '8',
                                 [MS_COVERED] = '.',
                                 [MS_FLAG] = 'F',
                                 [MS_QUESTION] = '.',
                                 [MS_EXPLODED] = '!',
                                 [MS_MINE] = '*',
                                 [MS_WRONG_FLAG] = '.'};
    const ms_size size = end->view.size;
    char picture[(LARGEST_PICTURE + 1) * LARGEST_PICTURE + 1] = "";
    char *next = picture;

    if (max_int(size.width, size.height) > LARGEST_PICTURE) {
        return;
    }
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        *next++ = signs[ms_game_shown(end, cell)];
        if (cell % size.width == size.width - 1) {
            *next++ = '/';
        }
    }
    add_picture(s, picture, clamp_int(s->room_dip.y / 4 / size.height, 2, 24))->width = GROW;
}

static void show_figures(activity *self, int unused)
{
    (void)unused;
    ((browser *)self)->shows_all_figures ^= true;
}

static void describe_game(const browser *b, scene *s)
{
    const app *a = b->base.app;
    const text_language language = app_language(a);
    const listed_game *game = b->game;
    const uint32_t first = 1U << COLUMN_LEVEL | 1U << COLUMN_RULE | 1U << COLUMN_BBBV |
                           1U << COLUMN_CLICKS | 1U << COLUMN_GROUP | 1U << COLUMN_PLAYER;
    const uint32_t shown = (b->shows_all_figures ? ~0U : first) & ~b->view.columns;

    if (b->has_replay) {
        add_board_picture(&b->end.game, s);
    }
    add_text(s, game->outcome == ENDED_WON ? FONT_HEADING : FONT_STRONG, TONE_PLAIN,
             game->outcome == ENDED_WON
                 ? SAY(language, "Won in {0} s", text_seconds(game->time_ms, 2).text).text
                 : words_result(language, game).text);
    add_text(s, FONT_SMALL, TONE_FAINT, b->has_replay ? NULL : b->problem.text);
    add_text(s, FONT_SMALL, TONE_FAINT, game->had_pause ? words_pause_note(language).text : NULL);
    for (game_column column = 0; column < COLUMN_COUNT; column++) {
        const phrase figure = words_cell(a, b->index, game, column);
        if (shown >> column & 1 && column != COLUMN_STAR && figure.text[0] != '\0') {
            add_named_figure(s, words_column(language, column), figure.text)->tip =
                words_column_tip(language, column);
        }
    }
    item *more =
        add_button(s, TR(language, b->shows_all_figures ? N_("Fewer figures") : N_("All figures")),
                   show_figures, 0);
    more->look = LOOK_LINK;
    more->font = FONT_SMALL;
}

static void describe_buttons(const browser *b, scene *s)
{
    const app *a = b->base.app;
    const text_language language = app_language(a);
    const int count = browser_selected_count(b);

    begin_row(s, 4)->pad_dip.x = GAP_CARDS;
    if (b->has_replay) {
        add_action(a, s, ACTION_REPORT, ICON_NONE, TR(language, "Review"))->look = LOOK_MAIN;
        add_action(a, s, ACTION_WATCH_LAST, ICON_PLAY, NULL)->look = LOOK_USUAL;
    }
    const bool starred = browser_starred_count(b) == count;
    item *starring =
        add_icon_button(s, starred ? ICON_STAR : ICON_STAR_OUTLINE, TR(language, "Star"), star, 0);
    starring->look = LOOK_USUAL;
    starring->toggles = true;
    starring->ticked = starred;
    if (!b->has_replay) {
        add_button(s, TR(language, "Delete…"), game_card_delete, 0);
    }
    if (count > 1) {
        add_button(s, TR(language, "Export…"), export_games_ask, 0);
    } else if (b->has_replay &&
               begin_chooser(s, TR(language, "More for this game"), NULL, game_card_delete, 0)) {
        add_action_option(a, s, ACTION_RACE);
        add_action_option(a, s, ACTION_COPY_CHALLENGE);
        add_action_option(a, s, ACTION_SAVE_REPLAY);
        add_option(s, TR(language, "Delete…"), false, game_card_delete, 1);
        end_chooser(s);
    }
    scene_end(s);
}

void game_card_describe(const browser *b, scene *s)
{
    const int count = browser_selected_count(b);
    /* It widens where the table has room to spare, and where it stands under it. */
    const bool widens = s->room_dip.x > 1200 || s->room_dip.x < 600;

    scene_begin(s, (item){ITEM_COLUMN, LOOK_CARD,
                          .width = widens ? (extent){CARD_DIP, WIDEST_DIP, 1} : fixed(CARD_DIP),
                          .height = GROW, .pad_dip = {1, GAP_CARDS}, .gap_dip = GAP_CONTROLS});
    scene_begin(s, (item){ITEM_COLUMN, .height = {LEAST_HEIGHT_DIP, 0, 1},
                          .pad_dip = {GAP_CARDS + 2, 4}, .gap_dip = GAP_CONTROLS, .scrolls = true});
    if (b->game != NULL) {
        describe_game(b, s);
    } else {
        /* TRANSLATORS: a number of games. */
        add_text(s, FONT_STRONG, TONE_PLAIN,
                 SAY(app_language(b->base.app), "{0} selected", text_int(count).text).text);
    }
    scene_end(s);
    if (count > 0) {
        describe_buttons(b, s);
    }
    scene_end(s);
}
