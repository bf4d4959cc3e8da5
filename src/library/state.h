/* What the library's own files share. */
#ifndef LIBRARY_STATE_H
#define LIBRARY_STATE_H

#include "library/id_map.h"
#include "library/ledger.h"
#include "library/storage/values.h"
#include "library/stored_names.h"

typedef struct held_game held_game;

struct library {
    storage *store;
    ledger ledger;
    ms_status reading;       /* of the logs, the last time */
    bool surveying;          /* until that ends, the index may lack games */
    bool surveyed;           /* the index has all that there was, whatever became of the list */
    bool repaired;           /* and any loss has been told */
    held_game *held;         /* the unfinished games of this window */
    id_map shown;            /* the boards whose mines this window has shown */
    bool left_marks;         /* some game has ended, so there are marks to sweep */
    bool owes_a_wait;        /* for the commit of a result that is on screen */
    unsigned alarms_told[2]; /* of files, then of values */
    bool outage_told;
    ms_status damage; /* not told yet */
    stored_name damaged_name;
};

#endif
