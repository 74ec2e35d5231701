/* Chess for bg-play. */
#include "common/cli.h"
#include "common/files.h"
#include "play/game.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

static bg_chess *position;
static bg_pgn *loaded; /* kept, so that saving it again loses none of its notes */

static void *open_board(const play_rules *rules) {
    if (rules->rule || rules->size)
        cli_fail(CLI_BAD_USAGE, "--rule and --size are for gomoku");
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = rules->chess960;
    cli_require(bg_chess_create(&options, &position), NULL);
    bg_error error;
    if (rules->fen)
        cli_require(bg_chess_set_fen(position, rules->fen, &error), &error);
    return position;
}

static void keep(bg_pgn *game) {
    bg_pgn_destroy(loaded);
    loaded = game;
}

static void close_board(void) {
    keep(NULL);
    bg_chess_destroy(position);
}

static void restart(void) {
    keep(NULL);
    bg_chess_reset(position);
}

static play_status status(void) {
    bg_chess_ending ending = bg_chess_get_ending(position);
    return (play_status){bg_chess_side_to_move(position), bg_chess_plies(position),
                         bg_chess_result(position), ending ? bg_chess_ending_text(ending) : NULL,
                         bg_chess_checkers(position) != 0};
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

static size_t list_moves(bg_move *moves, size_t capacity) {
    return bg_chess_moves(position, moves, capacity);
}

static bg_status parse(const char *text, bg_move *move, bg_error *error) {
    return bg_chess_parse_move(position, text, move, error);
}

static void spell(bg_move move, char text[MOVE_CAPACITY]) {
    bg_chess_write_move(position, move, BG_CHESS_SAN, text, MOVE_CAPACITY);
}

static bg_status play(bg_move move) {
    return bg_chess_play(position, move);
}

static bg_status undo(void) {
    return bg_chess_undo(position);
}

static bg_status read_game(bg_pgn_reader *reader, size_t number, const bg_pgn **game,
                           bg_error *error) {
    for (size_t i = 1; i < number; i++)
        if (bg_pgn_read_tags(reader, game, error) == BG_END)
            return BG_END;
    return bg_pgn_read(reader, game, error);
}

static bool load(const char *path, size_t number, play_record *record) {
    bg_pgn_reader *reader = NULL;
    bg_error error;
    if (bg_pgn_open_file(path, NULL, &reader, &error) != BG_OK) {
        cli_warn("%s", error.message);
        return false;
    }
    const bg_pgn *game = NULL;
    bg_status status = read_game(reader, number, &game, &error);
    if (status == BG_END) {
        cli_warn("%s has no game %zu", path, number);
    } else if (status != BG_OK) {
        cli_warn("%s: line %" PRIu64 ": %s", path, error.line, error.message);
    } else {
        keep(NULL);
        cli_require(bg_pgn_clone(game, &loaded), NULL);
        cli_require(bg_pgn_position(loaded, bg_pgn_last(loaded), position), NULL);
        record->result = bg_pgn_result(loaded);
        record->has_other_games = number > 1 || bg_pgn_read_tags(reader, &game, NULL) != BG_END;
    }
    bg_pgn_reader_destroy(reader);
    return status == BG_OK;
}

/* Makes the moves played the main line of a loaded game. Where they left it, it stays a variation.
 */
static void follow_history(bg_pgn *game) {
    bg_pgn_node node = BG_PGN_ROOT;
    for (size_t ply = 0; ply < bg_chess_plies(position); ply++) {
        bg_move move = bg_chess_move_at(position, ply);
        bg_pgn_node next = bg_pgn_next(game, node);
        while (next != BG_PGN_NO_NODE && bg_pgn_move(game, next) != move)
            next = bg_pgn_alternative(game, next);
        if (next == BG_PGN_NO_NODE)
            cli_require(bg_pgn_add_move(game, node, move, &next), NULL);
        bg_pgn_promote(game, next);
        node = next;
    }
    while (bg_pgn_remove(game, bg_pgn_next(game, node)) == BG_OK)
        continue;
}

static void describe_new_game(bg_pgn *game, const play_record *record) {
    char date[16] = "????.??.??";
    time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    if (today)
        strftime(date, sizeof date, "%Y.%m.%d", today);
    const char *const tags[][2] = {{"Event", "Casual game"},
                                   {"Date", date},
                                   {"White", record->players[BG_WHITE]},
                                   {"Black", record->players[BG_BLACK]}};
    cli_require(bg_pgn_set_history(game, position), NULL);
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        cli_require(bg_pgn_set_tag(game, tags[i][0], tags[i][1]), NULL);
}

static bool save(const char *path, const play_record *record) {
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};
    bg_pgn *game = NULL;
    cli_require(loaded ? bg_pgn_clone(loaded, &game) : bg_pgn_create(NULL, &game), NULL);
    if (loaded)
        follow_history(game);
    else
        describe_new_game(game, record);
    cli_require(bg_pgn_set_tag(game, "Result", results[record->result]), NULL);

    size_t length = 0;
    bg_pgn_write(game, NULL, 0, &length);
    char *text = malloc(length + 1);
    bg_status status = text ? bg_pgn_write(game, text, length + 1, NULL) : BG_ERROR_MEMORY;
    if (status != BG_OK)
        cli_warn("cannot write '%s': %s", path, bg_status_text(status));
    bool saved = status == BG_OK && cli_save_file(path, text);
    free(text);
    bg_pgn_destroy(game);
    return saved;
}

const play_game play_chess = {.name = "chess",
                              .example_move = "e4, Nf3 or g1f3",
                              .vtable = bg_chess_game,
                              .open = open_board,
                              .close = close_board,
                              .restart = restart,
                              .status = status,
                              .show = show,
                              .moves = list_moves,
                              .parse = parse,
                              .spell = spell,
                              .play = play,
                              .undo = undo,
                              .load = load,
                              .save = save};
