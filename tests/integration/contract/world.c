#include "world.h"

static const char pgn_text[] =
    "[Event \"Test\"]\n\n{Start} 1. e4 $1 {[%clk 0:01:00] [%eval 0.3]} (1. d4 d5) 1... e5 *\n";

/* The entry for Qh4# after 1. f3 e5 2. g4; its key is filled in. */
static unsigned char book_bytes[16] = {[8] = 0x0E, 0xDF, 0, 1};

bool is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == '|') && (!at[length] || at[length] == '|'))
            return true;
    return false;
}

static bool read_stream(void *context, void *buffer, size_t capacity, size_t *count) {
    const char **rest = context;
    *count = strlen(*rest) < capacity ? strlen(*rest) : capacity;
    memcpy(buffer, *rest, *count);
    *rest += *count;
    return true;
}

/* In both games the mover wins at once, so that even a search with no limits is short. */
static void create_games(world *w) {
    bg_allocator heap = test_allocator(&w->heap);
    bg_chess_options chess = {.size = sizeof chess, .allocator = heap};
    assert_ok(bg_chess_create(&chess, &w->position));
    assert_ok(bg_chess_play_text(w->position, "f3 e5 g4", NULL));

    bg_gomoku_options gomoku = {.size = sizeof gomoku, .allocator = heap};
    assert_ok(bg_gomoku_create(&gomoku, &w->board));
    assert_ok(bg_gomoku_play_text(w->board, "a1 h8 b1 h9 c1 h10 d1 k3", NULL));

    bg_searcher_options searcher = {.size = sizeof searcher, .allocator = heap};
    searcher.table_bytes = 1 << 12;
    searcher.threads = TEST_HAS_THREADS && strstr(w->call->name, "bg_search") ? 2 : 1;
    assert_ok(bg_searcher_create(bg_chess_game(), &searcher, &w->searcher, NULL));
    bg_search_result result = BG_INIT(bg_search_result);
    if (strstr(w->call->name, "bg_searcher"))
        assert_ok(bg_search(w->searcher, w->position, NULL, &result, NULL));
}

static void create_files(world *w) {
    bg_allocator heap = test_allocator(&w->heap);
    bg_epd_options epd = {.size = sizeof epd, .allocator = heap};
    assert_ok(bg_epd_create(&epd, &w->epd));
    assert_ok(bg_epd_set(w->epd, "pv", (const char *[]){"d6", "e3"}, 2));

    bg_pgn_reader_options reader = {.size = sizeof reader, .allocator = heap};
    const bg_pgn *game;
    assert_ok(bg_pgn_open_memory(pgn_text, strlen(pgn_text), &reader, &w->reader, NULL));
    assert_ok(bg_pgn_read(w->reader, &game, NULL));
    assert_ok(bg_pgn_clone(game, &w->game));
    bg_pgn_reader_destroy(w->reader);
    assert_ok(bg_pgn_open_memory(pgn_text, strlen(pgn_text), &reader, &w->reader, NULL));
    if (is_among(w->call->name, "bg_pgn_read_moves"))
        assert_ok(bg_pgn_read_tags(w->reader, &game, NULL));

    for (int i = 0; i < 8; i++)
        book_bytes[i] = (unsigned char)(bg_polyglot_key(w->position) >> (56 - 8 * i));
    bg_polyglot_options book = {.size = sizeof book, .allocator = heap};
    assert_ok(bg_polyglot_load_memory(book_bytes, sizeof book_bytes, &book, &w->book, NULL));
}

/* The text or bytes that a call reads, by the first row that fits its name and parameter. */
static const char *good_input(const char *function, const char *name) {
    static const char *const inputs[][3] = {
        {"gomoku_parse_rule", "text", "standard"},
        {"gomoku_read", "data", "(;GM[4]SZ[15]PB[Black];B[aa];W[hh])"},
        {"gomoku", "text", "e1"},
        {"chess_play", "text", "a6 e3 Ra7 Be2 Ra8 Bf1 Ra7 Be2 Ra8 Bf1 Ra7 Be2 Ra8 Bf1 Qh4#"},
        {"chess", "text", "Qh4"},
        {"chess", "fen", "8/8/8/8/8/k7/8/K7 w"},
        {"epd", "line|text", "8/8/8/8/8/k7/8/K7 w - - bm Kb1; id \"lone kings\";"},
        {"epd", "opcode", "pv"},
        {"pgn", "name", "Event"},
        {"pgn", "path", TEST_FOLDER "/game.pgn"},
        {"pgn", "data", pgn_text},
        {"pgn", "value|comment", "Some words"},
        {"polyglot", "path", TEST_FOLDER "/book.bin"},
        {"polyglot", "data", (const char *)book_bytes},
    };
    for (size_t i = 0; i < COUNT(inputs); i++)
        if (strstr(function, inputs[i][0]) && is_among(name, inputs[i][1]))
            return inputs[i][2];
    return NULL;
}

