/* The example's Breakthrough, with the ruler compiled into it. */
#include "games/breakthrough.c" // NOLINT(bugprone-suspicious-include)

#define STATE breakthrough
#define RULES breakthrough_rules
#define MOST_MOVES BREAKTHROUGH_MAX_MOVES
#include "uct.h"

static void start(void *state) {
    *(breakthrough *)state = breakthrough_start;
}

const ruler breakthrough_ruler = {"breakthrough", &RULES, sizeof(STATE), start, 50, think};
