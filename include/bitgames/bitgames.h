/** @file
 * The whole library. */
#ifndef BG_BITGAMES_H
#define BG_BITGAMES_H

#include <bitgames/base.h>
#include <bitgames/game.h>
#include <bitgames/match.h>
#include <bitgames/network.h>
#include <bitgames/review.h>
#include <bitgames/search.h>
#include <bitgames/svg.h>
#include <bitgames/training.h>

#include <bitgames/chess.h>
#include <bitgames/chess_editor.h>
#include <bitgames/chess_engine.h>
#include <bitgames/chess_notation.h>
#include <bitgames/chess_perft.h>
#include <bitgames/epd.h>
#include <bitgames/pgn.h>
#include <bitgames/polyglot.h>

#include <bitgames/gomoku.h>
#include <bitgames/gomoku_engine.h>
#include <bitgames/gomoku_opening.h>
#include <bitgames/gomoku_records.h>
#include <bitgames/gomoku_solver.h>
#include <bitgames/gomoku_threats.h>
#include <bitgames/sgf.h>

#endif
