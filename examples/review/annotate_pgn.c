/* A review in PGN: [%eval], NAGs, and the better lines as variations. */
#include "review/annotate.h"

#include <bitgames/bitgames.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    LAST_MOVE_NAG = 6 /* ! ? !! ?? !? ?! are 1 to 6 */
};

static bg_status play(bg_chess *position, bg_move move) {
    return move == BG_CHESS_NULL_MOVE ? bg_chess_play_null(position)
                                      : bg_chess_play(position, move);
}

/* An author's own mark on the move stands. */
static bg_status add_nag(bg_pgn *game, bg_pgn_node node, bg_verdict verdict) {
    static const uint8_t marks[] = {
        [BG_VERDICT_INACCURACY] = 6, [BG_VERDICT_MISTAKE] = 2, [BG_VERDICT_BLUNDER] = 4};
    uint8_t nags[1 + BG_PGN_MAX_NAGS] = {marks[verdict]};
    const size_t count = bg_pgn_nags(game, node, nags + 1, BG_PGN_MAX_NAGS);
    for (size_t i = 1; i <= count; i++)
        if (nags[i] <= LAST_MOVE_NAG)
            return BG_OK;
    return count < BG_PGN_MAX_NAGS ? bg_pgn_set_nags(game, node, nags, count + 1) : BG_OK;
}

static bg_status annotate_move(bg_pgn *game, bg_pgn_node node, const bg_chess *before,
                               const bg_review_move *m) {
    char better[BG_CHESS_MOVE_CAPACITY] = "";
    bg_chess_write_move(before, m->line[0], BG_CHESS_SAN, better, sizeof better);
    char *comment = with_verdict(bg_pgn_comment(game, node), m->verdict, better);
    bg_status status = comment ? bg_pgn_set_comment(game, node, comment) : BG_ERROR_MEMORY;
    free(comment);
    if (status == BG_OK)
        status = bg_pgn_set_score(game, node, BG_WHITE, m->after.score);
    if (status != BG_OK || m->verdict < BG_VERDICT_INACCURACY)
        return status;
    const bg_pgn_node parent = bg_pgn_previous(game, node);
    if (bg_pgn_find(game, parent, m->line[0]) == BG_PGN_NO_NODE)
        status = bg_pgn_add_line(game, parent, m->line, plies_to_show(m), NULL);
    return status == BG_OK ? add_nag(game, node, m->verdict) : status;
}

static bg_status annotate_moves(bg_pgn *game, bg_chess *position, const findings *found) {
    bg_status status = BG_OK;
    for (size_t i = 0; i < bg_review_plies(found->review) && status == BG_OK; i++) {
        const bg_review_move m = move_at(found, i);
        bg_chess_write_line(position, &m.move, 1, BG_CHESS_NUMBERED_SAN, found->names[i],
                            sizeof found->names[i], NULL);
        if (m.verdict != BG_VERDICT_NONE)
            status = annotate_move(game, found->nodes[i], position, &m);
        if (status == BG_OK)
            status = play(position, m.move);
    }
    return status;
}

static bg_status tag_accuracy(bg_pgn *game, const findings *found, bg_color side) {
    const char *tag = side == BG_WHITE ? "WhiteAccuracy" : "BlackAccuracy";
    const int accuracy = accuracy_of(found, side);
    char value[16];
    snprintf(value, sizeof value, "%d", accuracy);
    return accuracy < 0 ? BG_OK : bg_pgn_set_tag(game, tag, value);
}

static const char *player(const bg_pgn *game, const char *tag) {
    const char *name = bg_pgn_tag(game, tag);
    return name && *name && *name != '?' ? name : NULL;
}

static bg_status review(bg_pgn *game, bg_chess *start, const bg_review_options *options,
                        findings *found, bg_error *error) {
    size_t plies = 0;
    for (bg_pgn_node node = BG_PGN_ROOT; (node = bg_pgn_next(game, node)) != BG_PGN_NO_NODE;)
        plies++;
    if (!make_room(found, plies))
        return BG_ERROR_MEMORY;
    for (size_t i = 0; i < plies; i++) {
        found->nodes[i] = bg_pgn_next(game, i ? found->nodes[i - 1] : BG_PGN_ROOT);
        found->moves[i] = bg_pgn_move(game, found->nodes[i]);
    }
    /* A diagram has no position, but then it has no moves either. */
    bg_status status = plies ? bg_pgn_position(game, BG_PGN_ROOT, start) : BG_OK;
    if (status != BG_OK)
        return status;
    return bg_review_create(bg_chess_game(), start, found->moves, plies, options, &found->review,
                            error);
}

bg_status annotate_pgn(bg_pgn *game, const bg_review_options *options, findings *found,
                       bg_error *error) {
    error->status = BG_OK;
    bg_chess *position = NULL;
    bg_status status = bg_chess_create(NULL, &position);
    if (status == BG_OK)
        status = review(game, position, options, found, error);
    if (status == BG_OK)
        status = annotate_moves(game, position, found);
    for (int side = BG_WHITE; side <= BG_BLACK && status == BG_OK; side++)
        status = tag_accuracy(game, found, (bg_color)side);
    bg_chess_destroy(position);
    found->graph.players[BG_WHITE] = player(game, "White");
    found->graph.players[BG_BLACK] = player(game, "Black");
    return explained(status, error);
}
