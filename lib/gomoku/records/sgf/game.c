/* A game's life, its heading and its result. */
#include "gomoku/records/sgf/game.h"

#include "base/memory.h"
#include "base/sized.h"

/* Takes over a tree. */
static bg_status adopt(bg_tree *tree, bg_terms terms, bg_sgf **adopter) {
    bg_sgf *game = bg_allocate(&tree->allocator, 1, sizeof *game);
    if (!game) {
        bg_tree_close(tree);
        return BG_ERROR_MEMORY;
    }
    *game = (bg_sgf){.tree = *tree, .terms = terms, .board_node = BG_NO_NODE};
    *adopter = game;
    return BG_OK;
}

bg_status bg_sgf_create(const bg_sgf_options *options, bg_sgf **game) {
    bg_sgf_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!game || !bg_allocator_is_valid(&known.allocator))
        return BG_ERROR_ARGUMENT;
    bg_tree tree;
    bg_sgf *created = NULL;
    status = bg_tree_open(&tree, &known.allocator, 0);
    if (status == BG_OK)
        status = adopt(&tree, bg_terms_of(NULL), &created);
    if (status == BG_OK)
        status = bg_sgf_put_heading(created);
    if (status == BG_OK)
        *game = created;
    else
        bg_sgf_destroy(created);
    return status;
}

bg_status bg_sgf_clone(const bg_sgf *game, bg_sgf **clone) {
    if (!game || !clone)
        return BG_ERROR_ARGUMENT;
    bg_tree tree;
    bg_status status = bg_tree_copy(&tree, &game->tree);
    return status == BG_OK ? adopt(&tree, game->terms, clone) : status;
}

void bg_sgf_destroy(bg_sgf *game) {
    if (game) {
        bg_gomoku_destroy(game->board);
        bg_tree_close(&game->tree);
        bg_release(&game->tree.allocator, game);
    }
}

/* A name such as "Soosyrv-8" says more than we know, so it stays while it is true. */
static bool names_own_rule(const bg_sgf *game, const char *name) {
    bg_terms named = {0};
    return name && bg_terms_set_rule(&named, bg_span_of(name), NULL) == BG_OK &&
           named.rule_is_fixed && named.rule == game->terms.rule;
}

static bg_status put_rule(bg_sgf *game) {
    /* Gomocup's numbers, where it has them. */
    static const char *const numbers[] = {
        [BG_GOMOKU_FREESTYLE] = "0", [BG_GOMOKU_STANDARD] = "1", [BG_GOMOKU_RENJU] = "4"};
    const char *stated = bg_sgf_information(game, "RU", NULL);
    if (names_own_rule(game, stated))
        return bg_sgf_put(game, BG_ROOT, "RU", stated);
    const bg_gomoku_rule rule = game->terms.rule;
    bool has_number = numbers[rule];
    char name[32];
    bg_text text = bg_text_over(name, sizeof name);
    bg_put(&text, has_number ? numbers[rule] : bg_gomoku_rule_text(rule));
    bg_text_finish(&text, NULL);
    return bg_sgf_put(game, BG_ROOT, "RU", name);
}

bg_status bg_sgf_put_heading(bg_sgf *game) {
    char size[4];
    bg_text text = bg_text_over(size, sizeof size);
    bg_put_number(&text, (uint64_t)game->terms.board_size);
    bg_text_finish(&text, NULL);
    const char *const heading[][2] = {{"FF", "4"}, {"GM", "4"}, {"CA", "UTF-8"}, {"SZ", size}};
    bg_status status = BG_OK;
    for (size_t i = 0; i < BG_COUNT(heading) && status == BG_OK; i++)
        status = bg_sgf_put(game, BG_ROOT, heading[i][0], heading[i][1]);
    return status == BG_OK ? put_rule(game) : status;
}

/* "B", "B+Resign" or "Black wins", but not "Void". */
static bool names_winner(bg_span value, const char *letter, const char *word, const char *chinese) {
    if (bg_take(&value, word) || bg_take(&value, chinese))
        return true;
    return bg_take(&value, letter) && !bg_is_letter(bg_peek(value));
}

static bg_result result_in(bg_span value) {
    static const char *const draws[] = {"0",       "draw",    "jigo",    "1/2", "1/2-1/2",
                                        "0.5-0.5", "0.5:0.5", "1/2:1/2", "和棋"};
    if (names_winner(value, "B", "Black", "黑胜") || bg_spells(value, "1-0") ||
        bg_spells(value, "1:0"))
        return BG_BLACK_WINS;
    if (names_winner(value, "W", "White", "白胜") || bg_spells(value, "0-1") ||
        bg_spells(value, "0:1"))
        return BG_WHITE_WINS;
    for (size_t i = 0; i < BG_COUNT(draws); i++)
        if (bg_spells(value, draws[i]))
            return BG_DRAW;
    return BG_ONGOING;
}

bg_result bg_sgf_result(const bg_sgf *game) {
    if (!game)
        return BG_ONGOING;
    const char *stated = bg_sgf_information(game, "RE", NULL);
    bg_result result = stated ? result_in(bg_trimmed(bg_span_of(stated))) : BG_ONGOING;
    if (result != BG_ONGOING)
        return result;
    /* In a main line, the only move that stays a property is a resignation. */
    if (bg_sgf_information(game, "W", NULL))
        return BG_BLACK_WINS;
    return bg_sgf_information(game, "B", NULL) ? BG_WHITE_WINS : BG_ONGOING;
}

bg_status bg_sgf_put_result(bg_sgf *game, bg_result result) {
    static const char *const results[] = {
        [BG_ONGOING] = NULL, [BG_WHITE_WINS] = "W+", [BG_BLACK_WINS] = "B+", [BG_DRAW] = "0"};
    if (result == bg_sgf_result(game))
        return BG_OK;
    return bg_sgf_put(game, BG_ROOT, "RE", results[result]);
}
