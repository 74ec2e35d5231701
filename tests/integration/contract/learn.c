/* The contract's topic of matches, tuning and training. The game is chess, cut very short. */
#include "world.h"

#define GAMES TEST_FOLDER "/played.games"
#define NETWORK TEST_FOLDER "/trained.bgn"

static const trait_row traits[] = {
    {"bg_train", "player", MAY_BE_NULL},
    {"bg_tune", "names", MAY_BE_NULL},
    {"", "arena|first|second|player|weights", HAS_NO_DEFAULTS},
    {0},
};

static const text_row texts[] = {
    {"bg_tune", "names", "futility"},
    {"bg_train", "path", NETWORK},
    {"bg_self_play", "path", GAMES},
    {0},
};

static const bg_search_options glance = {.size = sizeof glance, .depth = 1};
static const bg_player player = {.size = sizeof player, .search = &glance, .table_bytes = 1 << 12};

static size_t list_moves_alike(const void *state, const bg_move *moves, size_t count,
                               uint32_t *features) {
    (void)state;
    (void)moves;
    for (size_t i = 0; i < count; i++)
        features[i] = BG_FEATURE_GROUP;
    return count;
}

static bg_arena short_games(world *w) {
    static bg_game chess;
    chess = *bg_chess_game();
    chess.move_feature_count = 1;
    chess.move_features = list_moves_alike;
    return (bg_arena){.size = sizeof(bg_arena),
                      .allocator = test_allocator(&w->heap),
                      .game = &chess,
                      .start = world_handle(w, "bg_chess"),
                      .random_plies = 1,
                      .longest_game = 4,
                      .games = 2};
}

static void prepare_files(world *w) {
    if (!is_among(w->call->header, "training"))
        return;
    remove(GAMES);
    remove(NETWORK);
    remove(NETWORK ".games");
    const bg_arena arena = short_games(w);
    if (strstr(w->call->name, "bg_fit"))
        assert_ok(bg_self_play(&arena, &player, GAMES, NULL));
}

static size_t list_tempo(const void *state, bg_move move, bg_term *terms) {
    (void)state;
    (void)move;
    terms[0] = (bg_term){0, 1};
    return 1;
}

static uint64_t argument(world *w, const parameter *p, void *space, uint64_t usual) {
    static const char *const paths[] = {GAMES};
    static double tempo;
    if (is_among(p->name, "paths"))
        return (uintptr_t)paths;
    if (is_among(p->name, "base"))
        return (uintptr_t)bg_chess_game()->built_in_network(bg_chess_game());
    if (is_among(p->type, "const bg_arena *"))
        *(bg_arena *)space = short_games(w);
    if (is_among(p->type, "const bg_player *"))
        *(bg_player *)space = player;
    if (is_among(p->type, "const bg_training_options *"))
        *(bg_training_options *)space = (bg_training_options){
            .size = p->struct_size, .hidden = 32, .memory_bytes = 1 << 20, .epochs = 1};
    if (is_among(p->type, "const bg_weights *"))
        *(bg_weights *)space =
            (bg_weights){.size = p->struct_size, .values = &tempo, .count = 1, .terms = list_tempo};
    return usual;
}

/* These calls have no handles of their own. */
static uint64_t fingerprint(const world *w) {
    (void)w;
    return 0;
}

const topic learn_topic = {
    .headers = "match|training",
    .traits = traits,
    .texts = texts,
    .open = prepare_files,
    .argument = argument,
    .fingerprint = fingerprint,
};
