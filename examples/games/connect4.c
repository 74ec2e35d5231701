#include "games/connect4.h"

#include <stdlib.h>
#include <string.h>

#define BOTTOM_ROW UINT64_C(0x40810204081)
#define BOARD (BOTTOM_ROW * 0x3F)
#define ODD_ROWS (BOTTOM_ROW * 0x15)
#define EVEN_ROWS (BOTTOM_ROW * 0x2A)

enum {
    UP = 1,
    RIGHT = CONNECT4_ROWS + 1,
    BITS = CONNECT4_COLUMNS * RIGHT
};

static uint64_t column_cells(bg_move column) {
    return UINT64_C(0x3F) << RIGHT * column;
}

static const connect4_board *current(const connect4 *game) {
    return &game->boards[game->plies];
}

static inline uint64_t gaps_along(uint64_t stones, int step) {
    uint64_t pair_before = stones << step & stones << 2 * step;
    uint64_t pair_after = pair_before >> 3 * step;
    return (pair_before & (stones << 3 * step | stones >> step)) |
           (pair_after & (stones >> 3 * step | stones << step));
}

/* The empty cells where one more stone makes four. */
static inline uint64_t threats_of(uint64_t stones, uint64_t all) {
    uint64_t on_top = stones << UP & stones << 2 * UP & stones << 3 * UP;
    return (on_top | gaps_along(stones, RIGHT) | gaps_along(stones, RIGHT + UP) |
            gaps_along(stones, RIGHT - UP)) &
           (BOARD ^ all);
}

/* The cells to play after which the opponent cannot win at once. */
static uint64_t safe_cells(const connect4_board *board) {
    uint64_t forced = board->playable & board->their_threats;
    if (forced & (forced - 1))
        return 0;
    return (forced ? forced : board->playable) & ~(board->their_threats >> UP);
}

void connect4_start(connect4 *game) {
    game->plies = 0;
    game->boards[0] = (connect4_board){.playable = BOTTOM_ROW};
}

bool connect4_has_room(const connect4 *game, int column) {
    return (current(game)->playable & column_cells((bg_move)column)) != 0;
}

/* Only the moves that can be best: a win, or else the safe ones, or else any. */
static size_t list_moves(const void *state, bg_move *moves) {
    static const bg_move centre_first[CONNECT4_COLUMNS] = {3, 4, 2, 5, 1, 6, 0};
    const connect4_board *board = current(state);
    uint64_t wins = board->playable & board->own_threats, safe = safe_cells(board);
    uint64_t cells = wins ? wins : safe ? safe : board->playable;
    size_t count = 0;
    for (int i = 0; i < CONNECT4_COLUMNS; i++) {
        moves[count] = centre_first[i];
        count += (cells & column_cells(centre_first[i])) != 0;
    }
    return count;
}

static void make(void *state, bg_move column) {
    connect4 *game = state;
    const connect4_board *before = &game->boards[game->plies++];
    uint64_t cell = before->playable & column_cells(column), all = before->all | cell;
    game->boards[game->plies] =
        (connect4_board){.own = before->own ^ before->all,
                         .all = all,
                         .own_threats = before->their_threats & ~cell,
                         .their_threats = threats_of(before->own | cell, all),
                         .playable = (all + BOTTOM_ROW) & BOARD,
                         .lost = (cell & before->own_threats) != 0};
}

/* For reviews, since real games have moves that list_moves() leaves out. */
static bool make_checked(void *state, bg_move column) {
    const bool is_legal = column < CONNECT4_COLUMNS && connect4_has_room(state, (int)column);
    if (is_legal)
        make(state, column);
    return is_legal;
}

static void undo(void *state, bg_move column) {
    (void)column;
    ((connect4 *)state)->plies--;
}

static bg_outcome outcome(const void *state) {
    if (current(state)->lost)
        return BG_OUTCOME_LOSS;
    return current(state)->playable ? BG_OUTCOME_ONGOING : BG_OUTCOME_DRAW;
}

static int count_cells(uint64_t cells) {
    int count = 0;
    for (; cells; cells &= cells - 1)
        count++;
    return count;
}

static int evaluate(const void *state) {
    return count_cells(current(state)->own_threats) - count_cells(current(state)->their_threats);
}

/* The carry sets the bit above each column's stones, so no two positions share a key. */
static uint64_t hash(const void *state) {
    return current(state)->own + current(state)->all;
}

static uint64_t hash_after(const void *state, bg_move column) {
    const connect4_board *board = current(state);
    return (board->own ^ board->all) + board->all + (board->playable & column_cells(column));
}

/* By the threats that a move makes, and then from the centre outwards. Those count most that must
 * be answered at once, or lie in the rows that the end of the game gives to their owner. A move
 * below one's own threat lets it be blocked. */
