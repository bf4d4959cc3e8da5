#include "coach/clicks/partial.h"

static void add_group(const cut *c, partial *plan, contact_set group)
{
    if (group & c->hubs) {
        group = group & (group - 1) ? group : 0;
    } else {
        /* Credits compare faster than groups. */
        for (credit_set rest = c->for_groups & ~plan->credits; rest != 0 && group != 0;
             rest &= rest - 1) {
            if (c->contacts_of[bits_lowest(rest)] == group) {
                plan->credits |= rest & -rest;
                group = 0;
            }
        }
    }
    if (group != 0) {
        plan->groups[plan->group_count++] = group;
    }
}

bool partial_extend(const cut *c, const partial *plan, partial next[2])
{
    const credit_set credits = plan->credits | c->new_lones;
    contact_set merged = c->its_reach | c->its_hubs;
    contact_set hubs_alone = c->its_hubs;
    int cost = plan->cost + 2 + bits_count(c->mines & ~credits) - bits_count(c->spent & credits);

    if (plan->group_count == PARTIAL_MOST_GROUPS) {
        return false;
    }
    next[0] = (partial){credits & c->credits, plan->trail, plan->cost, .chorded = false};
    next[1] =
        (partial){(credits | c->mines) & ~c->spent & c->credits, plan->trail, .chorded = true};
    for (int i = 0; i < plan->group_count; i++) {
        const contact_set group = plan->groups[i];
        add_group(c, &next[0], group & c->contacts);
        if (group & (c->itself | c->its_hubs)) {
            merged |= group;
            hubs_alone &= ~group;
            cost--;
        } else {
            add_group(c, &next[1], group & c->contacts);
        }
    }
    add_group(c, &next[1], merged & c->contacts & ~cut_rims(c, merged));
    next[1].cost = (int16_t)(cost - bits_count(hubs_alone));
    return true;
}
