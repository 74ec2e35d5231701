#include "gomoku/records/sgf/heading.h"

enum {
    USUAL_SIZE = 15
};

/* Empty if the game lacks it. */
static bg_span information(const bg_sgf *game, const char *name) {
    const char *value = bg_sgf_information(game, name, NULL);
    return bg_trimmed(bg_span_of(value ? value : ""));
}

static bg_status read_size(bg_sgf *game, bg_error *error) {
    const bg_span value = information(game, "SZ");
    if (bg_span_is_empty(value))
        return BG_OK;
    bg_span rest = value;
    uint32_t width = 0, height = 0;
    bool has_width = bg_take_number(&rest, &width);
    if (!bg_take(&rest, ":") || !bg_take_number(&rest, &height))
        height = width;
    if (!has_width || !bg_span_is_empty(rest))
        return bg_fail(error, BG_ERROR_SYNTAX, "SZ[%.*s] is not a size", BG_QUOTE(value));
    return bg_terms_set_size(&game->terms, width, height, error);
}

static bool is_above_zero(bg_span number) {
    bg_skip(&number, "+-0.");
    return bg_is_digit(bg_peek(number));
}

/* The name of a property that only Go has a use for, or NULL. */
static const char *sign_of_go(const bg_sgf *game) {
    static const char *const rules[] = {"Japanese", "Chinese", "Korean", "AGA", "GOE", "Ing", "NZ"};
    if (is_above_zero(information(game, "KM")))
        return "KM";
    if (is_above_zero(information(game, "HA")))
        return "HA";
    for (size_t i = 0; i < BG_COUNT(rules); i++)
        if (bg_spells(information(game, "RU"), rules[i]))
            return "RU";
    return NULL;
}

static bool states_gomoku_rule(const bg_sgf *game) {
    bg_terms stated = {0};
    bg_terms_set_rule(&stated, information(game, "RU"), NULL);
    return stated.rule_is_fixed;
}

/* Gomoku is GM[4]. But many of its programs write Go's GM[1], or GM[5], so the rest must tell. */
static bg_status check_game(const bg_sgf *game, const char **culprit, bg_error *error) {
    const bg_span number = information(game, "GM");
    if (bg_spells(number, "4") || states_gomoku_rule(game))
        return BG_OK;
    const bool says_go = bg_spells(number, "1"), is_vouched_for = game->terms.rule_is_fixed;
    const bool has_size = !bg_span_is_empty(information(game, "SZ"));
    const bool has_usual_size = has_size && game->terms.board_size == USUAL_SIZE;
    const bool means_gomoku = bg_spells(number, "5") && (has_usual_size || !has_size);
    *culprit = "GM";
    if (!says_go && !bg_span_is_empty(number) && !means_gomoku)
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "GM[%.*s] is another game: gomoku is GM[4]",
                       BG_QUOTE(number));
    const char *sign = sign_of_go(game);
    if (sign && !(is_vouched_for && has_usual_size)) {
        *culprit = sign;
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "this is a record of Go, another game than gomoku: it has %s[%.*s]", sign,
                       BG_QUOTE(information(game, sign)));
    }
    if (says_go && !has_usual_size && !is_vouched_for)
        return bg_fail(
            error, BG_ERROR_UNSUPPORTED,
            "GM[1] is Go, another game: gomoku is GM[4]. If this is gomoku, name its rule");
    return BG_OK;
}

bg_status bg_sgf_read_heading(bg_sgf *game, const char **culprit, bg_error *error) {
    *culprit = "SZ";
    bg_status status = read_size(game, error);
    if (status == BG_OK)
        status = check_game(game, culprit, error);
    if (status != BG_OK || game->terms.rule_is_fixed)
        return status;
    *culprit = "RU";
    return bg_terms_set_rule(&game->terms, information(game, "RU"), error);
}
