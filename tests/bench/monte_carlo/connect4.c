/* The example's Connect Four, with the ruler compiled into it. Its lists leave out the moves that
 * miss a win or allow one, which makes random playouts far better, for both players. */
#include "games/connect4.c" // NOLINT(bugprone-suspicious-include)

#define STATE connect4
#define RULES connect4_rules
#define MOST_MOVES CONNECT4_COLUMNS
#include "uct.h"

static void start(void *state) {
    connect4_start(state);
}

const ruler connect4_ruler = {"connect4", &RULES, sizeof(STATE), start, 70, think};
