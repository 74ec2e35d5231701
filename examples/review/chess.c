/* The games of a PGN file. */
#include "common/cli.h"
#include "review/session.h"

#include <bitgames/chess_engine.h>

static bg_status write_game(const void *game, char *text, size_t capacity, size_t *length) {
    return bg_pgn_write(game, text, capacity, length);
}

static bg_status review_game(session *s, const bg_pgn *original, bg_error *error) {
    bg_pgn *game = NULL;
    findings found = {0};
    cli_require(bg_pgn_clone(original, &game), NULL);
    bg_status status = annotate_pgn(game, begin_game(s, bg_chess_game()), &found, error);
    if (status == BG_OK)
        status = explained(conclude_game(s, &found, write_game, game), error);
    release_findings(&found);
    bg_pgn_destroy(game);
    return status;
}

void review_chess(session *s) {
    const bg_pgn_reader_options options = {
        .size = sizeof options, .encoding = s->encoding, .warn = warn_of, .context = s};
    bg_pgn_reader *reader = NULL;
    bg_error error;
    cli_require(bg_pgn_open_memory(s->data, s->size, &options, &reader, &error), &error);
    const bg_pgn *game = NULL;
    for (bg_status status;
         !ferror(stdout) && (status = bg_pgn_read(reader, &game, &error)) != BG_END; s->game++)
        if (status != BG_OK || review_game(s, game, &error) != BG_OK)
            fail_game(s, &error);
    bg_pgn_reader_destroy(reader);
}
