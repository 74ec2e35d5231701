/* The piece letters of other languages. They are known only so that they are not misread. */
#ifndef BG_CHESS_NOTATION_LANGUAGES_H
#define BG_CHESS_NOTATION_LANGUAGES_H

#include "base/compiler.h"

#include <bitgames/chess.h>

typedef struct foreign_letter {
    uint32_t letter;
    bg_chess_type type;
    const char *meaning;
} foreign_letter;

/* NULL for any other character. */
static inline const foreign_letter *find_foreign_letter(uint32_t letter) {
    static const foreign_letter letters[] = {
        {'P', BG_CHESS_KNIGHT, "Dutch knight"},
        {'S', BG_CHESS_KNIGHT, "German knight"},
        {'C', BG_CHESS_KNIGHT, "French, Spanish or Italian knight"},
        {'J', BG_CHESS_KNIGHT, "Czech knight"},
        {0x41A, BG_CHESS_KNIGHT, "Russian knight or king"},
        {'L', BG_CHESS_BISHOP, "German or Dutch bishop"},
        {'F', BG_CHESS_BISHOP, "French bishop"},
        {'A', BG_CHESS_BISHOP, "Spanish or Italian bishop"},
        {'G', BG_CHESS_BISHOP, "Polish bishop"},
        {0x421, BG_CHESS_BISHOP, "Russian bishop"},
        {'T', BG_CHESS_ROOK, "German, Dutch, French or Spanish rook"},
        {'W', BG_CHESS_ROOK, "Polish rook"},
        {'V', BG_CHESS_ROOK, "Czech rook"},
        {0x41B, BG_CHESS_ROOK, "Russian rook"},
        {'D', BG_CHESS_QUEEN, "German, Dutch, French or Spanish queen"},
        {'H', BG_CHESS_QUEEN, "Polish queen"},
        {0x424, BG_CHESS_QUEEN, "Russian queen"},
    };
    for (size_t i = 0; i < BG_COUNT(letters); i++)
        if (letters[i].letter == letter)
            return &letters[i];
    return NULL;
}

#endif
