#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/scrolling.h"
#include "app/input/touch.h"
#include "app/window/fit.h"

static int next_stop(const app *a, int direction)
{
    static const int stops[] = {MIN_CELL_DIP, 14, 16, 20, DEFAULT_CELL_DIP, 28, ROOMY_CELL_DIP,
                                40,           48, 64, 80, MAX_CELL_DIP};
    const int count = sizeof stops / sizeof *stops;
    int cell_px = 0;

    for (int i = 0; i < count; i++) {
        cell_px = ruler_px(&a->display.ruler, stops[direction > 0 ? i : count - 1 - i]);
        if ((cell_px - a->display.layout.cell_px) * direction > 0) {
            break;
        }
    }
    return cell_px;
}

static void change_zoom(app *a, int direction)
{
    const layout *l = &a->display.layout;
    const scroller *board = layout_scroller(l, a->scene.board_item);
    const point half = {rect_width(l->viewport) / 2, rect_height(l->viewport) / 2};
    const int usual_px = ruler_px(
        &a->display.ruler, app_setting(a, SETTING_MODERN) ? ROOMY_CELL_DIP : DEFAULT_CELL_DIP);
    const int cell_px = direction != 0 ? next_stop(a, direction) : usual_px;

    touch_cancel(a);
    announce(a, SAY(a->language, "Zoom: {0}%", text_int(100 * cell_px / usual_px).text).text);
    if (a->fit->window.fixed || a->scene.kind != SCREEN_GAME) {
        a->fit->passing_zoom_px = direction != 0 ? cell_px : 0;
    } else {
        fit_remember_zoom(a, cell_px);
        a->fit->scrolls_by_choice = a->fit->scrolls_by_choice && direction != 0;
    }
    a->fit->stale = true;
    if (board != NULL) {
        /* A scrolled board zooms about the middle of the view. */
        const point at = board->place.at;
        scrolling_set(a, board,
                      (point){at.x > 0 ? (at.x + half.x) * cell_px / l->cell_px - half.x : 0,
                              at.y > 0 ? (at.y + half.y) * cell_px / l->cell_px - half.y : 0});
    }
}

static bool shows_board(const app *a)
{
    return stack_top(a)->kind->screen != SCREEN_PAGE;
}

const action_handler zoom = {.choose = change_zoom, .enabled = shows_board};
