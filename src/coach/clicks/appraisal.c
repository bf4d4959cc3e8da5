#include "coach/clicks/appraisal.h"

#include <string.h>

static const int16_t trained[APPRAISAL_ROWS][APPRAISAL_UNITS] = {
#include "coach/clicks/appraisal.def"
};

void appraisal_load(appraisal_weights *weights)
{
    for (int row = 0; row < APPRAISAL_ROWS; row++) {
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            weights->rows[row][unit] = (float)trained[row][unit] / APPRAISAL_WEIGHT_SCALE;
        }
    }
}

static void run_layer(const float (*rows)[APPRAISAL_UNITS], const float *inputs, int count,
                      float *outputs)
{
    float sums[APPRAISAL_UNITS] = {0};

    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            sums[unit] += rows[i][unit] * inputs[i];
        }
    }
    for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
        outputs[unit] = sums[unit] > 0 ? sums[unit] : 0;
    }
}

float appraise(const appraisal_weights *weights, const prospect *move, appraisal_trace *trace)
{
    float *sums = &trace->inputs[APPRAISAL_SUMS];
    float *mosts = &trace->inputs[APPRAISAL_MOSTS];
    float score = move->gain;

    memset(trace->inputs, 0, sizeof trace->inputs);
    memcpy(trace->inputs, move->traits, sizeof move->traits);
    for (int n = 0; n < move->neighbour_count; n++) {
        run_layer(weights->rows, move->neighbours[n], NEIGHBOUR_TRAITS, trace->first[n]);
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            sums[unit] += trace->first[n][unit] * APPRAISAL_SUM_SHARE;
            mosts[unit] = trace->first[n][unit] > mosts[unit] ? trace->first[n][unit] : mosts[unit];
        }
    }
    run_layer(&weights->rows[APPRAISAL_SECOND_ROW], trace->inputs, APPRAISAL_INPUTS, trace->second);
    for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
        score += weights->rows[APPRAISAL_LAST_ROW][unit] * trace->second[unit];
    }
    return score;
}
