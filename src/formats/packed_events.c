/* A chunk is a version byte, three bytes of event count, four of length, and a binary range code.
 * Each event is its kind, the time since the last one and the step from the last place, and each
 * bit is coded with a chance learnt from the bits before it in the same circumstances. */
#include "formats/packed_events.h"

#include <stdlib.h>

enum {
    VERSION = 1,
    CHANCE_ONE = 1 << 16,
    CHANCE_MARGIN = 256, /* keeps every bit possible, and bounds what a byte can expand to */
    SLOWEST_LEARNING = 48,
    KIND_BITS = 4,
    LENGTHS = 33,
    LEARNT_BITS = 3, /* of a number, after its leading 1; the rest are as good as random */
    SCALES = 6,
    TICK_MS = 10 /* most recorders count in these */
};

typedef struct {
    int16_t lean; /* the chance of a 1, less a half */
    uint8_t uses;
} chance;

typedef struct {
    chance longer[LENGTHS];
    chance digits[LENGTHS][1 << LEARNT_BITS];
} number_model;

typedef struct {
    number_model size[2][SCALES]; /* by whether the event is a plain move, and the last speed */
    chance backwards[3][SCALES];
    int last_step;
    int direction; /* of the last step that was not 0: 1 forwards, 2 backwards */
} axis_model;

typedef struct {
    chance kinds[1 << KIND_BITS][1 << KIND_BITS]; /* by the last kind that was not a move */
    chance is_move[1 << KIND_BITS][SCALES];
    chance in_ticks[2];
    number_model gaps[2][2][SCALES];
    axis_model axes[2];
} event_model;

/* One walk over an event serves both directions: a function codes the value that it is given when
 * writing, ignores it when reading, and returns the value either way. */
typedef struct {
    ms_buffer *out; /* NULL when reading */
    reader *in;
    event_model *model;
    uint32_t low;
    uint32_t high;
    uint32_t code;
    ms_event last;
    uint8_t last_action;
    bool last_in_ticks;
} coder;

static bool code_bit(coder *c, chance *model, bool value)
{
    const int one = CHANCE_ONE / 2 + model->lean;
    const uint32_t middle = c->low + (uint32_t)((uint64_t)(c->high - c->low) * (uint32_t)one >> 16);
    const bool bit = c->out != NULL ? value : c->code <= middle;
    const int target = bit ? CHANCE_ONE - CHANCE_MARGIN : CHANCE_MARGIN;

    c->high = bit ? middle : c->high;
    c->low = bit ? c->low : middle + 1;
    model->lean = (int16_t)(model->lean + (target - one) / (model->uses + 2));
    model->uses = (uint8_t)(model->uses + (model->uses < SLOWEST_LEARNING));
    while ((c->low ^ c->high) >> 24 == 0) {
        if (c->out != NULL) {
            write_u8(c->out, (int)(c->low >> 24));
        } else {
            c->code = c->code << 8 | (uint32_t)read_u8(c->in);
        }
        c->low <<= 8;
        c->high = c->high << 8 | 0xFF;
    }
    return bit;
}

/* The length in bits, counted out one by one, and then the bits after the leading 1. */
static uint32_t code_number(coder *c, number_model *model, uint32_t value)
{
    int length = 0;

    while (length < LENGTHS - 1 && code_bit(c, &model->longer[length], value >> length != 0)) {
        length++;
    }
    uint32_t found = length > 0;
    for (int place = length - 2; place >= 0; place--) {
        chance even = {0};
        chance *digit = found < 1 << LEARNT_BITS ? &model->digits[length][found] : &even;
        found = found << 1 | code_bit(c, digit, value >> place & 1);
    }
    return found;
}

static int scale_of(int step)
{
    static const uint8_t scales[] = {0, 1, 2, 3, 3, 4, 4, 4, 4};

    return abs(step) < (int)sizeof scales ? scales[abs(step)] : SCALES - 1;
}

static uint8_t code_kind(coder *c, uint8_t kind, int speed)
{
    int node = 1;

    if (code_bit(c, &c->model->is_move[c->last.kind][speed], kind == MS_EVENT_MOVE)) {
        return MS_EVENT_MOVE;
    }
    for (int place = KIND_BITS - 1; place >= 0; place--) {
        node = node << 1 | code_bit(c, &c->model->kinds[c->last_action][node], kind >> place & 1);
    }
    c->last_action = (uint8_t)(node - (1 << KIND_BITS));
    return c->last_action;
}

