/* The evaluation: a sum of weighted terms, tapered from middlegame to endgame. */
#ifndef BG_CHESS_EVALUATE_H
#define BG_CHESS_EVALUATE_H

#include "chess/engine/endgames.h"
#include "chess/engine/pawns.h"
#include "chess/engine/pieces.h"

enum {
    FULL_PHASE = 24
};

/* From FULL_PHASE with all the pieces on the board to 0 with none. */
BG_INLINE int game_phase(const bg_board *board) {
    int phase = bg_popcount(of_type(board, BG_CHESS_KNIGHT) | of_type(board, BG_CHESS_BISHOP)) +
                2 * bg_popcount(of_type(board, BG_CHESS_ROOK)) +
                4 * bg_popcount(of_type(board, BG_CHESS_QUEEN));
    return bg_min(phase, FULL_PHASE);
}

BG_INLINE army survey_king_and_pawns(const bg_board *board, bg_color us) {
    army a = {.king = king_square(board, us), .pawns = pieces(board, us, BG_CHESS_PAWN)};
    a.mirror = relative_square(us, file_of(a.king) < 4 ? 7 : 0);
    a.pawn_span = beside(ahead_of(us, a.pawns));
    int centre = 8 * bg_clamp(rank_of(a.king), 1, 6) + bg_clamp(file_of(a.king), 1, 6);
    a.king_zone = bg_chess_table.range[BG_CHESS_KING][centre] | bit(centre);
    note_attacks(&a, BG_CHESS_PAWN, diagonally_forward(us, a.pawns, -1));
    note_attacks(&a, BG_CHESS_PAWN, diagonally_forward(us, a.pawns, 1));
    note_attacks(&a, BG_CHESS_KING, bg_chess_table.range[BG_CHESS_KING][a.king]);
    return a;
}

BG_INLINE void weigh_army(survey *s, bg_color us) {
    weigh_pawn_structure(s, us);
    weigh_shelter(s, us);
    weigh_pieces(s, us);
}

/* These need the attacks of both armies. */
BG_INLINE void weigh_contact(survey *s, bg_color us) {
    weigh_passed_pawns(s, us);
    weigh_king_attack(s, us);
    weigh_threats(s, us);
}

/* For White. `counts`, if given, gains how often each weight was used. */
BG_INLINE tapered sum_terms(const bg_board *board, int *counts) {
    survey s = {board,
                occupancy(board),
                {survey_king_and_pawns(board, BG_WHITE), survey_king_and_pawns(board, BG_BLACK)},
                0,
                counts};
    weigh_army(&s, BG_WHITE);
    weigh_army(&s, BG_BLACK);
    weigh_contact(&s, BG_WHITE);
    weigh_contact(&s, BG_BLACK);
    add(&s, side_of(board), TEMPO, 1);
    return s.sum;
}

/* The shares of the middlegame and endgame sums in the score, of FULL_PHASE * FULL_SCALE. */
typedef struct blend {
    int middlegame, endgame;
} blend;

BG_INLINE blend blend_for(const bg_board *board, tapered sum) {
    int phase = game_phase(board);
    int chances = winning_chances(board, endgame_part(sum) > 0 ? BG_WHITE : BG_BLACK);
    bool hopeless = chances <= FULL_SCALE / 8; /* then no attack will help either */
    return (blend){phase * (hopeless ? chances : FULL_SCALE), (FULL_PHASE - phase) * chances};
}

/* For the side to move. */
BG_INLINE int evaluate_board(const bg_board *board) {
    const bg_color us = side_of(board);
    if (hunts_bare_king(board, us))
        return weigh_king_hunt(board, us);
    if (hunts_bare_king(board, opponent(us)))
        return -weigh_king_hunt(board, opponent(us));
    tapered sum = sum_terms(board, NULL);
    blend b = blend_for(board, sum);
    int score = (middlegame_part(sum) * b.middlegame + endgame_part(sum) * b.endgame) /
                (FULL_PHASE * FULL_SCALE);
    return us == BG_WHITE ? score : -score;
}

#endif
