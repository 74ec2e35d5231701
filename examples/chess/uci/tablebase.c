#include "chess/uci/tablebase.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include <tbprobe.h>

static char open_path[4096];
static _Atomic uint64_t hits;

/* Fathom is thread-safe only if it was built so, which its header does not show. Debian's is not.
 */
static atomic_flag in_use = ATOMIC_FLAG_INIT;

const char *tablebase_open(const char *path) {
    if (strlen(path) >= sizeof open_path)
        return "the path is too long";
    if (!*path) {
        tablebase_close();
    } else if (!tb_init(path) || TB_LARGEST == 0) {
        tb_init(open_path);
        return "no tables found there";
    }
    snprintf(open_path, sizeof open_path, "%s", path);
    return NULL;
}

void tablebase_close(void) {
    if (tablebase_is_open())
        tb_init(""); /* unlike tb_free(), this leaves Fathom fit to open tables again */
    *open_path = '\0';
}

bool tablebase_is_open(void) {
    return *open_path != '\0';
}

uint64_t tablebase_hits(void) {
    return hits;
}

static bool is_covered(const bg_chess *position) {
    bg_bitboard men = bg_chess_occupied(position, BG_WHITE) | bg_chess_occupied(position, BG_BLACK);
    for (unsigned i = 0; i < TB_LARGEST; i++)
        men &= men - 1;
    return tablebase_is_open() && !men && !bg_chess_castling_rooks(position);
}

static bg_bitboard both(const bg_chess *position, bg_chess_type type) {
    return bg_chess_pieces(position, BG_WHITE, type) | bg_chess_pieces(position, BG_BLACK, type);
}

static unsigned en_passant_or_zero(const bg_chess *position) {
    bg_chess_square square = bg_chess_en_passant(position);
    return square == BG_CHESS_NO_SQUARE ? 0 : (unsigned)square;
}

/* The arguments by which Fathom's calls take a position without castling rights. */
#define FATHOM_POSITION(p)                                                                         \
    bg_chess_occupied(p, BG_WHITE), bg_chess_occupied(p, BG_BLACK), both(p, BG_CHESS_KING),        \
        both(p, BG_CHESS_QUEEN), both(p, BG_CHESS_ROOK), both(p, BG_CHESS_BISHOP),                 \
        both(p, BG_CHESS_KNIGHT), both(p, BG_CHESS_PAWN), bg_chess_halfmove_clock(p), 0,           \
        en_passant_or_zero(p), bg_chess_side_to_move(p) == BG_WHITE

void tablebase_probe(void *position, int depth, bg_bounds *bounds) {
    (void)depth;
    /* A table's verdict assumes a fresh fifty-move count. */
    if (bg_chess_halfmove_clock(position) != 0 || !is_covered(position))
        return;
    while (atomic_flag_test_and_set(&in_use))
        continue;
    unsigned verdict = tb_probe_wdl(FATHOM_POSITION(position));
    atomic_flag_clear(&in_use);
    if (verdict == TB_RESULT_FAILED)
        return;
    hits++;
    if (verdict == TB_WIN)
        bounds->lower = BG_SCORE_KNOWN_WIN;
    else if (verdict == TB_LOSS)
        bounds->upper = -BG_SCORE_KNOWN_WIN;
    else
        *bounds = (bg_bounds){0, 0};
}

/* The best result first; then the nearest reset of the count when winning, else the farthest. */
static int merit(unsigned result) {
    int verdict = (int)TB_GET_WDL(result) - TB_DRAW, distance = (int)TB_GET_DTZ(result);
    return 10000 * verdict + (verdict > 0 ? -distance : distance);
}

static bg_move move_of(const bg_chess *position, unsigned result) {
    static const bg_chess_type promotions[8] = {[TB_PROMOTES_QUEEN] = BG_CHESS_QUEEN,
                                                [TB_PROMOTES_ROOK] = BG_CHESS_ROOK,
                                                [TB_PROMOTES_BISHOP] = BG_CHESS_BISHOP,
                                                [TB_PROMOTES_KNIGHT] = BG_CHESS_KNIGHT};
    return bg_chess_find_move(position, (int)TB_GET_FROM(result), (int)TB_GET_TO(result),
                              promotions[TB_GET_PROMOTES(result)]);
}

static bool is_allowed(bg_move move, const bg_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return count == 0 && move != BG_NO_MOVE;
}

size_t tablebase_choose_moves(const bg_chess *position, bg_move *moves, size_t count) {
    unsigned results[TB_MAX_MOVES] = {TB_RESULT_FAILED};
    hits = 0;
    if (!is_covered(position) || bg_chess_halfmove_clock(position) > 100 ||
        tb_probe_root(FATHOM_POSITION(position), results) == TB_RESULT_FAILED)
        return count;

    bg_move best[TB_MAX_MOVES];
    size_t best_count = 0;
    int best_merit = INT_MIN;
    for (const unsigned *result = results; *result != TB_RESULT_FAILED; result++) {
        bg_move move = move_of(position, *result);
        hits++;
        if (!is_allowed(move, moves, count) || merit(*result) < best_merit)
            continue;
        if (merit(*result) > best_merit)
            best_count = 0;
        best_merit = merit(*result);
        best[best_count++] = move;
    }
    memcpy(moves, best, best_count * sizeof *moves);
    return best_count ? best_count : count;
}
