#include "brain.h"

#include "budget.h"
#include "common/cli.h"
#include "stones.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum {
    VARIED_STONES = 3,
    VARIETY = 40
};

struct brain {
    brain_options options;
    limits given;
    int64_t rule;
    const struct info_key *bad_key; /* reported at the next request for a move */
    stones position;

    bool is_reading_board;
    stones draft;
    const char *draft_fault;

    bg_gomoku *board;
    bg_searcher *searcher;
    bg_searcher_options searcher_options;
};

CLI_PRINTF(2, 3) static void reply(const brain *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->options.replies, format, arguments);
    va_end(arguments);
    fputc('\n', self->options.replies);
    fflush(self->options.replies);
}

static const char *skip_spaces(const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

/* What follows `word`, in either case, at the start of a text; NULL if that is not there. */
static const char *after_word(const char *text, const char *word) {
    for (text = skip_spaces(text); *word; word++)
        if (tolower((unsigned char)*text++) != *word)
            return NULL;
    return !*text || isspace((unsigned char)*text) ? text : NULL;
}

/* Whether the text is exactly `count` numbers with commas between. */
static bool read_numbers(const char *text, int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        errno = 0;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text || errno || *skip_spaces(end) != (i + 1 < count ? ',' : '\0'))
            return false;
        text = skip_spaces(end) + 1;
    }
    return true;
}

static bg_status prepare_searcher(brain *self) {
    limits given = self->given;
    if (self->options.most_nodes)
        given.max_memory = 1;
    bg_searcher_options wanted = searcher_within(&given);
    if (self->searcher && wanted.table_bytes == self->searcher_options.table_bytes &&
        wanted.threads == self->searcher_options.threads)
        return BG_OK;
    bg_searcher_destroy(self->searcher);
    self->searcher = NULL;
    self->searcher_options = wanted;
    bg_status status = bg_searcher_create(bg_gomoku_game(), &wanted, &self->searcher, NULL);
    wanted.threads = 1;
    return status == BG_ERROR_UNSUPPORTED
               ? bg_searcher_create(bg_gomoku_game(), &wanted, &self->searcher, NULL)
               : status;
}

static bg_search_options plan_search(const brain *self, size_t stone_count, double began) {
    bg_search_options options =
        search_within(&self->given, (uint64_t)((bg_seconds() - began) * 1000));
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    if (bg_gomoku_game()->moves(self->board, moves) == 1)
        options.depth = 1;
    if (self->options.most_nodes && (!options.nodes || options.nodes > self->options.most_nodes))
        options.nodes = self->options.most_nodes;
    options.seed = self->options.seed;
    options.variety = self->options.seed && stone_count < VARIED_STONES ? VARIETY : 0;
    return options;
}

/* Answers a position with a move, and only then makes it the current one. */
static const char *move_in(brain *self, const stones *position) {
    const double began = bg_seconds();
    bg_gomoku_rule rule = self->rule ? BG_GOMOKU_STANDARD : BG_GOMOKU_FREESTYLE;
    if (self->options.outer_open && position->count == 0)
        rule = BG_GOMOKU_OUTER_OPEN;
    bg_status status = stones_lay(position, rule, self->board);
    if (status == BG_ERROR_POSITION || bg_gomoku_result(self->board) != BG_ONGOING)
        return "the game is over";
    if (status == BG_OK)
        status = prepare_searcher(self);
    bg_search_options options = plan_search(self, position->count, began);
    bg_search_result result = BG_INIT(bg_search_result);
    if (status == BG_OK)
        status = bg_search(self->searcher, self->board, &options, &result, NULL);
    if (status != BG_OK)
        return bg_status_text(status);

    const int x = bg_gomoku_column(result.move), y = bg_gomoku_row(result.move);
    self->position = *position;
    stones_add(&self->position, x, y, true);
    /* A manager need not say what is left, so the brain keeps count as well. */
    if (self->given.time_left > 0 && self->given.time_left < INT32_MAX) {
        int64_t left = self->given.time_left - (int64_t)((bg_seconds() - began) * 1000) - 1;
        self->given.time_left = left > 0 ? left : 0;
    }
    reply(self, "MESSAGE depth %d %s %d nodes %" PRIu64 " ms %" PRIu64 "\n%d,%d", result.depth,
          result.mate ? "mate" : "score", result.mate ? result.mate : result.score, result.nodes,
          result.milliseconds, x, y);
    return NULL;
}

