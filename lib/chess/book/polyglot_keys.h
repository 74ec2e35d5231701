/* The constants of the Polyglot format. */
#ifndef BG_CHESS_BOOK_POLYGLOT_KEYS_H
#define BG_CHESS_BOOK_POLYGLOT_KEYS_H

#include "base/compiler.h"

#include <stdint.h>

/* Where each kind of number starts. Those of the pieces come first. */
enum {
    BG_POLYGLOT_CASTLING = 768,
    BG_POLYGLOT_EN_PASSANT = 772,
    BG_POLYGLOT_WHITE_TO_MOVE = 780,
    BG_POLYGLOT_RANDOMS = 781
};

extern BG_HIDDEN const uint64_t bg_polyglot_randoms[BG_POLYGLOT_RANDOMS];

#endif
