#include "base/editions.h"

#include "base/sized.h"

/* Programs copy this one too, through a pointer that cannot know their size. */
_Static_assert(sizeof(bg_pruning) == sizeof(size_t) + 14 * sizeof(int), "bg_pruning never grows");

void bg_fill_editions(bg_editions *editions, const bg_game *game) {
    for (size_t i = 0; i < BG_EDITIONS; i++) {
        editions->by_size[i].size = BG_FIRST_GAME_SIZE + i * sizeof(void *);
        bg_sized_write(&editions->by_size[i], game, sizeof *game);
    }
}

const bg_game *bg_edition_of_size(const bg_editions *editions, size_t size) {
    if (size < BG_FIRST_GAME_SIZE || size > 2 * sizeof(bg_game))
        return NULL;
    size_t edition = (size - BG_FIRST_GAME_SIZE) / sizeof(void *);
    return &editions->by_size[edition < BG_EDITIONS ? edition : BG_EDITIONS - 1];
}
