#include "chess/uci/tablebase.h"

#include "common/task.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tbprobe.h>

enum {
    FIFTY_MOVES = 100,
    WINNING_LEAD = 1000 /* an evaluation that needs no table to win */
};

const bool tablebase_is_supported = true;

static char loaded_path[4096];
static bool is_open;
static _Atomic uint64_t hits;

/* Fathom is thread-safe only if it was built so, which its header does not show. Debian's is not.
 */
static atomic_flag in_use = ATOMIC_FLAG_INIT;

/* What the probes of a search know of its root. */
static struct {
    bool has_distances; /* then the root's moves keep the result, and probes only mislead */
    bool has_winning_lead;
    bg_color side;
    int lead; /* in material */
} root;

/* Tables stay loaded until others replace them, because Debian's Fathom prints errors whenever it
 * unloads one. */
const char *tablebase_open(const char *path) {
    if (strlen(path) >= sizeof loaded_path)
        return "the path is too long";
    if (*path && strcmp(path, loaded_path) != 0) {
        if (!tb_init(path) || TB_LARGEST == 0) {
            tb_init(loaded_path);
            return "no tables found there";
        }
        snprintf(loaded_path, sizeof loaded_path, "%s", path);
    }
    is_open = *path != '\0';
    return NULL;
}

