#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The build lists the files of cli/commands in command_list.h. */
#define COMMAND(name) extern const command command_##name;
#include "command_list.h"
#undef COMMAND

static const command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "command_list.h"
#undef COMMAND
};

enum { COMMAND_COUNT = sizeof commands / sizeof(const command *) };

static void print_help(FILE *out)
{
    fputs("Usage: minesweeper-cli COMMAND [ARGUMENTS]\n\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fprintf(out, "  %s %s\n      %s\n", commands[i]->name, commands[i]->usage,
                commands[i]->purpose);
    }
    fputs("  --help, --version\n\n"
          "A SIZE is beginner, intermediate, expert, or like 30x16x99 (width, height, mines).\n"
          "A cell is COLUMN,ROW, counted from 1.\n"
          "A FILE may also be one game of a set, as SET.evfs#2, a board code or a PTTACG link.\n"
          "--encoding NAME, such as gbk or windows-1251, is the code page of players' names in\n"
          "replays that do not state one.\n"
          "Exit status: 0 done, 1 some input failed, 2 wrong usage.\n",
          out);
}

static exit_status dispatch(int count, char **words)
{
    for (int i = 1; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            print_help(stdout);
            return EXIT_DONE;
        }
    }
    if (count < 2) {
        print_help(stderr);
        return EXIT_WRONG_USAGE;
    }
    if (strcmp(words[1], "--version") == 0) {
        puts("minesweeper-cli " MINESWEEPER_VERSION);
        return EXIT_DONE;
    }
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(words[1], commands[i]->name) == 0) {
            const exit_status status = commands[i]->run((arguments){count - 2, words + 2});
            if (status == EXIT_WRONG_USAGE) {
                fprintf(stderr, "Usage: minesweeper-cli %s %s\n", commands[i]->name,
                        commands[i]->usage);
            }
            return status;
        }
    }
    complain("unknown command '%s'; see --help", words[1]);
    return EXIT_WRONG_USAGE;
}

static int run(int count, char **words)
{
    const exit_status status = dispatch(count, words);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output");
        return EXIT_INPUT_FAILED;
    }
    return (int)status;
}

#ifdef _WIN32
#include "os/wide.h"

#include <fcntl.h>
#include <io.h>

int wmain(int count, wchar_t **wide_words);

int wmain(int count, wchar_t **wide_words)
{
    static char error_buffer[BUFSIZ];
    char **words = calloc((size_t)count, 2 * sizeof *words);
    bool converted = words != NULL;

    /* The same bytes on every system. */
    _setmode(_fileno(stdout), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);
    for (int i = 0; i < count && converted; i++) {
        /* Parsing reorders the words, so the second half remembers what to free. */
        words[i] = words[count + i] = narrow_all(wide_words[i]);
        converted = words[i] != NULL;
    }
    const int status = converted ? run(count, words) : EXIT_INPUT_FAILED;
    for (int i = 0; i < count && words != NULL; i++) {
        free(words[count + i]);
    }
    free(words);
    return status;
}

/* The Windows shell leaves wildcards to the program; this has the C runtime expand them. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */
#else
int main(int count, char **words)
{
    return run(count, words);
}
#endif
