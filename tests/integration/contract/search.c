/* The contract's topic of the basics, searching and networks. The game is chess. */
#include "network/sample.h"
#include "world.h"

static const trait_row traits[] = {
    {"", "game", HAS_NO_DEFAULTS},
    {0},
};

static const text_row texts[] = {
    {"searcher", "name", "futility"},
    {"searcher", "settings", "futility=1"},
    {"network_save", "path", TEST_FOLDER "/saved.bgn"},
    {"network", "path", TEST_FOLDER "/network.bgn"},
    {0},
};

static void open_network(world *w) {
    bg_network *network;
    bg_network_options options = {.size = sizeof options, .allocator = test_allocator(&w->heap)};
    assert_ok(
        bg_network_load_memory(test_network_file(), TEST_NETWORK_BYTES, &options, &network, NULL));
    assert_ok(bg_network_save(network, TEST_FOLDER "/network.bgn", NULL));
    world_add(w, "bg_network", network);
}

static void open_handles(world *w) {
    if (strstr(w->call->name, "bg_network"))
        open_network(w);
    bg_searcher *searcher;
    bg_searcher_options options = {.size = sizeof options, .allocator = test_allocator(&w->heap)};
    options.table_bytes = 1 << 12;
    options.threads = TEST_HAS_THREADS && strstr(w->call->name, "bg_search") ? 2 : 1;
    assert_ok(bg_searcher_create(bg_chess_game(), &options, &searcher, NULL));
    bg_search_result result = BG_INIT(bg_search_result);
    if (strstr(w->call->name, "bg_searcher"))
        assert_ok(bg_search(searcher, world_handle(w, "bg_chess"), NULL, &result, NULL));
    world_add(w, "bg_searcher", searcher);
}

static uint64_t argument(world *w, const parameter *p, void *space, uint64_t usual) {
    if (is_among(p->type, "void *"))
        return (uintptr_t)world_handle(w, "bg_chess");
    if (strstr(w->call->name, "bg_network") && is_among(p->name, "data|size"))
        return is_among(p->name, "data") ? (uintptr_t)test_network_file() : TEST_NETWORK_BYTES;
    if (strstr(w->call->name, "_game_sized"))
        return sizeof(bg_game);
    if (is_among(p->type, "const bg_game *"))
        memcpy(space, bg_chess_game(), sizeof(bg_game));
    if (is_among(p->type, "const bg_game_check_options *"))
        ((bg_game_check_options *)space)->games = 1;
    return usual;
}

static uint64_t fingerprint(const world *w) {
    return bg_searcher_line_count(world_handle(w, "bg_searcher"));
}

const topic search_topic = {
    .headers = "base|game|network|search|chess_engine|gomoku_engine",
    .traits = traits,
    .texts = texts,
    .open = open_handles,
    .argument = argument,
    .fingerprint = fingerprint,
};
