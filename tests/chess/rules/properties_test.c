/* Every query against another way of getting its answer, over random games. */
#include "chess/rules/positions.h"

#include <stdlib.h>

static int compare_moves(const void *a, const void *b) {
    return (*(const bg_move *)a > *(const bg_move *)b) -
           (*(const bg_move *)a < *(const bg_move *)b);
}

static size_t sorted_moves(const bg_chess *position, bg_move *moves) {
    size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    qsort(moves, count, sizeof *moves, compare_moves);
    return count;
}

static bg_bitboard all_pieces(const bg_chess *position) {
    return bg_chess_occupied(position, BG_WHITE) | bg_chess_occupied(position, BG_BLACK);
}

static bg_bitboard slow_attackers(const bg_chess *position, bg_color color, int target,
                                  bg_bitboard occupied) {
    bg_bitboard found = 0, own = bg_chess_occupied(position, color) & occupied;
    for (int from = 0; from < 64; from++)
        if (own >> from & 1)
            found |=
                (bg_chess_attacks(bg_chess_piece_at(position, from), from, occupied) >> target & 1)
                << from;
    return found;
}

static void check_lists(bg_chess *position) {
    bg_move all[BG_CHESS_MAX_MOVES], staged[2 * BG_CHESS_MAX_MOVES];
    size_t count = sorted_moves(position, all);
    size_t noisy = bg_chess_noisy_moves(position, staged, BG_CHESS_MAX_MOVES);
    assert_int_equal(bg_chess_count_moves(position), count);
    assert_int_equal(noisy + bg_chess_quiet_moves(position, staged + noisy, BG_CHESS_MAX_MOVES),
                     count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(i < noisy, bg_chess_captured(position, staged[i]) != BG_CHESS_NONE ||
                                        bg_chess_move_promotion(staged[i]) == BG_CHESS_QUEEN);
    qsort(staged, count, sizeof *staged, compare_moves);
    assert_memory_equal(all, staged, count * sizeof *all);
}

TEST(noisy_and_quiet_moves_add_up_to_all) {
    visit_random_games(90, check_lists);
}

static void check_legality(bg_chess *position) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = sorted_moves(position, moves);
    for (size_t i = 0; i < count; i++) {
        bg_move move = moves[i];
        assert_int_equal(bg_chess_find_move(position, bg_chess_move_from(move),
                                            bg_chess_move_to(move), bg_chess_move_promotion(move)),
                         move);
        /* Every other target, and every change of one bit. */
        for (bg_move k = 0; k < 64 + 32; k++) {
            bg_move other = k < 64 ? (move & ~63U) | k : move ^ 1U << (k - 64);
            bool listed = bsearch(&other, moves, count, sizeof other, compare_moves);
            if (bg_chess_is_legal(position, other) != listed)
                fail_msg("move %#x is %slisted", (unsigned)other, listed ? "" : "not ");
        }
    }
}

TEST(a_move_is_legal_exactly_if_it_is_listed) {
    visit_random_games(12, check_legality);
}

static void check_against_fresh_setup(bg_chess *position) {
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    assert_ok(bg_chess_get_setup(position, &setup));
    bg_chess *fresh = NULL;
    assert_ok(bg_chess_create(NULL, &fresh));
    assert_ok(bg_chess_set_setup(fresh, &setup, NULL));
    assert_int_equal(bg_chess_hash(fresh), bg_chess_hash(position));
    assert_int_equal(bg_chess_castling_rooks(fresh), bg_chess_castling_rooks(position));
    assert_int_equal(bg_chess_en_passant(fresh), bg_chess_en_passant(position));
    for (int square = 0; square < 64; square++) {
        bg_chess_piece piece = setup.pieces[square];
        bg_bitboard same =
            bg_chess_pieces(position, bg_chess_piece_color(piece), bg_chess_piece_type(piece));
        assert_int_equal(same >> square & 1, all_pieces(position) >> square & 1);
    }
    bg_chess_destroy(fresh);
}

static void check_hash(bg_chess *position) {
    check_against_fresh_setup(position);
    if (bg_chess_play_null(position) == BG_OK) {
        check_against_fresh_setup(position);
        assert_ok(bg_chess_undo(position));
    }
}

TEST(the_incremental_hash_equals_a_fresh_one) {
    visit_random_games(60, check_hash);
}

