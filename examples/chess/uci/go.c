/* The `go` command: from the book, the endgame tables and the search to one answer. */
#include "chess/uci/report.h"
#include "chess/uci/request.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct search {
    uci *engine;
    request request;
    table_move table[BG_CHESS_MAX_MOVES]; /* the root moves, if the tables know them, best first */
    size_t table_count;
    /* Where the root moves differ by the tables, the search cannot rank them. It then scores them
     * all, and their lines wait here until each depth is complete. */
    bg_search_result *lines;
} search;

static const table_move *table_entry(const search *s, bg_move move) {
    for (size_t i = 0; i < s->table_count; i++)
        if (s->table[i].move == move)
            return &s->table[i];
    return NULL;
}

static int merit_of(const search *s, const bg_search_result *line) {
    return table_entry(s, line->move)->merit;
}

static void report_line(const bg_search_result *line, void *context) {
    search *s = context;
    if (!s->lines) {
        uci_report(s->engine, line, table_entry(s, line->move));
        return;
    }
    size_t place = line->rank;
    for (; place > 0 && merit_of(s, &s->lines[place - 1]) < merit_of(s, line); place--)
        s->lines[place] = s->lines[place - 1];
    s->lines[place] = *line;
    if (line->rank + 1 < s->table_count)
        return;
    for (size_t rank = 0; rank < s->table_count && rank < (size_t)s->engine->settings[MULTI_PV];
         rank++) {
        s->lines[rank].rank = rank;
        uci_report(s->engine, &s->lines[rank], table_entry(s, s->lines[rank].move));
    }
}

/* How many of the table's moves are as good as the one at an index. */
static size_t count_as_good(const search *s, size_t index) {
    size_t count = index + 1;
    while (count < s->table_count && s->table[count].merit == s->table[index].merit)
        count++;
    return count;
}

/* Leaves the search only the best moves by the tables, or as many as there are lines to show. */
static void consult_tables(search *s) {
    request *r = &s->request;
    s->table_count = tablebase_rank_moves(s->engine->position, r->moves, r->move_count,
                                          r->options.mate != 0, s->table);
    if (s->table_count == 0)
        return;
    const size_t best = count_as_good(s, 0);
    const size_t shown = r->options.lines < s->table_count ? r->options.lines : s->table_count;
    if (shown > best && r->options.mode == BG_SEARCH_SELECTIVE)
        s->lines = calloc(s->table_count, sizeof *s->lines);
    s->table_count = r->move_count = s->lines ? count_as_good(s, shown - 1) : best;
    if (s->lines)
        r->options.lines = s->table_count;
    for (size_t i = 0; i < s->table_count; i++)
        r->moves[i] = s->table[i].move;
}

static bg_move book_move(const uci *engine, const request *r) {
    bool analyses = r->infinite || r->move_count || r->options.mate;
    if (!engine->settings[OWN_BOOK] || analyses)
        return BG_NO_MOVE;
    return bg_polyglot_choose(engine->book, engine->position, engine->seed);
}

static bg_search_result find_move(search *s) {
    uci *engine = s->engine;
    request *r = &s->request;
    bg_search_result result = BG_INIT(bg_search_result);
    result.move = engine->position ? book_move(engine, r) : BG_NO_MOVE;
    if (!engine->position || result.move != BG_NO_MOVE)
        return result;

    r->options.lines = (size_t)engine->settings[MULTI_PV];
    r->options.level = (int)engine->settings[SKILL_LEVEL];
    r->options.elo = engine->settings[LIMIT_STRENGTH] ? (int)engine->settings[ELO] : 0;
    r->options.seed = engine->seed;
    r->options.progress = report_line;
    r->options.context = s;
    consult_tables(s);
    r->options.root_moves = r->moves;
    r->options.root_move_count = r->move_count;
    bg_error error;
    if (bg_search(engine->searcher, engine->position, &r->options, &result, &error) != BG_OK) {
        uci_complain(engine, "%s", error.message);
        bg_chess_moves(engine->position, &result.move, 1); /* any move is better than a forfeit */
        return result;
    }
    if (s->lines && s->lines[0].pv_length)
        return s->lines[0];
    if (s->lines) { /* no depth was completed, and the search's first move may be a bad one */
        result.move = result.pv[0] = s->table[0].move;
        result.pv_length = 1;
    }
    if (!result.finished || result.move == BG_NO_MOVE)
        uci_report(engine, &result, table_entry(s, result.move));
    return result;
}

static void report_share(bg_move move, uint64_t count, void *engine) {
    uci_say(engine, "%s: %" PRIu64, uci_move_text(engine, move).text, count);
}

static void perft(uci *engine, int depth) {
    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.threads = (size_t)engine->settings[THREADS];
    options.stop = &uci_begin_search(engine, false, false)->stop;
    options.divide = report_share;
    options.context = engine;
    uint64_t count = 0;
    bg_error error;
    if (engine->position &&
        bg_chess_perft(engine->position, depth, &options, &count, &error) == BG_OK)
        uci_say(engine, "Nodes searched: %" PRIu64, count);
    else if (engine->position)
        uci_complain(engine, "perft: %s", error.message);
    uci_end_search(engine);
}

void uci_go(uci *engine, char *arguments) {
    search s = {.engine = engine, .request = uci_read_request(engine, arguments)};
    if (!engine->position)
        uci_complain(engine, "there is no position, because the last one was refused");
    if (s.request.is_perft) {
        perft(engine, s.request.perft_depth);
        return;
    }
    job *running = uci_begin_search(engine, s.request.infinite, s.request.ponders);
    s.request.options.stop = &running->stop;
    s.request.options.ponder_hit = s.request.ponders ? &running->ponder_hit : NULL;
    const bg_search_result result = find_move(&s);
    free(s.lines);
    uci_end_search(engine);
    if (result.pv_length > 1)
        uci_say(engine, "bestmove %s ponder %s", uci_move_text(engine, result.move).text,
                uci_move_text(engine, result.pv[1]).text);
    else
        uci_say(engine, "bestmove %s", uci_move_text(engine, result.move).text);
}
