#include "library/lookup.h"

#include "library/state.h"

storage *library_storage(const library *lib)
{
    return lib->store;
}

const game_index *library_index(library *lib)
{
    lib->reading = ledger_follow(&lib->ledger, lib->store, LOG_LIST, NULL);
    (void)ledger_follow(&lib->ledger, lib->store, LOG_DIGESTS, NULL);
    (void)ledger_follow(&lib->ledger, lib->store, LOG_TRAINING, NULL);
    return lib->ledger.index;
}

ms_status library_index_status(const library *lib)
{
    return lib->surveyed && lib->reading == MS_UNREADABLE ? MS_OK : lib->reading;
}
