#include "coach/clicks/cut.h"

#include <stdlib.h>
#include <string.h>

ms_status cut_walk_begin(cut_walk *walk, const chord_graph *graph, const uint16_t *place)
{
    const size_t ties = (size_t)graph->tie_count + 1;

    *walk = (cut_walk){.graph = graph, .place = place, .left = calloc(ties, 4)};
    walk->credits_at = calloc((size_t)graph->node_count + 1, sizeof *walk->credits_at);
    if (walk->left == NULL || walk->credits_at == NULL) {
        return MS_NO_MEMORY;
    }
    walk->credit_slot = (uint8_t *)(walk->left + ties);
    walk->contact_slot = walk->credit_slot + ties;
    for (int t = 0; t < graph->tie_count; t++) {
        walk->left[t] = graph->ties[t].count;
    }
    return MS_OK;
}

void cut_walk_free(cut_walk *walk)
{
    free(walk->left);
    free(walk->credits_at);
}

static credit_set credit_of(const cut_walk *walk, int tie)
{
    return walk->credit_slot[tie] == 0 ? 0 : (credit_set)1 << (walk->credit_slot[tie] - 1);
}

static contact_set contact_of(const cut_walk *walk, int tie)
{
    return walk->contact_slot[tie] == 0 ? 0 : (contact_set)1 << (walk->contact_slot[tie] - 1);
}

static credit_set take_credit(cut_walk *walk, int tie)
{
    if (walk->credit_slot[tie] == 0 && ~walk->now.credits != 0) {
        const int slot = bits_lowest(~walk->now.credits);
        walk->credit_slot[tie] = (uint8_t)(slot + 1);
        walk->credit_tie[slot] = (uint16_t)tie;
        walk->now.credits |= (credit_set)1 << slot;
        for (int m = 0; m < walk->graph->ties[tie].count; m++) {
            walk->credits_at[walk->graph->ties[tie].members[m]] |= (credit_set)1 << slot;
        }
    }
    return credit_of(walk, tie);
}

static contact_set take_contact(cut_walk *walk, int tie)
{
    if (walk->contact_slot[tie] == 0 && ~walk->now.contacts != 0) {
        const int slot = bits_lowest(~walk->now.contacts);
        walk->contact_slot[tie] = (uint8_t)(slot + 1);
        walk->contact_tie[slot] = (uint16_t)tie;
        walk->now.contacts |= (contact_set)1 << slot;
    }
    return contact_of(walk, tie);
}

static void meet_tie(cut_walk *walk, int node, int tie)
{
    cut *c = &walk->now;
    const bool first = walk->left[tie]-- == walk->graph->ties[tie].count;

    switch ((tie_kind)walk->graph->ties[tie].kind) {
    case TIE_MINE:
        c->mines |= take_credit(walk, tie);
        break;
    case TIE_LONE:
        c->spent |= take_credit(walk, tie);
        c->new_lones |= first ? credit_of(walk, tie) : 0;
        break;
    case TIE_HUB:
        c->its_hubs |= take_contact(walk, tie);
        break;
    case TIE_TOUCH:
        if (tie == node) {
            take_credit(walk, tie);
        } else if (walk->place[tie] < walk->passed) {
            c->spent |= credit_of(walk, tie);
        } else {
            c->its_reach |= take_contact(walk, tie);
        }
        break;
    }
}

static void find_joined(cut_walk *walk)
{
    cut *c = &walk->now;

    memset(c->joined, 0, sizeof c->joined);
    for (contact_set rest = c->contacts & ~c->hubs; rest != 0; rest &= rest - 1) {
        const int slot = bits_lowest(rest);
        const chord_node *node = &walk->graph->nodes[walk->contact_tie[slot]];
        for (int i = 1; i < node->tie_count; i++) {
            c->joined[slot] |= contact_of(walk, node->ties[i]);
        }
        for (contact_set hubs = c->joined[slot] & c->hubs; hubs != 0; hubs &= hubs - 1) {
            c->joined[bits_lowest(hubs)] |= rest & -rest;
        }
    }
    for (contact_set rest = c->contacts & ~c->hubs; rest != 0; rest &= rest - 1) {
        const int slot = bits_lowest(rest);
        c->joined[slot] |= cut_rims(c, c->joined[slot]) & ~(rest & -rest);
    }
}

static void describe_credit(cut_walk *walk, int slot)
{
    cut *c = &walk->now;
    const credit_set credit = (credit_set)1 << slot;
    const chord_tie *tie = &walk->graph->ties[walk->credit_tie[slot]];

    c->wider[slot] = c->credits;
    c->contacts_of[slot] = 0;
    for (int m = 0; m < tie->count; m++) {
        const int member = tie->members[m];
        if (walk->place[member] >= walk->passed) {
            c->wider[slot] &= walk->credits_at[member];
            c->contacts_of[slot] |= contact_of(walk, member);
        }
    }
    if (tie->kind == TIE_TOUCH && cut_most_groups(c, c->contacts_of[slot]) == 1) {
        c->for_groups |= credit;
    }
}

bool cut_walk_pass(cut_walk *walk, int node)
{
    const chord_node *n = &walk->graph->nodes[node];
    cut *c = &walk->now;

    c->new_lones = c->mines = c->spent = 0;
    c->its_hubs = c->its_reach = 0;
    c->itself = contact_of(walk, node);
    for (int i = 0; i < n->tie_count; i++) {
        meet_tie(walk, node, n->ties[i]);
    }
    if (~c->credits == 0 || ~c->contacts == 0) {
        return false;
    }
    walk->passed++;
    walk->contact_slot[node] = 0;
    c->contacts &= ~c->itself;
    for (int i = 0; i < n->tie_count; i++) {
        if (walk->left[n->ties[i]] == 0) {
            c->credits &= ~credit_of(walk, n->ties[i]);
            c->contacts &= ~contact_of(walk, n->ties[i]);
        }
    }
    c->hubs = (c->hubs | c->its_hubs) & c->contacts;
    find_joined(walk);
    c->for_groups = 0;
    for (credit_set rest = c->credits; rest != 0; rest &= rest - 1) {
        describe_credit(walk, bits_lowest(rest));
    }
    return true;
}
