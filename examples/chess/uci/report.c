#include "chess/uci/report.h"

#include <inttypes.h>

move_text uci_move_text(const uci *engine, bg_move move) {
    move_text written = {"0000"};
    if (move != BG_NO_MOVE)
        bg_chess_write_move(engine->position, move, BG_CHESS_UCI, written.text,
                            sizeof written.text);
    return written;
}

/* Only a mate that the search has seen says more than the tables. */
static void write_score(const bg_search_result *line, const table_move *table, char *text,
                        size_t capacity) {
    if (line->mate != 0 || line->score == -BG_SCORE_WIN) {
        int moves = line->mate > 0 ? (line->mate + 1) / 2 : line->mate / 2;
        snprintf(text, capacity, "mate %d", moves);
    } else {
        snprintf(text, capacity, "cp %d", table && table->has_score ? table->score : line->score);
    }
}

void uci_report(const uci *engine, const bg_search_result *line, const table_move *table) {
    char score[64], pv[BG_MAX_PLY * BG_CHESS_MOVE_CAPACITY];
    write_score(line, table, score, sizeof score);
    bg_chess_write_line(engine->position, line->pv, line->pv_length, BG_CHESS_UCI, pv, sizeof pv,
                        NULL);
    uint64_t nodes_per_second = line->nodes * 1000 / (line->milliseconds ? line->milliseconds : 1);
    uci_say(engine,
            "info depth %d seldepth %d multipv %zu score %s nodes %" PRIu64 " nps %" PRIu64
            " hashfull %zu tbhits %" PRIu64 " time %" PRIu64 "%s%s",
            line->depth, line->reach, line->rank + 1, score, line->nodes, nodes_per_second,
            line->table_permille, tablebase_hits(), line->milliseconds, *pv ? " pv " : "", pv);
}
