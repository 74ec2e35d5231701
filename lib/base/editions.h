/* A built-in vtable as programs of every age see it.
 *
 * Programs copy these vtables by assignment, `size` and all. So the size in one must be that of the
 * program's own struct, or the library would later read past the end of the copy. */
#ifndef BG_BASE_EDITIONS_H
#define BG_BASE_EDITIONS_H

#include <bitgames/game.h>

enum {
    BG_FIRST_GAME_SIZE = offsetof(bg_game, pruning) + sizeof(void *),
    BG_EDITIONS = 1 + (sizeof(bg_game) - BG_FIRST_GAME_SIZE) / sizeof(void *)
};

/* One for each size that the struct can have had. The zeros after them are for newer programs. */
typedef struct bg_editions {
    bg_game by_size[BG_EDITIONS + 1];
} bg_editions;

void bg_fill_editions(bg_editions *editions, const bg_game *game);

/* NULL for a size that no program can have. */
const bg_game *bg_edition_of_size(const bg_editions *editions, size_t size);

#endif
