/* The fast way to read a move, for the clean SAN that nearly all files hold. It only ever agrees
 * with bg_read_move(), which gets whatever this declines and explains what is wrong. */
#ifndef BG_CHESS_FILES_PLAIN_MOVE_H
#define BG_CHESS_FILES_PLAIN_MOVE_H

#include <bitgames/chess.h>

typedef struct bg_plain_move {
    bg_move move; /* legal, or BG_NO_MOVE */
    uint32_t length;
} bg_plain_move;

/* Looks at up to 8 bytes. */
typedef bg_plain_move bg_plain_reader(const bg_chess *position, const char *text);

bg_plain_reader bg_read_plain_move_portable, bg_read_plain_move_pext;

#endif