static const struct info_key {
    const char *name;
    size_t field;
    int64_t highest;
    const char *complaint;
} info_keys[] = {
#define LIMIT(name)                                                                                \
    { #name, offsetof(brain, given.name), INT64_MAX, "INFO " #name " needs a whole number from 0" }
    LIMIT(timeout_turn),
    LIMIT(timeout_match),
    LIMIT(time_left),
    LIMIT(max_memory),
    LIMIT(max_depth),
    LIMIT(max_node),
    LIMIT(thread_num),
    {"rule", offsetof(brain, rule), 1, "unsupported rule: only 0 (freestyle) and 1 (standard) are"},
};

static const char *request_move(brain *self, const stones *position) {
    const struct info_key *bad_key = self->bad_key;
    self->bad_key = NULL;
    return bad_key ? bad_key->complaint : move_in(self, position);
}

static void refill_clock(brain *self) {
    self->given.time_left = self->given.timeout_match > 0 ? self->given.timeout_match : NOT_GIVEN;
}

static void set_key(brain *self, const struct info_key *key, const char *text) {
    int64_t value = 0, *field = (int64_t *)((char *)self + key->field);
    bool is_number = read_numbers(text, &value, 1);
    if (field == &self->given.time_left && value < 0)
        value = 0;
    if (!is_number || value < 0 || value > key->highest) {
        self->bad_key = key;
        return;
    }
    *field = value;
    if (self->bad_key == key)
        self->bad_key = NULL;
    if (field == &self->given.timeout_match && self->given.time_left == NOT_GIVEN)
        refill_clock(self);
}

/* Each command returns why it cannot be carried out, and then has changed nothing, or NULL. */

static const char *info(brain *self, const char *arguments) {
    for (const struct info_key *key = info_keys; key < info_keys + COUNT(info_keys); key++) {
        const char *value = after_word(arguments, key->name);
        if (value)
            set_key(self, key, value);
    }
    return NULL;
}

static const char *new_game(brain *self, int64_t size) {
    if (size < BG_GOMOKU_MIN_SIZE || size > BG_GOMOKU_MAX_SIZE)
        return "the board size must be from 5 to 22";
    bg_status status = self->searcher ? bg_searcher_reset(self->searcher) : prepare_searcher(self);
    if (status != BG_OK)
        return bg_status_text(status);
    self->position = (stones){.size = (int)size};
    refill_clock(self);
    reply(self, "OK");
    return NULL;
}

static const char *start(brain *self, const char *arguments) {
    int64_t size = 0;
    return read_numbers(arguments, &size, 1) ? new_game(self, size) : "expected a board size";
}

static const char *rectstart(brain *self, const char *arguments) {
    int64_t sides[2] = {0};
    bool is_square = read_numbers(arguments, sides, 2) && sides[0] == sides[1];
    return is_square ? new_game(self, sides[0]) : "the board must be square";
}

static const char *restart(brain *self, const char *arguments) {
    (void)arguments;
    return new_game(self, self->position.size);
}

static const char *begin(brain *self, const char *arguments) {
    (void)arguments;
    return self->position.count ? "the game has begun" : request_move(self, &self->position);
}

static bool is_inner(int64_t coordinate, int size) {
    return coordinate >= 2 && coordinate < size - 2;
}

static const char *turn(brain *self, const char *arguments) {
    int64_t at[2];
    stones next = self->position;
    if (!read_numbers(arguments, at, 2))
        return "expected x,y";
    if (self->options.outer_open && !next.count && is_inner(at[0], next.size) &&
        is_inner(at[1], next.size))
        return "in outer-open, the first stone goes on the outer two rings";
    const char *fault = stones_add(&next, at[0], at[1], false);
    return fault ? fault : request_move(self, &next);
}

static const char *takeback(brain *self, const char *arguments) {
    int64_t at[2];
    const char *fault = read_numbers(arguments, at, 2)
                            ? stones_remove(&self->position, at[0], at[1])
                            : "expected x,y";
    if (!fault)
        reply(self, "OK");
    return fault;
}

static const char no_game[] = "there is no game: send START";

/* Faults wait for DONE, so that the whole command gets one reply. */
static const char *board(brain *self, const char *arguments) {
    (void)arguments;
    self->is_reading_board = true;
    self->draft = (stones){.size = self->position.size};
    self->draft_fault = self->position.size ? NULL : no_game;
    return NULL;
}

static const char *read_board_line(brain *self, const char *line) {
    if (after_word(line, "done")) {
        self->is_reading_board = false;
        return self->draft_fault ? self->draft_fault : request_move(self, &self->draft);
    }
    int64_t stone[3];
    if (self->draft_fault)
        return NULL;
    if (read_numbers(line, stone, 3) && (stone[2] == 1 || stone[2] == 2))
        self->draft_fault = stones_add(&self->draft, stone[0], stone[1], stone[2] == 1);
    else
        self->draft_fault = "expected x,y,1 or x,y,2";
    return NULL;
}

static const char *about(brain *self, const char *arguments) {
    (void)arguments;
    reply(self, "name=\"bitgames\", version=\"%s\"", bg_version());
    return NULL;
}

static const char *run_command(brain *self, const char *line) {
    static const struct command {
        const char *name;
        const char *(*run)(brain *self, const char *arguments);
        bool needs_game;
    } commands[] = {{"start", start, false},      {"rectstart", rectstart, false},
                    {"restart", restart, true},   {"begin", begin, true},
                    {"turn", turn, true},         {"board", board, false},
                    {"takeback", takeback, true}, {"info", info, false},
                    {"about", about, false}};
    for (size_t i = 0; i < COUNT(commands); i++) {
        const char *arguments = after_word(line, commands[i].name);
        if (arguments)
            return commands[i].needs_game && !self->position.size
                       ? no_game
                       : commands[i].run(self, arguments);
    }
    reply(self, "UNKNOWN command");
    return NULL;
}

bool brain_obey(brain *self, const char *line) {
    if (after_word(line, "end"))
        return false;
    if (!*skip_spaces(line))
        return true;
    const char *fault =
        self->is_reading_board ? read_board_line(self, line) : run_command(self, line);
    if (fault)
        reply(self, "ERROR %s", fault);
    return true;
}

brain *brain_create(const brain_options *options) {
    brain *self = calloc(1, sizeof *self);
    if (!self || bg_gomoku_create(NULL, &self->board) != BG_OK) {
        free(self);
        return NULL;
    }
    self->options = *options;
    self->given =
        (limits){.timeout_turn = NOT_GIVEN, .timeout_match = NOT_GIVEN, .time_left = NOT_GIVEN};
    return self;
}

void brain_destroy(brain *self) {
    bg_searcher_destroy(self->searcher);
    bg_gomoku_destroy(self->board);
    free(self);
}
