#include "view/items/picture.h"

#include "view/art/cell_art.h"

#include <string.h>

point picture_size(const char *picture, int cell_px)
{
    point size = {0, 0};

    for (const char *row = picture; row != NULL && *row != '\0'; size.y += cell_px) {
        const size_t length = strcspn(row, "/");
        size.x = max_int(size.x, (int)length * cell_px);
        row += length + (row[length] == '/');
    }
    return size;
}

static cell_look look_of(char sign)
{
    cell_look look = {.state = MS_COVERED, .risk_percent = NO_RISK};

    if (sign == 'x' || (sign >= '0' && sign <= '8')) {
        look.state = (uint8_t)(sign == 'x' ? 0 : sign - '0');
    } else if (sign == 'F' || sign == '*' || sign == '!') {
        look.state = sign == 'F' ? MS_FLAG : (sign == '*' ? MS_MINE : MS_EXPLODED);
    } else if (sign == 'S' || sign == 'M') {
        look.highlight = sign == 'S' ? HIGHLIGHT_SAFE : HIGHLIGHT_MINE;
    } else if (sign == 'o') {
        look.highlight = HIGHLIGHT_SHARED;
    }
    return look;
}

void picture_draw(canvas c, point at, const theme *t, const char *picture, int cell_px)
{
    theme on_card = *t;
    point place = at;

    /* Open cells are as light as a card, so here they need a shade of their own. */
    on_card.open = t->flat ? colour_mix(t->card, t->text, 0.06F) : t->open;
    on_card.frame = t->flat ? t->card : t->frame;

    for (const char *sign = picture; *sign != '\0'; sign++) {
        if (*sign != '/' && *sign != ' ') {
            cell_draw(c, rect_sized(place.x, place.y, cell_px, cell_px), &on_card, look_of(*sign),
                      NULL);
        }
        place =
            *sign == '/' ? (point){at.x, place.y + cell_px} : (point){place.x + cell_px, place.y};
    }
}
