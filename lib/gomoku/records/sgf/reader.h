/* The SGF reader, for bg_gomoku_read_record() too. */
#ifndef BG_GOMOKU_RECORDS_SGF_READER_H
#define BG_GOMOKU_RECORDS_SGF_READER_H

#include "gomoku/records/sgf/parser.h"
#include "gomoku/records/source.h"
#include "records/listener.h"

struct bg_sgf_reader {
    bg_source source;
    bg_span rest;
    bool has_games;
    const char *placed; /* where the current game starts */
    bg_place place;

    bg_terms defaults; /* their rule is fixed if it is to be kept */
    bg_listener listener;
    bool history_only; /* only the main line is read, and it must be one history */
    bg_sgf *game;
    bg_gomoku *board;
};

/* These leave the source's text to the caller. */
bg_status bg_sgf_open_source(bg_source source, const bg_sgf_reader_options *options,
                             bg_sgf_reader **reader);
void bg_sgf_close(bg_sgf_reader *reader);

/* Passes over the next game, good or bad. False if there is none. */
bool bg_sgf_pass(bg_sgf_reader *reader);

#endif
