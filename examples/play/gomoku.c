/* Gomoku for bg-play. */
#include "common/cli.h"
#include "common/files.h"
#include "play/game.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bg_gomoku *board;
static bool rule_was_chosen;
static bg_gomoku_record loaded = BG_INIT(bg_gomoku_record); /* kept for its players' names */

static void *open_board(const play_rules *rules) {
    if (rules->fen || rules->chess960)
        cli_fail(CLI_BAD_USAGE, "--fen and --chess960 are for chess");
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.board_size = (int)rules->size;
    bg_error error;
    rule_was_chosen = rules->rule != NULL;
    if (rule_was_chosen)
        cli_require(bg_gomoku_parse_rule(rules->rule, &options.rule, &error), &error);
    cli_require(bg_gomoku_create(&options, &board), NULL);
    return board;
}

static void close_board(void) {
    bg_gomoku_destroy(board);
}

static void restart(void) {
    loaded.black[0] = loaded.white[0] = '\0';
    bg_gomoku_reset(board);
}

static play_status status(void) {
    bg_result result = bg_gomoku_result(board);
    const char *ending = result == BG_DRAW ? "a full board" : "five in a row";
    return (play_status){bg_gomoku_side_to_move(board), bg_gomoku_plies(board), result,
                         result == BG_ONGOING ? NULL : ending, false};
}

static void show(const play_view *view) {
    bg_gomoku_diagram_options options = BG_INIT(bg_gomoku_diagram_options);
    options.color = view->color;
    options.unicode = view->unicode;
    options.threats = view->threats;
    static char diagram[1 << 16];
    cli_require(bg_gomoku_write_diagram(board, &options, diagram, sizeof diagram, NULL), NULL);
    fputs(diagram, stdout);
    int size = bg_gomoku_size(board);
    bg_move centre = bg_gomoku_cell(size / 2, size / 2);
    if (bg_gomoku_count_moves(board) && !bg_gomoku_stone_at(board, centre) &&
        !bg_gomoku_is_legal(board, centre))
        puts("Outer-open: Black's first stone goes on one of the two outer rings.");
}

static size_t list_moves(bg_move *moves, size_t capacity) {
    return bg_gomoku_moves(board, moves, capacity);
}

static bg_status parse(const char *text, bg_move *move, bg_error *error) {
    return bg_gomoku_parse_move(board, text, move, error);
}

static void spell(bg_move move, char text[MOVE_CAPACITY]) {
    bg_gomoku_write_move(board, move, text, MOVE_CAPACITY);
}

static bg_status play(bg_move move) {
    return bg_gomoku_play(board, move);
}

static bg_status undo(void) {
    return bg_gomoku_undo(board);
}

static bool load(const char *path, size_t number, play_record *record) {
    size_t size = 0;
    char *bytes = cli_read_file(path, BG_GOMOKU_MAX_RECORD, &size);
    if (bytes && size == 0)
        cli_warn("%s is empty", path);
    if (!bytes || size == 0) {
        free(bytes);
        return false;
    }
    bg_gomoku_record_options options = BG_INIT(bg_gomoku_record_options);
    options.index = number - 1;
    options.keep_rule = rule_was_chosen;
    bg_error error;
    bg_status status = bg_gomoku_read_record(board, bytes, size, &options, &loaded, &error);
    free(bytes);
    if (status != BG_OK && error.line)
        cli_warn("%s: line %" PRIu64 ": %s", path, error.line, error.message);
    else if (status != BG_OK)
        cli_warn("%s: %s", path, error.message);
    record->result = loaded.result;
    record->has_other_games = loaded.count > 1;
    return status == BG_OK;
}

/* SGF holds everything, so it serves for any name that does not ask for another format. */
static bg_gomoku_format format_of(const char *path) {
    char extension[8] = "";
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && dot[i] && i + 1 < sizeof extension; i++)
        extension[i] = (char)tolower((unsigned char)dot[i]);
    return strcmp(extension, ".psq") == 0   ? BG_GOMOKU_PSQ
           : strcmp(extension, ".txt") == 0 ? BG_GOMOKU_MOVE_STRING
                                            : BG_GOMOKU_SGF;
}

static bool save(const char *path, const play_record *record) {
    bg_gomoku_record written = loaded;
    written.format = format_of(path);
    written.result = record->result;
    if (!*written.black && !*written.white) {
        snprintf(written.black, sizeof written.black, "%s", record->players[BG_BLACK]);
        snprintf(written.white, sizeof written.white, "%s", record->players[BG_WHITE]);
    }
    static char text[1 << 15];
    size_t length = 0;
    bg_status status = bg_gomoku_write_record(board, &written, text, sizeof text - 1, &length);
    if (status != BG_OK) {
        cli_warn("cannot write '%s': %s", path,
                 status == BG_ERROR_UNSUPPORTED ? "only SGF holds set-up stones and passes"
                                                : bg_status_text(status));
        return false;
    }
    if (written.format == BG_GOMOKU_MOVE_STRING)
        memcpy(text + length, "\n", 2);
    return cli_save_file(path, text);
}

const play_game play_gomoku = {.name = "gomoku",
                               .example_move = "b8",
                               .vtable = bg_gomoku_game,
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
