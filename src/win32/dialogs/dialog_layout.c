#include "win32/dialogs/dialog_layout.h"

#include "os/wide.h"
#include "win32/system/gdi.h"
#include "win32/system/preferences.h"

#include <commctrl.h>
#include <string.h>

/* In dips. */
enum { TYPE = 12, MARGIN = 12, GAP = 8, BUTTON = 80, FIELD = 60, ICON = 32, LIST = 120 };
enum { TEXT = 280, COLUMN_PADDING = 18, SORT_ARROW = 22, WIDEST_COLUMN = 260 };
enum { MEASURED_ROWS = 30, MAX_COLUMNS = 16, DROPPED_LINES = 16 };

/* The parts' sizes and rows. */
typedef struct {
    int count;
    point sizes[MAX_PARTS];
    int rows[MAX_PARTS];
    int columns[MAX_COLUMNS]; /* the widths that the list's need */
    point client;             /* the least that holds them */
} arrangement;

static int px(const dialog *d, int dip)
{
    return dip_to_px(dip, d->text_dpi);
}

void dialog_layout_set_dpi(dialog *d, int dpi)
{
    HFONT old = d->font;

    d->dpi = dpi;
    d->text_dpi = dpi * preferences_text_percent() / 100;
    d->font = gdi_create_font(d->language, px(d, TYPE), false);
    for (int i = 0; i < d->part_count; i++) {
        SendMessageW(d->controls[i], WM_SETFONT, (WPARAM)d->font, FALSE);
    }
    if (old != NULL) {
        DeleteObject(old);
    }
}

static point measure(const dialog *d, const wchar_t *text, int width, UINT format)
{
    HDC dc = GetDC(d->window);
    HGDIOBJ old = SelectObject(dc, d->font);
    RECT box = {0, 0, width, 0};

    DrawTextW(dc, text[0] != L'\0' ? text : L" ", -1, &box,
              DT_CALCRECT | format | (width > 0 ? DT_WORDBREAK | DT_EDITCONTROL : DT_SINGLELINE));
    SelectObject(dc, old);
    ReleaseDC(d->window, dc);
    return (point){box.right, box.bottom};
}

int dialog_layout_text_width(const dialog *d, const char *text)
{
    return measure(d, widen(text).text, 0, DT_NOPREFIX).x;
}

/* Only the longest text is measured: doing all would take longer than reading 100,000 games. */
int dialog_layout_column_width(dialog *d, int column, int also_row)
{
    const int rows = min_int(MEASURED_ROWS, (int)SendMessageW(d->list, LVM_GETITEMCOUNT, 0, 0));
    phrase longest = also_row >= 0 ? d->plan->cell_text(d, also_row, column) : text_copy("");

    for (int row = 0; row < rows; row++) {
        const phrase cell = d->plan->cell_text(d, row, column);
        if (strlen(cell.text) > strlen(longest.text)) {
            longest = cell;
        }
    }
    return min_int(dialog_layout_text_width(d, longest.text), px(d, WIDEST_COLUMN)) +
           px(d, COLUMN_PADDING);
}

/* Returns the width of them all. */
static int measure_columns(dialog *d, int widths[MAX_COLUMNS])
{
    int total = 0;

    for (int c = 0; c < MAX_COLUMNS && d->plan->columns[c].title != NULL; c++) {
        const int title = dialog_layout_text_width(d, TR(d->language, d->plan->columns[c].title));
        widths[c] = max_int(title + px(d, SORT_ARROW) + px(d, COLUMN_PADDING),
                            dialog_layout_column_width(d, c, -1));
        total += widths[c];
    }
    return total;
}

static int scroll_bar_px(const dialog *d)
{
    return GetSystemMetricsForDpi(SM_CXVSCROLL, (UINT)d->dpi);
}

static void size_columns(dialog *d, const int widths[MAX_COLUMNS])
{
    int spare = rect_width(gdi_client_box(d->list));

    for (int c = 0; c < MAX_COLUMNS; c++) {
        spare -= widths[c];
    }
    for (int c = 0; c < MAX_COLUMNS && d->plan->columns[c].title != NULL; c++) {
        SendMessageW(d->list, LVM_SETCOLUMNWIDTH, (WPARAM)c,
                     widths[c] + (d->plan->columns[c].stretches ? max_int(0, spare) : 0));
    }
}

static point text_size(const dialog *d, int index, int widest)
{
    const dialog_part *part = &d->plan->parts[index];
    const UINT format = part->kind == PART_NOTE || part->kind == PART_TEXT ? DT_NOPREFIX : 0;
    wide_phrase text = widen("");

    if (part->kind != PART_EDIT && part->kind != PART_COMBO) {
        GetWindowTextW(d->controls[index], text.text, ARRAYSIZE(text.text));
    }
    const int wrap = part->kind == PART_TEXT ? px(d, max_int(part->width_dip, TEXT)) : widest;
    point size = measure(d, text.text, min_int(wrap, widest), format);
    size.x = max_int(size.x, px(d, d->reserved_dip[index]));
    return size;
}

