#include "gomoku/records/terms.h"

enum {
    DEFAULT_SIZE = 15,
    NO_RULE = -1
};

bg_terms bg_terms_of(const bg_gomoku *board) {
    return (bg_terms){.rule = board ? bg_gomoku_get_rule(board) : BG_GOMOKU_OUTER_OPEN,
                      .board_size = board ? bg_gomoku_size(board) : DEFAULT_SIZE};
}

/* The next run of letters. Numbers are sizes or details, as in "Freestyle15" and "Soosyrv-8". */
static bg_span take_word(bg_span *name) {
    static const char separators[] = " -_,.:/()+0123456789";
    bg_skip(name, separators);
    return bg_take_until(name, separators);
}

static bool is_among(bg_span word, const char *words) {
    for (bg_span rest = bg_span_of(words); !bg_span_is_empty(rest); bg_skip(&rest, " ")) {
        bg_span known = bg_take_until(&rest, " "), given = word;
        while (!bg_span_is_empty(known) && bg_lower(bg_peek(given)) == bg_peek(known)) {
            bg_next(&given);
            bg_next(&known);
        }
        if (bg_span_is_empty(known) && bg_span_is_empty(given))
            return true;
    }
    return false;
}

static bool has_word(bg_span name, const char *words) {
    while (!bg_span_is_empty(name))
        if (is_among(take_word(&name), words))
            return true;
    return false;
}

bool bg_names_other_game(bg_span name) {
    return has_word(name, "caro connect pente ninuki omok");
}

bool bg_names_swap(bg_span name) {
    return has_word(name, "swap");
}

/* The first that fits counts, so that "free renju" is renju. */
static const struct {
    bg_gomoku_rule rule;
    const char *number, *words;
} rules[] = {
    {BG_GOMOKU_RENJU, "4", "renju rif yamaguchi soosyrv soosõrv taraguchi tarannikov sakata"},
    {BG_GOMOKU_OUTER_OPEN, NULL, "outer outeropen"},
    {BG_GOMOKU_STANDARD, "1", "standard"},
    {BG_GOMOKU_FREESTYLE, "0", "free freestyle fastgame"}};

/* An opening rule alone does not say what wins, so it is known only beside a rule. */
static bool has_only_known_words(bg_span name, bool names_rule) {
    for (bg_span word; !bg_span_is_empty(word = take_word(&name));) {
        bool known = is_among(word, "? gomoku rule rules style open opening");
        known |= names_rule && is_among(word, "swap pro long");
        for (size_t i = 0; i < BG_COUNT(rules); i++)
            known |= is_among(word, rules[i].words);
        if (!known)
            return false;
    }
    return true;
}

static int rule_named(bg_span name) {
    bg_span first = bg_take_until(&(bg_span){name.start, name.end}, " ");
    for (size_t i = 0; i < BG_COUNT(rules); i++)
        if (has_word(name, rules[i].words) ||
            (rules[i].number && bg_spells(first, rules[i].number)))
            return (int)rules[i].rule;
    return NO_RULE;
}

bg_status bg_terms_set_rule(bg_terms *terms, bg_span name, bg_error *error) {
    name = bg_trimmed(name);
    int rule = rule_named(name);
    if (!has_only_known_words(name, rule != NO_RULE) ||
        (rule == NO_RULE && bg_is_digit(bg_peek(name))))
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "the rule '%.*s' is not outer-open, freestyle (0), standard (1) or renju "
                       "(4): name the rule to read it by",
                       BG_QUOTE(name));
    if (rule == NO_RULE)
        return BG_OK;
    terms->rule = (bg_gomoku_rule)rule;
    terms->rule_is_fixed = true;
    return BG_OK;
}

bg_status bg_terms_set_size(bg_terms *terms, uint32_t width, uint32_t height, bg_error *error) {
    if (width != height || width < BG_GOMOKU_MIN_SIZE || width > BG_GOMOKU_MAX_SIZE)
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "the board is %lux%lu, but must be a square of size %d to %d",
                       (unsigned long)width, (unsigned long)height, BG_GOMOKU_MIN_SIZE,
                       BG_GOMOKU_MAX_SIZE);
    terms->board_size = (int)width;
    return BG_OK;
}

bg_gomoku_setup bg_terms_setup(const bg_terms *terms) {
    return (bg_gomoku_setup){.size = sizeof(bg_gomoku_setup),
                             .rule = terms->rule,
                             .board_size = terms->board_size,
                             .side_to_move = BG_BLACK};
}

bg_move bg_cell_from_top(int board_size, int64_t x, int64_t y) {
    if (x < 0 || x >= board_size || y < 0 || y >= board_size)
        return BG_NO_MOVE;
    return bg_gomoku_cell((int)x, board_size - 1 - (int)y);
}

bg_status bg_play_from_record(bg_gomoku *board, bg_move move, bg_error *error) {
    if (bg_gomoku_plies(board) == BG_GOMOKU_MAX_PLIES)
        return bg_fail(error, BG_ERROR_LIMIT, "the record has more than %d moves",
                       BG_GOMOKU_MAX_PLIES);
    bg_status status = bg_gomoku_play_recorded(board, move);
    if (status == BG_OK)
        return BG_OK;
    bg_fail_plainly(error, status);
    char name[BG_GOMOKU_MOVE_CAPACITY];
    if (bg_gomoku_write_move(board, move, name, sizeof name) == BG_OK)
        bg_gomoku_parse_move(board, name, &move, error); /* it knows how to say why */
    return status;
}

bg_gomoku_setup bg_start_of(const bg_gomoku *board) {
    bg_gomoku_setup start = BG_INIT(bg_gomoku_setup);
    bg_gomoku_get_setup(board, &start);
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++) {
        if (bg_gomoku_move_at(board, ply) != BG_GOMOKU_NULL_MOVE)
            start.stones[bg_gomoku_move_at(board, ply)] = BG_GOMOKU_EMPTY;
        start.side_to_move = bg_opponent(start.side_to_move);
    }
    return start;
}

bool bg_is_set_up(const bg_gomoku_setup *start) {
    for (size_t cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        if (start->stones[cell] != BG_GOMOKU_EMPTY)
            return true;
    return start->side_to_move != BG_BLACK;
}

void bg_copy_name(char name[BG_GOMOKU_NAME_CAPACITY], bg_span text) {
    bg_text copy = bg_text_over(name, BG_GOMOKU_NAME_CAPACITY);
    size_t kept = 0;
    while (!bg_span_is_empty(text)) {
        uint32_t character = bg_read_character(&text.start, text.end);
        bool blank = bg_is_control(character) || bg_plain_character(character) == ' ';
        if (copy.length || !blank)
            bg_put_unicode(&copy, blank ? ' ' : character);
        if (!blank && copy.length < copy.capacity)
            kept = copy.length;
    }
    name[kept] = '\0';
}
