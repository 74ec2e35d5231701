/* Gomoku for bg-play. */
#include "common/cli.h"
#include "play/game.h"

static bg_gomoku *board;

static void *open_board(const play_rules *rules) {
    if (rules->fen || rules->chess960)
        cli_fail(CLI_BAD_USAGE, "--fen and --chess960 are for chess");
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.board_size = (int)rules->size;
    bg_error error;
    if (rules->rule)
        cli_require(bg_gomoku_parse_rule(rules->rule, &options.rule, &error), &error);
    cli_require(bg_gomoku_create(&options, &board), NULL);
    return board;
}

static void close_board(void) {
    bg_gomoku_destroy(board);
}

static void restart(void) {
    bg_gomoku_reset(board);
}

static const char *ending(void) {
    if (bg_gomoku_result(board) == BG_ONGOING)
        return NULL;
    if (bg_gomoku_result(board) == BG_DRAW)
        return "a full board";
    return bg_gomoku_winning_line(board, NULL, 0) ? "five in a row" : "Black's forbidden move";
}

static play_status status(void) {
    return (play_status){.side_to_move = bg_gomoku_side_to_move(board),
                         .seat_to_act = bg_gomoku_side_to_move(board),
                         .plies = bg_gomoku_plies(board),
                         .result = bg_gomoku_result(board),
                         .ending = ending()};
}

static bool is_centre_barred(void) {
    int size = bg_gomoku_size(board);
    bg_move centre = bg_gomoku_cell(size / 2, size / 2);
    return bg_gomoku_count_moves(board) && !bg_gomoku_stone_at(board, centre) &&
           !bg_gomoku_is_legal(board, centre);
}

static void show(const play_view *view) {
    bg_gomoku_diagram_options options = BG_INIT(bg_gomoku_diagram_options);
    options.color = view->color;
    options.unicode = view->unicode;
    options.threats = view->threats;
    static char diagram[1 << 16];
    cli_require(bg_gomoku_write_diagram(board, &options, diagram, sizeof diagram, NULL), NULL);
    fputs(diagram, stdout);
    if (bg_gomoku_is_legal(board, BG_GOMOKU_NULL_MOVE))
        puts("Every empty cell is forbidden, so Black must pass: --");
    else if (bg_gomoku_get_rule(board) == BG_GOMOKU_OUTER_OPEN && is_centre_barred())
        puts("Outer-open: Black's first stone goes on one of the two outer rings.\n"
             "With --rule freestyle, standard or renju it may go anywhere.");
}

static size_t list_moves(bg_move *moves, size_t capacity) {
    return bg_gomoku_moves(board, moves, capacity);
}

static bool is_legal(bg_move move) {
    return bg_gomoku_is_legal(board, move);
}

static bg_status parse(const char *text, bg_move *move, bg_error *error) {
    return bg_gomoku_parse_move(board, text, move, error);
}

static void spell(bg_move move, char text[MOVE_CAPACITY]) {
    bg_gomoku_write_move(board, move, text, MOVE_CAPACITY);
}

static void play(bg_move move) {
    cli_require(bg_gomoku_play_recorded(board, move), NULL);
}

static void undo(bg_move move) {
    (void)move;
    bg_gomoku_undo(board);
}

static bg_move move_at(size_t ply) {
    return bg_gomoku_move_at(board, ply);
}

static int64_t plies_to(const char *number) {
    int64_t plies = -1;
    cli_to_number(number, 1, INT32_MAX, &plies);
    return plies;
}

static const bg_game *vtable(void) {
    return bg_gomoku_game();
}

const play_game play_gomoku = {.name = "gomoku",
                               .example_move = "b8",
                               .files = &play_gomoku_records,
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
