#include "ui/paint.h"

#include "ui/watching.h"
#include "ui/wording.h"

static void paint_display(const game_ui *ui, canvas c, int value, bool on_right)
{
    const layout *l = &ui->layout;
    const int gap = l->face.top - l->header.top;
    const int room = l->face.left - l->header.left - 2 * gap;
    int height = rect_height(l->face) - gap / 2;

    /* A long number shrinks rather than run into the face. */
    height = min_int(height, height * room / max_int(1, display_width(value, height)));
    const int width = display_width(value, height);
    const int left =
        on_right ? l->header.right - gap - gap / 4 - width : l->header.left + gap + gap / 4;
    if (height > 0) {
        display_draw(
            c,
            rect_sized(left, l->header.top + (rect_height(l->header) - height) / 2, width, height),
            &ui->theme, value);
    }
}

static void paint_frame(const game_ui *ui, canvas c, const drawn_state *now)
{
    const layout *l = &ui->layout;
    const theme *t = &ui->theme;
    const int bevel = t->plain ? 1 : l->bevel_px;

    canvas_fill(c, c.area, t->panel);
    canvas_fill(c, l->frame, t->frame);
    canvas_bevel(c, l->frame, bevel, t->frame_light, t->frame_shadow);
    canvas_bevel(c, rect_inset(l->header, -bevel), bevel, t->frame_shadow, t->frame_light);
    canvas_bevel(c, rect_inset(l->viewport, -bevel), bevel, t->frame_shadow, t->frame_light);
    paint_display(ui, c, now->mines_left, false);
    paint_display(ui, c, now->seconds, true);
    face_draw(c, l->face, t, now->mood, now->pushed == COMMAND_NEW);
}

static void paint_board(game_ui *ui, canvas c, const drawn_state *now)
{
    const layout *l = &ui->layout;

    if (rect_is_empty(c.area)) {
        return;
    }
    if (now->paused) {
        canvas_fill(c, c.area, ui->theme.covered);
        return;
    }
    const int first = layout_cell_at(l, (point){c.area.left, c.area.top});
    const int last = layout_cell_at(l, (point){c.area.right - 1, c.area.bottom - 1});
    for (int row = first / l->size.width; row <= last / l->size.width; row++) {
        for (int column = first % l->size.width; column <= last % l->size.width; column++) {
            const int cell = row * l->size.width + column;
            cell_draw(c, layout_cell(l, cell), &ui->theme, scene_cell(ui, now, cell), &ui->sprites);
        }
    }
    if (!rect_is_empty(now->pointer)) {
        pointer_draw(c, now->pointer);
    }
}

static void paint_seek_bar(const game_ui *ui, canvas c, const drawn_state *now)
{
    const theme *t = &ui->theme;
    const rect bar = ui->layout.seek_bar;
    const pen p = pen_in(canvas_clip(c, bar), (rect){0, bar.top, bar.right, bar.bottom});
    const vec start = {(float)watching_seek_x(ui, 0) / p.scale, 68};
    const vec knob = {(float)now->seek_x / p.scale, start.y};
    const vec end = {(float)(bar.right + bar.left) / p.scale - start.x, start.y};

    pen_line(p, start, end, t->plain ? 4 : 15, t->plain ? t->text : t->grid);
    pen_line(p, start, knob, 15, t->digits[0]);
    pen_disc(p, knob, 22, t->digits[0]);
    for (int i = 0; i < ui->viewer->review.count; i++) {
        const ms_finding *finding = &ui->viewer->review.findings[i];
        finding_draw(p.canvas, watching_finding_box(ui, finding), t, finding->verdict.kind);
    }
}

typedef struct {
    const game_ui *ui;
    rect area;
    label_drawer draw;
    void *context;
} labeller;

static void put(const labeller *to, rect box, label_style style, const char *text)
{
    if (text[0] != '\0' && rect_meets(box, to->area)) {
        to->draw(to->context, &(label){box, style, to->ui->theme.text, text, text});
    }
}

static void put_labels(const labeller *to, const button *buttons, int button_count)
{
    const game_ui *ui = to->ui;
    const layout *l = &ui->layout;
    rect title = l->panel_title;

    for (int i = 1; i < button_count; i++) {
        if (buttons[i].text_id != 0) {
            put(to, buttons[i].box, LABEL_CENTRED,
                OLD_SAY(ui->language, buttons[i].text_id,
                    ui->viewer != NULL ? viewer_speed_name(ui->viewer) : "")
                    .text);
        }
        title.right = rect_meets(title, buttons[i].box) ? buttons[i].box.left : title.right;
    }
    if (rect_meets(l->status, to->area)) {
        const rect name = scene_name_box(ui);
        const bool over = ui_is_over(ui);
        to->draw(to->context,
                 &(label){l->status_line, LABEL_LINE, over ? ui->theme.text : ui->theme.faint_text,
                          wording_status(ui, false).text, wording_status(ui, true).text});
        put(to, ui->naming ? (rect){l->message.left, name.top, name.left, name.bottom} : l->message,
            ui->naming ? LABEL_LINE : LABEL_WRAPPED, wording_message(ui, POINT_BY_HIGHLIGHT).text);
    }
    if (rect_meets(l->panel, to->area)) {
        put(to, title, LABEL_TITLE, wording_panel_title(ui).text);
        put(to, l->panel_text, LABEL_WRAPPED, wording_panel(ui, POINT_BY_HIGHLIGHT).text);
    }
    if (ui_is_paused(ui)) {
        put(to, l->viewport, LABEL_CENTRED, OLD_GET(ui->language, TXT_BOARD_PAUSED));
    }
}

void ui_paint(game_ui *ui, canvas c, label_drawer draw_label, void *context)
{
    const layout *l = &ui->layout;
    const drawn_state now = scene_capture(ui);
    const canvas board = canvas_clip(c, l->viewport);
    button buttons[MAX_BUTTONS];
    const int button_count = scene_buttons(ui, buttons);

    if (rect_width(board.area) != rect_width(c.area) ||
        rect_height(board.area) != rect_height(c.area)) {
        paint_frame(ui, c, &now);
    }
    paint_board(ui, board, &now);
    if (ui->viewer != NULL) {
        paint_seek_bar(ui, c, &now);
    }
    if (!rect_is_empty(l->panel)) {
        const int divider_x = l->panel.left > 0 ? l->panel.left : l->panel.right - 1;
        const rect rule = l->panel.top == 0 ? rect_sized(divider_x, 0, 1, l->panel.bottom)
                                            : rect_sized(0, l->panel.top, l->panel.right, 1);
        canvas_fill(c, rule, ui->theme.plain ? ui->theme.text : ui->theme.grid);
    }
    for (int i = 1; i < button_count; i++) {
        button_draw(c, buttons[i].box, &ui->theme, buttons[i].icon,
                    now.pushed == buttons[i].command);
    }
    put_labels(&(labeller){ui, c.area, draw_label, context}, buttons, button_count);
}
