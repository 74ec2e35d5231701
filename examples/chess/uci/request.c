#include "chess/uci/request.h"

#include <stdlib.h>
#include <string.h>

/* For a search that has no limit, but cannot count on a `stop`. */
enum {
    FALLBACK_MS = 1000
};

/* The first four are White's and Black's in turn. */
typedef enum keyword {
    TIME,
    INCREMENT = TIME + 2,
    MOVES_TO_GO = INCREMENT + 2,
    MOVE_TIME,
    DEPTH,
    NODES,
    MATE,
    PERFT,
    SEARCH_MOVES,
    GO_INFINITE,
    GO_PONDER,
    NO_KEYWORD
} keyword;

static const struct {
    const char *name;
    int64_t lowest, highest;
} keywords[NO_KEYWORD] = {
    /* To the library zero means no limit, so a limit that was given is at least 1. */
    {"wtime", 1, INT64_MAX / 2},
    {"btime", 1, INT64_MAX / 2},
    {"winc", 0, INT64_MAX / 2},
    {"binc", 0, INT64_MAX / 2},
    {"movestogo", 0, INT32_MAX},
    {"movetime", 1, INT64_MAX / 2},
    {"depth", 1, BG_MAX_PLY},
    {"nodes", 1, INT64_MAX / 2},
    {"mate", 1, BG_MAX_PLY / 2},
    {"perft", 0, INT32_MAX},
    {"searchmoves", 0, 0},
    {"infinite", 0, 0},
    {"ponder", 0, 0},
};

typedef struct words {
    bool has[NO_KEYWORD];
    int64_t values[NO_KEYWORD];
    bool is_flawed;
} words;

static keyword keyword_named(const char *word) {
    keyword k = 0;
    while (k < NO_KEYWORD && strcmp(word, keywords[k].name) != 0)
        k++;
    return k;
}

/* Interfaces send fractions, and let clocks run below zero. The nearest value in range serves. */
static bool read_value(uci *engine, words *w, keyword k, const char *text) {
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || *end || !strpbrk(text, "0123456789"))
        return uci_refuse(engine, "'%.60s' is not a value for %s", text, keywords[k].name);
    w->has[k] = true;
    if (value >= (double)keywords[k].highest)
        w->values[k] = keywords[k].highest;
    else if (value >= (double)keywords[k].lowest)
        w->values[k] = (int64_t)value;
    else
        w->values[k] = keywords[k].lowest;
    return true;
}

static bool add_move(uci *engine, request *r, const char *text) {
    bg_move move = BG_NO_MOVE;
    bg_error error;
    if (!engine->position)
        return true;
    if (bg_chess_parse_move(engine->position, text, &move, &error) != BG_OK)
        return uci_refuse(engine, "searchmoves: %s", error.message);
    if (move == BG_CHESS_NULL_MOVE)
        return uci_refuse(engine, "searchmoves: the null move cannot be searched");
    for (size_t i = 0; i < r->move_count; i++)
        if (r->moves[i] == move)
            return true;
    r->moves[r->move_count++] = move;
    return true;
}

static words read_words(uci *engine, request *r, char *arguments) {
    words w = {0};
    keyword open = NO_KEYWORD; /* the one that the next word belongs to */
    for (;;) {
        const char *word = uci_next_word(&arguments);
        keyword k = keyword_named(word);
        bool understood = true;
        if (*word && k == NO_KEYWORD && open == SEARCH_MOVES) {
            w.is_flawed |= !add_move(engine, r, word);
            continue;
        }
        if (open < SEARCH_MOVES)
            understood = read_value(engine, &w, open, word);
        else if (*word && k == NO_KEYWORD)
            understood = uci_refuse(engine, "go has no parameter '%.60s'", word);
        w.is_flawed |= !understood;
        if (!*word)
            return w;
        if (k >= SEARCH_MOVES && k < NO_KEYWORD)
            w.has[k] = true;
        open = k;
    }
}

static bg_search_options limits_of(const uci *engine, const words *w) {
    int side = (int)bg_chess_side_to_move(engine->position);
    if (!w->has[TIME + side]) /* the other's clock is a better guess than none */
        side = !side;
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = (int)w->values[DEPTH];
    options.nodes = (uint64_t)w->values[NODES];
    options.milliseconds = (uint64_t)w->values[MOVE_TIME];
    if (w->has[TIME + side]) {
        options.clock_ms = (uint64_t)w->values[TIME + side];
        options.increment_ms = (uint64_t)w->values[INCREMENT + side];
        options.overhead_ms = (uint64_t)engine->settings[MOVE_OVERHEAD];
        options.moves_to_go = (int)w->values[MOVES_TO_GO];
    }
    options.mate = w->has[MATE] ? 2 * (int)w->values[MATE] - 1 : 0;
    options.mode = options.mate && !options.depth ? BG_SEARCH_SOLVE : BG_SEARCH_SELECTIVE;
    return options;
}

request uci_read_request(uci *engine, char *arguments) {
    request r = {0};
    const words w = read_words(engine, &r, arguments);
    r.is_perft = w.has[PERFT];
    r.perft_depth = (int)w.values[PERFT];
    r.options = limits_of(engine, &w);

    const bg_search_options *o = &r.options;
    bool has_limit = o->depth || o->nodes || o->milliseconds || o->clock_ms || o->mate;
    bool lacks_its_clock = w.has[INCREMENT] || w.has[INCREMENT + 1] || w.has[MOVES_TO_GO];
    bool meant_a_limit = w.is_flawed || lacks_its_clock;
    bool can_be_stopped = engine->searching.is_running;
    r.infinite = can_be_stopped && (w.has[GO_INFINITE] || !(has_limit || meant_a_limit));
    r.ponders = can_be_stopped && w.has[GO_PONDER];
    if (!has_limit && !r.infinite)
        r.options.milliseconds = FALLBACK_MS;
    return r;
}
