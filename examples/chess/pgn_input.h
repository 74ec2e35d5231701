/* PGN files that are named on a command line, where "-" is standard input. */
#ifndef PGN_INPUT_H
#define PGN_INPUT_H

#include <bitgames/pgn.h>

/* Ends the program if that fails. */
bg_pgn_reader *pgn_open_input(const char *path, const bg_pgn_reader_options *options);

/* Says what is wrong with a game, and where. */
void pgn_report(const char *path, uint64_t game_number, const bg_error *error);
void pgn_report_warning(const char *path, uint64_t game_number, const bg_error *warning);

#endif
