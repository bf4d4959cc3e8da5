/* Why a forced guess was not the best. Only a search of the whole endgame can tell. */
#ifndef ANALYSIS_GUESS_FAULT_H
#define ANALYSIS_GUESS_FAULT_H

/* These values are stored. */
typedef enum {
    GUESS_NO_FAULT,
    GUESS_TOO_RISKY,
    GUESS_TOLD_LESS /* no cell was safer, but another's number would have won more often */
} guess_fault;

#endif
