#include "brain.h"

#include "common/task.h"
#include "info.h"
#include "thinker.h"
#include "words.h"

#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* How long a search may go on after END. A script's short search then ends as usual, and a
 * manager, which waits about a second, has no need to kill the process. */
static const double seconds_after_end = 0.4;

/* The commands that are followed by a line for each stone, and DONE. */
typedef enum listing {
    NO_LISTING,
    BOARD,
    YXBOARD,
    SWAP2BOARD,
    DATABASE_QUERY /* there is no database, so the answer is silence */
} listing;

struct brain {
    settings set;
    bool is_watched; /* by a GUI that shows the lines of a search */

    bool must_clear_table;

    listing reading;
    stones draft;
    const char *draft_fault;

    /* From a request until await_reply(), the rest belongs to the searching thread. */
    task searching;
    atomic_bool has_replied;
    thinker thinker;
    request asked;
    stones position;
    int64_t uncharged_ms;
};

/* Only a request that was met changes the position. */
static void answer(void *argument) {
    brain *self = argument;
    const char *fault = thinker_answer(&self->thinker, &self->asked);
    if (fault)
        reply(&self->thinker, "ERROR %s", fault);
    else
        self->position = self->asked.position;
    self->uncharged_ms = (int64_t)((bg_seconds() - self->asked.began) * 1000) + 1;
    atomic_store(&self->has_replied, true);
}

static void await_reply(brain *self) {
    task_join(&self->searching);
    info_charge_clock(&self->set, self->uncharged_ms);
    self->uncharged_ms = 0;
}

static bg_status clear_table(brain *self) {
    thinker *engine = &self->thinker;
    self->must_clear_table = false;
    return engine->searcher ? bg_searcher_reset(engine->searcher)
                            : thinker_prepare(engine, &self->set.given);
}

static const char *ask(brain *self, const stones *position, size_t lines, bool is_swap2) {
    const char *complaint = info_complaint(&self->set);
    if (complaint)
        return complaint;
    if (self->must_clear_table)
        clear_table(self); /* if memory is short, the search says so */
    self->asked =
        (request){*position, self->set.given, self->set.rule, lines, is_swap2, bg_seconds()};
    self->set.is_clock_fresh = false;
    bg_signal_lower(&self->thinker.stop);
    atomic_store(&self->has_replied, false);
    if (!task_start(&self->searching, answer, self))
        answer(self);
    return NULL;
}

static const char *ask_for_move(brain *self, const stones *position) {
    return ask(self, position, self->is_watched ? 1 : 0, false);
}

/* Each command returns why it cannot be carried out, and then has changed nothing, or NULL. */

static const char *new_game(brain *self, int64_t size) {
    if (size < BG_GOMOKU_MIN_SIZE || size > BG_GOMOKU_MAX_SIZE)
        return "the board size must be from 5 to 22";
    /* Yixin-Board sends START before every position, and YXHASHCLEAR when it wants that. */
    const bg_status status = self->is_watched ? BG_OK : clear_table(self);
    if (status != BG_OK)
        return bg_status_text(status);
    self->position = (stones){.size = (int)size};
    if (!self->is_watched)
        info_refill_clock(&self->set);
    reply(&self->thinker, "OK");
    return NULL;
}

static const char *start(brain *self, const char *arguments) {
    int64_t sides[2] = {0};
    if (read_numbers(arguments, ',', sides, 1))
        return new_game(self, sides[0]);
    if (!read_numbers(arguments, ',', sides, 2) && !read_numbers(arguments, ' ', sides, 2))
        return "expected a board size";
    return sides[0] == sides[1] ? new_game(self, sides[0]) : "the board must be square";
}

static const char *restart(brain *self, const char *arguments) {
    (void)arguments;
    return new_game(self, self->position.size);
}

static const char *begin(brain *self, const char *arguments) {
    (void)arguments;
    return self->position.count ? "the game has begun" : ask_for_move(self, &self->position);
}

static bool is_inner(int64_t coordinate, int size) {
    return coordinate >= 2 && coordinate < size - 2;
}

static const char *turn(brain *self, const char *arguments) {
    int64_t at[2];
    stones next = self->position;
    if (!read_numbers(arguments, ',', at, 2))
        return "expected x,y";
    if (self->thinker.options.outer_open && !next.count && is_inner(at[0], next.size) &&
        is_inner(at[1], next.size))
        return "in outer-open, the first stone goes on the outer two rings";
    const char *fault = stones_add(&next, at[0], at[1], false);
    return fault ? fault : ask_for_move(self, &next);
}

static const char *takeback(brain *self, const char *arguments) {
    int64_t at[2];
    const char *fault = read_numbers(arguments, ',', at, 2)
                            ? stones_remove(&self->position, at[0], at[1])
                            : "expected x,y";
    if (!fault)
        reply(&self->thinker, "OK");
    return fault;
}

static const char *best_lines(brain *self, const char *arguments) {
    int64_t lines = 0;
    if (!read_numbers(arguments, ',', &lines, 1) || lines < 1)
        return "expected a number of lines";
    return ask(self, &self->position, lines < BG_MAX_LINES ? (size_t)lines : BG_MAX_LINES, false);
}

static const char *show_forbidden(brain *self, const char *arguments) {
    (void)arguments;
    if (self->set.lacks_rule)
        return info_complaint(&self->set);
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    size_t count = 0;
    if (stones_lay(&self->position, self->set.rule, self->thinker.board) == BG_OK)
        count = bg_gomoku_forbidden_cells(self->thinker.board, cells, COUNT(cells));
    char digits[4 * BG_GOMOKU_MAX_MOVES + 1] = "";
    for (size_t i = 0; i < count; i++)
        snprintf(digits + 4 * i, 5, "%02d%02d", bg_gomoku_column(cells[i]),
                 bg_gomoku_row(cells[i]));
    reply(&self->thinker, "FORBID %s.", digits);
    return NULL;
}

