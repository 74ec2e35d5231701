/* Where the generator's sets of target squares go: into a list of moves, or only into a count. */
#ifndef BG_CHESS_SINK_H
#define BG_CHESS_SINK_H

#include "chess/rules/attacks.h"

#include <stddef.h>

typedef struct sink {
    bool listing; /* a constant at every call */
    bg_move *moves;
    size_t count;
} sink;

/* A move is `first + stride * square`. The stride says which of its fields the square fills. */
enum {
    TO_ONLY = 1,
    FROM_ONLY = 1 << 10,
    FROM_AND_TO = FROM_ONLY + TO_ONLY
};

BG_INLINE void emit(sink *s, bg_move first, bg_move stride, bg_bitboard squares) {
    if (!s->listing)
        s->count += (size_t)bg_popcount(squares);
    else
        while (squares)
            s->moves[s->count++] = first + stride * (bg_move)bg_pop_lowest_bit(&squares);
}

/* The two special cases below write the same list as emit(). With AVX2 they write up to eight
 * moves at a stroke, which saves a loop whose length no branch predictor can guess. */

#ifdef BG_HAS_AVX2
static inline __m128i load_eight(const uint8_t *bytes) {
    return _mm_loadl_epi64((const __m128i *)(const void *)bytes);
}

/* `offsets` holds one move's offset from `first` for each set bit of `chosen`. */
static inline void emit_eight(sink *s, bg_move first, __m256i offsets, uint64_t chosen) {
    _mm256_storeu_si256((__m256i *)(void *)(s->moves + s->count),
                        _mm256_add_epi32(offsets, _mm256_set1_epi32((int)first)));
    s->count += (size_t)_mm_popcnt_u64(chosen);
}

static inline void emit_chosen(sink *s, bg_move first, const uint8_t *squares, uint64_t chosen) {
    __m128i packed =
        _mm_shuffle_epi8(load_eight(squares), load_eight(bg_chess_table.set_bits[chosen]));
    emit_eight(s, first, _mm256_cvtepu8_epi32(packed), chosen);
}
#endif

/* For targets among the attacks that a piece of `type`, not a queen, has on an empty board. */
static inline void emit_piece_moves(sink *s, bg_move first, bg_chess_type type, int from,
                                    bg_bitboard targets) {
#if defined(BG_HAS_AVX2) && defined(BG_HAS_PEXT)
    if (s->listing) {
        const uint8_t *squares = bg_chess_table.range_squares[type][from];
        uint64_t chosen = _pext_u64(targets, bg_chess_table.range[type][from]);
        emit_chosen(s, first, squares, chosen & 0xFF);
        if (type == BG_CHESS_BISHOP || type == BG_CHESS_ROOK)
            emit_chosen(s, first, squares + 8, chosen >> 8);
        return;
    }
#endif
    (void)type;
    (void)from;
    emit(s, first, TO_ONLY, targets);
}

/* For those of the targets that lie on the rank which starts at `a_square`. */
BG_INLINE void emit_pawn_rank(sink *s, bg_move first, int a_square, bg_bitboard targets) {
#ifdef BG_HAS_AVX2
    if (s->listing) {
        uint64_t chosen = targets >> a_square & 0xFF;
        __m256i files = _mm256_cvtepu8_epi32(load_eight(bg_chess_table.set_bits[chosen]));
        emit_eight(s, first + FROM_AND_TO * (bg_move)a_square,
                   _mm256_add_epi32(files, _mm256_slli_epi32(files, 10)), chosen);
        return;
    }
#endif
    emit(s, first, FROM_AND_TO, targets & UINT64_C(0xFF) << a_square);
}

#endif
