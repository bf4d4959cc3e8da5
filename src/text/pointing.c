#include "text/pointing.h"

void cell_group_add(cell_group *group, int cell)
{
    if (group->count < MAX_PLACES) {
        group->cells[group->count] = cell;
    }
    group->count++;
}

static phrase places(const narrator *n, const cell_group *g)
{
    const int named = g->count <= MAX_PLACES ? g->count : MAX_PLACES - 2;
    const int width = n->view->size.width;
    phrase list = {""};

    for (int i = 0; i < named; i++) {
        const phrase place =
            SAY(n->language,
                n->pointing == POINT_BY_CONSOLE ? N_("{1},{0}") : N_("row {0}, column {1}"),
                text_int(g->cells[i] / width + 1).text, text_int(g->cells[i] % width + 1).text);
        list = text_pair(n->language, i + 1 == g->count ? N_("{0} and {1}") : N_("{0}; {1}"),
                         list.text, place.text);
    }
    return named == g->count
               ? list
               : SAY(n->language, "{0} and {1} more", list.text, text_int(g->count - named).text);
}

phrase point_at(const narrator *n, const cell_group *group, ms_role role)
{
    static const char *const by_mark[][2] = {
        [MS_ROLE_CLUE] = {N_("the circled {0}"), N_("the circled numbers")},
        [MS_ROLE_SECOND_CLUE] = {N_("the boxed {0}"), N_("the boxed {0}")},
        [MS_ROLE_SHARED] = {N_("the blue dotted cell"), N_("the blue dotted cells")},
        [MS_ROLE_SAFE] = {N_("the green ticked cell"), N_("the green ticked cells")},
        [MS_ROLE_MINE] = {N_("the red crossed cell"), N_("the red crossed cells")},
        [MS_ROLE_SUPPOSED_SAFE] = {N_("the cell with a hollow question mark"),
                                   N_("the cells with hollow question marks")},
        [MS_ROLE_SUPPOSED_MINE] = {N_("the cell with a filled question mark"),
                                   N_("the cells with filled question marks")},
        [MS_ROLE_COUNTED] = {N_("the striped cells"), N_("the striped cells")}};
    static const char *const by_place[][2] = {{N_("the cell at {0}"), N_("the cells at {0}")},
                                              {N_("the {0} at {1}"), N_("the numbers at {0}")}};
    const bool is_clue = role == MS_ROLE_CLUE || role == MS_ROLE_SECOND_CLUE;
    const bool several = group->count != 1;
    const numeral number = text_int(n->view->cells[group->cells[0]]);

    if (n->pointing == POINT_BY_HIGHLIGHT) {
        return SAY(n->language, by_mark[role][several], number.text);
    }
    const phrase where = places(n, group);
    return SAY(n->language, by_place[is_clue][several],
               is_clue && !several ? number.text : where.text, where.text);
}

phrase point_at_outlined(const narrator *n, int cell)
{
    return n->pointing == POINT_BY_HIGHLIGHT
               ? SAY(n->language, "the cell with marked corners")
               : point_at(n, &(cell_group){{cell}, 1}, MS_ROLE_SHARED);
}

phrase say_marked_cell(text_language language, ms_size size, int cell)
{
    return SAY(language, "Marked: row {0}, column {1}.", text_int(cell / size.width + 1).text,
               text_int(cell % size.width + 1).text);
}
