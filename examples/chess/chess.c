/* bg-chess: shows what the library knows about a position. */
#include "common/cli.h"
#include "common/files.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>
#include <stdlib.h>

static const char help[] =
    "Usage: bg-chess [OPTION...] [MOVE...]\n"
    "Plays the moves and describes the position. A move may be in SAN, long\n"
    "algebraic or UCI, and one argument may hold several: \"1. e4 e5 2. Nf3\".\n"
    "\n"
    "  --fen FEN     start from this FEN or EPD line\n"
    "  --chess960    castle by the rules of Chess960\n"
    "  --book FILE   list the moves of a Polyglot book, with their weights\n"
    "  --svg FILE    draw the position, with an arrow for the best move\n"
    "  --ms N        search for N milliseconds and print the best move\n";

typedef struct move_text {
    char text[BG_CHESS_MOVE_CAPACITY];
} move_text;

static move_text spell(const bg_chess *position, bg_move move, bg_chess_notation notation) {
    move_text spelt = {"-"};
    if (move != BG_NO_MOVE)
        bg_chess_write_move(position, move, notation, spelt.text, sizeof spelt.text);
    return spelt;
}

static void print_diagram(const bg_chess *position) {
    bg_chess_diagram_options options = BG_INIT(bg_chess_diagram_options);
    options.color = cli_wants_color();
    char diagram[4096];
    cli_require(bg_chess_write_diagram(position, &options, diagram, sizeof diagram, NULL), NULL);
    fputs(diagram, stdout);
}

static void print_last_move(const bg_chess *position) {
    bg_move last = bg_chess_last_move(position);
    bg_chess *before = NULL;
    cli_require(bg_chess_clone(position, &before), NULL);
    if (bg_chess_undo(before) == BG_OK)
        printf("last: %s %s\n", spell(before, last, BG_CHESS_UCI).text,
               spell(before, last, BG_CHESS_SAN).text);
    else
        puts("last: -");
    bg_chess_destroy(before);
}

static void print_status(const bg_chess *position) {
    bg_result result = bg_chess_result(position);
    const char *ending = bg_chess_ending_text(bg_chess_get_ending(position));
    if (result != BG_ONGOING)
        printf("status: %s, %s\n", ending, bg_result_text(result));
    else if (bg_chess_can_claim_draw(position))
        printf("status: ongoing, a draw may be claimed: %s\n", ending);
    else
        printf("status: ongoing%s\n", bg_chess_checkers(position) ? ", check" : "");
}

static void print_legal_moves(const bg_chess *position) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    fputs(count ? "legal:" : "legal: -", stdout);
    for (size_t i = 0; i < count; i++)
        printf(" %s", spell(position, moves[i], BG_CHESS_UCI).text);
    putchar('\n');
}

static void print_book_moves(const bg_polyglot *book, const bg_chess *position) {
    bg_polyglot_entry entries[BG_CHESS_MAX_MOVES];
    size_t count = bg_polyglot_moves(book, position, entries, BG_CHESS_MAX_MOVES);
    fputs(count ? "book:" : "book: -", stdout);
    for (size_t i = 0; i < count && i < BG_CHESS_MAX_MOVES; i++)
        printf(" %s:%" PRIu32, spell(position, entries[i].move, BG_CHESS_UCI).text,
               entries[i].weight);
    putchar('\n');
}

static bg_move find_best_move(bg_chess *position, int64_t milliseconds) {
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(bg_chess_game(), NULL, &searcher, &error), &error);
    bg_search_options options = BG_INIT(bg_search_options);
    options.milliseconds = (uint64_t)(milliseconds ? milliseconds : 1); /* 0 would be no limit */
    bg_search_result result = BG_INIT(bg_search_result);
    cli_require(bg_search(searcher, position, &options, &result, &error), &error);
    bg_searcher_destroy(searcher);
    return result.move;
}

static bool save_picture(const char *path, const bg_chess *position, bg_move best) {
    static char picture[1 << 16];
    bg_svg_mark arrow = {(uint32_t)bg_chess_move_from(best), (uint32_t)bg_chess_move_to(best), 0};
    bg_svg_options options = BG_INIT(bg_svg_options);
    options.marks = &arrow;
    options.mark_count = best != BG_NO_MOVE;
    cli_require(bg_chess_write_svg(position, &options, picture, sizeof picture, NULL), NULL);
    return cli_save_file(path, picture);
}

int main(int argc, char **argv) {
    bg_chess_options rules = BG_INIT(bg_chess_options);
    const char *fen = NULL, *book_path = NULL, *svg_path = NULL;
    int64_t milliseconds = -1;
    const cli_option options[] = {{"--fen", .text = &fen},
                                  {"--chess960", .flag = &rules.chess960},
                                  {"--book", .text = &book_path},
                                  {"--svg", .text = &svg_path},
                                  {"--ms", .number = &milliseconds, .highest = INT32_MAX},
                                  {0}};
    int count = cli_parse("bg-chess", help, options, argc, argv);

    static bg_chess *position; /* static, so that it is no leak when bad input ends the program */
    bg_polyglot *book = NULL;
    bg_error error;
    cli_require(bg_chess_create(&rules, &position), NULL);
    if (fen)
        cli_require(bg_chess_set_fen(position, fen, &error), &error);
    for (int i = 0; i < count; i++)
        if (bg_chess_play_text(position, argv[i], &error) != BG_OK)
            cli_fail(CLI_BAD_INPUT, "argument %d, column %" PRIu64 ": %s", i + 1, error.column,
                     error.message);
    if (book_path)
        cli_require(bg_polyglot_load_file(book_path, NULL, &book, &error), &error);

    char text[BG_CHESS_FEN_CAPACITY];
    bg_chess_write_fen(position, text, sizeof text);
    print_diagram(position);
    printf("fen: %s\n", text);
    print_last_move(position);
    print_status(position);
    print_legal_moves(position);
    printf("polyglot: %016" PRIx64 "\n", bg_polyglot_key(position));
    if (book)
        print_book_moves(book, position);
    bg_move best = milliseconds < 0 ? BG_NO_MOVE : find_best_move(position, milliseconds);
    if (milliseconds >= 0)
        printf("best: %s\n", spell(position, best, BG_CHESS_UCI).text);
    bool saved = !svg_path || save_picture(svg_path, position, best);
    bg_polyglot_destroy(book);
    bg_chess_destroy(position);
    return cli_finish(saved ? 0 : CLI_BAD_INPUT);
}