/* Differences wrap around, so that any two times or places have one. */
static int32_t code_time(coder *c, int32_t time_ms, bool move, int speed)
{
    const uint32_t gap = (uint32_t)time_ms - (uint32_t)c->last.time_ms;
    const bool in_ticks = code_bit(c, &c->model->in_ticks[c->last_in_ticks], gap % TICK_MS == 0);
    const uint32_t unit = in_ticks ? TICK_MS : 1;

    c->last_in_ticks = in_ticks;
    return (int32_t)((uint32_t)c->last.time_ms +
                     unit * code_number(c, &c->model->gaps[in_ticks][move][speed], gap / unit));
}

static int16_t code_place(coder *c, axis_model *axis, int16_t from, int16_t to, bool move)
{
    const int scale = scale_of(axis->last_step);
    const uint32_t size = code_number(c, &axis->size[move][scale], (uint32_t)abs(to - from));
    int step = (int)(size & UINT16_MAX);

    if (step != 0) {
        const bool backwards = code_bit(c, &axis->backwards[axis->direction][scale], to < from);
        axis->direction = 1 + backwards;
        step = backwards ? -step : step;
    }
    axis->last_step = step;
    return (int16_t)(from + step);
}

static ms_event code_event(coder *c, ms_event event)
{
    const int speed = scale_of(abs(c->model->axes[0].last_step) + abs(c->model->axes[1].last_step));

    event.kind = code_kind(c, event.kind, speed);
    const bool move = event.kind == MS_EVENT_MOVE;
    event.time_ms = code_time(c, event.time_ms, move, speed);
    event.x = code_place(c, &c->model->axes[0], c->last.x, event.x, move);
    event.y = code_place(c, &c->model->axes[1], c->last.y, event.y, move);
    c->last = event;
    return event;
}

void packed_events_write(const ms_event *events, int count, ms_buffer *out)
{
    ms_buffer code = {0};
    coder c = {&code, .model = calloc(1, sizeof *c.model), .high = UINT32_MAX};

    if (c.model == NULL) {
        out->failed = true;
        return;
    }
    for (int i = 0; i < count; i++) {
        code_event(&c, events[i]);
    }
    write_uint(&code, c.low, 4);
    write_u8(out, VERSION);
    write_uint(out, (uint64_t)count, 3);
    write_uint(out, code.size, 4);
    write_bytes(out, code.data, code.size);
    out->failed = out->failed || code.failed;
    ms_buffer_free(&code);
    free(c.model);
}

/* As one function, it keeps the coder in registers and has no branches for writing. */
__attribute__((flatten)) static ms_status read_code(reader *in, event_model *model, int count,
                                                    ms_replay *replay)
{
    coder c = {NULL, in, model, .high = UINT32_MAX, .code = (uint32_t)read_uint(in, 4)};
    ms_status status = MS_OK;

    for (int i = 0; i < count && status == MS_OK; i++) {
        const ms_event event = code_event(&c, (ms_event){0});
        status = in->truncated || event.kind > MS_EVENT_CHORD ? MS_DAMAGED
                                                              : ms_replay_append(replay, event);
    }
    const bool ends_as_written = !in->truncated && read_remaining(in) == 0 && c.code == c.low;
    return status == MS_OK && !ends_as_written ? MS_DAMAGED : status;
}

ms_status packed_events_read(reader *in, ms_replay *replay)
{
    const int before = replay->event_count;
    const int version = read_u8(in);
    const int count = read_u24(in);
    const ms_bytes code = read_bytes(in, (size_t)read_uint(in, 4));

    if (version > VERSION) {
        return MS_NEWER_VERSION;
    }
    if (in->truncated || version != VERSION) {
        return in->truncated ? MS_TRUNCATED : MS_DAMAGED;
    }
    if (count > MS_MAX_EVENTS - before) {
        return MS_TOO_MANY_EVENTS;
    }
    event_model *model = calloc(1, sizeof *model);
    if (model == NULL) {
        return MS_NO_MEMORY;
    }
    const ms_status status = read_code(&(reader){.bytes = code}, model, count, replay);
    free(model);
    replay->event_count = status == MS_OK ? replay->event_count : before;
    return status;
}
