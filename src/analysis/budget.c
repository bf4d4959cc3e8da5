#include "analysis/budget.h"

#include <math.h>

double budget_adjusted_ms(ms_size size, int32_t time_ms, int bbbv, int zini)
{
    const double average_bbbv = 172;
    const double average_zini = 117;

    return budget_adjusts(size) && bbbv > 0 && zini > 0
               ? time_ms * pow(average_bbbv / bbbv, 0.25) * pow(average_zini / zini, 0.4)
               : time_ms;
}

const char *budget_part_word(time_part part)
{
    static const char *const words[PART_COUNT] = {"base",     "relocating", "reacting", "patterns",
                                                  "openings", "guessing",   "hunting"};

    return words[part];
}
