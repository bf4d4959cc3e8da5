#include "app/modes/race_start.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/modes/race_game.h"
#include "app/play/ending.h"
#include "app/play/game.h"
#include "app/play/games.h"
#include "app/play/play.h"
#include "app/ui/glossary.h"

static game *push_race(app *a, game_record *record, const ghost *rival)
{
    game *g = games_push(a, record);

    if (g != NULL) {
        race_game_set_ghost(g, rival);
        g->base.cursor = match_record(g->match)->start_cell;
        games_note_mines_shown(a, &game_board(g)->layout);
        remark(a, text_sentences(app_language(a), glossary_entry(app_language(a), TERM_GHOST).text,
                                 current_remark(a)[0] != '\0'
                                     ? current_remark(a)
                                     : TR(app_language(a), "Start at the marked cell."))
                      .text);
    }
    return g;
}

game *race_start(app *a, const ms_layout *mines, int start_cell, const ghost *rival)
{
    game_record record;

    return games_known_record(a, mines, start_cell, ORIGIN_RACE, &record)
               ? push_race(a, &record, rival)
               : NULL;
}

void race_restart(app *a, int depth)
{
    game *old = play_of(stack_at(a, depth - 1));
    const ghost rival = race_of(old)->ghost;
    game_record record;

    if (games_known_record(a, &game_board(old)->layout, match_record(old->match)->start_cell,
                           ORIGIN_RACE, &record)) {
        ending_record(old);
        stack_return(a, depth - 1);
        push_race(a, &record, &rival);
    }
}
