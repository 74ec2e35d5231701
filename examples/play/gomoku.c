/* Gomoku for bg-play. */
#include "common/cli.h"
#include "gomoku/hint.h"
#include "gomoku/opening.h"
#include "play/game.h"

#include <string.h>

enum {
    FIRST_CHOICE = 1 << 16, /* as a move, a bg_gomoku_choice is this much more */
    CHOICES = BG_GOMOKU_ADD_TWO + 1
};

static const char *const choice_names[CHOICES] = {"white", "black", "add"};

static bg_gomoku *board;
static bg_gomoku_opening chosen_opening;

static void *open_board(const play_rules *rules) {
    if (rules->fen || rules->chess960)
        cli_fail(CLI_BAD_USAGE, "--fen and --chess960 are for chess");
    bg_error error;
    if (rules->opening)
        cli_require(bg_gomoku_parse_opening(rules->opening, &chosen_opening, &error), &error);
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.board_size = (int)rules->size;
    if (rules->rule)
        cli_require(bg_gomoku_parse_rule(rules->rule, &options.rule, &error), &error);
    else if (chosen_opening != BG_GOMOKU_FREE_OPENING)
        options.rule = BG_GOMOKU_STANDARD;
    cli_require(bg_gomoku_create(&options, &board), NULL);
    cli_require(bg_gomoku_set_opening(board, chosen_opening, &error), &error);
    return board;
}

static void resume_opening(const char *name) {
    bg_gomoku_opening opening = chosen_opening;
    bg_error error;
    bg_gomoku_set_opening(board, BG_GOMOKU_FREE_OPENING, NULL);
    if ((name && bg_gomoku_parse_opening(name, &opening, &error) != BG_OK) ||
        bg_gomoku_set_opening(board, opening, &error) != BG_OK)
        cli_warn("the game goes on without an opening rule: %s", error.message);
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
    static const char *const tasks[] = {
        [BG_GOMOKU_TASK_PLACE] = "Place an opening stone. The other player will choose a colour.",
        [BG_GOMOKU_TASK_CHOOSE] = "Choose your colour: type white or black. White moves next.",
        [BG_GOMOKU_TASK_CHOOSE_OR_ADD] =
            "Choose your colour, white or black, or type add to place two more stones."};
    bg_gomoku_opening opening = bg_gomoku_get_opening(board);
    return (play_status){.side_to_move = bg_gomoku_side_to_move(board),
                         .seat_to_act = bg_gomoku_player_to_act(board) == 0 ? BG_BLACK : BG_WHITE,
                         .swapped = bg_gomoku_player_color(board, 0) == BG_WHITE,
                         .plies = bg_gomoku_plies(board),
                         .result = bg_gomoku_result(board),
                         .ending = ending(),
                         .task = tasks[bg_gomoku_next_task(board)],
                         .opening = opening ? bg_gomoku_opening_text(opening) : NULL,
                         .is_placing = bg_gomoku_next_task(board) == BG_GOMOKU_TASK_PLACE};
}

static bool is_centre_barred(void) {
    int size = bg_gomoku_size(board);
    bg_move centre = bg_gomoku_cell(size / 2, size / 2);
    return bg_gomoku_count_moves(board) && !bg_gomoku_stone_at(board, centre) &&
           !bg_gomoku_is_legal(board, centre);
}

/* Why some empty cells are not to be played, where the diagram does not show it. */
static const char *restriction(void) {
    bg_gomoku_opening opening = bg_gomoku_get_opening(board);
    bool is_pro = opening == BG_GOMOKU_PRO || opening == BG_GOMOKU_LONG_PRO;
    if (is_pro && bg_gomoku_plies(board) == 0)
        return "Black's first stone goes in the centre.";
    if (is_pro && bg_gomoku_plies(board) == 2)
        return opening == BG_GOMOKU_PRO ? "Black's second stone goes outside the central 5x5."
                                        : "Black's second stone goes outside the central 7x7.";
    if (bg_gomoku_get_rule(board) == BG_GOMOKU_OUTER_OPEN && is_centre_barred())
        return "Outer-open: Black's first stone goes on one of the two outer rings.\n"
               "With --rule freestyle, standard or renju it may go anywhere.";
    if (bg_gomoku_is_legal(board, BG_GOMOKU_NULL_MOVE))
        return "Every empty cell is forbidden, so Black must pass: --";
    return NULL;
}