static point part_size(dialog *d, int index, int widest, int columns[MAX_COLUMNS])
{
    const dialog_part *part = &d->plan->parts[index];
    point size = part->kind != PART_SPACE ? text_size(d, index, widest) : (point){0, 0};

    if (part->kind == PART_BUTTON) {
        size = (point){max_int(size.x + px(d, 2 * MARGIN), px(d, BUTTON)), size.y + px(d, 10)};
    } else if (part->kind == PART_EDIT) {
        size = (point){px(d, FIELD), size.y + px(d, 5)};
    } else if (part->kind == PART_COMBO) {
        size = (point){size.x + scroll_bar_px(d) + px(d, MARGIN),
                       rect_height(gdi_window_box(d->controls[index]))};
    } else if (part->kind == PART_CHECK) {
        size = (point){size.x + px(d, 22), size.y + px(d, 2)};
    } else if (part->kind == PART_ICON) {
        size = (point){px(d, ICON), px(d, ICON)};
    } else if (part->kind == PART_LIST) {
        size = (point){measure_columns(d, columns) + scroll_bar_px(d) + px(d, 4), px(d, LIST)};
    }
    return (point){min_int(max_int(size.x, px(d, part->width_dip)), widest),
                   max_int(size.y, part->kind == PART_LIST ? 0 : px(d, part->height_dip))};
}

static bool leads_field(const dialog_part *part, int index)
{
    return part->kind == PART_LABEL && (index == 0 || part->starts_row) && !part[1].starts_row &&
           part[1].kind != PART_END;
}

static bool stretches(const dialog_part *part)
{
    return part->kind == PART_NOTE || part->kind == PART_TEXT || part->kind >= PART_SPACE ||
           part->kind == PART_LIST ||
           ((part->kind == PART_EDIT || part->kind == PART_COMBO) && part->width_dip == 0);
}

static point frame_size(const dialog *d)
{
    RECT box = {0};

    AdjustWindowRectExForDpi(&box, (DWORD)GetWindowLongW(d->window, GWL_STYLE), FALSE,
                             (DWORD)GetWindowLongW(d->window, GWL_EXSTYLE), (UINT)d->dpi);
    return rect_size(from_win_rect(box));
}

static rect work_area(const dialog *d)
{
    return gdi_work_area(d->laid_out ? d->window : GetWindow(d->window, GW_OWNER));
}

/* Returns the index after the row that starts at `first`. */
static int measure_row(const dialog *d, const arrangement *a, int first, point *size)
{
    int end = first;

    *size = (point){-px(d, GAP), 0};
    for (; end < a->count && a->rows[end] == a->rows[first]; end++) {
        *size = (point){size->x + px(d, GAP) + a->sizes[end].x, max_int(size->y, a->sizes[end].y)};
    }
    return end;
}

/* A label stays close to what is under it, and the last row's buttons stand apart. */
static int gap_above(const dialog *d, const arrangement *a, int first)
{
    if (first == 0) {
        return 0;
    }
    if (d->plan->parts[first - 1].kind == PART_LABEL) {
        return px(d, GAP / 2);
    }
    return px(d, a->rows[first] == a->rows[a->count - 1] ? MARGIN : GAP);
}

static arrangement arrange(dialog *d)
{
    const dialog_part *parts = d->plan->parts;
    const int widest = rect_width(work_area(d)) - frame_size(d).x - 2 * px(d, MARGIN);
    arrangement a = {.count = d->part_count};
    int label_width = 0;
    point row;

    for (int i = 0; i < a.count; i++) {
        a.sizes[i] = part_size(d, i, widest, a.columns);
        label_width = max_int(label_width, leads_field(&parts[i], i) ? a.sizes[i].x : 0);
    }
    for (int i = 0, x = 0; i < a.count; i++) {
        a.sizes[i].x = leads_field(&parts[i], i) ? label_width : a.sizes[i].x;
        const bool breaks = i > 0 && (parts[i].starts_row || x + a.sizes[i].x > widest);
        a.rows[i] = (i > 0 ? a.rows[i - 1] : 0) + breaks;
        x = (breaks ? 0 : x) + a.sizes[i].x + px(d, GAP);
    }
    for (int first = 0; first < a.count;) {
        a.client.y += gap_above(d, &a, first);
        first = measure_row(d, &a, first, &row);
        a.client = (point){max_int(a.client.x, row.x), a.client.y + row.y};
    }
    a.client = (point){a.client.x + 2 * px(d, MARGIN), a.client.y + 2 * px(d, MARGIN)};
    return a;
}

