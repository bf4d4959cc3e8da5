/* The line between the candidates that a sweep has decided and those still to come. All that the
 * past can do for the future crosses it, in two forms:
 * - A credit refunds one click if any of its candidates is chorded later. It is a flag already
 *   placed, a lone number not opened yet, or a group that can no longer join two others.
 * - A group of chords and hubs refunds one for each later group that it joins. It is known by its
 *   contacts: the later candidates that it touches, and its hubs.
 * Credits and contacts hold slots, which are used again once they have left the cut. */
#ifndef COACH_CUT_H
#define COACH_CUT_H

#include "coach/clicks/bits.h"
#include "coach/clicks/chord_graph.h"

enum { CUT_CREDITS = 64, CUT_CONTACTS = 32 };

typedef uint64_t credit_set;
typedef uint32_t contact_set;

typedef struct {
    /* What the candidate that was just passed has to do with. */
    credit_set new_lones;
    credit_set mines;
    credit_set spent; /* the credits that chording it uses up */
    contact_set itself;
    contact_set its_hubs;
    contact_set its_reach;

    /* What crosses the cut after it. */
    credit_set credits;
    credit_set for_groups; /* those that a group with just their contacts can turn into */
    contact_set contacts;
    contact_set hubs;
    credit_set wider[CUT_CREDITS]; /* those that refund whenever this one does, and itself */
    contact_set contacts_of[CUT_CREDITS];
    contact_set joined[CUT_CONTACTS]; /* what is one group with it anyway; for a hub, its rim */
} cut;

typedef struct {
    const chord_graph *graph;
    const uint16_t *place; /* of each node in the order */
    int passed;
    cut now;
    uint8_t *credit_slot; /* per tie, + 1 */
    uint8_t *contact_slot;
    credit_set *credits_at; /* per node: those that chording it would use */
    uint16_t *left;         /* per tie: its members still to come */
    uint16_t credit_tie[CUT_CREDITS];
    uint16_t contact_tie[CUT_CONTACTS];
} cut_walk;

/* Free the walk whatever this returns. */
ms_status cut_walk_begin(cut_walk *walk, const chord_graph *graph, const uint16_t *place);

/* Passes the next node of the order. False if the slots run out. */
bool cut_walk_pass(cut_walk *walk, int node);

void cut_walk_free(cut_walk *walk);

/* At most how many separate groups these contacts can end up in. */
static inline int cut_most_groups(const cut *c, contact_set contacts)
{
    int count = 0;

    for (; contacts != 0; count++) {
        for (contact_set clique = contacts; clique != 0;) {
            contacts &= ~(clique & -clique);
            clique &= c->joined[bits_lowest(clique)];
        }
    }
    return count;
}

/* The contacts that these hubs open. */
static inline contact_set cut_rims(const cut *c, contact_set contacts)
{
    contact_set rims = 0;

    for (contacts &= c->hubs; contacts != 0; contacts &= contacts - 1) {
        rims |= c->joined[bits_lowest(contacts)];
    }
    return rims;
}

#endif
