/* The start positions of chess and Chess960. */
#include "chess/rules/setup.h"

#include <string.h>

enum {
    CHESS960_STARTS = 960
};

/* The same files of the first and the last rank. */
#define BACK_RANKS(files) ((files)*UINT64_C(0x0100000000000001))

static const bg_board standard_start = {.by_color = {UINT64_C(0xFFFF), UINT64_C(0xFFFF) << 48},
                                        .by_type = {UINT64_C(0x00FF00000000FF00), BACK_RANKS(0x42),
                                                    BACK_RANKS(0x24), BACK_RANKS(0x81),
                                                    BACK_RANKS(0x08), BACK_RANKS(0x10)},
                                        .castling_rooks = BACK_RANKS(0x81),
                                        .last_move = BG_NO_MOVE};

bg_status bg_chess_reset(bg_chess *position) {
    if (!position)
        return BG_ERROR_ARGUMENT;
    bg_start_from(position, standard_start, 1);
    return BG_OK;
}

/* Takes the nth of the files that are still free, from 0. */
static bg_bitboard take_file(unsigned *free, int nth) {
    unsigned rest = *free;
    while (nth-- > 0)
        rest &= rest - 1;
    unsigned file = 1U << bg_lowest_bit(rest);
    *free ^= file;
    return BACK_RANKS(file);
}

/* Scharnagl's number has a digit for each bishop, the queen and the pair of knights. */
static bg_board chess960_start(int number) {
    static const uint8_t knight_pairs[10][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                                {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    const int light_bishop = number % 4, dark_bishop = number / 4 % 4, queen = number / 16 % 6;
    const uint8_t *knights = knight_pairs[number / 96];
    const unsigned bishops = 2U << 2 * light_bishop | 1U << 2 * dark_bishop;
    unsigned free = 0xFF ^ bishops;

    bg_board board = standard_start;
    *squares_of_type(&board, BG_CHESS_BISHOP) = BACK_RANKS(bishops);
    *squares_of_type(&board, BG_CHESS_QUEEN) = take_file(&free, queen);
    *squares_of_type(&board, BG_CHESS_KNIGHT) = take_file(&free, knights[1]);
    *squares_of_type(&board, BG_CHESS_KNIGHT) |= take_file(&free, knights[0]);
    *squares_of_type(&board, BG_CHESS_KING) = take_file(&free, 1);
    *squares_of_type(&board, BG_CHESS_ROOK) = board.castling_rooks = BACK_RANKS(free);
    return board;
}

bg_status bg_chess_reset_chess960(bg_chess *position, int number) {
    if (!position || number < 0 || number >= CHESS960_STARTS)
        return BG_ERROR_ARGUMENT;
    position->chess960 = true;
    bg_start_from(position, chess960_start(number), 1);
    return BG_OK;
}

int bg_chess_chess960_number(const bg_chess *position) {
    if (!position)
        return -1;
    const bg_board *board = position->board;
    if (side_of(board) != BG_WHITE || occupancy(board) != occupancy(&standard_start) ||
        board->castling_rooks != of_type(board, BG_CHESS_ROOK))
        return -1;
    for (int number = 0; number < CHESS960_STARTS; number++) {
        bg_board start = chess960_start(number);
        if (memcmp(start.sets, board->sets, sizeof start.sets) == 0)
            return number;
    }
    return -1;
}
