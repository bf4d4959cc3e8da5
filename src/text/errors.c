#include "text/errors.h"

/* {0} is what was found, and {1} what was expected. */
static const char *const causes[] = {
    [MS_NO_MEMORY] = N_("There is not enough memory."),
    [MS_CANCELLED] = N_("The work was cancelled."),
    [MS_OVER_BUDGET] = N_("The position is too tangled to work out."),
    [MS_OFF_BOARD] = N_("The cell is off the board."),
    [MS_BAD_SIZE] = N_("The width and height must be from 1 to 255."),
    [MS_TOO_MANY_MINES] = N_("The mines must leave at least one safe cell."),
    [MS_NOT_DEALT] = N_("The mines have not been laid yet."),
    [MS_IMPOSSIBLE] = N_("This position is impossible: the numbers do not fit the mine total."),
    [MS_NO_SUCH_BOARD] = N_("No board of this size and logic was found that needs no guess."),
    [MS_NOTHING_LEFT] = N_("Every safe cell is already open."),
    [MS_UNKNOWN_FORMAT] = N_("This is not a board, position or replay in a known format."),
    [MS_EMPTY_FILE] = N_("It is empty."),
    [MS_FILE_TOO_LARGE] = N_("It is larger than the limit of 64 MB."),
    [MS_TOO_MANY_EVENTS] = N_("It has more than the limit of 5 million events."),
    [MS_TRUNCATED] = N_("It ends too soon, so part of it is missing."),
    [MS_DAMAGED] = N_("It is damaged: its parts do not agree."),
    [MS_NEWER_VERSION] = N_("It is in a version of the format that this program does not know."),
    [MS_UNSUPPORTED_MODE] =
        N_("It was played in a mode with other rules (marathon, cheat or cascading)."),
    [MS_BAD_MINE] = N_("Mine {0} is off the board or listed twice."),
    [MS_WRONG_MINE_COUNT] = N_("The board has {0} mines, but the header says {1}."),
    [MS_BAD_EVENT] = N_("A mouse event is incomplete or of an unknown kind."),
    [MS_BAD_NUMBER] = N_("The value must be a whole number in range."),
    [MS_NO_SIZE] = N_("The size is missing: a line such as 30x16x99, or Width and Height."),
    [MS_BAD_ROW_LENGTH] = N_("The row has {0} cells, but the board is {1} wide."),
    [MS_BAD_CELL] = N_("The character in column {0} is not a cell."),
    [MS_MISSING_ROWS] = N_("The board ends after {0} of its {1} rows."),
    [MS_EXTRA_ROWS] = N_("The board has more than the {1} rows that the header gives."),
    [MS_NO_CODE] = N_("It holds no board code."),
    [MS_NO_MOVES] = N_("It has no game in which a cell was opened."),
    [MS_NO_LAYOUT] = N_("It is a position whose mines are unknown."),
    [MS_TOO_LONG] = N_("The game is longer than the 4 hours 39 minutes that EVF can hold."),
    [MS_MISSING] = N_("It is missing."),
    [MS_UNREADABLE] = N_("It cannot be read just now."),
    [MS_PICK_A_GAME] = N_("It is a set of games. To pick one, end its name with #1 to #{0}."),
    [MS_PRACTICE_SET] =
        N_("It is a practice set, or its board changes in play. Only single games can be read."),
    [MS_NOT_TEXT] = N_("It is not text that can be read. Save it as UTF-8."),
    [MS_BAD_PTTACG_SIZE] = N_("A PTTACG string or link needs a width and height from 1 to 100."),
    [MS_BAD_PTTACG_MINES] = N_("The mines after m= are mistyped, or do not fit the size after b=."),
};

static phrase explain_cause(text_language language, const ms_error *error)
{
    const bool known =
        error->status < sizeof causes / sizeof *causes && causes[error->status] != NULL;
    const char *cause = known ? causes[error->status] : "";

    if (error->header[0] != '\0') {
        /* TRANSLATORS: {0} is a line of the file, such as "Lives: 3". */
        return SAY(language, "It was played in a mode with other rules ({0}).", error->header);
    }
    return SAY(language, cause, text_int(error->found).text, text_int(error->expected).text);
}

phrase explain_status(text_language language, ms_status status)
{
    return explain_cause(language, &(ms_error){.status = status});
}

phrase explain_file_error(text_language language, const char *file_name, const ms_error *error)
{
    const phrase cause = explain_cause(language, error);

    if (error->line > 0) {
        return SAY(language, "{0}, line {1}: {2}", file_name, text_int(error->line).text,
                   cause.text);
    }
    return explain_in_file(language, file_name, cause.text);
}

phrase explain_in_file(text_language language, const char *file_name, const char *cause)
{
    /* TRANSLATORS: a file's name, and what is wrong with it. */
    return SAY(language, "{0}: {1}", file_name, cause);
}

phrase explain_not_writable(text_language language, const char *file_name)
{
    return explain_in_file(language, file_name,
                           TR(language, "The name must end in .rawvf, .evf, .mbf or .mine."));
}
