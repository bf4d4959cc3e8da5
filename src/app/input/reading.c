#include "app/input/reading.h"

#include "view/speech.h"

#include <string.h>

static int state_of(const scene *s, int cell)
{
    return scene_cell(s, cell).state;
}

bool reading_is_number(const scene *s, int cell)
{
    return state_of(s, cell) > 0 && ms_is_open(state_of(s, cell));
}

bool reading_is_covered(const scene *s, int cell)
{
    return state_of(s, cell) == MS_COVERED || state_of(s, cell) == MS_QUESTION;
}

/* The number less its flags, and the mines that a loss has laid bare. */
static int mines_needed(const scene *s, int cell)
{
    int around[8];
    int needed = state_of(s, cell);

    for (int i = ms_neighbours(scene_size(s), cell, around) - 1; i >= 0; i--) {
        const int state = state_of(s, around[i]);
        needed -= state == MS_FLAG || state == MS_MINE || state == MS_EXPLODED;
    }
    return needed;
}

bool reading_is_unfinished(const scene *s, int cell)
{
    int around[8];

    if (!reading_is_number(s, cell)) {
        return false;
    }
    for (int i = ms_neighbours(scene_size(s), cell, around) - 1; i >= 0; i--) {
        if (reading_is_covered(s, around[i])) {
            return true;
        }
    }
    return mines_needed(s, cell) < 0;
}

static phrase list_add(text_language language, const phrase *list, const char *text)
{
    return text_pair(language, N_("{0}, {1}"), list->text, text);
}

static phrase say_need(const scene *s, text_language language, int cell)
{
    const int needed = mines_needed(s, cell);

    if (!reading_is_unfinished(s, cell)) {
        return text_copy("");
    }
    /* TRANSLATORS: spoken often, so keep it short: how many more mines a number needs. */
    return needed >= 0 ? SAY(language, "Needs {0}.", text_int(needed).text)
                       : SAY(language, "Too many flags.");
}

phrase reading_needs(const scene *s, text_language language, int cell)
{
    static const char *const directions[3][3] = {
        {N_IN("direction", "up left"), N_IN("direction", "up"), N_IN("direction", "up right")},
        {N_IN("direction", "left"), "", N_IN("direction", "right")},
        {N_IN("direction", "down left"), N_IN("direction", "down"),
         N_IN("direction", "down right")}};
    const int width = scene_size(s).width;
    int around[8];
    const int count = ms_neighbours(scene_size(s), cell, around);
    phrase list = text_copy("");

    for (int i = 0; i < count; i++) {
        const char *way =
            directions[around[i] / width - cell / width + 1][around[i] % width - cell % width + 1];
        if (reading_is_covered(s, around[i])) {
            list = list_add(language, &list, TR(language, way));
        }
    }
    return text_sentences(language, say_need(s, language, cell).text,
                          list.text[0] != '\0' ? SAY(language, "Covered: {0}.", list.text).text
                                               : "");
}

static phrase say_cell(const scene *s, text_language language, int cell, bool with_need)
{
    const phrase state = speech_cell_state(s, language, cell);

    if (!with_need || !reading_is_unfinished(s, cell)) {
        return state;
    }
    const int needed = mines_needed(s, cell);
    /* TRANSLATORS: in a list of cells: a number, and how many more mines it needs. */
    return needed >= 0 ? SAY(language, "{0} needs {1}", state.text, text_int(needed).text)
                       : SAY(language, "{0} with too many flags", state.text);
}

/* `count` cells from `first`, `stride` apart. */
static phrase say_cells(const scene *s, text_language language, int first, int stride, int count,
                        bool with_needs)
{
    phrase list = text_copy("");

    for (int i = 0, run = 1; i < count; i += run) {
        const int cell = first + i * stride;
        const phrase words = say_cell(s, language, cell, with_needs);
        for (run = 1; i + run < count; run++) {
            if (strcmp(say_cell(s, language, cell + run * stride, with_needs).text, words.text) !=
                0) {
                break;
            }
        }
        /* "1 3 times" is no shorter than "1, 1, 1", and "1 needs 1 3 times" is a riddle. */
        const bool worded = with_needs && reading_is_unfinished(s, cell);
        run = !worded && run >= (reading_is_number(s, cell) ? 4 : 3) ? run : 1;
        /* TRANSLATORS: a run of like cells, as in "covered 4 times". */
        const phrase many = SAY_COUNT(language, run, "{0} {1} time", "{0} {1} times", words.text,
                                      text_int(run).text);
        list = list_add(language, &list, run > 1 ? many.text : words.text);
    }
    return list;
}

phrase reading_neighbours(const scene *s, text_language language, int cell)
{
    static const struct {
        const char *text;
        point at;
    } sides[] = {{N_("Above: {0}."), {0, -1}},
                 {N_("Left: {0}."), {-1, 0}},
                 {N_("Right: {0}."), {1, 0}},
                 {N_("Below: {0}."), {0, 1}}};
    const ms_size size = scene_size(s);
    phrase all = text_copy("");

    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        const int x = cell % size.width + sides[i].at.x;
        const int middle = ms_cell_at(size, x, cell / size.width + sides[i].at.y);
        const int before = sides[i].at.y != 0 && x > 0;
        const int after = sides[i].at.y != 0 && x < size.width - 1;
        if (middle != MS_NO_CELL) {
            const phrase cells =
                say_cells(s, language, middle - before, 1, before + 1 + after, false);
            all = text_sentences(language, all.text, SAY(language, sides[i].text, cells.text).text);
        }
    }
    return text_sentences(language, all.text, say_need(s, language, cell).text);
}

phrase reading_line(const scene *s, text_language language, int cell, bool column)
{
    static const char *const sentences[2][2] = {
        {N_("Row {0}: {1}."), N_("Row {0}, columns {2} to {3}: {1}.")},
        {N_("Column {0}: {1}."), N_("Column {0}, rows {2} to {3}: {1}.")}};
    const ms_size size = scene_size(s);
    const int place[2] = {cell % size.width, cell / size.width};
    const int length = column ? size.height : size.width;
    const int stride = column ? size.width : 1;
    const int count = min_int(length, MAX_CELLS_READ);
    const int from = clamp_int(place[column] - count / 2, 0, length - count);
    const phrase cells =
        say_cells(s, language, cell + (from - place[column]) * stride, stride, count, true);

    return SAY(language, sentences[column][count < length], text_int(place[!column] + 1).text,
               cells.text, text_int(from + 1).text, text_int(from + count).text);
}