static uint64_t good_number(const world *w, const parameter *p) {
    const char *function = w->call->name;
    if (is_among(p->type, "bg_move") && strstr(function, "gomoku"))
        return bg_gomoku_cell(4, 0);
    if (is_among(p->type, "bg_move") && strstr(function, "pgn"))
        return BG_CHESS_NULL_MOVE;
    if (is_among(p->type, "bg_move"))
        return bg_chess_find_move(w->position, 59, 31, BG_CHESS_NONE);
    if (is_among(p->name, "size"))
        return strstr(function, "polyglot") ? sizeof book_bytes
                                            : strlen(good_input(function, "data"));
    if (is_among(p->name, "capacity"))
        return is_among(p[-1].type, "char *") ? SPACE : SPACE / sizeof(uint64_t);
    if (is_among(p->name, "plies"))
        return 5000;
    return is_among(p->name, "color|type|piece|node|count|depth|distance|milliseconds");
}

static void *handle_of(const world *w, const char *type) {
    const struct {
        const char *types;
        void *handle;
    } handles[] = {
        {"bg_chess *|const bg_chess *|void *", w->position},
        {"bg_gomoku *|const bg_gomoku *", w->board},
        {"bg_searcher *|const bg_searcher *", w->searcher},
        {"bg_epd *|const bg_epd *", w->epd},
        {"bg_pgn *|const bg_pgn *", w->game},
        {"bg_pgn_reader *|const bg_pgn_reader *", w->reader},
        {"bg_polyglot *|const bg_polyglot *", w->book},
    };
    for (size_t i = 0; i < COUNT(handles); i++)
        if (is_among(type, handles[i].types))
            return handles[i].handle;
    return NULL;
}

static void fill_struct(world *w, const parameter *p, void *space) {
    bg_allocator heap = test_allocator(&w->heap);
    memcpy(space, &p->struct_size, sizeof(size_t));
    if (p->has_allocator)
        memcpy((char *)space + sizeof(size_t), &heap, sizeof heap);
    if (is_among(p->type, "const bg_game *"))
        memcpy(space, bg_chess_game(), sizeof(bg_game));
    if (is_among(p->type, "const bg_chess_setup *"))
        assert_ok(bg_chess_get_setup(w->position, space));
    if (is_among(p->type, "const bg_gomoku_setup *"))
        assert_ok(bg_gomoku_get_setup(w->board, space));
    if (is_among(p->type, "const bg_game_check_options *"))
        ((bg_game_check_options *)space)->games = 1;
    if (is_among(p->type, "const bg_gomoku_solver_options *"))
        ((bg_gomoku_solver_options *)space)->table_bytes = 1 << 16;
}

static uint64_t good_argument(world *w, const parameter *p, void *space) {
    static const char *const operands[] = {"a6"};
    if (!strchr(p->type, '*'))
        return good_number(w, p);
    if (is_among(p->name, "source"))
        return (uintptr_t)read_stream;
    if (is_among(p->name, "context"))
        return (uintptr_t)&w->stream;
    if (is_among(p->name, "operands"))
        return (uintptr_t)operands;
    if (is_among(p->type, "const char *|const void *"))
        return (uintptr_t)good_input(w->call->name, p->name);
    if (p->struct_size)
        fill_struct(w, p, space);
    void *handle = handle_of(w, p->type);
    return (uintptr_t)(handle ? handle : space);
}

world *world_open(const call *subject) {
    static world w;
    memset(&w, 0, sizeof w);
    w.call = subject;
    w.stream = pgn_text;
    create_games(&w);
    create_files(&w);
    for (size_t i = 0; subject->parameters[i].name; i++)
        w.arguments[i] = good_argument(&w, &subject->parameters[i], &w.space[i]);
    return &w;
}

uint64_t world_run(world *w) {
    return w->call->run(w->arguments);
}

static uint64_t mix_text(uint64_t print, const char *text) {
    for (; *text; text++)
        print = print * 131 + (unsigned char)*text;
    return print;
}

uint64_t world_fingerprint(const world *w) {
    char text[1024];
    uint64_t print = bg_chess_hash(w->position) + bg_chess_plies(w->position);
    print = print * 131 + bg_gomoku_hash(w->board) + bg_gomoku_plies(w->board);
    print = print * 131 + bg_searcher_line_count(w->searcher);
    assert_ok(bg_epd_write(w->epd, w->position, text, sizeof text, NULL));
    print = mix_text(print, text);
    assert_ok(bg_pgn_write(w->game, text, sizeof text, NULL));
    return mix_text(print, text);
}

/* Each handle is freed by the call whose only parameter has its type. */
static void destroy(const char *type, void *handle) {
    for (const call *c = calls; c < calls + call_count; c++) {
        const char *freed = c->parameters[0].type;
        if (strstr(c->name, "_destroy") && strncmp(type, freed, strlen(freed)) == 0)
            c->run(&(uint64_t){(uintptr_t)handle});
    }
}

size_t world_close(world *w) {
    for (size_t i = 0; w->call->parameters[i].name; i++)
        if (strstr(w->call->parameters[i].type, "**"))
            destroy(w->call->parameters[i].type, w->space[i].handle);
    bg_chess_destroy(w->position);
    bg_gomoku_destroy(w->board);
    bg_searcher_destroy(w->searcher);
    bg_epd_destroy(w->epd);
    bg_pgn_destroy(w->game);
    bg_pgn_reader_destroy(w->reader);
    bg_polyglot_destroy(w->book);
    return w->heap.live_bytes;
}
