/* Gives old programs a vtable with today's size, as a careless library would. */
#include <bitgames/chess_engine.h>

const bg_game *(bg_chess_game)(void) {
    return bg_chess_game_sized(sizeof(bg_game));
}
