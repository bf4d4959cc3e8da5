/* The files, sets and links that commands are given. */
#include "cli/cli.h"
#include "formats/code_page.h"
#include "formats/hash.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "library/id_map.h"
#include "os/files.h"
#include "text/explain.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int chosen_code_page;

bool choose_encoding(const char *name)
{
    char decoded[8] = "";

    chosen_code_page = code_page_of_name(name);
    /* One that does not hold ASCII as it is cannot be any of these formats'. */
    return chosen_code_page == MS_CODE_PAGE_UTF8 ||
           (chosen_code_page != 0 &&
            os_decode(chosen_code_page, name_bytes("a"), decoded, sizeof decoded) &&
            strcmp(decoded, "a") == 0) ||
           complain("--encoding takes a code page such as windows-1252, windows-1251, gbk, "
                    "shift_jis, utf-8 or 950, not '%s'",
                    name);
}

file_place console_place(void)
{
    file_place place = {&player_folders, text_english, .options = os_read_options()};

    place.options.chosen_code_page = chosen_code_page;
    return place;
}

void tell_of_code_page(const char *file_name, const char *player, int code_page)
{
    static id_map told;
    const uint64_t key = hash_id(name_bytes(player));
    const bool unreadable = strstr(player, NAME_UNREADABLE) != NULL;

    if (code_page == 0 || (chosen_code_page != 0 && !unreadable) || id_map_get(&told, key) >= 0) {
        return;
    }
    (void)id_map_put(&told, key, 0);
    if (unreadable) {
        complain("%s: the name '%s' is not valid %s%s; give its code page with --encoding",
                 file_name, player, code_page_name(code_page).text,
                 chosen_code_page != 0 ? "" : ", which was assumed");
    } else {
        complain("%s: assumed %s for the name '%s'; if it looks wrong, give its code page with "
                 "--encoding",
                 file_name, code_page_name(code_page).text, player);
    }
}

bool is_link_or_code(const char *word)
{
    ms_bytes rest = name_bytes(word);
    const bool is_code =
        (scan_word(&rest, "ms1-") || scan_word(&rest, "msc1-")) && strchr(word, '.') == NULL;

    return (is_code || strchr(word, '=') != NULL) && ms_format_of_name(word) == MS_FORMAT_UNKNOWN &&
           *file_game_suffix(word) == '\0' && files_probe(word) != OS_OK;
}

bool load_document_by(file_reader *file, const char *word, ms_document *document)
{
    const file_place place = console_place();
    ms_error error;
    phrase problem;

    if (is_link_or_code(word) && ms_document_read(name_bytes(word), MS_FORMAT_UNKNOWN, NULL,
                                                  document, &error) != MS_UNKNOWN_FORMAT) {
        file_reader_free(file);
        return report_status(word, error.status) == EXIT_DONE;
    }
    if (!file_reader_load(file, &place, word, document, &problem)) {
        return complain("%s", problem.text);
    }
    tell_of_code_page(word, document->replay.player, document->name_code_page);
    return true;
}

static exit_status use_each(arguments files, bool opens_sets, document_user use, void *context)
{
    const file_place place = console_place();
    file_reader file = {0};
    bool all_done = true;

    for (char **word = files.words; word < files.words + files.count; word++) {
        text_list names = {0};
        if (opens_sets ? !file_reader_list(&file, &place, *word, &names)
                       : !text_list_add(&names, *word)) {
            all_done &= report_status(*word, MS_NO_MEMORY) == EXIT_DONE;
        }
        for (int i = 0; i < names.count; i++) {
            const char *name = text_list_at(&names, i);
            ms_document document = {0};
            all_done &= load_document_by(&file, name, &document) &&
                        use(name, &document, context) == EXIT_DONE;
            ms_document_free(&document);
        }
        text_list_free(&names);
    }
    file_reader_free(&file);
    return all_done ? EXIT_DONE : EXIT_INPUT_FAILED;
}

exit_status for_each_document(arguments files, document_user use, void *context)
{
    return use_each(files, true, use, context);
}

exit_status for_each_single_document(arguments files, document_user use, void *context)
{
    return use_each(files, false, use, context);
}

static exit_status use_row(const char *name, const ms_document *document, void *print_row)
{
    return report_status(name, (*(row_printer *)print_row)(name, document));
}

exit_status print_table_of_files(arguments args, const char *header, row_printer print_row)
{
    if (!parse_arguments(&args, NULL, 0, 1, INT_MAX)) {
        return EXIT_WRONG_USAGE;
    }
    puts(header);
    return for_each_document(args, use_row, &print_row);
}

typedef struct {
    ms_solver *solver;
    position_user use;
} position_work;

static exit_status use_position(const char *name, const ms_document *document, void *context)
{
    const position_work *work = context;
    ms_view view = {0};
    ms_odds odds = {
        .risk = malloc((size_t)ms_cell_count(document->replay.layout.size) * sizeof(double))};
    ms_status status = work->solver != NULL && odds.risk != NULL
                           ? ms_document_position(document, &view)
                           : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = work->use(work->solver, &view, &odds);
    }
    if (status != MS_OK) {
        const narrator n = {text_english, POINT_BY_CONSOLE, &view};
        complain("%s: %s", name, explain_solver_failure(&n, status, odds.conflict).text);
    }
    free(odds.risk);
    ms_view_free(&view);
    return status == MS_OK ? EXIT_DONE : EXIT_INPUT_FAILED;
}

static exit_status use_positions(arguments files, bool opens_sets, position_user use)
{
    position_work work = {ms_solver_create(NULL), use};
    const exit_status status = use_each(files, opens_sets, use_position, &work);

    ms_solver_destroy(work.solver);
    return status;
}

exit_status for_each_position(arguments files, position_user use)
{
    return use_positions(files, false, use);
}

exit_status for_each_position_of_sets(arguments files, position_user use)
{
    return use_positions(files, true, use);
}
