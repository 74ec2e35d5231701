/* The contract's topic of reviews. The game is one move of chess, which mates. */
#include "world.h"

static const trait_row traits[] = {
    {"", "game", HAS_NO_DEFAULTS},
    {0},
};

static const text_row texts[] = {{0}};

static bg_chess *start;
static bg_move mate;

static void open_review(world *w) {
    if (!is_among(w->call->header, "review"))
        return;
    const bg_allocator heap = test_allocator(&w->heap);
    assert_ok(bg_chess_create(
        &(bg_chess_options){.size = sizeof(bg_chess_options), .allocator = heap}, &start));
    world_add(w, "bg_chess", start);
    assert_ok(bg_chess_play_text(start, "f3 e5 g4", NULL));
    assert_ok(bg_chess_parse_move(start, "Qh4", &mate, NULL));
    if (strstr(w->call->name, "_create"))
        return;
    const bg_review_options options = {.size = sizeof options,
                                       .allocator = heap,
                                       .searcher = world_handle(w, "bg_searcher"),
                                       .depth = 1};
    bg_review *review;
    assert_ok(bg_review_create(bg_chess_game(), start, &mate, 1, &options, &review, NULL));
    world_add(w, "bg_review", review);
}

static uint64_t argument(world *w, const parameter *p, void *space, uint64_t usual) {
    (void)w;
    if (is_among(p->type, "const bg_game *"))
        memcpy(space, bg_chess_game(), sizeof(bg_game));
    if (is_among(p->name, "state"))
        return (uintptr_t)start;
    return is_among(p->name, "moves") ? (uintptr_t)&mate : usual;
}

static uint64_t fingerprint(const world *w) {
    return is_among(w->call->header, "review") ? bg_chess_hash(start) : 0;
}

const topic review_topic = {
    .headers = "review",
    .traits = traits,
    .texts = texts,
    .open = open_review,
    .argument = argument,
    .fingerprint = fingerprint,
};
