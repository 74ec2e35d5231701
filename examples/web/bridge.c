/* The calls that take structs, with plain arguments, so that JavaScript need know no layout.
 * It calls the rest of the library directly. */
#include "bridge.h"

#include "review/annotate.h"

#include <stdio.h>

bg_error *web_clear_error(void) {
    static bg_error error;
    error = (bg_error){0};
    return &error;
}

const char *web_error_text(const bg_error *error) {
    static char text[sizeof error->message + 32];
    if (!error->line)
        return error->message;
    snprintf(text, sizeof text, "line %lu: %s", (unsigned long)error->line, error->message);
    return text;
}

static bool ask_host(void *context) {
    (void)context;
    return host_poll();
}

static void warn_host(void *context, const bg_error *warning) {
    (void)context;
    host_warn(web_error_text(warning));
}

static void report(const bg_search_result *line, bool is_final) {
    host_line(is_final, line->pv, line->pv_length, line->score, line->mate, line->chance,
              line->depth, (double)line->nodes, (double)line->milliseconds);
}

static void report_progress(const bg_search_result *line, void *context) {
    (void)context;
    report(line, false);
}

bg_status web_chess_create(bool chess960, bg_chess **position) {
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = chess960;
    return bg_chess_create(&options, position);
}

int web_chess_checked_king(const bg_chess *position) {
    const bg_chess_piece king = bg_chess_piece_of(bg_chess_side_to_move(position), BG_CHESS_KING);
    for (bg_chess_square square = 0; square < 64 && bg_chess_checkers(position); square++)
        if (bg_chess_piece_at(position, square) == king)
            return square;
    return BG_CHESS_NO_SQUARE;
}

bg_status web_chess_perft(const bg_chess *position, int depth, uint64_t *count, bg_error *error) {
    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.poll = ask_host;
    return bg_chess_perft(position, depth, &options, count, error);
}

bg_status web_gomoku_create(bg_gomoku_rule rule, int size, bg_gomoku **board) {
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.rule = rule;
    options.board_size = size;
    return bg_gomoku_create(&options, board);
}

bg_status web_searcher_create(bool is_chess, bg_searcher **searcher, bg_error *error) {
    return bg_searcher_create(is_chess ? bg_chess_game() : bg_gomoku_game(), NULL, searcher, error);
}

const bg_search_options *web_limits(uint64_t milliseconds, uint64_t nodes, int depth, int level,
                                    int elo, int variety, uint64_t seed) {
    static bg_search_options options = BG_INIT(bg_search_options);
    options.milliseconds = milliseconds;
    options.nodes = nodes;
    options.depth = depth;
    options.level = level;
    options.elo = elo;
    options.variety = variety;
    options.seed = seed;
    options.progress = report_progress;
    options.poll = ask_host;
    return &options;
}

bg_status web_search(bg_searcher *searcher, void *state, const bg_search_options *limits,
                     bg_error *error) {
    bg_search_result best = BG_INIT(bg_search_result);
    const bg_status status = bg_search(searcher, state, limits, &best, error);
    if (status == BG_OK)
        report(&best, true);
    return status;
}

bg_status web_pgn_read(const void *data, size_t size, size_t index, bg_pgn **game,
                       bg_error *error) {
    bg_pgn_reader_options options = BG_INIT(bg_pgn_reader_options);
    options.warn = warn_host;
    bg_pgn_reader *reader = NULL;
    const bg_pgn *read = NULL;
    bg_status status = bg_pgn_open_memory(data, size, &options, &reader, error);
    if (status != BG_OK)
        return status;
    for (size_t i = 0; i < index; i++)
        if (bg_pgn_read_tags(reader, &read, NULL) == BG_END)
            break;
    status = bg_pgn_read(reader, &read, error);
    if (status == BG_OK)
        status = bg_pgn_clone(read, game);
    if (status == BG_END)
        snprintf(error->message, sizeof error->message, "the text holds no game %zu", index + 1);
    bg_pgn_reader_destroy(reader);
    return status;
}

int web_pgn_verdict(const bg_pgn *game, bg_pgn_node node) {
    uint8_t nags[BG_PGN_MAX_NAGS];
    const size_t count = bg_pgn_nags(game, node, nags, sizeof nags);
    for (size_t i = 0; i < count; i++)
        if (nags[i] <= 6)
            return nags[i];
    return 0;
}

static bg_status read_tree(const void *data, size_t size, size_t index, const bg_gomoku *board,
                           bg_sgf **game) {
    bg_sgf_reader_options options = BG_INIT(bg_sgf_reader_options);
    options.board = board;
    options.keep_rule = true;
    bg_sgf_reader *reader = NULL;
    const bg_sgf *read = NULL;
    bg_status status = bg_sgf_open_memory(data, size, &options, &reader, NULL);
    if (status != BG_OK)
        return status;
    for (size_t i = 0; i <= index; i++)
        status = bg_sgf_read(reader, &read, NULL);
    if (status == BG_OK)
        status = bg_sgf_clone(read, game);
    bg_sgf_reader_destroy(reader);
    return status;
}

bg_status web_sgf_read(const void *data, size_t size, size_t index, bg_gomoku *board, bg_sgf **game,
                       bg_error *error) {
    bg_gomoku_record_options options = BG_INIT(bg_gomoku_record_options);
    options.index = index;
    options.warn = warn_host;
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_status status = bg_gomoku_read_record(board, data, size, &options, &record, error);
    if (status != BG_OK)
        return status;
    if (record.format == BG_GOMOKU_SGF)
        return read_tree(data, size, index, board, game);

    static char sgf[8 * BG_GOMOKU_MAX_PLIES + 8 * BG_GOMOKU_NAME_CAPACITY];
    record.format = BG_GOMOKU_SGF;
    status = bg_gomoku_write_record(board, &record, sgf, sizeof sgf, &size);
    return status == BG_OK ? read_tree(sgf, size, 0, board, game) : status;
}

static findings last_review;

static void report_share(const bg_progress *progress, void *context) {
    (void)context;
    host_progress(progress->done);
}

bg_status web_review(bool is_pgn, void *game, const bg_search_options *limits, bg_error *error) {
    bg_review_options options = BG_INIT(bg_review_options);
    options.milliseconds = limits->milliseconds;
    options.nodes = limits->nodes;
    options.depth = limits->depth;
    options.poll = ask_host;
    options.progress = report_share;
    release_findings(&last_review);
    last_review = (findings){0};
    return is_pgn ? annotate_pgn(game, &options, &last_review, error)
                  : annotate_sgf(game, &options, &last_review, error);
}

bg_status web_write_graph(char *text, size_t capacity, size_t *length) {
    return bg_review_write_svg(last_review.review, &last_review.graph, text, capacity, length);
}
