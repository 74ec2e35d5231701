/* Chess for bg-play. */
#include "common/cli.h"
#include "play/game.h"

#include <stdlib.h>
#include <string.h>

static bg_chess *position;

static void *open_board(const play_rules *rules) {
    if (rules->rule || rules->opening || rules->size)
        cli_fail(CLI_BAD_USAGE, "--rule, --opening and --size are for gomoku");
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = rules->chess960;
    cli_require(bg_chess_create(&options, &position), NULL);
    bg_error error;
    if (rules->fen)
        cli_require(bg_chess_set_fen(position, rules->fen, &error), &error);
    return position;
}

static void close_board(void) {
    bg_chess_destroy(position);
}

static void restart(void) {
    bg_chess_reset(position);
}

static play_status status(void) {
    bg_chess_ending ending = bg_chess_get_ending(position);
    return (play_status){.side_to_move = bg_chess_side_to_move(position),
                         .seat_to_act = bg_chess_side_to_move(position),
                         .plies = bg_chess_plies(position),
                         .result = bg_chess_result(position),
                         .ending = ending ? bg_chess_ending_text(ending) : NULL,
                         .in_check = bg_chess_checkers(position) != 0,
                         .cannot_win = {bg_chess_cannot_mate(position, BG_WHITE),
                                        bg_chess_cannot_mate(position, BG_BLACK)}};
}

static void show(const play_view *view) {
    bg_chess_diagram_options options = BG_INIT(bg_chess_diagram_options);
    options.color = view->color;
    options.unicode = view->unicode;
    options.flipped = view->flipped;
    char diagram[4096];
    cli_require(bg_chess_write_diagram(position, &options, diagram, sizeof diagram, NULL), NULL);
    fputs(diagram, stdout);
}

static bool is_legal(bg_move move) {
    return bg_chess_is_legal(position, move);
}

static size_t list_moves(bg_move *moves, size_t capacity) {
    return bg_chess_moves(position, moves, capacity);
}

static bg_status parse(const char *text, bg_move *move, bg_error *error) {
    return bg_chess_parse_move(position, text, move, error);
}

static void spell(bg_move move, char text[MOVE_CAPACITY]) {
    bg_chess_write_move(position, move, BG_CHESS_SAN, text, MOVE_CAPACITY);
}

static void play(bg_move move) {
    bool is_pass = move == BG_CHESS_NULL_MOVE;
    cli_require(is_pass ? bg_chess_play_null(position) : bg_chess_play(position, move), NULL);
}

static void undo(bg_move move) {
    (void)move;
    bg_chess_undo(position);
}

static bg_move move_at(size_t ply) {
    return bg_chess_move_at(position, ply);
}

/* "12" and "12." are White's move, and "12..." is Black's. */
static int64_t plies_to(const char *number) {
    char *dots = NULL;
    long long move = strtoll(number, &dots, 10);
    bool is_blacks = strcmp(dots, "...") == 0;
    if (move < 1 || move > INT32_MAX || (*dots && !is_blacks && strcmp(dots, ".") != 0))
        return -1;
    int64_t wanted = 2 * move + is_blacks + 1;
    int64_t now = 2 * (int64_t)bg_chess_move_number(position) + bg_chess_side_to_move(position);
    return (int64_t)bg_chess_plies(position) + wanted - now;
}

static const bg_game *vtable(void) {
    return bg_chess_game();
}

const play_game play_chess = {.name = "chess",
                              .example_move = "e4, Nf3 or g1f3",
                              .files = &play_pgn,
                              .vtable = vtable,
                              .open = open_board,
                              .close = close_board,
                              .restart = restart,
                              .status = status,
                              .show = show,
                              .moves = list_moves,
                              .is_legal = is_legal,
                              .parse = parse,
                              .spell = spell,
                              .play = play,
                              .undo = undo,
                              .move_at = move_at,
                              .plies_to = plies_to};
