/* SGF for bg-play, which keeps a loaded game's whole tree. */
#ifndef PLAY_SGF_H
#define PLAY_SGF_H

#include "play/game.h"

/* Reads quietly whether the bytes have a good SGF game, and if so counts the games up to two. */
size_t sgf_count(const char *bytes, size_t size);

/* False, with nothing changed or reported, unless the wanted game is good SGF. */
bool sgf_load(bg_gomoku *board, const char *bytes, size_t size, const play_source *source,
              play_record *record);

bool sgf_save(const bg_gomoku *board, const char *path, const play_record *record);

void sgf_forget(void);

#endif
