/* What bitgames/wasm.ts and the library say to each other, besides the library's own calls. */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <bitgames/bitgames.h>

#ifdef __wasm__
#define HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define HOST(name)
#endif

HOST("poll") bool host_poll(void);
HOST("warn") void host_warn(const char *text);
HOST("progress") void host_progress(double done);
HOST("line")
void host_line(bool is_final, const bg_move *moves, size_t count, int score, int mate,
               double chance, int depth, double nodes, double milliseconds);

/* These three return static memory, which lasts until their next call. */
bg_error *web_clear_error(void);
const char *web_error_text(const bg_error *error);
const bg_search_options *web_limits(uint64_t milliseconds, uint64_t nodes, int depth, int level,
                                    int elo, int variety, uint64_t seed);

bg_status web_chess_create(bool chess960, bg_chess **position);
int web_chess_checked_king(const bg_chess *position);
bg_status web_chess_perft(const bg_chess *position, int depth, uint64_t *count, bg_error *error);
bg_status web_gomoku_create(bg_gomoku_rule rule, int size, bg_gomoku **board);
bg_status web_searcher_create(bool is_chess, bg_searcher **searcher, bg_error *error);

/* The result goes to host_line(). */
bg_status web_search(bg_searcher *searcher, void *state, const bg_search_options *limits,
                     bg_error *error);

bg_status web_pgn_read(const void *data, size_t size, size_t index, bg_pgn **game, bg_error *error);

/* The NAG that judges a move, from 1 for "!" to 6 for "?!", or 0. */
int web_pgn_verdict(const bg_pgn *game, bg_pgn_node node);

/* Takes any of gomoku's formats, and changes `board` as bg_gomoku_read_record() does. */
bg_status web_sgf_read(const void *data, size_t size, size_t index, bg_gomoku *board, bg_sgf **game,
                       bg_error *error);

/* Annotates a bg_pgn or a bg_sgf. Its graph can be written until the record changes. */
bg_status web_review(bool is_pgn, void *game, const bg_search_options *limits, bg_error *error);
bg_status web_write_graph(char *text, size_t capacity, size_t *length);

#endif
