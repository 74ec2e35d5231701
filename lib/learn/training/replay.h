/* Playing stored games again. */
#ifndef BG_LEARN_REPLAY_H
#define BG_LEARN_REPLAY_H

#include "learn/training/corpus.h"

typedef struct replayer {
    const venue *arena;
    played_game game; /* the one that was last replayed */
    bg_move *list;
} replayer;

/* Returns false if memory is short. It is released either way. */
bool bg_equip_replayer(replayer *r, const venue *a);
void bg_release_replayer(replayer *r, const bg_allocator *allocator);

/* Sees each position before its move. `side` is false for the one that moves first. */
typedef void visitor(void *owner, void *state, size_t ply, bool side);

/* Checks every move against the rules. `visit` may be NULL. */
bg_status bg_replay(replayer *r, record encoded, visitor *visit, void *owner, bg_error *error);

/* Opens a file to add games to, unless its games are of other rules. They go into `kept`, if that
 * is given. Add none if the arena's time is then over. The archive is closed either way. */
bg_status bg_resume_archive(archive *file, const char *path, venue *a, corpus *kept,
                            bg_error *error);

#endif
