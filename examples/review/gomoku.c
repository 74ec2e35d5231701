/* The games of an SGF file, or the one of a PSQ file. */
#include "common/cli.h"
#include "review/session.h"

#include <bitgames/gomoku_engine.h>

#include <stdlib.h>

static bg_status write_game(const void *game, char *text, size_t capacity, size_t *length) {
    return bg_sgf_write(game, text, capacity, length);
}

static bg_status review_game(session *s, const bg_sgf *original, bg_error *error) {
    bg_sgf *game = NULL;
    findings found = {0};
    cli_require(bg_sgf_clone(original, &game), NULL);
    bg_status status = annotate_sgf(game, begin_game(s, bg_gomoku_game()), &found, error);
    if (status == BG_OK)
        status = explained(conclude_game(s, &found, write_game, game), error);
    release_findings(&found);
    bg_sgf_destroy(game);
    return status;
}

static bg_gomoku *create_board(const char *rule) {
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    bg_gomoku *board = NULL;
    bg_error error;
    if (rule)
        cli_require(bg_gomoku_parse_rule(rule, &options.rule, &error), &error);
    cli_require(bg_gomoku_create(&options, &board), NULL);
    return board;
}

/* Only SGF can hold a review, so any other record becomes one. */
static void convert_to_sgf(session *s, bg_gomoku *board) {
    const bg_gomoku_record_options options = {.size = sizeof options,
                                              .keep_rule = s->rule,
                                              .encoding = s->encoding,
                                              .warn = warn_of,
                                              .context = s};
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_error error;
    cli_require(bg_gomoku_read_record(board, s->data, s->size, &options, &record, &error), &error);
    record.format = BG_GOMOKU_SGF;
    bg_gomoku_write_record(board, &record, NULL, 0, &s->size);
    free(s->data);
    s->data = cli_allocate(s->size + 1, 1);
    s->encoding = NULL;
    cli_require(bg_gomoku_write_record(board, &record, s->data, s->size + 1, NULL), NULL);
}

void review_gomoku(session *s, bool is_sgf) {
    bg_gomoku *board = create_board(s->rule);
    if (!is_sgf)
        convert_to_sgf(s, board);
    const bg_sgf_reader_options options = {.size = sizeof options,
                                           .board = board,
                                           .encoding = s->encoding,
                                           .warn = warn_of,
                                           .context = s,
                                           .keep_rule = s->rule};
    bg_sgf_reader *reader = NULL;
    bg_error error;
    cli_require(bg_sgf_open_memory(s->data, s->size, &options, &reader, &error), &error);
    const bg_sgf *game = NULL;
    for (bg_status status;
         !ferror(stdout) && (status = bg_sgf_read(reader, &game, &error)) != BG_END; s->game++)
        if (status != BG_OK || review_game(s, game, &error) != BG_OK)
            fail_game(s, &error);
    bg_sgf_reader_destroy(reader);
    bg_gomoku_destroy(board);
}
