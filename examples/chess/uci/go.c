/* The `go` command: its limits, the search and what it prints. */
#include "chess/uci/engine.h"
#include "chess/uci/tablebase.h"

#include <inttypes.h>
#include <string.h>

typedef struct move_text {
    char text[BG_CHESS_MOVE_CAPACITY];
} move_text;

static move_text uci_text(const uci *engine, bg_move move) {
    move_text written = {"0000"};
    if (move != BG_NO_MOVE)
        bg_chess_write_move(engine->position, move, BG_CHESS_UCI, written.text,
                            sizeof written.text);
    return written;
}

static void report_line(const bg_search_result *line, void *context) {
    const uci *engine = context;
    char pv[BG_MAX_PLY * BG_CHESS_MOVE_CAPACITY];
    bg_chess_write_line(engine->position, line->pv, line->pv_length, BG_CHESS_UCI, pv, sizeof pv,
                        NULL);
    bool mates = line->mate != 0 || line->score == -BG_SCORE_WIN;
    uci_say(engine,
            "info depth %d seldepth %d multipv %zu score %s %d nodes %" PRIu64 " nps %" PRIu64
            " hashfull %zu tbhits %" PRIu64 " time %" PRIu64 "%s%s",
            line->depth, line->reach, line->rank + 1, mates ? "mate" : "cp",
            mates ? (line->mate + (line->mate > 0)) / 2 : line->score, line->nodes,
            line->nodes * 1000 / (line->milliseconds ? line->milliseconds : 1),
            line->table_permille, tablebase_hits(), line->milliseconds, *pv ? " pv " : "", pv);
}

static bool is_held(const uci *engine) {
    bool ponders = engine->search.ponder_hit && !bg_signal_is_raised(&engine->ponder_hit);
    return (engine->infinite || ponders) && !bg_signal_is_raised(&engine->stop);
}

bool uci_awaits_release(const uci *engine) {
    return engine->thinking.is_running && is_held(engine);
}

static bg_move book_move(const uci *engine) {
    bool analyses = engine->infinite || engine->search.root_move_count || engine->search.mate;
    if (!engine->settings[OWN_BOOK] || analyses)
        return BG_NO_MOVE;
    return bg_polyglot_choose(engine->book, engine->position, engine->seed);
}

static bg_search_result find_move(uci *engine) {
    bg_search_result result = BG_INIT(bg_search_result);
    result.move = book_move(engine);
    if (result.move != BG_NO_MOVE)
        return result;
    bg_search_options options = engine->search;
    if (options.lines == 1)
        options.root_move_count =
            tablebase_choose_moves(engine->position, engine->root_moves, options.root_move_count);
    bg_error error;
    if (bg_search(engine->searcher, engine->position, &options, &result, &error) != BG_OK) {
        uci_say(engine, "info string %s", error.message);
        bg_chess_moves(engine->position, &result.move, 1); /* any move is better than a forfeit */
    } else if (!result.finished || result.move == BG_NO_MOVE) {
        report_line(&result, engine);
    }
    return result;
}

static void answer(const uci *engine, const bg_search_result *result) {
    if (result->pv_length > 1)
        uci_say(engine, "bestmove %s ponder %s", uci_text(engine, result->move).text,
                uci_text(engine, result->pv[1]).text);
    else
        uci_say(engine, "bestmove %s", uci_text(engine, result->move).text);
}

static void think(void *argument) {
    bg_search_result result = find_move(argument);
    while (is_held(argument))
        task_nap();
    answer(argument, &result);
}

static void report_share(bg_move move, uint64_t count, void *engine) {
    uci_say(engine, "%s: %" PRIu64, uci_text(engine, move).text, count);
}

static void count_lines(void *argument) {
    uci *engine = argument;
    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.threads = (size_t)engine->settings[THREADS];
    options.stop = &engine->stop;
    options.divide = report_share;
    options.context = engine;
    uint64_t count = 0;
    bg_error error;
    if (bg_chess_perft(engine->position, engine->perft_depth, &options, &count, &error) == BG_OK)
        uci_say(engine, "Nodes searched: %" PRIu64, count);
    else
        uci_say(engine, "info string perft: %s", error.message);
}

/* The first four are White's and Black's in turn. */
typedef enum parameter {
    TIME,
    INCREMENT = TIME + 2,
    MOVES_TO_GO = INCREMENT + 2,
    MOVE_TIME,
    DEPTH,
    NODES,
    MATE,
    PERFT,
    PARAMETERS
} parameter;

