#include "chess/uci/report.h"

#include <inttypes.h>

move_text uci_move_text(const uci *engine, bg_move move) {
    move_text written = {"0000"};
    if (move != BG_NO_MOVE)
        bg_chess_write_move(engine->position, move, BG_CHESS_UCI, written.text,
                            sizeof written.text);
    return written;
}

/* The chances of a win, a draw and a loss, in thousandths. */
typedef struct wdl {
    int win, draw, loss;
} wdl;

static wdl wdl_of(const bg_search_result *line) {
    const int win = (int)(1000 * (line->chance - line->draw_chance / 2) + 0.5);
    const int loss = 1000 - (int)(1000 * (line->chance + line->draw_chance / 2) + 0.5);
    return (wdl){win, 1000 - win - loss, loss};
}

static wdl certain_wdl(int score) {
    return (wdl){score > 0 ? 1000 : 0, score == 0 ? 1000 : 0, score < 0 ? 1000 : 0};
}

/* NULL if the search was stopped before it knew anything of the score. */
static const char *bound_of(const bg_search_result *line) {
    if (line->score == line->bounds.lower)
        return line->score == line->bounds.upper ? "" : " lowerbound";
    return line->score == line->bounds.upper ? " upperbound" : NULL;
}

/* Only a mate that the search has seen says more than the tables. */
static void write_score(const uci *engine, const bg_search_result *line, const table_move *table,
                        char *text, size_t capacity) {
    const bool is_mate = line->mate != 0 || line->score == -BG_SCORE_WIN;
    const bool by_table = !is_mate && table && table->has_score;
    const char *bound = by_table ? "" : bound_of(line);
    if (!bound)
        return;
    const int score = by_table ? table->score : line->score;
    const int moves = line->mate > 0 ? (line->mate + 1) / 2 : line->mate / 2;
    const int length = snprintf(text, capacity, " score %s %d%s", is_mate ? "mate" : "cp",
                                is_mate ? moves : score, bound);
    if (engine->settings[SHOW_WDL]) {
        const bool is_certain = is_mate || by_table || line->move == BG_NO_MOVE;
        const wdl w = is_certain ? certain_wdl(score) : wdl_of(line);
        snprintf(text + length, capacity - (size_t)length, " wdl %d %d %d", w.win, w.draw, w.loss);
    }
}

void uci_report(const uci *engine, const bg_search_result *line, const table_move *table) {
    char score[96] = "", pv[BG_MAX_PLY * BG_CHESS_MOVE_CAPACITY];
    write_score(engine, line, table, score, sizeof score);
    bg_chess_write_line(engine->position, line->pv, line->pv_length, BG_CHESS_UCI, pv, sizeof pv,
                        NULL);
    uint64_t nodes_per_second = line->nodes * 1000 / (line->milliseconds ? line->milliseconds : 1);
    uci_say(engine,
            "info depth %d seldepth %d multipv %zu%s nodes %" PRIu64 " nps %" PRIu64
            " hashfull %zu tbhits %" PRIu64 " time %" PRIu64 "%s%s",
            line->depth, line->reach, line->rank + 1, score, line->nodes, nodes_per_second,
            line->table_permille, tablebase_hits(), line->milliseconds, *pv ? " pv " : "", pv);
}
