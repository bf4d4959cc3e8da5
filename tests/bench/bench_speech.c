/* Wins Beginner from speech alone, and prints the mean keystrokes and words heard.
 * docs/performance.md gives the method. */
#include "support/desk.h"

#include "app/play/games.h"
#include "minesweeper/generator.h"
#include "view/speech.h"

#include <stdio.h>

enum { GAMES = 200, SIDE = 9, CELLS = SIDE * SIDE, FAR = 99, MAX_KEYSTROKES = 1000 };

static const ms_size size = {SIDE, SIDE, 10};

/* The last four are the keypad's. */
static const struct {
    keystroke key;
    point by;
} moves[] = {{KEY_LEFT, {-1, 0}},
             {KEY_RIGHT, {1, 0}},
             {KEY_UP, {0, -1}},
             {KEY_DOWN, {0, 1}},
             {KEY_HOME, {-FAR, 0}},
             {KEY_END, {FAR, 0}},
             {KEY_PAGE_UP, {0, -FAR}},
             {KEY_PAGE_DOWN, {0, FAR}},
             {WITH_CONTROL | KEY_HOME, {-FAR, -FAR}},
             {WITH_CONTROL | KEY_END, {FAR, FAR}},
             {KEY_PAD(7), {-1, -1}},
             {KEY_PAD(9), {1, -1}},
             {KEY_PAD(1), {-1, 1}},
             {KEY_PAD(3), {1, 1}}};
enum { ALL_MOVES = sizeof moves / sizeof *moves, STRAIGHT_MOVES = ALL_MOVES - 4 };

typedef struct {
    const char *name;
    int move_count;
} player;

/* Against opening a cell, the worth of hearing a number and of each cell that a chord opens. */
static const double hearing = 0.25;
static const double chording = 0.5;

/* All of it comes from what was heard. */
typedef struct {
    const player *who;
    ms_solver *solver;
    int distance[CELLS][CELLS];
    int cursor;
    uint8_t numbers[CELLS]; /* MS_COVERED until known */
    bool open[CELLS];
    bool flagged[CELLS];
    double risk[CELLS];
    bool learnt;
} mind;

typedef struct {
    double worth; /* for each keystroke */
    int cell;
    keystroke key; /* to press there; 0 if arriving is enough */
} plan;

static int moved(int cell, int move)
{
    return ms_cell_at(size, clamp_int(cell % SIDE + moves[move].by.x, 0, SIDE - 1),
                      clamp_int(cell / SIDE + moves[move].by.y, 0, SIDE - 1));
}

static void learn_distances(mind *m)
{
    for (int i = 0; i < CELLS * CELLS; i++) {
        m->distance[i / CELLS][i % CELLS] = i / CELLS == i % CELLS ? 0 : FAR;
    }
    for (int i = 0; i < SIDE * CELLS * CELLS; i++) {
        const int from = i / CELLS % CELLS;
        for (int move = 0; move < m->who->move_count; move++) {
            int *known = &m->distance[from][i % CELLS];
            *known = min_int(*known, 1 + m->distance[moved(from, move)][i % CELLS]);
        }
    }
}

static void learn_number(mind *m, int cell, int number)
{
    m->learnt = m->learnt || m->numbers[cell] == MS_COVERED;
    m->numbers[cell] = (uint8_t)number;
    m->open[cell] = true;
}

/* A list like "empty 3 times, 1, 2 needs 1." that follows `opening` in the speech, if it does. */
static void hear_list(mind *m, const char *speech, const char *opening, int cell, int stride)
{
    const char *at = strstr(speech, opening);

    for (at = at != NULL ? strchr(at, ':') : "."; *at == ':' || *at == ',';) {
        at += 2;
        const char *after = at + strcspn(at, " ,.");
        const int number = *at == 'e' ? 0 : *at - '0';
        const int count = *after == ' ' ? max_int(1, (int)strtol(after, NULL, 10)) : 1;
        for (int i = 0; i < count; i++, cell += stride) {
            if (ms_is_open(number)) {
                learn_number(m, cell, number);
            }
        }
        at += strcspn(at, ",.");
    }
}

static void hear_focus(mind *m, const char *name)
{
    m->cursor = ms_cell_at(size, strstr(name, "column ")[strlen("column ")] - '1',
                           name[strlen("Row ")] - '1');
    hear_list(m, name, ":", m->cursor, 1);
}

