/* Writes random games in every format into the current folder, for describe.c to read. */
#include "check.h"

#include <inttypes.h>

enum {
    GAMES = 72
};

static char text[1 << 16];

static size_t random_below(size_t bound) {
    static uint64_t seed;
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(seed >> 33) % bound;
}

static void save(const char *extension, int number) {
    char name[32];
    snprintf(name, sizeof name, "%02d.%s", number, extension);
    FILE *file = fopen(name, "wb");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

/* BG_NO_MOVE if the game is over. */
static bg_move random_chess_move(const bg_chess *position) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    return count && !bg_chess_result(position) ? moves[random_below(count)] : BG_NO_MOVE;
}

static void annotate(bg_pgn *game, bg_pgn_node node, bg_chess *scratch) {
    OK(bg_pgn_set_comment(game, node, "Ünïcode ♞; (not) a [variation] $1"));
    OK(bg_pgn_set_nags(game, node, (const uint8_t[]){3, 146}, 2));
    OK(bg_pgn_set_clock(game, node, random_below(10000000)));
    OK(bg_pgn_set_evaluation(game, node, (int)random_below(999) - 500, (int)random_below(3) - 1));

    bg_pgn_node variation = bg_pgn_previous(game, node);
    OK(bg_pgn_position(game, variation, scratch));
    OK(bg_pgn_add_move(game, variation, random_chess_move(scratch), &variation));
    OK(bg_pgn_set_preface(game, variation, "Or"));
}

static void write_pgn(bg_chess *position, int number) {
    bg_pgn *game;
    OK(bg_pgn_create(NULL, &game));
    OK(bg_pgn_set_history(game, position));
    OK(bg_pgn_set_tag(game, "White", "Ünïcode \"quoted\" \\ ]"));
    OK(bg_pgn_set_tag(game, "Own_tag", "kept"));
    OK(bg_pgn_set_comment(game, BG_PGN_ROOT, "Before the first move"));
    for (bg_pgn_node node = bg_pgn_last(game); node; node = bg_pgn_previous(game, node))
        if (random_below(10) == 0)
            annotate(game, node, position);
    OK(bg_pgn_write(game, text, sizeof text, NULL));
    save("pgn", number);
    bg_pgn_destroy(game);
}

static void write_epd(const bg_chess *position, int number) {
    bg_epd *epd;
    OK(bg_epd_create(NULL, &epd));
    OK(bg_epd_set(epd, "id", (const char *[]){"one; two"}, 1));
    OK(bg_epd_set(epd, "acd", (const char *[]){"12"}, 1));
    OK(bg_epd_set(epd, "noop", NULL, 0));
    OK(bg_epd_write(epd, position, text, sizeof text, NULL));
    save("epd", number);
    bg_epd_destroy(epd);
}

/* The file "chess" has the FEN, and then moves as the numbers that a program would store. */
static void write_chess(int number) {
    bg_chess *position;
    OK(bg_chess_create(NULL, &position));
    if (number % 3 == 0)
        OK(bg_chess_reset_chess960(position, (int)random_below(960)));
    char fen[BG_CHESS_FEN_CAPACITY];
    OK(bg_chess_write_fen(position, fen, sizeof fen));
    int length = snprintf(text, sizeof text, "%s\n%d", fen, bg_chess_is_chess960(position));
    bg_move move;
    for (int ply = 0; ply < 3 * number && (move = random_chess_move(position)) != BG_NO_MOVE;
         ply++) {
        OK(bg_chess_play(position, move));
        length += snprintf(text + length, sizeof text - (size_t)length, " %" PRIu32, move);
    }
    save("chess", number);
    OK(bg_chess_write_fen(position, text, sizeof text));
    save("fen", number);
    write_epd(position, number);
    write_pgn(position, number);
    bg_chess_destroy(position);
}

static void write_record(const bg_gomoku *board, bg_gomoku_format format, int number) {
    static const char *const extensions[] = {"txt", "psq", "sgf"};
    bg_gomoku_record record = {sizeof record,     1,    format, (bg_result)(number / 3 % 4),
                               "Ünïcode [a]: \\", "1,2"};
    OK(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
    save(extensions[format], number);
}

/* The file "gomoku" has the rule, the size, and then moves as numbers. */
static void write_gomoku(int number) {
    bg_gomoku *board;
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.rule = (bg_gomoku_rule)(number % 3);
    options.board_size = number % 5 ? 15 : 5 + number % 18;
    OK(bg_gomoku_create(&options, &board));
    int length = snprintf(text, sizeof text, "%d %d", (int)options.rule, options.board_size);
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    for (size_t left = 1 + random_below(150); left && !bg_gomoku_result(board); left--) {
        bg_move move = moves[random_below(bg_gomoku_moves(board, moves, BG_GOMOKU_MAX_MOVES))];
        OK(bg_gomoku_play(board, move));
        length += snprintf(text + length, sizeof text - (size_t)length, " %" PRIu32, move);
    }
    save("gomoku", number);
    if (options.board_size == 15 && options.rule == BG_GOMOKU_OUTER_OPEN)
        write_record(board, BG_GOMOKU_MOVE_STRING, number);
    write_record(board, BG_GOMOKU_PSQ, number);

    /* Only SGF holds set-up stones and passes. */
    if (number % 2 && !bg_gomoku_result(board)) {
        bg_gomoku_setup setup = BG_INIT(bg_gomoku_setup);
        OK(bg_gomoku_get_setup(board, &setup));
        OK(bg_gomoku_set_setup(board, &setup, NULL));
        OK(bg_gomoku_play_null(board));
    }
    write_record(board, BG_GOMOKU_SGF, number);
    bg_gomoku_destroy(board);
}

int main(void) {
    for (int number = 0; number < GAMES; number++) {
        write_chess(number);
        write_gomoku(number);
    }
    return 0;
}
