/* A program that copies the library's structs, as the first release's manual advised. Each copy
 * has exactly the size that the headers give it, so that ASan sees any access beyond it. */
#include "check.h"

enum {
    LEAD = 8000 /* far beyond what the built-in evaluations give at the start */
};

static int chess_favouring_white(const void *position) {
    return bg_chess_side_to_move(position) == BG_WHITE ? LEAD : -LEAD;
}

static int gomoku_favouring_black(const void *board) {
    return bg_gomoku_side_to_move(board) == BG_BLACK ? LEAD : -LEAD;
}

static void keep_line(const bg_search_result *line, void *kept) {
    *(bg_search_result *)kept = *line;
}

/* Returns the score. The line that `progress` was given serves as the result of later calls. */
static int search(const bg_game *game, void *state, bg_search_mode mode, size_t threads) {
    bg_searcher *searcher;
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = 1 << 16;
    options.threads = threads;
    OK(bg_searcher_create(game, &options, &searcher, NULL));

    bg_search_result result = BG_INIT(bg_search_result), kept = {0};
    bg_search_options limits = BG_INIT(bg_search_options);
    limits.mode = mode;
    limits.depth = 2;
    limits.progress = keep_line;
    limits.context = &kept;
    OK(bg_search(searcher, state, &limits, &result, NULL));
    CHECK(kept.depth == 2 && kept.size <= sizeof kept && result.size == sizeof result);

    OK(bg_searcher_line(searcher, 0, &kept));
    CHECK(kept.move == result.move && kept.score == result.score);
    limits.progress = NULL;
    limits.depth = 3;
    OK(bg_search(searcher, state, &limits, &kept, NULL));
    CHECK(kept.depth == 3 && kept.pv[0] == kept.move);
    bg_searcher_destroy(searcher);
    return kept.score;
}

static void try_copies(const bg_game *original, void *state, int (*evaluate)(const void *)) {
    bg_game game = *original;
    bg_game_check_options one_game = BG_INIT(bg_game_check_options);
    one_game.games = 1;
    OK(bg_game_check(&game, state, &one_game, NULL));
    int usual = search(original, state, BG_SEARCH_SELECTIVE, 1);
    CHECK(usual < LEAD / 2);
    CHECK(search(&game, state, BG_SEARCH_SELECTIVE, 1) == usual);

    bg_pruning pruning = *game.pruning;
    game.pruning = &pruning;
    CHECK(search(&game, state, BG_SEARCH_SELECTIVE, 1) == usual);
    CHECK(game.size <= sizeof game && pruning.size <= sizeof pruning);

    pruning.futility *= 2;
    game.evaluate = evaluate;
    CHECK(search(&game, state, BG_SEARCH_EXACT, 1) == LEAD);
    CHECK(search(&game, state, BG_SEARCH_SELECTIVE, 1) > LEAD / 2);
    CHECK(search(&game, state, BG_SEARCH_SELECTIVE, 2) > LEAD / 2);
}

/* What the library has filled in is copied, and handed back to it. */
static void try_results(bg_chess *position, bg_gomoku *board) {
    bg_chess_setup pieces = BG_INIT(bg_chess_setup);
    OK(bg_chess_get_setup(position, &pieces));
    bg_chess_setup same_pieces = pieces;
    OK(bg_chess_set_setup(position, &same_pieces, NULL));

    const char moves[] = "h8a1i8o1j8o9";
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_gomoku_record_options first = BG_INIT(bg_gomoku_record_options);
    OK(bg_gomoku_read_record(board, moves, sizeof moves - 1, &first, &record, NULL));
    bg_gomoku_record same_record = record;
    char text[sizeof moves];
    OK(bg_gomoku_write_record(board, &same_record, text, sizeof text, NULL));

    bg_gomoku_setup stones = BG_INIT(bg_gomoku_setup);
    OK(bg_gomoku_get_setup(board, &stones));
    bg_gomoku_setup same_stones = stones;
    OK(bg_gomoku_set_setup(board, &same_stones, NULL));

    bg_gomoku_solver_options limits = BG_INIT(bg_gomoku_solver_options);
    bg_gomoku_solution solution = BG_INIT(bg_gomoku_solution);
    OK(bg_gomoku_solve(board, &limits, &solution, NULL));
    bg_gomoku_solution same_solution = solution;
    OK(bg_gomoku_solve(board, &limits, &same_solution, NULL));
    CHECK(same_solution.verdict == BG_GOMOKU_WIN && same_solution.length == 3);

    OK(bg_gomoku_play_null(board));
    bg_gomoku_defences defences = BG_INIT(bg_gomoku_defences);
    OK(bg_gomoku_defend(board, &limits, &defences, NULL));
    bg_gomoku_defences same_defences = defences;
    OK(bg_gomoku_defend(board, &limits, &same_defences, NULL));
    CHECK(same_defences.threat == BG_GOMOKU_WIN && same_defences.count == 2);
}

int main(void) {
    bg_chess *position;
    bg_gomoku *board;
    bg_gomoku_options freestyle = BG_INIT(bg_gomoku_options);
    freestyle.rule = BG_GOMOKU_FREESTYLE;
    OK(bg_chess_create(NULL, &position));
    OK(bg_gomoku_create(&freestyle, &board));
    OK(bg_gomoku_play_text(board, "h8 i9", NULL));

    try_copies(bg_chess_game(), position, chess_favouring_white);
    try_copies(bg_gomoku_game(), board, gomoku_favouring_black);

    /* Through a pointer, no macro of a later header can help. */
    const bg_game *(*const getters[])(void) = {bg_chess_game, bg_gomoku_game};
    try_copies(getters[0](), position, chess_favouring_white);
    try_copies(getters[1](), board, gomoku_favouring_black);

    try_results(position, board);
    bg_chess_destroy(position);
    bg_gomoku_destroy(board);
    return 0;
}