bool tablebase_is_open(void) {
    return is_open;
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
#define FATHOM_POSITION(p, clock)                                                                  \
    bg_chess_occupied(p, BG_WHITE), bg_chess_occupied(p, BG_BLACK), both(p, BG_CHESS_KING),        \
        both(p, BG_CHESS_QUEEN), both(p, BG_CHESS_ROOK), both(p, BG_CHESS_BISHOP),                 \
        both(p, BG_CHESS_KNIGHT), both(p, BG_CHESS_PAWN), clock, 0, en_passant_or_zero(p),         \
        bg_chess_side_to_move(p) == BG_WHITE

/* Win, draw or loss (WDL), as if the fifty-move count were fresh. */
static unsigned probe_wdl(const bg_chess *position) {
    task_lock(&in_use);
    unsigned wdl = tb_probe_wdl(FATHOM_POSITION(position, 0));
    task_unlock(&in_use);
    hits += wdl != TB_RESULT_FAILED;
    return wdl;
}

static int material(const bg_chess *position, bg_color color) {
    static const int values[] = {0, 1, 3, 3, 5, 9};
    int sum = 0;
    for (bg_chess_type type = BG_CHESS_PAWN; type < BG_CHESS_KING; type++)
        for (bg_bitboard men = bg_chess_pieces(position, color, type); men; men &= men - 1)
            sum += values[type];
    return sum;
}

static int lead_of(const bg_chess *position, bg_color color) {
    return material(position, color) - material(position, bg_opponent(color));
}

/* A table's win outscores any evaluation, so a side that is far ahead would give up its queen only
 * to reach a table. */
static bool is_needless_sacrifice(const bg_chess *position, unsigned wdl) {
    unsigned root_wins = bg_chess_side_to_move(position) == root.side ? TB_WIN : TB_LOSS;
    return root.has_winning_lead && wdl == root_wins && lead_of(position, root.side) < root.lead;
}

void tablebase_probe(void *position, int depth, bg_bounds *bounds) {
    (void)depth;
    if (root.has_distances || bg_chess_halfmove_clock(position) != 0 || !is_covered(position))
        return;
    unsigned wdl = probe_wdl(position);
    if (wdl == TB_RESULT_FAILED || is_needless_sacrifice(position, wdl))
        return;
    if (wdl == TB_WIN)
        bounds->lower = BG_SCORE_KNOWN_WIN;
    else if (wdl == TB_LOSS)
        bounds->upper = -BG_SCORE_KNOWN_WIN;
    else
        *bounds = (bg_bounds){0, 0};
}

static bg_move move_of(const bg_chess *position, unsigned result) {
    static const bg_chess_type promotions[8] = {[TB_PROMOTES_QUEEN] = BG_CHESS_QUEEN,
                                                [TB_PROMOTES_ROOK] = BG_CHESS_ROOK,
                                                [TB_PROMOTES_BISHOP] = BG_CHESS_BISHOP,
                                                [TB_PROMOTES_KNIGHT] = BG_CHESS_KNIGHT};
    return bg_chess_find_move(position, (int)TB_GET_FROM(result), (int)TB_GET_TO(result),
                              promotions[TB_GET_PROMOTES(result)]);
}

/* Whether a position has come twice since the last capture or pawn move. */
static bool has_repeated(const bg_chess *position) {
    bg_chess *past = NULL;
    bool repeated = bg_chess_clone(position, &past) != BG_OK;
    for (int plies = 0; !repeated && plies < FIFTY_MOVES; plies++) {
        repeated = bg_chess_repetitions(past) > 1;
        if (bg_chess_halfmove_clock(past) == 0 || bg_chess_undo(past) != BG_OK)
            break;
    }
    bg_chess_destroy(past);
    return repeated;
}

/* The result comes first. The distance to a zeroing move (DTZ) picks unnatural moves, so it counts
 * only when the search shows no progress or the fifty moves run short. */
static int merit_of(unsigned wdl, int dtz, int clock, bool repeated, bool keep_all_wins) {
    const int result = 10000 * (int)wdl;
    if (wdl == TB_WIN && !keep_all_wins && (repeated || clock + dtz >= FIFTY_MOVES))
        return result - dtz;
    if (wdl == TB_LOSS && clock + 2 * dtz >= FIFTY_MOVES)
        return result + dtz;
    return result;
}

static int score_of(unsigned wdl, int dtz) {
    if (wdl == TB_WIN)
        return BG_SCORE_KNOWN_WIN - dtz;
    return wdl == TB_LOSS ? dtz - BG_SCORE_KNOWN_WIN : 0;
}

static bool draws_by_repetition(bg_chess *position, bg_move move) {
    if (bg_chess_play(position, move) != BG_OK)
        return false;
    bool draws = bg_chess_repetitions(position) >= 3;
    bg_chess_undo(position);
    return draws;
}

static size_t judge_by_dtz(bg_chess *position, bool keep_all_wins, table_move *judged) {
    const uint32_t plies = bg_chess_halfmove_clock(position);
    const unsigned clock = plies < FIFTY_MOVES ? plies : FIFTY_MOVES;
    unsigned results[TB_MAX_MOVES] = {TB_RESULT_FAILED};
    if (tb_probe_root(FATHOM_POSITION(position, clock), results) == TB_RESULT_FAILED)
        return 0;
    const bool repeated = has_repeated(position);
    size_t count = 0;
    for (; results[count] != TB_RESULT_FAILED; count++) {
        bg_move move = move_of(position, results[count]);
        unsigned wdl = draws_by_repetition(position, move) ? TB_DRAW : TB_GET_WDL(results[count]);
        int dtz = (int)TB_GET_DTZ(results[count]);
        judged[count] = (table_move){move, merit_of(wdl, dtz, (int)clock, repeated, keep_all_wins),
                                     true, score_of(wdl, dtz)};
    }
    hits += count;
    return count;
}

/* Without the DTZ tables only a draw is certain, since a win may take too long. */
static size_t judge_by_wdl(bg_chess *position, table_move *judged) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    const size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        if (bg_chess_play(position, moves[i]) != BG_OK)
            return 0;
        unsigned theirs = bg_chess_repetitions(position) >= 3 ? TB_DRAW : probe_wdl(position);
        bg_chess_undo(position);
        if (theirs == TB_RESULT_FAILED)
            return 0;
        unsigned wdl = TB_WIN - theirs;
        judged[i] = (table_move){moves[i], (int)wdl, wdl != TB_WIN && wdl != TB_LOSS, 0};
    }
    return count;
}

static bool is_allowed(bg_move move, const bg_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return count == 0;
}

static int best_first(const void *a, const void *b) {
    const table_move *one = a, *other = b;
    if (one->merit != other->merit)
        return other->merit - one->merit;
    if (one->score != other->score)
        return other->score - one->score;
    return one->move < other->move ? -1 : 1;
}

size_t tablebase_rank_moves(bg_chess *position, const bg_move *moves, size_t count,
                            bool keep_all_wins, table_move ranked[BG_CHESS_MAX_MOVES]) {
    hits = 0;
    root.side = bg_chess_side_to_move(position);
    root.lead = lead_of(position, root.side);
    root.has_winning_lead = bg_chess_evaluate(position) >= WINNING_LEAD;
    root.has_distances = false;
    if (!is_covered(position))
        return 0;
    size_t judged = judge_by_dtz(position, keep_all_wins, ranked), kept = 0;
    root.has_distances = judged > 0;
    if (judged == 0)
        judged = judge_by_wdl(position, ranked);
    for (size_t i = 0; i < judged; i++)
        if (is_allowed(ranked[i].move, moves, count))
            ranked[kept++] = ranked[i];
    qsort(ranked, kept, sizeof *ranked, best_first);
    return kept;
}
