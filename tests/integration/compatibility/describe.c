/* Usage: describe FILE...
 * Prints all that the library reads in the files of write.c. No later version may print otherwise.
 */
#include "check.h"

#include <inttypes.h>
#include <string.h>

static void describe_position(const bg_chess *position) {
    char fen[BG_CHESS_FEN_CAPACITY];
    OK(bg_chess_write_fen(position, fen, sizeof fen));
    printf("%s, result %d, keys %" PRIx64 " %" PRIx64 "\n", fen, (int)bg_chess_result(position),
           bg_chess_hash(position), bg_polyglot_key(position));
}

static void describe_board(const bg_gomoku *board) {
    char moves[4096];
    OK(bg_gomoku_write_history(board, moves, sizeof moves, NULL));
    printf("rule %d, size %d, %s, result %d, key %" PRIx64 "\n", (int)bg_gomoku_get_rule(board),
           bg_gomoku_size(board), moves, (int)bg_gomoku_result(board), bg_gomoku_hash(board));
}

static bg_move take_number(char **rest) {
    return (bg_move)strtoul(*rest, rest, 10);
}

static void describe_chess_moves(char *text) {
    char *rest = text + strcspn(text, "\n");
    *rest++ = '\0';
    bg_chess *position;
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = take_number(&rest);
    OK(bg_chess_create(&options, &position));
    OK(bg_chess_set_fen(position, text, NULL));
    while (*rest) {
        OK(bg_chess_play(position, take_number(&rest)));
        describe_position(position);
    }
    bg_chess_destroy(position);
}

static void describe_gomoku_moves(char *rest) {
    bg_gomoku *board;
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.rule = (bg_gomoku_rule)take_number(&rest);
    options.board_size = (int)take_number(&rest);
    OK(bg_gomoku_create(&options, &board));
    while (*rest)
        OK(bg_gomoku_play(board, take_number(&rest)));
    describe_board(board);
    bg_gomoku_destroy(board);
}

static void describe_fen(char *text) {
    bg_chess *position;
    OK(bg_chess_create(NULL, &position));
    OK(bg_chess_set_fen(position, text, NULL));
    describe_position(position);
    bg_chess_destroy(position);
}

static void describe_epd(char *text) {
    bg_chess *position;
    bg_epd *epd;
    OK(bg_chess_create(NULL, &position));
    OK(bg_epd_create(NULL, &epd));
    OK(bg_epd_parse(epd, position, text, NULL));
    describe_position(position);
    const char *opcode, *operand;
    for (size_t i = 0; (opcode = bg_epd_opcode(epd, i)); i++) {
        puts(opcode);
        for (size_t j = 0; (operand = bg_epd_operand(epd, opcode, j)); j++)
            printf("  %s\n", operand);
    }
    bg_epd_destroy(epd);
    bg_chess_destroy(position);
}

static void describe_node(const bg_pgn *game, bg_pgn_node node) {
    uint8_t nags[2] = {0};
    uint64_t clock = 0;
    int centipawns = 0, mate = 0;
    bg_pgn_nags(game, node, nags, 2);
    bg_pgn_clock(game, node, &clock);
    bg_pgn_evaluation(game, node, &centipawns, &mate);
    printf("{%s} %" PRIu32 " $%d $%d {%s} %" PRIu64 " %d %d (\n", bg_pgn_preface(game, node),
           bg_pgn_move(game, node), nags[0], nags[1], bg_pgn_comment(game, node), clock, centipawns,
           mate);
    for (node = bg_pgn_next(game, node); node != BG_PGN_NO_NODE;
         node = bg_pgn_alternative(game, node))
        describe_node(game, node);
    puts(")");
}

static void describe_pgn(char *text) {
    bg_pgn_reader *reader;
    const bg_pgn *game;
    OK(bg_pgn_open_memory(text, strlen(text), NULL, &reader, NULL));
    OK(bg_pgn_read(reader, &game, NULL));
    const char *name;
    for (size_t i = 0; (name = bg_pgn_tag_name(game, i)); i++)
        printf("%s: %s\n", name, bg_pgn_tag(game, name));
    describe_node(game, BG_PGN_ROOT);
    describe_position(bg_pgn_reader_position(reader));
    CHECK(bg_pgn_read(reader, &game, NULL) == BG_END);
    bg_pgn_reader_destroy(reader);
}

static void describe_record(char *text) {
    bg_gomoku *board;
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    OK(bg_gomoku_create(NULL, &board));
    bg_status status = bg_gomoku_read_record(board, text, strlen(text), NULL, &record, NULL);
    printf("status %d, %zu in format %d, '%s' and '%s', result %d\n", (int)status, record.count,
           (int)record.format, record.black, record.white, (int)record.result);
    describe_board(board);
    bg_gomoku_destroy(board);
}

static void describe(const char *path) {
    static const struct {
        const char *extension;
        void (*describe)(char *text);
    } formats[] = {{".chess", describe_chess_moves}, {".gomoku", describe_gomoku_moves},
                   {".fen", describe_fen},           {".epd", describe_epd},
                   {".pgn", describe_pgn},           {".txt", describe_record},
                   {".psq", describe_record},        {".sgf", describe_record}};
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    printf("== %s\n", path);
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strstr(path, formats[i].extension))
            formats[i].describe(text);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        describe(argv[i]);
    return 0;
}
