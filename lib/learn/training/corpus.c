#include "learn/training/corpus.h"

#include "base/random.h"

#include <assert.h>
#include <string.h>

enum {
    BYTES_A_GAME = 128 /* with shorter games, the index fills up first */
};

bool bg_equip_corpus(corpus *c, const bg_allocator *allocator, size_t memory_bytes) {
    const size_t games = memory_bytes / (BYTES_A_GAME + 2 * sizeof(size_t));
    *c = (corpus){.most_games = games < UINT32_MAX ? games : UINT32_MAX,
                  .most_bytes = games * BYTES_A_GAME};
    c->bytes = bg_allocate(allocator, c->most_bytes, 1);
    c->starts = bg_allocate(allocator, c->most_games + 1, sizeof *c->starts);
    c->deck = bg_allocate(allocator, c->most_games, sizeof *c->deck);
    if (c->starts)
        c->starts[0] = 0;
    return c->bytes && c->starts && c->deck;
}

void bg_release_corpus(corpus *c, const bg_allocator *allocator) {
    bg_release(allocator, c->bytes);
    bg_release(allocator, c->starts);
    bg_release(allocator, c->deck);
}

bool bg_corpus_is_full(const corpus *c) {
    return c->count == c->most_games || c->starts[c->count] + LONGEST_RECORD > c->most_bytes;
}

void bg_forget_oldest(corpus *c, size_t count) {
    const size_t freed = c->starts[count];
    memmove(c->bytes, c->bytes + freed, c->starts[c->count] - freed);
    c->count -= count;
    for (size_t i = 0; i <= c->count; i++)
        c->starts[i] = c->starts[i + count] - freed;
    c->undealt = 0;
}

void bg_add_to_corpus(corpus *c, record game) {
    while (bg_corpus_is_full(c))
        bg_forget_oldest(c, 1 + c->count / 4);
    memcpy(c->bytes + c->starts[c->count], game.bytes, game.size);
    c->starts[c->count + 1] = c->starts[c->count] + game.size;
    c->count++;
}

void bg_gather_deck(corpus *c, size_t count) {
    c->undealt = count < c->count ? count : c->count;
    for (size_t i = 0; i < c->undealt; i++)
        c->deck[i] = c->count - 1 - i;
}

record bg_deal_game(corpus *c, uint64_t *random) {
    assert(c->undealt > 0);
    size_t *card = &c->deck[bg_random_below(random, (uint32_t)c->undealt)];
    const size_t game = *card;
    *card = c->deck[--c->undealt];
    return (record){c->bytes + c->starts[game], c->starts[game + 1] - c->starts[game]};
}
