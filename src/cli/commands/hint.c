#include "cli/cli.h"
#include "text/explain.h"
#include "text/explain_clicks.h"

#include <stdio.h>

static void print_cells(const char *label, ms_size size, const int *cells, int count)
{
    printf("%s:", label);
    for (int i = 0; i < count; i++) {
        putchar(' ');
        print_cell(size, cells[i]);
    }
    putchar('\n');
}

static ms_status print_hint(ms_solver *solver, const ms_view *view, ms_odds *odds)
{
    const narrator n = {text_english, POINT_BY_CONSOLE, view};
    ms_hint hint;
    const ms_status status = ms_hint_find(solver, view, MS_NO_CELL, &hint);

    if (status != MS_OK) {
        /* Solving finds the number to blame. */
        return status == MS_IMPOSSIBLE ? ms_solve(solver, view, odds) : status;
    }
    const ms_proof *proof = &hint.proof;
    const bool certain = hint.kind != MS_HINT_GUESS;
    print_cells("open", view->size, certain ? &proof->cell : &hint.guess.cell, 1);
    printf("certain: %s\nsafety: %.6f\n", certain ? "yes" : "no", certain ? 1 : hint.guess.safety);
    print_cells("clues", view->size, proof->clues, proof->clue_count);
    print_cells("known-mines", view->size, proof->known_mines, proof->known_mine_count);
    printf("uses-total: %s\nwhy:", proof->uses_total ? "yes" : "no");
    if (hint.kind != MS_HINT_SAFE) {
        print_text(" %s", explain_outlook(text_english, &hint).text);
    }
    for (int i = 0; i < explain_hint_step_count(&hint); i++) {
        print_text(" %s", explain_hint_step(&n, &hint, i).text);
    }
    putchar('\n');
    ms_proof_free(&hint.proof);
    return MS_OK;
}

static ms_status print_efficient_hint(ms_solver *solver, const ms_view *view, ms_odds *odds)
{
    const narrator n = {text_english, POINT_BY_CONSOLE, view};
    ms_efficient_hint hint;
    const ms_status status = ms_efficient_hint_find(solver, view, &hint);

    if (status != MS_OK) {
        return status == MS_IMPOSSIBLE ? ms_solve(solver, view, odds) : status;
    }
    fputs("move: ", stdout);
    print_move(view->size, hint.move);
    print_text("\ncertain: %s\nwhy: %s\n", hint.kind != MS_EFFICIENT_GUESS ? "yes" : "no",
               explain_efficient_hint(&n, &hint).text);
    return MS_OK;
}

static exit_status run(arguments args)
{
    option efficient = {.name = "--efficient", .is_switch = true};

    return parse_arguments(&args, &efficient, 1, 1, 1)
               ? for_each_position(args,
                                   efficient.value != NULL ? print_efficient_hint : print_hint)
               : EXIT_WRONG_USAGE;
}

const command command_hint = {
    "hint", run, "[--efficient] FILE",
    "A safe cell with its proof, or the best guess.\n"
    "      With --efficient, the safe move that is expected to leave the fewest clicks."};