static void place_row(dialog *d, const arrangement *a, int first, int end, rect box, int spare)
{
    const dialog_part *parts = d->plan->parts;
    int sharers = 0;

    for (int i = first; i < end; i++) {
        sharers += stretches(&parts[i]);
    }
    for (int i = first, x = box.left; i < end; i++) {
        const int share = stretches(&parts[i]) ? spare / sharers-- : 0;
        const int height = parts[i].kind == PART_LIST ? rect_height(box) : a->sizes[i].y;
        const int top = box.top + (parts[i].kind == PART_ICON ? 0 : rect_height(box) - height) / 2;
        /* A combo's height is that of its dropped list. */
        gdi_move(d->controls[i],
                 rect_sized(x, top, a->sizes[i].x + share,
                            height * (parts[i].kind == PART_COMBO ? DROPPED_LINES : 1)));
        spare -= share;
        x += a->sizes[i].x + share + px(d, GAP);
    }
}

static void place_parts(dialog *d, const arrangement *a)
{
    const point client = rect_size(gdi_client_box(d->window));
    const int width = client.x - 2 * px(d, MARGIN);
    int top = px(d, MARGIN);
    point row;

    for (int first = 0, end = 0; first < a->count; first = end) {
        end = measure_row(d, a, first, &row);
        top += gap_above(d, a, first);
        for (int i = first; i < end; i++) {
            row.y += d->plan->parts[i].kind == PART_LIST ? client.y - a->client.y : 0;
        }
        place_row(d, a, first, end, rect_sized(px(d, MARGIN), top, width, row.y), width - row.x);
        top += row.y;
    }
    if (d->list != NULL) {
        size_columns(d, a->columns);
    }
    RedrawWindow(d->window, NULL, NULL, RDW_INVALIDATE | RDW_ERASE | RDW_ALLCHILDREN);
}

static point least_size(const dialog *d, const arrangement *a)
{
    const point frame = frame_size(d);

    return (point){a->client.x + frame.x, a->client.y + frame.y};
}

/* As near to `wanted` as the parts and the screen allow. */
static void place_dialog(dialog *d, const arrangement *a, rect wanted)
{
    const rect work = work_area(d);
    const point least = least_size(d, a);
    const int width = min_int(max_int(rect_width(wanted), least.x), rect_width(work));
    const int height = min_int(max_int(rect_height(wanted), least.y), rect_height(work));

    d->laid_out = false;
    gdi_move(d->window,
             rect_sized(clamp_int(wanted.left, work.left, work.right - width),
                        clamp_int(wanted.top, work.top, work.bottom - height), width, height));
    d->laid_out = true;
    place_parts(d, a);
}

void dialog_layout_open(dialog *d)
{
    const arrangement a = arrange(d);
    point size = least_size(d, &a);

    for (int i = 0; i < d->part_count; i++) {
        if (d->plan->parts[i].kind == PART_LIST) {
            size.y += px(d, max_int(0, d->plan->parts[i].height_dip - LIST));
        }
    }
    place_dialog(d, &a,
                 rect_centred(gdi_window_box(GetWindow(d->window, GW_OWNER)), size.x, size.y));
    if (d->list != NULL) {
        SendMessageW(d->list, LVM_ENSUREVISIBLE,
                     (WPARAM)SendMessageW(d->list, LVM_GETNEXTITEM, (WPARAM)-1, LVNI_SELECTED), 0);
    }
}

void dialog_layout_grow(dialog *d)
{
    if (!d->laid_out) {
        return;
    }
    const arrangement a = arrange(d);
    const rect now = gdi_window_box(d->window);
    const point least = least_size(d, &a);
    if (least.x > rect_width(now) || least.y > rect_height(now)) {
        place_dialog(d, &a, now);
    } else {
        place_parts(d, &a);
    }
}

bool dialog_layout_handle(dialog *d, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (!d->laid_out) {
        return false;
    }
    if (message == WM_SIZE) {
        const arrangement a = arrange(d);
        place_parts(d, &a);
    } else if (message == WM_GETMINMAXINFO) {
        const arrangement a = arrange(d);
        const point least = least_size(d, &a);
        ((MINMAXINFO *)lparam)->ptMinTrackSize =
            (POINT){least.x, min_int(least.y, rect_height(work_area(d)))};
    } else if (message == WM_DPICHANGED) {
        const rect suggested = from_win_rect(*(const RECT *)lparam);
        dialog_layout_set_dpi(d, LOWORD(wparam));
        const arrangement a = arrange(d);
        const point least = least_size(d, &a);
        gdi_move(d->window,
                 rect_sized(suggested.left, suggested.top, max_int(least.x, rect_width(suggested)),
                            max_int(least.y, rect_height(suggested))));
        place_parts(d, &a);
    } else {
        return false;
    }
    return true;
}
