/* Replacing a game's start, and with it all moves. */
#include "base/sized.h"
#include "chess/notation/marks.h"
#include "chess/pgn/game.h"

#include <bitgames/chess_editor.h>

static const char standard_fen[] = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

bool bg_pgn_names_chess960(const char *variant) {
    bg_span name = bg_trimmed(bg_span_of(variant ? variant : ""));
    return variant &&
           (strstr(variant, "960") || bg_take(&name, "fischer") || bg_take(&name, "freestyle") ||
            bg_spells(name, "frc") || bg_spells(name, "dfrc") || bg_spells(name, "wild/fr"));
}

/* `fen` is NULL for the standard start. */
static bg_status put_start_tags(bg_pgn *game, const char *fen) {
    const bool chess960 = game->setup.chess960;
    bg_status status = bg_pgn_put_tag(game, "SetUp", fen ? "1" : NULL);
    if (status == BG_OK)
        status = bg_pgn_put_tag(game, "FEN", fen);
    if (status == BG_OK && chess960 != bg_pgn_names_chess960(bg_pgn_tag(game, "Variant")))
        status = bg_pgn_put_tag(game, "Variant", chess960 ? "Chess960" : NULL);
    return status;
}

bg_status bg_pgn_set_start(bg_pgn *game, const bg_chess *position) {
    assert(bg_chess_plies(position) == 0);
    char fen[BG_CHESS_FEN_CAPACITY];
    bg_chess_write_fen(position, fen, sizeof fen);
    game->setup = (bg_chess_setup)BG_INIT(bg_chess_setup);
    bg_chess_get_setup(position, &game->setup);
    bool is_standard = !game->setup.chess960 && strcmp(fen, standard_fen) == 0;
    game->start = is_standard ? BG_PGN_STANDARD : BG_PGN_SET_UP;
    return put_start_tags(game, is_standard ? NULL : fen);
}

bg_status bg_pgn_set_diagram(bg_pgn *game, const bg_chess_setup *setup) {
    char fen[BG_CHESS_FEN_CAPACITY];
    bg_status status = bg_chess_setup_write_fen(setup, fen, sizeof fen);
    game->setup = *setup;
    game->start = BG_PGN_DIAGRAM;
    return status == BG_OK ? put_start_tags(game, fen) : status;
}

/* A result that the board does not show, such as a resignation, outlasts the moves. `result` is
 * the new board's. */
static bg_status record_result(bg_pgn *game, bg_result result) {
    bg_chess *old_end = NULL;
    bg_status status = bg_pgn_create_board(game, &old_end);
    if (status == BG_OK && game->start != BG_PGN_DIAGRAM)
        status = bg_pgn_position(game, bg_pgn_last(game), old_end);
    if (result == BG_ONGOING && bg_chess_result(old_end) != bg_pgn_result(game))
        result = bg_pgn_result(game);
    bg_chess_destroy(old_end);
    return status == BG_OK ? bg_pgn_put_tag(game, "Result", bg_result_token(result)) : status;
}

/* Changes are made to a draft with no moves, so that a failure leaves the game as it was. */
static bg_status open_draft(const bg_pgn *game, bg_result result, bg_pgn **draft) {
    bg_status status = bg_pgn_clone(game, draft);
    if (status == BG_OK)
        status = record_result(*draft, result);
    if (status == BG_OK)
        bg_tree_clear_moves(&(*draft)->tree);
    return status;
}

static bg_status close_draft(bg_pgn *game, bg_pgn *draft, bg_status status) {
    if (status == BG_OK) {
        bg_pgn old = *game;
        *game = *draft;
        *draft = old;
    }
    bg_pgn_destroy(draft);
    return status;
}

static bg_status record_history(bg_pgn *game, const bg_chess *position) {
    bg_chess start = *position; /* a view of the same history, at its first board */
    start.board = start.first;
    bg_tree_forget(&game->tree, &game->tree.nodes[BG_ROOT].text);
    bg_status status = bg_pgn_set_start(game, &start);
    bg_node node = BG_ROOT;
    for (size_t ply = 0; ply < bg_chess_plies(position) && status == BG_OK; ply++)
        status = bg_tree_append(&game->tree, &node, bg_chess_move_at(position, ply));
    return status;
}

bg_status bg_pgn_set_history(bg_pgn *game, const bg_chess *position) {
    if (!game || !position)
        return BG_ERROR_ARGUMENT;
    bg_pgn *draft = NULL;
    bg_status status = open_draft(game, bg_chess_result(position), &draft);
    if (status == BG_OK)
        status = record_history(draft, position);
    return close_draft(game, draft, status);
}

static bg_status record_setup(bg_pgn *game, const bg_chess_setup *setup) {
    bg_chess *position = NULL;
    bg_status status = bg_pgn_create_board(game, &position);
    if (status == BG_OK)
        status = bg_chess_set_setup(position, setup, NULL);
    if (status == BG_OK)
        status = bg_pgn_set_start(game, position);
    else if (status == BG_ERROR_POSITION)
        status = bg_pgn_set_diagram(game, setup);
    bg_chess_destroy(position);
    return status;
}

bg_status bg_pgn_set_setup(bg_pgn *game, const bg_chess_setup *setup) {
    if (!game || !setup)
        return BG_ERROR_ARGUMENT;
    bg_chess_setup known;
    bg_pgn *draft = NULL;
    bg_status status = bg_sized_read(&known, sizeof known, setup, NULL);
    known.size = sizeof known;
    if (status == BG_OK)
        status = open_draft(game, BG_ONGOING, &draft);
    if (status == BG_OK)
        status = record_setup(draft, &known);
    return close_draft(game, draft, status);
}

bg_status bg_pgn_get_setup(const bg_pgn *game, bg_chess_setup *setup) {
    if (!game || !bg_sized_is_valid(setup))
        return BG_ERROR_ARGUMENT;
    bg_chess_setup known = BG_INIT(bg_chess_setup);
    if (game->start == BG_PGN_STANDARD)
        bg_chess_setup_set_fen(&known, standard_fen, NULL);
    else
        known = game->setup;
    bg_sized_write(setup, &known, sizeof known);
    return BG_OK;
}
