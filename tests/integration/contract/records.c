/* The contract's topic of game records, for both games. */
#include "world.h"

static const char pgn_text[] =
    "[Event \"Test\"]\n\n{Start} 1. e4 $1 {[%clk 0:01:00] [%eval 0.3]} (1. d4 d5) 1... e5 *\n";

static const char sgf_text[] = "(;GM[4]SZ[15]C[Start];B[aa]TR[hh][ii]C[Note](;W[hh])(;W[ii]))";

static const char *stream; /* what is left for the PGN source */

static const trait_row traits[] = {
    {"", "added|record|value|comment", MAY_BE_NULL},
    {"sgf_values", "values", UNTRIED}, /* an output, despite its const; gomoku.sgf has it */
    {"", "bg_pgn_reader *|bg_sgf_reader *", MOVES_ON_FAILURE},
    {0},
};

static const text_row texts[] = {
    {"gomoku_read", "data", "(;GM[4]SZ[15]PB[Black];B[aa];W[hh])"},
    {"gomoku", "text", "e1"},
    {"pgn", "name", "Event"},
    {"pgn", "path", TEST_FOLDER "/game.pgn"},
    {"pgn", "data", pgn_text},
    {"", "value|comment", "Some words"},
    {"sgf", "name", "TR"},
    {"sgf", "data", sgf_text},
    {0},
};

static bool read_stream(void *context, void *buffer, size_t capacity, size_t *count) {
    const char **rest = context;
    *count = strlen(*rest) < capacity ? strlen(*rest) : capacity;
    memcpy(buffer, *rest, *count);
    *rest += *count;
    return true;
}

static void open_sgf(world *w) {
    bg_sgf_reader_options options = {.size = sizeof options, .allocator = test_allocator(&w->heap)};
    bg_sgf_reader *reader;
    const bg_sgf *first;
    bg_sgf *game;
    assert_ok(bg_sgf_open_memory(sgf_text, strlen(sgf_text), &options, &reader, NULL));
    assert_ok(bg_sgf_read(reader, &first, NULL));
    assert_ok(bg_sgf_clone(first, &game));
    bg_sgf_reader_destroy(reader);
    world_add(w, "bg_sgf", game);

    assert_ok(bg_sgf_open_memory(sgf_text, strlen(sgf_text), &options, &reader, NULL));
    world_add(w, "bg_sgf_reader", reader);
}

static void open_handles(world *w) {
    open_sgf(w);
    bg_pgn_reader_options options = {.size = sizeof options, .allocator = test_allocator(&w->heap)};
    bg_pgn_reader *reader;
    const bg_pgn *first;
    bg_pgn *game;
    assert_ok(bg_pgn_open_memory(pgn_text, strlen(pgn_text), &options, &reader, NULL));
    assert_ok(bg_pgn_read(reader, &first, NULL));
    assert_ok(bg_pgn_clone(first, &game));
    bg_pgn_reader_destroy(reader);
    world_add(w, "bg_pgn", game);

    assert_ok(bg_pgn_open_memory(pgn_text, strlen(pgn_text), &options, &reader, NULL));
    if (is_among(w->call->name, "bg_pgn_read_moves"))
        assert_ok(bg_pgn_read_tags(reader, &first, NULL));
    world_add(w, "bg_pgn_reader", reader);
    stream = pgn_text;
}

static uint64_t argument(world *w, const parameter *p, void *space, uint64_t usual) {
    static const char *const values[] = {"aa"};
    const bg_move move = strstr(w->call->name, "pgn") ? BG_CHESS_NULL_MOVE : bg_gomoku_cell(4, 0);
    if (is_among(p->type, "bg_move"))
        return move;
    if (is_among(p->type, "const bg_move *"))
        *(bg_move *)space = move;
    if (is_among(p->type, "const bg_chess_setup *"))
        assert_ok(bg_chess_get_setup(world_handle(w, "bg_chess"), space));
    if (is_among(p->type, "const char *const *"))
        return (uintptr_t)values;
    if (is_among(p->name, "source"))
        return (uintptr_t)read_stream;
    if (is_among(p->name, "context"))
        return (uintptr_t)&stream;
    return usual;
}

static uint64_t fingerprint(const world *w) {
    char text[1024];
    assert_ok(bg_pgn_write(world_handle(w, "bg_pgn"), text, sizeof text, NULL));
    uint64_t print = mix_text(0, text);
    assert_ok(bg_sgf_write(world_handle(w, "bg_sgf"), text, sizeof text, NULL));
    return mix_text(print, text);
}

const topic records_topic = {
    .headers = "pgn|gomoku_records|sgf",
    .traits = traits,
    .texts = texts,
    .open = open_handles,
    .argument = argument,
    .fingerprint = fingerprint,
};
