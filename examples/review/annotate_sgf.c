/* A review in SGF: V, DO and BM, and the better lines as variations. */
#include "review/annotate.h"

#include <bitgames/bitgames.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* SGF allows a move one mark, and an author's own stands. */
static bg_status add_mark(bg_sgf *game, bg_sgf_node node, bg_verdict verdict) {
    static const char *const marks[] = {"BM", "DO", "IT", "TE"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (bg_sgf_property(game, node, marks[i]))
            return BG_OK;
    if (verdict == BG_VERDICT_INACCURACY)
        return bg_sgf_set_property(game, node, "DO", "");
    return bg_sgf_set_property(game, node, "BM", verdict == BG_VERDICT_BLUNDER ? "2" : "1");
}

/* A node that sets up stones before its move has no place for a variation on the same board. */
static bool sets_up(const bg_sgf *game, bg_sgf_node node) {
    return bg_sgf_property(game, node, "AB") || bg_sgf_property(game, node, "AW") ||
           bg_sgf_property(game, node, "AE");
}

static bg_status annotate_move(bg_sgf *game, bg_sgf_node node, const bg_gomoku *board,
                               const bg_review_move *m) {
    char better[BG_GOMOKU_MOVE_CAPACITY] = "", value[16];
    bg_gomoku_write_move(board, m->line[0], better, sizeof better);
    snprintf(value, sizeof value, "%d", -m->after.score); /* for Black */
    char *comment = with_verdict(bg_sgf_comment(game, node), m->verdict, better);
    bg_status status =
        comment ? bg_sgf_set_comment(game, node, *comment ? comment : NULL) : BG_ERROR_MEMORY;
    free(comment);
    if (status == BG_OK)
        status = bg_sgf_set_property(game, node, "V", value);
    if (status != BG_OK || m->verdict < BG_VERDICT_INACCURACY)
        return status;
    const bg_sgf_node parent = bg_sgf_previous(game, node);
    if (!sets_up(game, node) && bg_sgf_find(game, parent, m->line[0]) == BG_SGF_NO_NODE)
        status = bg_sgf_add_line(game, parent, m->line, plies_to_show(m), NULL);
    return status == BG_OK ? add_mark(game, node, m->verdict) : status;
}

static bg_status annotate_moves(bg_sgf *game, const bg_gomoku *board, const findings *found) {
    bg_status status = BG_OK;
    for (size_t i = 0; i < bg_review_plies(found->review) && status == BG_OK; i++) {
        const bg_review_move m = move_at(found, i);
        char cell[BG_GOMOKU_MOVE_CAPACITY] = "";
        bg_gomoku_write_move(board, m.move, cell, sizeof cell);
        snprintf(found->names[i], sizeof found->names[i], "%u. %s", (unsigned)i + 1, cell);
        if (m.verdict != BG_VERDICT_NONE)
            status = annotate_move(game, found->nodes[i], board, &m);
    }
    return status;
}

/* SGF has no property for it, so it is the last line of the root's comment. */
static bg_status note_accuracy(bg_sgf *game, const findings *found) {
    static const char opening[] = "Accuracy: Black ";
    const int black = accuracy_of(found, BG_BLACK), white = accuracy_of(found, BG_WHITE);
    if (black < 0 || white < 0)
        return BG_OK;
    const char *old = bg_sgf_comment(game, BG_SGF_ROOT), *line_end = strrchr(old, '\n');
    const char *last_line = line_end ? line_end + 1 : old;
    const bool is_ours = strncmp(last_line, opening, strlen(opening)) == 0;
    const size_t kept = is_ours ? (size_t)(last_line - old) : strlen(old), capacity = kept + 64;
    char *comment = malloc(capacity);
    if (!comment)
        return BG_ERROR_MEMORY;
    snprintf(comment, capacity, "%.*s%s%s%d%%, White %d%%", (int)kept, old,
             kept && !is_ours ? "\n" : "", opening, black, white);
    bg_status status = bg_sgf_set_comment(game, BG_SGF_ROOT, comment);
    free(comment);
    return status;
}

/* The board's history starts after the last set-up stones, and so does the review. */
static bg_status review(bg_sgf *game, bg_gomoku *board, const bg_review_options *options,
                        findings *found, bg_error *error) {
    const size_t plies = bg_gomoku_plies(board);
    if (!make_room(found, plies))
        return BG_ERROR_MEMORY;
    bg_sgf_node node = bg_sgf_last(game);
    for (size_t i = plies; i-- > 0; node = bg_sgf_previous(game, node)) {
        while (bg_sgf_move(game, node) == BG_NO_MOVE)
            node = bg_sgf_previous(game, node);
        found->nodes[i] = node;
        found->moves[i] = bg_sgf_move(game, node);
        bg_gomoku_undo(board);
    }
    return bg_review_create(bg_gomoku_game(), board, found->moves, plies, options, &found->review,
                            error);
}

static const char *player(const bg_sgf *game, const char *property) {
    const char *name = bg_sgf_property(game, BG_SGF_ROOT, property);
    return name && *name ? name : NULL;
}

bg_status annotate_sgf(bg_sgf *game, const bg_review_options *options, findings *found,
                       bg_error *error) {
    error->status = BG_OK;
    bg_gomoku *board = NULL;
    bg_status status = bg_gomoku_create(NULL, &board);
    if (status == BG_OK)
        status = bg_sgf_position(game, bg_sgf_last(game), board);
    if (status == BG_OK)
        status = review(game, board, options, found, error);
    if (status == BG_OK)
        status = annotate_moves(game, board, found);
    if (status == BG_OK)
        status = note_accuracy(game, found);
    bg_gomoku_destroy(board);
    found->graph.players[BG_WHITE] = player(game, "PW");
    found->graph.players[BG_BLACK] = player(game, "PB");
    return explained(status, error);
}
