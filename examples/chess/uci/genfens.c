/* OpenBench's `genfens`: openings for games that make training data. */
#include "chess/uci/engine.h"
#include "common/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PLIES = 8,
    JUDGING_NODES = 5000,
    LARGEST_ADVANTAGE = 300,
    PATIENCE = 200, /* tries for a balanced opening, and as many again for any */
    LARGEST_BOOK = 2000000000
};

typedef struct generator {
    uint64_t random;
    int64_t plies;
    char *book; /* NULL for none */
    size_t book_size;
    bool is_pgn;
    bg_chess *position;
    bg_searcher *searcher;
    bg_error error;
} generator;

/* Knuth's linear congruential generator, whose high bits are the good ones. */
static size_t random_below(generator *g, size_t bound) {
    g->random = g->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)((g->random >> 32) * bound >> 32);
}

static bool starts_record(const generator *g, size_t offset) {
    static const char first_tag[] = "[Event ";
    if (offset == 0 || g->book[offset - 1] != '\n')
        return offset == 0;
    return !g->is_pgn || (g->book_size - offset > strlen(first_tag) &&
                          memcmp(g->book + offset, first_tag, strlen(first_tag)) == 0);
}

static bool read_game(generator *g, const char *text, size_t size) {
    bg_pgn_reader *reader = NULL;
    const bg_pgn *game = NULL;
    bool read = bg_pgn_open_memory(text, size, NULL, &reader, &g->error) == BG_OK &&
                bg_pgn_read(reader, &game, &g->error) == BG_OK &&
                bg_pgn_position(game, bg_pgn_last(game), g->position) == BG_OK;
    bg_pgn_reader_destroy(reader);
    return read;
}

static bool read_line(generator *g, const char *text, size_t size) {
    char line[1024];
    snprintf(line, sizeof line, "%.*s", (int)(size < sizeof line ? size : sizeof line), text);
    line[strcspn(line, "\r\n")] = '\0';
    return bg_chess_set_fen(g->position, line, &g->error) == BG_OK;
}

/* Takes the record around a random byte, which spares reading millions of others. */
static bool choose_start(generator *g) {
    if (!g->book)
        return bg_chess_reset(g->position) == BG_OK;
    size_t offset = random_below(g, g->book_size);
    while (!starts_record(g, offset))
        offset--;
    return (g->is_pgn ? read_game : read_line)(g, g->book + offset, g->book_size - offset);
}

/* Whether the game goes on after them. */
static bool play_random_moves(generator *g) {
    for (int64_t ply = 0; ply < g->plies; ply++) {
        bg_move moves[BG_CHESS_MAX_MOVES];
        size_t count = bg_chess_moves(g->position, moves, BG_CHESS_MAX_MOVES);
        if (count == 0 || bg_chess_play(g->position, moves[random_below(g, count)]) != BG_OK)
            return false;
    }
    return bg_chess_get_ending(g->position) == BG_CHESS_NO_ENDING;
}

static bool is_balanced(generator *g) {
    bg_search_options options = BG_INIT(bg_search_options);
    bg_search_result result = BG_INIT(bg_search_result);
    options.nodes = JUDGING_NODES;
    return bg_search(g->searcher, g->position, &options, &result, &g->error) == BG_OK &&
           abs(result.score) <= LARGEST_ADVANTAGE;
}

static bool find_opening(generator *g) {
    g->error = (bg_error){.message = "the game is over"};
    for (int tries = 0; tries < 2 * PATIENCE; tries++)
        if (choose_start(g) && play_random_moves(g) && (tries >= PATIENCE || is_balanced(g)))
            return true;
    return false;
}

static bool open_book(uci *engine, generator *g, const char *path) {
    if (g->book || strcmp(path, "None") == 0)
        return true;
    const char *extension = strrchr(path, '.');
    g->is_pgn = extension && strcmp(extension, ".pgn") == 0;
    g->book = cli_read_file(path, LARGEST_BOOK, &g->book_size);
    if (!g->book)
        return uci_refuse(engine, "cannot read the book '%.200s'", path);
    if (g->book_size == 0 || g->book_size > LARGEST_BOOK)
        return uci_refuse(engine, "the book is %s", g->book_size ? "larger than 2 GB" : "empty");
    return true;
}

static bool read_setting(uci *engine, generator *g, const char *name, const char *value) {
    if (strcmp(name, "book") == 0)
        return open_book(engine, g, value);
    if (strcmp(name, "plies") == 0 && cli_to_number(value, 0, 1000, &g->plies))
        return true;
    if (strcmp(name, "seed") == 0) {
        char *end = NULL;
        g->random = strtoull(value, &end, 10);
        if (end != value && !*end)
            return true;
    }
    return uci_refuse(engine, "'%.60s %.60s' is not 'seed S', 'book FILE' or 'plies P'", name,
                      value);
}

/* No message starts with "genfens", which OpenBench would take for an opening. */
static bool generate(uci *engine, generator *g, char *arguments) {
    int64_t count = 0;
    if (!cli_to_number(uci_next_word(&arguments), 0, INT64_MAX, &count))
        return uci_refuse(engine, "expected 'genfens N seed S book FILE'");
    for (const char *name; *(name = uci_next_word(&arguments));)
        if (!read_setting(engine, g, name, uci_next_word(&arguments)))
            return false;

    /* That mode reads the FENs of both kinds of book, and writes standard ones as they were. */
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = true;
    if (bg_chess_create(&options, &g->position) != BG_OK ||
        uci_create_plain_searcher(engine, &g->searcher, NULL) != BG_OK)
        return uci_refuse(engine, "out of memory");
    for (; count > 0; count--) {
        char fen[BG_CHESS_FEN_CAPACITY];
        if (!find_opening(g))
            return uci_refuse(engine, "the book gives no opening: %s", g->error.message);
        bg_chess_write_fen(g->position, fen, sizeof fen);
        uci_say(engine, "info string genfens %s", fen);
    }
    return true;
}

void uci_generate_openings(uci *engine, char *arguments) {
    generator g = {.plies = DEFAULT_PLIES};
    generate(engine, &g, arguments);
    bg_searcher_destroy(g.searcher);
    bg_chess_destroy(g.position);
    free(g.book);
}
