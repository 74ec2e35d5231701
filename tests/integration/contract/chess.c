/* The contract's topic of chess positions, EPD and books. */
#include "world.h"

/* The entry for Qh4# after 1. f3 e5 2. g4; its key is filled in. */
static unsigned char book_bytes[16] = {[8] = 0x0E, 0xDF, 0, 1};

static const trait_row traits[] = {
    {"", "bg_bitboard|uint16_t", HAS_NO_RANGE},
    /* These read a setup that they also write, so a newer one is refused: see editor_test.c. */
    {"chess_setup", "bg_chess_setup *", UNTRIED},
    {"", "setup", HAS_NO_DEFAULTS},
    {"epd", "record", MAY_BE_NULL},
    {0},
};

static const text_row texts[] = {
    {"chess_play", "text", "a6 e3 Ra7 Be2 Ra8 Bf1 Ra7 Be2 Ra8 Bf1 Ra7 Be2 Ra8 Bf1 Qh4#"},
    {"chess", "text", "Qh4"},
    {"chess", "fen", "8/8/8/8/8/k7/8/K7 w"},
    {"epd", "line|text", "8/8/8/8/8/k7/8/K7 w - - bm Kb1; id \"lone kings\";"},
    {"epd", "opcode", "pv"},
    {"polyglot", "path", TEST_FOLDER "/book.bin"},
    {"polyglot", "data", (const char *)book_bytes},
    {0},
};

/* The mover wins at once, so that even a search with no limits is short. */
static void open_handles(world *w) {
    bg_allocator heap = test_allocator(&w->heap);
    bg_chess *position;
    bg_chess_options chess = {.size = sizeof chess, .allocator = heap};
    assert_ok(bg_chess_create(&chess, &position));
    assert_ok(bg_chess_play_text(position, "f3 e5 g4", NULL));
    world_add(w, "bg_chess", position);

    bg_epd *record;
    bg_epd_options epd = {.size = sizeof epd, .allocator = heap};
    assert_ok(bg_epd_create(&epd, &record));
    assert_ok(bg_epd_set(record, "pv", (const char *[]){"d6", "e3"}, 2));
    world_add(w, "bg_epd", record);

    for (int i = 0; i < 8; i++)
        book_bytes[i] = (unsigned char)(bg_polyglot_key(position) >> (56 - 8 * i));
    bg_polyglot *book;
    bg_polyglot_options polyglot = {.size = sizeof polyglot, .allocator = heap};
    assert_ok(bg_polyglot_load_memory(book_bytes, sizeof book_bytes, &polyglot, &book, NULL));
    world_add(w, "bg_polyglot", book);

    bg_polyglot_builder *builder;
    bg_polyglot_builder_options limits = {.size = sizeof limits, .allocator = heap};
    assert_ok(bg_polyglot_builder_create(&limits, &builder));
    if (strstr(w->call->name, "builder_clone"))
        assert_ok(bg_polyglot_builder_add(builder, position, BG_DRAW));
    world_add(w, "bg_polyglot_builder", builder);
}

static uint64_t argument(world *w, const parameter *p, void *space, uint64_t usual) {
    static const char *const operands[] = {"a6"};
    const bg_chess *position = world_handle(w, "bg_chess");
    if (is_among(p->type, "bg_move"))
        return bg_chess_find_move(position, 59, 31, BG_CHESS_NONE);
    if (is_among(p->name, "size") && strstr(w->call->name, "polyglot"))
        return sizeof book_bytes;
    if (is_among(p->name, "plies"))
        return 5000;
    if (is_among(p->name, "operands"))
        return (uintptr_t)operands;
    if (is_among(p->type, "const bg_chess_setup *"))
        assert_ok(bg_chess_get_setup(position, space));
    return usual;
}

static uint64_t fingerprint(const world *w) {
    const bg_chess *position = world_handle(w, "bg_chess");
    char text[1024];
    assert_ok(bg_epd_write(world_handle(w, "bg_epd"), position, text, sizeof text, NULL));
    return mix_text(bg_chess_hash(position) + bg_chess_plies(position), text);
}

const topic chess_topic = {
    .headers = "chess|chess_editor|chess_notation|chess_perft|epd|polyglot|svg",
    .traits = traits,
    .texts = texts,
    .open = open_handles,
    .argument = argument,
    .fingerprint = fingerprint,
};