static void check_each_move(bg_chess *position) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    char fen[BG_CHESS_FEN_CAPACITY];
    assert_ok(bg_chess_write_fen(position, fen, sizeof fen));
    uint64_t hash = bg_chess_hash(position);
    uint32_t clock = bg_chess_halfmove_clock(position);
    for (size_t i = bg_chess_moves(position, moves, COUNT(moves)); i-- > 0;) {
        bool checks = bg_chess_gives_check(position, moves[i]);
        bool resets = bg_chess_captured(position, moves[i]) ||
                      bg_chess_piece_type(bg_chess_move_piece(moves[i])) == BG_CHESS_PAWN;
        assert_ok(bg_chess_play_unchecked(position, moves[i]));
        assert_int_equal(bg_chess_checkers(position) != 0, checks);
        assert_int_equal(bg_chess_halfmove_clock(position), resets ? 0 : clock + 1);
        assert_int_equal(bg_chess_last_move(position), moves[i]);
        bg_chess_undo_unchecked(position);
    }
    assert_fen(position, fen);
    assert_int_equal(bg_chess_hash(position), hash);
}

TEST(moves_do_what_the_queries_foretell_and_undo_restores) {
    visit_random_games(30, check_each_move);
}

static void check_attacks(bg_chess *position) {
    bg_bitboard occupied = all_pieces(position);
    for (bg_color us = BG_WHITE; us <= BG_BLACK; us++) {
        bg_color them = bg_opponent(us);
        int king = 0;
        while (bg_chess_piece_at(position, king) != bg_chess_piece_of(us, BG_CHESS_KING))
            king++;
        bg_bitboard checkers = slow_attackers(position, them, king, occupied), pinned = 0;
        for (int square = 0; square < 64; square++) {
            bg_bitboard piece = bg_chess_occupied(position, us) & UINT64_C(1) << square;
            if (piece && slow_attackers(position, them, king, occupied ^ piece) != checkers)
                pinned |= piece;
            assert_int_equal(bg_chess_attackers(position, us, square),
                             slow_attackers(position, us, square, occupied));
        }
        assert_int_equal(bg_chess_pinned(position, us), pinned);
        if (us == bg_chess_side_to_move(position))
            assert_int_equal(bg_chess_checkers(position), checkers);
    }
}

TEST(attackers_checkers_and_pins_follow_from_single_attacks) {
    visit_random_games(6, check_attacks);
}

static const int values[] = {0, 100, 300, 300, 500, 900, 10000};

/* What `side` gains by capturing a piece worth `at_stake` on `target`, if it cares to. */
static int slow_recapture(const bg_chess *position, bg_color side, int target, int at_stake,
                          bg_bitboard occupied) {
    bg_bitboard takers = slow_attackers(position, side, target, occupied);
    for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++) {
        bg_bitboard of_type = takers & bg_chess_pieces(position, side, type);
        if (of_type) {
            int gain = at_stake - slow_recapture(position, bg_opponent(side), target, values[type],
                                                 occupied ^ (of_type & -of_type));
            return gain > 0 ? gain : 0;
        }
    }
    return 0;
}

static void check_exchanges(bg_chess *position) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    for (size_t i = bg_chess_moves(position, moves, COUNT(moves)); i-- > 0;) {
        bg_move move = moves[i];
        if (bg_chess_move_kind(move) != BG_CHESS_PLAIN)
            continue;
        int expected =
            values[bg_chess_captured(position, move)] -
            slow_recapture(position, bg_opponent(bg_chess_side_to_move(position)),
                           bg_chess_move_to(move),
                           values[bg_chess_piece_type(bg_chess_move_piece(move))],
                           all_pieces(position) ^ UINT64_C(1) << bg_chess_move_from(move));
        assert_int_equal(bg_chess_exchange(position, move), expected);
        assert_true(bg_chess_game()->gains(position, move, expected));
        assert_false(bg_chess_game()->gains(position, move, expected + 1));
    }
}

TEST(static_exchange_equals_playing_out_the_captures) {
    visit_random_games(18, check_exchanges);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noisy_and_quiet_moves_add_up_to_all),
        cmocka_unit_test(a_move_is_legal_exactly_if_it_is_listed),
        cmocka_unit_test(the_incremental_hash_equals_a_fresh_one),
        cmocka_unit_test(moves_do_what_the_queries_foretell_and_undo_restores),
        cmocka_unit_test(attackers_checkers_and_pins_follow_from_single_attacks),
        cmocka_unit_test(static_exchange_equals_playing_out_the_captures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