static const struct {
    const char *name;
    int64_t lowest, highest;
} parameters[PARAMETERS] = {
    /* Some interfaces let a clock run below zero. */
    {"wtime", INT64_MIN, INT64_MAX}, {"btime", INT64_MIN, INT64_MAX},
    {"winc", 0, INT64_MAX},          {"binc", 0, INT64_MAX},
    {"movestogo", 0, INT32_MAX},     {"movetime", 0, INT64_MAX},
    {"depth", 0, INT32_MAX},         {"nodes", 0, INT64_MAX},
    {"mate", 1, BG_MAX_PLY},         {"perft", 1, BG_CHESS_MAX_PERFT_DEPTH},
};

typedef struct request {
    bool has[PARAMETERS];
    int64_t values[PARAMETERS];
    bool infinite, ponder;
    size_t move_count;
} request;

static bool add_root_move(uci *engine, request *r, const char *text) {
    bg_move move = BG_NO_MOVE;
    bg_error error;
    if (bg_chess_parse_move(engine->position, text, &move, &error) != BG_OK)
        return uci_refuse(engine, "searchmoves: %s", error.message);
    if (move == BG_CHESS_NULL_MOVE || r->move_count == BG_CHESS_MAX_MOVES)
        return uci_refuse(engine, "searchmoves: '%.60s' cannot be searched", text);
    engine->root_moves[r->move_count++] = move;
    return true;
}

static bool read_request(uci *engine, char *arguments, request *r) {
    bool lists_moves = false;
    for (const char *word; *(word = uci_next_word(&arguments));) {
        parameter p = 0;
        while (p < PARAMETERS && strcmp(word, parameters[p].name) != 0)
            p++;
        if (p < PARAMETERS) {
            const char *value = uci_next_word(&arguments);
            r->has[p] =
                cli_to_number(value, parameters[p].lowest, parameters[p].highest, &r->values[p]);
            if (!r->has[p])
                return uci_refuse(engine, "'%.60s' is not a value for %s", value, word);
        } else if (strcmp(word, "infinite") == 0) {
            r->infinite = true;
        } else if (strcmp(word, "ponder") == 0) {
            r->ponder = true;
        } else if (strcmp(word, "searchmoves") == 0) {
            lists_moves = true;
        } else if (!lists_moves) {
            return uci_refuse(engine, "go has no parameter '%.60s'", word);
        } else if (!add_root_move(engine, r, word)) {
            return false;
        }
    }
    return true;
}

/* To the library zero means no limit, so a limit that was given is at least 1. */
static uint64_t limit(const request *r, int p) {
    return r->values[p] > 0 ? (uint64_t)r->values[p] : r->has[p];
}

static bg_search_options options_for(uci *engine, const request *r) {
    const int side = (int)bg_chess_side_to_move(engine->position);
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = limit(r, DEPTH) < BG_MAX_PLY ? (int)limit(r, DEPTH) : BG_MAX_PLY;
    options.nodes = limit(r, NODES);
    options.milliseconds = limit(r, MOVE_TIME);
    options.clock_ms = limit(r, TIME + side);
    options.increment_ms = (uint64_t)r->values[INCREMENT + side];
    options.overhead_ms = r->has[TIME + side] ? (uint64_t)engine->settings[MOVE_OVERHEAD] : 0;
    options.moves_to_go = (int)r->values[MOVES_TO_GO];
    options.mate = r->has[MATE] ? 2 * (int)r->values[MATE] - 1 : 0;
    options.mode = options.mate && !options.depth ? BG_SEARCH_SOLVE : BG_SEARCH_SELECTIVE;
    options.stop = &engine->stop;
    options.ponder_hit = r->ponder ? &engine->ponder_hit : NULL;
    options.lines = (size_t)engine->settings[MULTI_PV];
    options.root_moves = engine->root_moves;
    options.root_move_count = r->move_count;
    options.level = (int)engine->settings[SKILL_LEVEL];
    options.seed = engine->seed;
    options.progress = report_line;
    options.context = engine;
    return options;
}

bool uci_go(uci *engine, char *arguments) {
    request r = {0};
    if (!read_request(engine, arguments, &r))
        return false;
    const bg_search_options *o = &engine->search;
    engine->search = options_for(engine, &r);
    bool limited =
        o->depth || o->nodes || o->milliseconds || o->clock_ms || o->mate || r.has[PERFT];
    engine->infinite = r.infinite || !limited;
    engine->perft_depth = (int)r.values[PERFT];
    bg_signal_lower(&engine->stop);
    bg_signal_lower(&engine->ponder_hit);

    void (*work)(void *) = r.has[PERFT] ? count_lines : think;
    if (task_start(&engine->thinking, work, engine))
        return true;
    if (is_held(engine))
        return uci_refuse(engine, "a search that ends by command needs a thread, and none started");
    work(engine);
    return true;
}