static void show(const play_view *view) {
    bg_gomoku_diagram_options options = BG_INIT(bg_gomoku_diagram_options);
    options.color = view->color;
    options.unicode = view->unicode;
    options.threats = view->threats;
    static char diagram[1 << 16];
    cli_require(bg_gomoku_write_diagram(board, &options, diagram, sizeof diagram, NULL), NULL);
    fputs(diagram, stdout);
    if (restriction())
        puts(restriction());
}

static bool is_choice(bg_move move) {
    return move >= FIRST_CHOICE;
}

/* They are the first so many. */
static bg_move count_choices(void) {
    bg_gomoku_task task = bg_gomoku_next_task(board);
    return task == BG_GOMOKU_TASK_CHOOSE_OR_ADD ? 3 : task == BG_GOMOKU_TASK_CHOOSE ? 2 : 0;
}

static size_t list_moves(bg_move *moves, size_t capacity) {
    for (bg_move i = 0; i < count_choices(); i++)
        moves[i] = FIRST_CHOICE + i;
    return count_choices() ? count_choices() : bg_gomoku_moves(board, moves, capacity);
}

static bool is_legal(bg_move move) {
    return is_choice(move) || bg_gomoku_is_legal(board, move);
}

static bg_status parse(const char *text, bg_move *move, bg_error *error) {
    for (bg_move i = 0; i < count_choices(); i++) {
        if (cli_is_word(text, strlen(text), choice_names[i])) {
            *move = FIRST_CHOICE + i;
            return BG_OK;
        }
    }
    return hint_at_rule(bg_gomoku_parse_move(board, text, move, error), error);
}

static void spell(bg_move move, char text[MOVE_CAPACITY]) {
    if (is_choice(move))
        snprintf(text, MOVE_CAPACITY, "%s", choice_names[move - FIRST_CHOICE]);
    else
        bg_gomoku_write_move(board, move, text, MOVE_CAPACITY);
}

static void play(bg_move move) {
    if (is_choice(move))
        cli_require(bg_gomoku_choose(board, (bg_gomoku_choice)(move - FIRST_CHOICE)), NULL);
    else
        cli_require(bg_gomoku_play_recorded(board, move), NULL);
}

/* A choice goes with the stone before it, which then comes back. */
static void undo(bg_move move) {
    bg_move stone = bg_gomoku_last_move(board);
    bg_gomoku_undo(board);
    if (is_choice(move))
        play(stone);
}

static size_t propose(bg_searcher *searcher, const bg_search_options *limits,
                      bg_move moves[MOST_PROPOSED]) {
    if (count_choices()) {
        bg_gomoku_choice choice;
        cli_require(opening_choose(searcher, board, limits, &choice), NULL);
        moves[0] = FIRST_CHOICE + (bg_move)choice;
        return 1;
    }
    size_t plies = bg_gomoku_plies(board);
    cli_require(opening_place(searcher, board, limits), NULL);
    size_t count = bg_gomoku_plies(board) - plies;
    for (size_t i = count; i--; bg_gomoku_undo(board))
        moves[i] = bg_gomoku_last_move(board);
    return count;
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
                               .resume_opening = resume_opening,
                               .status = status,
                               .show = show,
                               .moves = list_moves,
                               .is_legal = is_legal,
                               .parse = parse,
                               .spell = spell,
                               .play = play,
                               .undo = undo,
                               .move_at = move_at,
                               .plies_to = plies_to,
                               .propose = propose};
