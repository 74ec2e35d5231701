/* What a network sees of a chess position: which piece stands where, as one side sees the board. */
#include "chess/engine/features.h"

#include "chess/rules/position.h"

/* Turned to the viewer's side, and mirrored so that its king is on files e to h. */
typedef struct viewpoint {
    bg_color color;
    int flip; /* xor this into a square */
} viewpoint;

static inline viewpoint viewpoint_of(const bg_board *board, bg_color color) {
    return (viewpoint){color,
                       relative_square(color, file_of(king_square(board, color)) < 4 ? 7 : 0)};
}

static inline bg_color viewer_of(const bg_board *board, bool mover) {
    return mover ? side_of(board) : opponent(side_of(board));
}

static inline uint32_t feature_of(viewpoint v, bg_color color, bg_chess_type type, int square) {
    return (uint32_t)(64 * (6 * (color != v.color) + (int)type - BG_CHESS_PAWN) +
                      (square ^ v.flip));
}

static size_t list_pieces(const bg_board *board, viewpoint v, bg_bitboard squares, uint32_t flag,
                          uint32_t *features) {
    size_t count = 0;
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++)
            for (bg_bitboard left = pieces(board, color, type) & squares; left;)
                features[count++] = feature_of(v, color, type, bg_pop_lowest_bit(&left)) | flag;
    return count;
}

size_t bg_chess_features(const void *position, bool mover, uint32_t *features) {
    const bg_board *board = ((const bg_chess *)position)->board;
    return list_pieces(board, viewpoint_of(board, viewer_of(board, mover)), ALL_SQUARES, 0,
                       features);
}

/* For castling and the like, and for a king that crosses the mirror. */
static BG_NOINLINE size_t list_differences(const bg_board *after, viewpoint now,
                                           uint32_t *changes) {
    const bg_board *before = after - 1;
    const viewpoint then = viewpoint_of(before, now.color);
    bg_bitboard changed = then.flip == now.flip ? 0 : ALL_SQUARES;
    for (size_t i = 0; i < BG_COUNT(after->sets); i++)
        changed |= before->sets[i] ^ after->sets[i];
    const size_t removed = list_pieces(before, then, changed, BG_FEATURE_REMOVED, changes);
    return removed + list_pieces(after, now, changed, 0, changes + removed);
}

size_t bg_chess_feature_changes(const void *position, bg_move move, bool mover, uint32_t *changes) {
    const bg_board *board = ((const bg_chess *)position)->board, *before = board - 1;
    const viewpoint v = viewpoint_of(board, viewer_of(board, mover));
    const bg_color us = side_of(before);
    const int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    const bool crosses = moved_type(move) == BG_CHESS_KING && !mover && (from ^ to) & 4;
    if (BG_UNLIKELY(bg_chess_move_kind(move) != BG_CHESS_PLAIN || crosses))
        return list_differences(board, v, changes);
    changes[0] = feature_of(v, us, moved_type(move), to);
    changes[1] = feature_of(v, us, moved_type(move), from) | BG_FEATURE_REMOVED;
    if (!(occupancy(before) & bit(to)))
        return 2;
    changes[2] = feature_of(v, opponent(us), type_at(before, to), to) | BG_FEATURE_REMOVED;
    return 3;
}