static void hear_reading(mind *m, keystroke key, const char *speech)
{
    const int column = m->cursor % SIDE;

    if (key == 'R' || key == 'C') {
        hear_list(m, speech, ":", key == 'R' ? m->cursor - column : column, key == 'R' ? 1 : SIDE);
    } else if (key == 'E') {
        hear_list(m, speech, "Above", m->cursor - SIDE - (column > 0), 1);
        hear_list(m, speech, "Left", m->cursor - 1, 1);
        hear_list(m, speech, "Right", m->cursor + 1, 1);
        hear_list(m, speech, "Below", m->cursor + SIDE - (column > 0), 1);
    }
}

/* An empty cell's neighbours are open, and a number whose neighbours are all decided need not be
 * heard. */
static void think(mind *m)
{
    while (m->learnt) {
        ms_odds odds = {.risk = m->risk};
        m->learnt = false;
        assert_ok(ms_solve(m->solver, &(ms_view){size, m->numbers}, &odds));
        for (int cell = 0; cell < CELLS; cell++) {
            int around[8];
            int mines = 0;
            bool decided = true;
            for (int i = ms_neighbours(size, cell, around) - 1; i >= 0; i--) {
                m->open[cell] = m->open[cell] || m->numbers[around[i]] == 0;
                mines += m->risk[around[i]] == 1;
                decided = decided && (m->risk[around[i]] == 0 || m->risk[around[i]] == 1);
            }
            if (m->open[cell] && decided) {
                learn_number(m, cell, mines);
            }
        }
    }
}

static bool is_unheard(const mind *m, int cell)
{
    return m->open[cell] && m->numbers[cell] == MS_COVERED;
}

/* Where N or Shift+N would go, if the player can tell; else the cursor. */
static int jump_target(const mind *m, int direction)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (is_unheard(m, cell) || m->numbers[m->cursor] % MS_COVERED == 0) {
            return m->cursor;
        }
    }
    for (int step = 1; step < CELLS; step++) {
        const int cell = (m->cursor + step * direction + CELLS) % CELLS;
        int around[8];
        for (int i = ms_neighbours(size, cell, around) - 1; i >= 0 && m->open[cell]; i--) {
            if (!m->open[around[i]] && !m->flagged[around[i]]) {
                return cell;
            }
        }
    }
    return m->cursor;
}

/* The keystrokes to a cell, and the first of them. */
static int way_to(const mind *m, int cell, const int jumps[2], keystroke *first)
{
    int least = cell == m->cursor ? 0 : FAR;

    for (int i = 0; i < m->who->move_count + 2; i++) {
        const int jump = i - m->who->move_count;
        const int cost = 1 + m->distance[jump < 0 ? moved(m->cursor, i) : jumps[jump]][cell];
        if (cost < least) {
            least = cost;
            *first = jump < 0 ? moves[i].key : (keystroke)('N' | jump * WITH_SHIFT);
        }
    }
    return least;
}

static void consider(plan *best, double gain, int cost, int cell, keystroke key)
{
    if (gain > 0 && gain / cost > best->worth) {
        *best = (plan){gain / cost, cell, key};
    }
}

/* The flags that it lacks are placed on the way. */
static void consider_chord(const mind *m, const int *costs, int cell, plan *best)
{
    int around[8];
    int last = MS_NO_CELL;
    int first = cell;
    int cost = 1;
    int opened = 0;

    for (int i = ms_neighbours(size, cell, around) - 1; i >= 0; i--) {
        const int other = around[i];
        if (m->risk[other] > 0 && m->risk[other] < 1) {
            return;
        }
        opened += m->risk[other] == 0 && !m->open[other];
        if (m->risk[other] == 1 && !m->flagged[other]) {
            cost += 1 + (last == MS_NO_CELL ? costs[other] : m->distance[last][other]);
            first = last == MS_NO_CELL ? other : first;
            last = other;
        }
    }
    cost += last == MS_NO_CELL ? costs[cell] : m->distance[last][cell];
    consider(best, opened * chording, cost, first, first == cell ? KEY_SPACE : 'F');
}

static void consider_readings(const mind *m, int cost, int cell, plan *best)
{
    int gains[3] = {0};

    for (int other = 0; other < CELLS; other++) {
        const point off = {abs(other % SIDE - cell % SIDE), abs(other / SIDE - cell / SIDE)};
        gains[0] += is_unheard(m, other) && off.y == 0;
        gains[1] += is_unheard(m, other) && off.x == 0;
        gains[2] += is_unheard(m, other) && off.x <= 1 && off.y <= 1;
    }
    for (int i = 0; i < 3; i++) {
        consider(best, gains[i] * hearing, cost + 1, cell, (keystroke) "RCE"[i]);
    }
}