static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    const connect4_board *board = current(state);
    const uint64_t own_rows = ((const connect4 *)state)->plies % 2 ? EVEN_ROWS : ODD_ROWS;
    const uint64_t useless = board->own_threats | board->their_threats << UP;
    for (size_t i = 0; i < count; i++) {
        const uint64_t cell = board->playable & column_cells(moves[i]);
        const uint64_t made =
            count > 1 ? threats_of(board->own | cell, board->all | cell) & ~useless : 0;
        const int strong = count_cells(made & (own_rows | board->playable | cell << UP));
        const int spoiled = (board->own_threats & cell << UP) != 0;
        scores[i] =
            4 * (count_cells(made) + strong - spoiled) - abs((int)moves[i] - CONNECT4_COLUMNS / 2);
    }
}

static inline bool has_four(uint64_t stones) {
    uint64_t across = stones & stones >> RIGHT, upwards = stones & stones >> UP;
    uint64_t rising = stones & stones >> (RIGHT + UP), falling = stones & stones >> (RIGHT - UP);
    return (across & across >> 2 * RIGHT) | (upwards & upwards >> 2 * UP) |
           (rising & rising >> 2 * (RIGHT + UP)) | (falling & falling >> 2 * (RIGHT - UP));
}

/* The side that has just moved can answer each move on top of it, and so take every empty cell of
 * `rows`, giving up the others. A playable one goes to whoever comes first, but they come in pairs,
 * and it then takes another. Returns the most that the mover can score against this plan. */
static int best_against_follow_up(const connect4_board *board, uint64_t rows, int plies_left) {
    const uint64_t empty = BOARD ^ board->all;
    uint64_t claimed = empty & rows & ~board->playable;
    uint64_t theirs = (board->all ^ board->own) | claimed;
    /* Cells above a threat that the opponent is sure to cash are never played. */
    uint64_t cashed = board->their_threats & claimed, above = cashed << UP & BOARD;
    for (int row = 0; row < 3; row++)
        above |= above << UP & BOARD;
    if (has_four(board->own | (empty & ~claimed & ~above)))
        return BG_SCORE_WIN - 3;
    if (!has_four(theirs))
        return 0;
    /* The mover can put off playing below a threat only while other cells are left. */
    const int plies =
        cashed ? count_cells(empty & ~(above | cashed | cashed >> UP)) + 2 : plies_left;
    return plies - BG_SCORE_WIN;
}

/* The second player can claim the even rows. The first can do so too, once it has a threat in an
 * odd row: it then claims the odd rows of that column, in which the other side must end up. */
static int best_against_any_plan(const connect4_board *board, int plies_left) {
    if (plies_left % 2 == 0)
        return best_against_follow_up(board, EVEN_ROWS, plies_left);
    const uint64_t odd_threats = board->their_threats & ODD_ROWS & ~board->playable;
    for (bg_move column = 0; odd_threats >> RIGHT * column; column++) {
        const uint64_t cells = column_cells(column);
        const int best =
            odd_threats & cells ? best_against_follow_up(board, EVEN_ROWS ^ cells, plies_left) : 0;
        if (best < 0)
            return best;
    }
    return BG_SCORE_WIN - 3;
}

static void bounds(const void *state, bg_bounds *known) {
    const connect4_board *board = current(state);
    int empty = CONNECT4_CELLS - ((const connect4 *)state)->plies;
    if (board->playable & board->own_threats)
        *known = (bg_bounds){BG_SCORE_WIN - 1, BG_SCORE_WIN - 1};
    else if (!safe_cells(board))
        *known = (bg_bounds){2 - BG_SCORE_WIN, 2 - BG_SCORE_WIN};
    else if (empty <= 2)
        *known = (bg_bounds){0, 0};
    else
        *known = (bg_bounds){4 - BG_SCORE_WIN, best_against_any_plan(board, empty)};
}

/* The viewer's stones by their bits, then the other side's. */
static size_t list_features(const void *state, bool mover, uint32_t *features) {
    const connect4_board *board = current(state);
    size_t count = 0;
    for (uint32_t cell = 0; cell < BITS; cell++)
        if (board->all >> cell & 1)
            features[count++] = (board->own >> cell & 1) == mover ? cell : BITS + cell;
    return count;
}

static uint32_t mirrored(uint32_t feature, size_t symmetry) {
    const uint32_t column = feature % BITS / RIGHT;
    (void)symmetry;
    return feature - column * RIGHT + (CONNECT4_COLUMNS - 1 - column) * RIGHT;
}

static void *clone(const void *state) {
    connect4 *copy = malloc(sizeof *copy);
    return copy ? memcpy(copy, state, sizeof *copy) : NULL;
}

const bg_game connect4_rules = {.size = sizeof(bg_game),
                                .moves = list_moves,
                                .make = make,
                                .undo = undo,
                                .outcome = outcome,
                                .evaluate = evaluate,
                                .max_moves = CONNECT4_COLUMNS,
                                .hash = hash,
                                .hash_after = hash_after,
                                .order = order,
                                .bounds = bounds,
                                .clone = clone,
                                .destroy = free,
                                .feature_set = "connect four stones",
                                .feature_count = 2 * BITS,
                                .features = list_features,
                                .symmetry_count = 1,
                                .symmetric_feature = mirrored,
                                .make_checked = make_checked};
