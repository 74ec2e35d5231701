/* The terms of the evaluation. Each is a count times a weight, so the tuner can fit them all. */
#ifndef BG_CHESS_TERMS_H
#define BG_CHESS_TERMS_H

#include "base/compiler.h"

#include <stdint.h>

/* TERM(name, number of weights), with how the weights are indexed. */
#define BG_CHESS_TERMS(TERM)                                                                       \
    TERM(MATERIAL, 5)       /* by type */                                                          \
    TERM(PLACEMENT, 6 * 64) /* by type and square, mirrored so the king is on e to h */            \
    TERM(TEMPO, 1)                                                                                 \
    TERM(KNIGHT_MOBILITY, 9) /* by safe squares reached */                                         \
    TERM(BISHOP_MOBILITY, 14)                                                                      \
    TERM(ROOK_MOBILITY, 15)                                                                        \
    TERM(QUEEN_MOBILITY, 28)                                                                       \
    TERM(ISOLATED_PAWN, 2) /* by whether its file is half open */                                  \
    TERM(BACKWARD_PAWN, 2)                                                                         \
    TERM(DOUBLED_PAWN, 1)                                                                          \
    TERM(PHALANX_PAWN, 7) /* by rank */                                                            \
    TERM(SUPPORTED_PAWN, 7)                                                                        \
    TERM(PASSED_PAWN, 4 * 7) /* by free, path attacked, stop attacked or blocked; rank */          \
    TERM(PASSER_OWN_KING, 8) /* by distance; counts more on higher ranks */                        \
    TERM(PASSER_ENEMY_KING, 8)                                                                     \
    TERM(SUPPORTED_PASSER, 1)                                                                      \
    TERM(ESCORTED_PASSER, 1) /* its stop square is defended */                                     \
    TERM(UNSTOPPABLE_PASSER, 1)                                                                    \
    TERM(PIECE_WITH_PAWNS, 4) /* by type; counts own pawns beyond five */                          \
    TERM(BISHOP_PAIR, 1)                                                                           \
    TERM(BISHOP_PAWNS, 2) /* own pawns on its shade; those that are blocked */                     \
    TERM(OUTPOST, 2)      /* knight, bishop */                                                     \
    TERM(MINOR_BEHIND_PAWN, 1)                                                                     \
    TERM(ROOK_FILE, 2)         /* half open, open */                                               \
    TERM(KING_DISTANCE, 2 * 4) /* to the own and the enemy king, by type */                        \
    TERM(PINNED_PIECE, 1)                                                                          \
    TERM(CASTLING_RIGHT, 1)                                                                        \
    TERM(SHELTER, 3 * 7)          /* by inner, king's or outer file; nearest own pawn's rank */    \
    TERM(STORM, 4 * 7)            /* the same for enemy pawns, then for blocked ones */            \
    TERM(KING_EXPOSURE, 2)        /* open lines to the king, by whether a queen is about */        \
    TERM(KING_ATTACK, 2 * 4 * 4)  /* by queen, attackers and type; counts zone squares */          \
    TERM(WEAK_KING_SQUARE, 2 * 5) /* by queen and attackers */                                     \
    TERM(SAFE_CHECK, 3 * 4)       /* by attackers and type */                                      \
    TERM(RISKY_CHECK, 4)          /* by type */                                                    \
    TERM(THREAT_BY_PAWN, 4)       /* by victim */                                                  \
    TERM(THREAT_BY_MINOR, 2 * 5)  /* by whether the victim is firmly defended; victim */           \
    TERM(THREAT_BY_ROOK, 2 * 5)                                                                    \
    TERM(THREAT_BY_KING, 1)                                                                        \
    TERM(THREAT_BY_PUSH, 1)                                                                        \
    TERM(HANGING, 2) /* pawn, piece */                                                             \
    TERM(CONTESTED_SQUARE, 1)                                                                      \
    TERM(SPACE, 1)

#define BG_NUMBER_TERM(name, count) name, name##_LAST = (name) + (count)-1,
enum {
    BG_CHESS_TERMS(BG_NUMBER_TERM) WEIGHT_COUNT
};

/* A middlegame and an endgame value in one integer, so that one addition serves both. */
typedef int32_t tapered;

#define W(middlegame, endgame) ((endgame)*65536 + (middlegame))

BG_INLINE int middlegame_part(tapered value) {
    return (int16_t)value;
}

BG_INLINE int endgame_part(tapered value) {
    return (int16_t)((uint32_t)(value + 0x8000) >> 16);
}

extern BG_HIDDEN const tapered bg_chess_weights[WEIGHT_COUNT];

#endif
