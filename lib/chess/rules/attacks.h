/* Who attacks what. */
#ifndef BG_CHESS_ATTACKS_H
#define BG_CHESS_ATTACKS_H

#ifndef BG_PATH
#error "The slider tables are in the chosen CPU path's order: list this source in bg_path_sources()"
#endif

#include "base/cpu.h"
#include "chess/rules/board.h"
#include "chess/rules/tables.h"

static inline bg_bitboard slider_attacks(const bg_slider *slider, int square,
                                         bg_bitboard occupied) {
#ifdef BG_HAS_PEXT
    return slider->attacks[square][_pext_u64(occupied, slider->relevant[square])];
#else
    return slider->attacks[square][(occupied & slider->relevant[square]) * slider->magic[square] >>
                                   slider->shift[square]];
#endif
}

static inline bg_bitboard bishop_attacks(int square, bg_bitboard occupied) {
    return slider_attacks(&bg_chess_table.bishop, square, occupied);
}

static inline bg_bitboard rook_attacks(int square, bg_bitboard occupied) {
    return slider_attacks(&bg_chess_table.rook, square, occupied);
}

/* For every type but the pawn, whose attacks depend on its colour. */
static inline bg_bitboard piece_attacks(bg_chess_type type, int square, bg_bitboard occupied) {
    switch (type) {
    case BG_CHESS_KNIGHT: return bg_chess_table.range[BG_CHESS_KNIGHT][square];
    case BG_CHESS_BISHOP: return bishop_attacks(square, occupied);
    case BG_CHESS_ROOK: return rook_attacks(square, occupied);
    case BG_CHESS_QUEEN: return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    case BG_CHESS_KING: return bg_chess_table.range[BG_CHESS_KING][square];
    default: return 0;
    }
}

BG_INLINE bg_bitboard attacks_of_all(bg_chess_type type, bg_bitboard squares,
                                     bg_bitboard occupied) {
    bg_bitboard attacked = 0;
    while (squares)
        attacked |= piece_attacks(type, bg_pop_lowest_bit(&squares), occupied);
    return attacked;
}

/* Of both colours. */
static inline bg_bitboard sliders_attacking(const bg_board *board, int square,
                                            bg_bitboard occupied) {
    return (bishop_attacks(square, occupied) & diagonal_sliders(board)) |
           (rook_attacks(square, occupied) & straight_sliders(board));
}

static inline bg_bitboard attackers(const bg_board *board, bg_color color, int square,
                                    bg_bitboard occupied) {
    return board->by_color[color] &
           ((bg_chess_table.pawn[opponent(color)][square] & of_type(board, BG_CHESS_PAWN)) |
            (bg_chess_table.range[BG_CHESS_KNIGHT][square] & of_type(board, BG_CHESS_KNIGHT)) |
            (bg_chess_table.range[BG_CHESS_KING][square] & of_type(board, BG_CHESS_KING)) |
            sliders_attacking(board, square, occupied));
}

static inline bg_bitboard checkers_of(const bg_board *board, bg_color us) {
    return attackers(board, opponent(us), king_square(board, us), occupancy(board));
}

/* Whether our king, standing on `king`, is safe once a piece has left `from` for `to` and removed
 * whatever stood on `victim`. */
static inline bool king_is_safe_after(const bg_board *board, bg_color us, int king, int from,
                                      int to, int victim) {
    bg_bitboard occupied = (occupancy(board) & ~bit(from) & ~bit(victim)) | bit(to);
    return !(attackers(board, opponent(us), king, occupied) & ~bit(victim));
}

/* Our pawns that may legally capture en passant on `target`. */
BG_INLINE bg_bitboard en_passant_capturers(const bg_board *board, bg_color us, int target) {
    bg_bitboard legal = 0;
    bg_bitboard pawns =
        bg_chess_table.pawn[opponent(us)][target] & pieces(board, us, BG_CHESS_PAWN);
    while (pawns) {
        int from = bg_pop_lowest_bit(&pawns);
        if (king_is_safe_after(board, us, king_square(board, us), from, target,
                               en_passant_victim(target)))
            legal |= bit(from);
    }
    return legal;
}

/* What the enemy's pieces mean for the moves of one side. */
typedef struct king_rays {
    bg_bitboard checkers;
    bg_bitboard blocks; /* the squares between the king and a slider that checks it */
    /* The lines along which our pieces are pinned, pinners included. A pinned slider cannot cross
     * from one line to another of the same kind, so one mask serves all pins of a kind. */
    bg_bitboard diagonal_pins, straight_pins;
} king_rays;

/* Returns the lines of those `snipers` that pin, and adds those that check to `rays`. */
static inline bg_bitboard find_pins(king_rays *rays, int king, bg_bitboard snipers,
                                    bg_bitboard occupied) {
    bg_bitboard pins = 0;
    while (snipers) {
        int sniper = bg_pop_lowest_bit(&snipers);
        bg_bitboard line = bg_chess_table.between[king][sniper];
        if (has_several(line & occupied))
            continue;
        if (line & occupied) {
            pins |= line | bit(sniper); /* harmless if the one piece between is not ours */
        } else {
            rays->checkers |= bit(sniper);
            rays->blocks |= line;
        }
    }
    return pins;
}

static inline bg_bitboard leapers_checking(const bg_board *board, bg_color us, int king) {
    const bg_chess_tables *t = &bg_chess_table;
    return board->by_color[opponent(us)] &
           ((t->pawn[us][king] & of_type(board, BG_CHESS_PAWN)) |
            (t->range[BG_CHESS_KNIGHT][king] & of_type(board, BG_CHESS_KNIGHT)));
}

/* The enemy sliders that would attack the king on an empty board, moving as `type`. */
static inline bg_bitboard snipers_of(const bg_board *board, bg_color us, bg_chess_type type,
                                     int king) {
    return bg_chess_table.range[type][king] & board->by_color[opponent(us)] &
           (of_type(board, type) | of_type(board, BG_CHESS_QUEEN));
}

BG_INLINE king_rays find_king_rays(const bg_board *board, bg_color us, int king) {
    king_rays rays = {.checkers = leapers_checking(board, us, king)};
    rays.diagonal_pins =
        find_pins(&rays, king, snipers_of(board, us, BG_CHESS_BISHOP, king), occupancy(board));
    rays.straight_pins =
        find_pins(&rays, king, snipers_of(board, us, BG_CHESS_ROOK, king), occupancy(board));
    return rays;
}

/* Whether find_king_rays() would find nothing, which is quicker to tell. */
static inline bool has_no_checks_or_pins(const bg_board *board, bg_color us) {
    int king = king_square(board, us);
    bg_bitboard snipers =
        snipers_of(board, us, BG_CHESS_BISHOP, king) | snipers_of(board, us, BG_CHESS_ROOK, king);
    while (snipers)
        if (!has_several(bg_chess_table.between[king][bg_pop_lowest_bit(&snipers)] &
                         occupancy(board)))
            return false;
    return !leapers_checking(board, us, king);
}

#endif