/* The first key of whatever gains the most for each keystroke. */
static keystroke choose_key(const mind *m)
{
    const int jumps[2] = {jump_target(m, 1), jump_target(m, -1)};
    keystroke firsts[CELLS] = {0};
    int costs[CELLS];
    plan best = {0};

    for (int cell = 0; cell < CELLS; cell++) {
        costs[cell] = way_to(m, cell, jumps, &firsts[cell]);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (is_unheard(m, cell)) {
            consider(&best, hearing, costs[cell], cell, 0);
        } else if (m->open[cell]) {
            consider_chord(m, costs, cell, &best);
        } else if (m->risk[cell] == 0) {
            consider(&best, 1, costs[cell] + 1, cell, KEY_SPACE);
        }
        consider_readings(m, costs[cell], cell, &best);
    }
    assert_true(best.worth > 0);
    return best.cell == m->cursor ? best.key : firsts[best.cell];
}

static int count_words(const char *speech)
{
    int count = 0;

    for (const char *c = speech; *c != '\0'; c++) {
        count += *c > ' ' && *c <= '~' && (c == speech || c[-1] == ' ');
    }
    return count;
}

/* Returns the words heard: what is announced, and the focused cell's name if that has changed. */
static int press(mind *m, desk *d, keystroke key)
{
    const phrase before = speech_cell(app_scene(d->app), text_english, stack_top(d->app)->cursor);
    int around[8];

    for (int i = ms_neighbours(size, m->cursor, around) - 1; i >= 0; i--) {
        const bool chorded = key == KEY_SPACE && m->open[m->cursor] && !m->flagged[around[i]];
        m->open[around[i]] = m->open[around[i]] || chorded;
        m->learnt = m->learnt || chorded;
    }
    m->flagged[m->cursor] = m->flagged[m->cursor] || key == 'F';
    desk_key(d, key);
    const phrase name = speech_cell(app_scene(d->app), text_english, stack_top(d->app)->cursor);
    const bool changed = strcmp(name.text, before.text) != 0;
    if (changed) {
        hear_focus(m, name.text);
    }
    hear_reading(m, key, d->announced.text);
    return count_words(d->announced.text) + (changed ? count_words(name.text) : 0);
}

static desk *deal(ms_solver *solver, int seed)
{
    const ms_deal wish = {.seed = (uint64_t)seed, .effort = MS_EFFORT_FULL};
    desk *d = desk_open();
    game_record record;

    assert_true(games_new_record(d->app, size, &record));
    assert_ok(ms_generate(solver, &wish, &record.replay.layout));
    record.dealt = true;
    assert_non_null(games_replace(d->app, &record));
    desk_refresh(d);
    desk_input(d, (input_event){INPUT_FOCUS_CELL, .index = 0});
    return d;
}

static void measure(const player *who, ms_solver *solver)
{
    mind fresh = {.who = who, .solver = solver};
    int keystrokes = 0;
    int words = 0;

    learn_distances(&fresh);
    memset(fresh.numbers, MS_COVERED, CELLS);
    for (int seed = 1; seed <= GAMES; seed++) {
        desk *d = deal(solver, seed);
        mind m = fresh;
        for (int pressed = 0; desk_game(d)->phase < MS_WON; pressed++, keystrokes++) {
            assert_true(pressed < MAX_KEYSTROKES);
            think(&m);
            words += press(&m, d, pressed == 0 ? KEY_SPACE : choose_key(&m));
        }
        assert_int_equal(desk_game(d)->phase, MS_WON);
        desk_close(d);
    }
    printf("speech_%s_keystrokes\t%.1f\n", who->name, (double)keystrokes / GAMES);
    printf("speech_%s_words\t%.1f\n", who->name, (double)words / GAMES);
}

int main(void)
{
    static const player players[] = {{"reading", STRAIGHT_MOVES}, {"reading_keypad", ALL_MOVES}};
    ms_solver *solver = ms_solver_create(NULL);

    assert_non_null(solver);
    for (size_t i = 0; i < sizeof players / sizeof *players; i++) {
        measure(&players[i], solver);
    }
    ms_solver_destroy(solver);
    return 0;
}
