/* Where the generator's sets of target squares go: into a list of moves, or only into a count. */
#ifndef BG_CHESS_SINK_H
#define BG_CHESS_SINK_H

#include "chess/rules/attacks.h"

#ifdef BG_HAS_AVX512
#include "chess/rules/lanes.h"
#endif

#include <string.h>

typedef struct sink {
    bool listing; /* a constant at every call */
    bg_move *end; /* of the list */
    size_t count; /* if there is no list */
} sink;

BG_INLINE void emit(sink *s, bg_move first, bg_move stride, bg_bitboard squares) {
    if (!s->listing)
        s->count += (size_t)bg_popcount(squares);
    else
        while (squares)
            *s->end++ = first + stride * (bg_move)bg_pop_lowest_bit(&squares);
}

/* The special cases below write the same list as emit(), but up to sixteen moves at a stroke, which
 * saves a loop whose length no branch predictor can guess. They may write beyond the list's end. */

#if defined(BG_HAS_AVX512)
/* The first sixteen squares of a set. */
static inline __m128i squares_of(bg_bitboard set) {
    const uint64_t rank = 0x0706050403020100, step = 0x0808080808080808;
    const __m512i all = (__m512i)(rank + step * (lanes){0, 1, 2, 3, 4, 5, 6, 7});
    return _mm512_castsi512_si128(_mm512_mask_compress_epi8(all, set, all));
}
#elif defined(BG_HAS_PEXT)
/* Those of eight short moves that the bits of `chosen` pick. */
static inline void emit_chosen(sink *s, const uint16_t *moves, uint64_t chosen) {
    const __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)moves));
    const size_t offset = chosen * sizeof(__m256i); /* it has as many bits, and saves a register */
    const __m256i picks = _mm256_load_si256((const void *)(bg_chess_table.picks + offset));
    _mm256_storeu_si256((void *)s->end, _mm256_shuffle_epi8(twice, picks));
    s->end += _mm_popcnt_u64(offset);
}
#endif

/* For up to eight squares. */
BG_INLINE void emit_few(sink *s, bg_move first, bg_move stride, bg_bitboard squares) {
#ifdef BG_HAS_AVX512
    if (s->listing) {
        _mm256_storeu_si256((void *)s->end,
                            _mm256_dpwssd_epi32(_mm256_set1_epi32((int)first),
                                                _mm256_cvtepu8_epi32(squares_of(squares)),
                                                _mm256_set1_epi32((int)stride)));
        s->end += _mm_popcnt_u64(squares);
        return;
    }
#endif
    emit(s, first, stride, squares);
}

/* For the attacks of a piece that moves as `type`, which is no queen, though the piece may be. */
BG_INLINE void emit_piece_moves(sink *s, bg_color us, bg_chess_type type, bool is_queen, int from,
                                bg_bitboard targets) {
    const bool slides = type == BG_CHESS_BISHOP || type == BG_CHESS_ROOK;
    const bg_move first = encode_move(us, type + is_queen * (BG_CHESS_QUEEN - type), from, 0);
#if defined(BG_HAS_AVX512)
    if (s->listing && slides) {
        _mm512_storeu_si512(s->end, _mm512_add_epi32(_mm512_cvtepu8_epi32(squares_of(targets)),
                                                     _mm512_set1_epi32((int)first)));
        s->end += _mm_popcnt_u64(targets);
        return;
    }
#elif defined(BG_HAS_PEXT)
    if (s->listing) {
        const bg_fans *fans = &bg_chess_table.fans[type - BG_CHESS_KNIGHT];
        const uint16_t *moves = fans->moves[us][from][is_queen];
        emit_chosen(s, moves, _pext_u64(targets, fans->targets[0][from]));
        if (slides)
            emit_chosen(s, moves + 8, _pext_u64(targets, fans->targets[1][from]));
        return;
    }
#endif
    (void)slides;
    emit_few(s, first, TO_ONLY, targets);
}

/* For those of the targets that lie on the rank which starts at `a_square`. */
BG_INLINE void emit_pawn_rank(sink *s, bg_move first, int a_square, bg_bitboard targets) {
    const uint8_t files = (uint8_t)(targets >> a_square);
    bg_move moves[8]; /* all are read before any is written, which lets compilers use vectors */
    BG_UNROLL
    for (int i = 0; i < 8; i++)
        moves[i] = first + FROM_AND_TO * (bg_move)a_square + bg_chess_table.pawn_files[files][i];
    BG_UNROLL
    for (int i = 0; i < 8; i++)
        s->end[i] = moves[i];
#ifdef BG_HAS_POPCNT
    s->end += bg_popcount(files);
#else
    s->end += bg_chess_table.bit_counts[files];
#endif
}

#endif
