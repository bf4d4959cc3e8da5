/* What the console tool's commands share. docs/console-tool.md is their contract. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "formats/bytes.h"
#include "minesweeper/solver.h"
#include "library/file_reader.h"
#include "os/os.h"
#include "text/text_list.h"

typedef enum { EXIT_DONE, EXIT_INPUT_FAILED, EXIT_WRONG_USAGE } exit_status;

/* The words after the command's name. */
typedef struct {
    int count;
    char **words;
} arguments;

typedef struct {
    const char *name;
    const char *value; /* NULL until given */
    bool is_switch;    /* it takes no value, and gets an empty one */
    text_list *all;    /* gets every value, for one that may be repeated; or NULL */
} option;

/* A command is the file cli/commands/NAME.c, which defines `const command command_NAME`. */
typedef struct {
    const char *name;
    exit_status (*run)(arguments args);
    const char *usage;
    const char *purpose;
} command;

/* The parsers print their own complaint and return false. An option that was not given leaves
 * the result as it is. */

/* Takes the options out of `args`, and checks how many other words there are. It knows
 * --encoding itself. */
bool parse_arguments(arguments *args, option *options, int option_count, int fewest, int most);
bool parse_size(const char *text, ms_size *size);
bool parse_cell(const option *o, ms_size size, int *cell);
bool parse_number(const option *o, uint64_t least, uint64_t most, uint64_t *value);

/* `choices` is like "safe|opening"; the result is an index into it. */
bool parse_choice(const option *o, const char *choices, int *index);

/* Always returns false. */
PRINTF_LIKE(1) bool complain(const char *format, ...);

/* Reading, in reading.c. A word names a file, or one game of a set as SET.evfs#N, or is itself a
 * code or a link. Each of these complains of what it cannot read, and tells of a name whose
 * code page was assumed. */

/* By its looks, and never if a file has that name. */
bool is_link_or_code(const char *word);

/* Takes the value of --encoding, for all later reading. */
bool choose_encoding(const char *name);

/* The player's files, read in that code page. */
file_place console_place(void);

/* Once for each name. `code_page` is as ms_document has it. */
void tell_of_code_page(const char *file_name, const char *player, int code_page);

/* Refuses a set of several games, and leaves the file's bytes in `file`. After true, free the
 * document. */
bool load_document_by(file_reader *file, const char *word, ms_document *document);

/* Calls `use` on each file, even after one has failed. The first takes each game of a set, and the
 * second refuses a set of several. */
typedef exit_status (*document_user)(const char *name, const ms_document *document, void *context);
exit_status for_each_document(arguments files, document_user use, void *context);
exit_status for_each_single_document(arguments files, document_user use, void *context);

/* The whole of a command that takes `FILE...` and prints a row for each game. */
typedef ms_status (*row_printer)(const char *name, const ms_document *document);
exit_status print_table_of_files(arguments args, const char *header, row_printer print_row);

/* Calls `use` on each one's position, and complains of the status that `use` returns. Only the
 * second takes a set of several games. */
typedef ms_status (*position_user)(ms_solver *solver, const ms_view *view, ms_odds *odds);
exit_status for_each_position(arguments files, position_user use);
exit_status for_each_position_of_sets(arguments files, position_user use);

/* Complains unless the status is MS_OK. */
exit_status report_status(const char *subject, ms_status status);

/* As printf. Names and sentences need it, since a Windows console shows only printf's ASCII
 * rightly. */
PRINTF_LIKE(1) void print_text(const char *format, ...);

/* Prints users' text, such as a file's or player's name, as one cell of a table: each tab, line
 * break or other control character becomes a space. */
void print_text_cell(const char *text);

void print_cell(ms_size size, int cell);

/* As `play` reads it, such as "chord 3,4". */
void print_move(ms_size size, ms_move move);

void print_layout(const ms_layout *layout);

/* On a terminal only, and not for quick work. Clears itself when `done` reaches `total`. */
void show_progress(uint64_t done, uint64_t total);

#endif
