#include "cli/cli.h"
#include "text/errors.h"

static exit_status run(arguments args)
{
    ms_document document;
    phrase problem;

    if (!parse_arguments(&args, NULL, 0, 2, 2)) {
        return EXIT_WRONG_USAGE;
    }
    if (!ms_format_is_writable(ms_format_of_name(args.words[1]))) {
        complain("%s", explain_not_writable(text_english, args.words[1]).text);
        return EXIT_WRONG_USAGE;
    }
    if (!load_document(args.words[0], &document)) {
        return EXIT_INPUT_FAILED;
    }
    const bool saved = document_save(args.words[1], text_english, &document, &problem) ||
                       complain("cannot convert %s to %s", args.words[0], problem.text);
    ms_document_free(&document);
    return saved ? EXIT_DONE : EXIT_INPUT_FAILED;
}

const command command_convert = {"convert", run, "IN OUT",
                                 "Rewrites a file as .rawvf, .evf, .mbf or .mine."};