static const char *show_info(brain *self, const char *arguments) {
    (void)arguments;
    self->is_watched = true;
    return NULL;
}

static const char *about(brain *self, const char *arguments) {
    (void)arguments;
    reply(&self->thinker, "name=\"bitgames\", version=\"%s\"", bg_version());
    return NULL;
}

static const char no_game[] = "there is no game: send START";

/* Faults wait for DONE, so that the whole command gets one reply. */
static void begin_listing(brain *self, listing kind) {
    self->reading = kind;
    self->draft = (stones){.size = self->position.size};
    self->draft_fault = self->position.size ? NULL : no_game;
}

static const char *end_listing(brain *self) {
    const listing kind = self->reading;
    self->reading = NO_LISTING;
    if (self->draft_fault)
        return self->draft_fault;
    if (kind == YXBOARD) {
        self->position = self->draft;
        return NULL;
    }
    return kind == BOARD ? ask_for_move(self, &self->draft) : ask(self, &self->draft, 0, true);
}

static const char *add_stone(stones *draft, listing kind, const char *line) {
    int64_t stone[3];
    if (read_numbers(line, ',', stone, 3) && (stone[2] == 1 || stone[2] == 2))
        return stones_add(draft, stone[0], stone[1], stone[2] == 1);
    if (kind != SWAP2BOARD)
        return "expected x,y,1 or x,y,2";
    return read_numbers(line, ',', stone, 2) ? stones_add(draft, stone[0], stone[1], false)
                                             : "expected x,y";
}

static const char *read_listing(brain *self, const char *line) {
    if (after_word(line, "done"))
        return end_listing(self);
    if (!self->draft_fault)
        self->draft_fault = add_stone(&self->draft, self->reading, line);
    return NULL;
}

typedef struct command {
    const char *name;
    const char *(*run)(brain *self, const char *arguments);
    bool needs_game;
    listing begins;
} command;

static const command *find_command(const char *line) {
    static const command commands[] = {{"start", .run = start},
                                       {"rectstart", .run = start},
                                       {"restart", .run = restart, .needs_game = true},
                                       {"begin", .run = begin, .needs_game = true},
                                       {"turn", .run = turn, .needs_game = true},
                                       {"takeback", .run = takeback, .needs_game = true},
                                       {"about", .run = about},
                                       {"board", .begins = BOARD},
                                       {"swap2board", .begins = SWAP2BOARD},
                                       {"yxboard", .begins = YXBOARD},
                                       {"yxnbest", .run = best_lines, .needs_game = true},
                                       {"yxshowforbid", .run = show_forbidden, .needs_game = true},
                                       {"yxshowinfo", .run = show_info}};
    for (size_t i = 0; i < COUNT(commands); i++)
        if (after_word(line, commands[i].name))
            return &commands[i];
    return NULL;
}

static const char *run_command(brain *self, const char *line) {
    const command *found = find_command(line);
    if (!found)
        reply(&self->thinker, "UNKNOWN command");
    else if (found->begins)
        begin_listing(self, found->begins);
    else if (found->needs_game && !self->position.size)
        return no_game;
    else
        return found->run(self, after_word(line, found->name));
    return NULL;
}

/* Carries out a line that need not wait for the search, and returns whether it was one.
 * Yixin-Board sends such lines while the brain thinks, and a YXSTOP must not queue behind them. */
static bool obey_at_once(brain *self, const char *line) {
    const bool is_stop = after_word(line, "stop") || after_word(line, "yxstop");
    if (!is_stop && self->reading && self->reading != DATABASE_QUERY)
        return false;
    if (is_stop)
        bg_signal_raise(&self->thinker.stop);
    else if (self->reading)
        self->reading = after_word(line, "done") ? NO_LISTING : DATABASE_QUERY;
    else if (after_word(line, "info"))
        info_read(&self->set, after_word(line, "info"));
    else if (after_word(line, "yxhashclear"))
        self->must_clear_table = true;
    else if (after_word(line, "yxquerydatabaseall"))
        self->reading = DATABASE_QUERY;
    else if (self->is_watched && !find_command(line))
        run_command(self, line);
    else
        return false;
    return true;
}

static void end(brain *self) {
    const double deadline = bg_seconds() + seconds_after_end;
    while (!atomic_load(&self->has_replied) && bg_seconds() < deadline)
        task_nap();
    bg_signal_raise(&self->thinker.stop);
}

bool brain_obey(brain *self, const char *line) {
    if (after_word(line, "end")) {
        end(self);
        return false;
    }
    if (*skip_spaces(line) && !obey_at_once(self, line)) {
        await_reply(self);
        const char *fault = self->reading ? read_listing(self, line) : run_command(self, line);
        if (fault)
            reply(&self->thinker, "ERROR %s", fault);
    }
    return true;
}

brain *brain_create(const brain_options *options) {
    brain *self = calloc(1, sizeof *self);
    if (!self || bg_gomoku_create(NULL, &self->thinker.board) != BG_OK) {
        free(self);
        return NULL;
    }
    self->thinker.options = *options;
    self->set = info_defaults();
    atomic_init(&self->has_replied, true);
    return self;
}

void brain_destroy(brain *self) {
    await_reply(self);
    bg_searcher_destroy(self->thinker.searcher);
    bg_gomoku_destroy(self->thinker.board);
    free(self);
}
