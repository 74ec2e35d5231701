#include "thinker.h"

#include "gomoku/opening.h"

#include <inttypes.h>
#include <stdarg.h>

enum {
    REPLY_CAPACITY = 16 + 4 * BG_GOMOKU_MAX_MOVES, /* for a list of forbidden squares */
    VARIED_STONES = 3,
    VARIETY = 40,
    LONGEST_LINE_SHOWN = 30,
    SQUARE_CAPACITY = sizeof " 31,31"
};

/* One call writes the whole line, since both threads reply. */
void reply(const thinker *self, const char *format, ...) {
    char line[REPLY_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(self->options.replies, "%s\n", line);
    fflush(self->options.replies);
}

bg_status thinker_prepare(thinker *self, const limits *given) {
    limits allowed = *given;
    if (self->options.most_nodes)
        allowed.max_memory = 1;
    bg_searcher_options wanted = searcher_within(&allowed);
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

/* What is left of the request's limits by now. */
static bg_search_options limits_of(const thinker *self, const request *asked) {
    bg_search_options options =
        search_within(&asked->given, (uint64_t)((bg_seconds() - asked->began) * 1000));
    if (self->options.most_nodes && (!options.nodes || options.nodes > self->options.most_nodes))
        options.nodes = self->options.most_nodes;
    options.stop = &self->stop;
    return options;
}

/* Writes ` x,y` for each cell, up to the first pass. */
static void spell_squares(const bg_move *cells, size_t count, char *text) {
    *text = '\0';
    for (size_t i = 0; i < count && cells[i] != BG_GOMOKU_NULL_MOVE; i++)
        text += snprintf(text, SQUARE_CAPACITY, " %d,%d", bg_gomoku_column(cells[i]),
                         bg_gomoku_row(cells[i]));
}

static void report(const thinker *self, const bg_search_result *line, const char *more) {
    reply(self, "MESSAGE depth %d %s %d nodes %" PRIu64 " ms %" PRIu64 "%s", line->depth,
          line->mate ? "mate" : "score", line->mate ? line->mate : line->score, line->nodes,
          line->milliseconds, more);
}

static void report_line(const bg_search_result *line, void *self) {
    char text[32 + LONGEST_LINE_SHOWN * SQUARE_CAPACITY];
    const int length = snprintf(text, sizeof text, " rank %d line", (int)line->rank + 1);
    const size_t shown =
        line->pv_length < LONGEST_LINE_SHOWN ? line->pv_length : LONGEST_LINE_SHOWN;
    spell_squares(line->pv, shown, text + length);
    report(self, line, text);
}

static bg_status find_move(thinker *self, const request *asked, bg_search_options options,
                           bg_move *move) {
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    if (bg_gomoku_game()->moves(self->board, moves) == 1)
        options.depth = 1;
    options.seed = self->options.seed;
    options.variety = self->options.seed && asked->position.count < VARIED_STONES ? VARIETY : 0;
    options.lines = asked->lines;
    options.progress = asked->lines ? report_line : NULL;
    options.context = self;
    bg_search_result result = BG_INIT(bg_search_result);
    const bg_status status = bg_search(self->searcher, self->board, &options, &result, NULL);
    if (status != BG_OK)
        return status;
    report(self, &result, "");
    *move = result.move;
    /* The protocol has no pass, so with only forbidden squares left Black has to take one. */
    if (*move == BG_GOMOKU_NULL_MOVE)
        bg_gomoku_forbidden_cells(self->board, move, 1);
    return BG_OK;
}

static const char *answer_with_move(thinker *self, request *asked) {
    const bool opens_outside = self->options.outer_open && asked->position.count == 0;
    const bg_gomoku_rule rule = opens_outside ? BG_GOMOKU_OUTER_OPEN : asked->rule;
    bg_status status = stones_lay(&asked->position, rule, self->board);
    if (status == BG_ERROR_POSITION || bg_gomoku_result(self->board) != BG_ONGOING)
        return "the game is over";
    bg_move move = BG_NO_MOVE;
    if (status == BG_OK)
        status = find_move(self, asked, limits_of(self, asked), &move);
    if (status != BG_OK)
        return bg_status_text(status);
    const int x = bg_gomoku_column(move), y = bg_gomoku_row(move);
    stones_add(&asked->position, x, y, true);
    reply(self, "%d,%d", x, y);
    return NULL;
}

/* Plays the stones of a request as those of a swap2 opening. */
static bg_status lay_swap2(bg_gomoku *board, const request *asked, bool outer_open) {
    const stones none = {.size = asked->position.size};
    const bool opens_outside = outer_open && !asked->position.count;
    bg_status status = stones_lay(&none, opens_outside ? BG_GOMOKU_OUTER_OPEN : asked->rule, board);
    if (status == BG_OK)
        status = bg_gomoku_set_opening(board, BG_GOMOKU_SWAP2, NULL);
    for (size_t i = 0; i < asked->position.count && status == BG_OK; i++) {
        if (bg_gomoku_next_task(board) == BG_GOMOKU_TASK_CHOOSE_OR_ADD)
            bg_gomoku_choose(board, BG_GOMOKU_ADD_TWO);
        status = bg_gomoku_play(board, asked->position.placed[i].cell);
    }
    return status;
}

/* Does what swap2 asks for, on the board. Choosing and placing get half of the limits each. */
static bg_status act_in_swap2(thinker *self, const request *asked, bg_gomoku_choice *choice) {
    bg_search_options options = limits_of(self, asked);
    options.milliseconds = opening_milliseconds(&options);
    options.clock_ms = options.overhead_ms = 0;
    /* Proposals vary even without a seed, or an opponent would prepare for the one. */
    const uint64_t seed = self->options.seed ? self->options.seed : (uint64_t)(bg_seconds() * 1e6);
    options.seed = seed * UINT32_MAX + self->proposals++;
    if (bg_gomoku_next_task(self->board) == BG_GOMOKU_TASK_PLACE)
        return opening_place(self->searcher, self->board, &options);

    options.milliseconds -= options.milliseconds / 2;
    options.nodes -= options.nodes / 2;
    bg_status status = opening_choose(self->searcher, self->board, &options, choice);
    if (status == BG_OK)
        status = bg_gomoku_choose(self->board, *choice);
    if (status != BG_OK || *choice == BG_GOMOKU_TAKE_BLACK)
        return status;
    if (*choice == BG_GOMOKU_ADD_TWO)
        return opening_place(self->searcher, self->board, &options);
    bg_move move = BG_NO_MOVE;
    status = find_move(self, asked, options, &move);
    return status == BG_OK ? bg_gomoku_play(self->board, move) : status;
}

static const char *answer_swap2(thinker *self, request *asked) {
    stones *position = &asked->position;
    const size_t given = position->count;
    if (given != 0 && given != 3 && given != 5)
        return "SWAP2BOARD takes no stones, three or five";
    bg_gomoku_choice choice = BG_GOMOKU_TAKE_BLACK;
    bg_status status = lay_swap2(self->board, asked, self->options.outer_open);
    if (status == BG_OK)
        status = act_in_swap2(self, asked, &choice);
    if (status != BG_OK)
        return bg_status_text(status);

    /* If the opponent has the choice, a TURN will mean that they took White. */
    const bool is_black = choice != BG_GOMOKU_TAKE_WHITE;
    bg_move cells[6] = {0};
    position->count = bg_gomoku_plies(self->board);
    for (size_t i = 0; i < position->count; i++) {
        cells[i] = bg_gomoku_move_at(self->board, i);
        position->placed[i] = (struct stone){cells[i], is_black == (i % 2 == 0)};
    }
    char squares[3 * SQUARE_CAPACITY];
    spell_squares(cells + given, position->count - given, squares);
    reply(self, "%s", *squares ? squares + 1 : "SWAP");
    return NULL;
}

const char *thinker_answer(thinker *self, request *asked) {
    const bg_status status = thinker_prepare(self, &asked->given);
    if (status != BG_OK)
        return bg_status_text(status);
    return asked->is_swap2 ? answer_swap2(self, asked) : answer_with_move(self, asked);
}
