/* Piskvork's records. PSQ is a header, a line "x,y,milliseconds" for each move, counted from 1, and
 * a trailer that may hold the players, a status and "result,league". The older REC is the players,
 * and then such lines counted from 0. */
#include "gomoku/records/draft.h"

static const char signature[] = "Piskvorky";

enum {
    REC_SIZE = 20,
    NO_RESULT = -1
};

/* The numbers of a result line, as Gomocup's judge writes them. */
enum {
    DRAW,
    FIRST_WINS, /* whoever moved first after the opening */
    SECOND_WINS,
    OLD_DRAW /* from version 1.0, in which 0 meant no result */
};

const char *bg_find_psq(bg_span text) {
    while (!bg_span_is_empty(text)) {
        bg_span line = bg_take_line(&text);
        bg_skip(&line, " ");
        const char *start = line.start;
        if (bg_take(&line, signature) && bg_is_digit(bg_peek(bg_trimmed(line))))
            return start;
    }
    return NULL;
}

static bg_status read_header(bg_draft *draft, bg_span line) {
    const char *start = line.start;
    uint32_t width = 0, height = 0;
    bg_take(&line, signature);
    bg_skip(&line, " ");
    bg_take_number(&line, &width);
    bg_skip(&line, " xX");
    bg_take(&line, "×");
    if (!bg_take_number(&line, &height))
        return bg_draft_fail(draft, BG_ERROR_SYNTAX, start, "the header has no size such as 15x15");
    return bg_draft_place(draft, bg_terms_set_size(&draft->terms, width, height, draft->error),
                          start);
}

/* How many numbers a line holds if it holds nothing else, or 0. */
static size_t read_numbers(bg_span line, int64_t numbers[4]) {
    size_t count = bg_take_numbers(&line, numbers, 4);
    return bg_span_is_empty(line) ? count : 0;
}

/* Moves that lack their time are told from the trailer by being all alike. The `opening` is the
 * stones at the start that took no time. */
static bg_status read_moves(bg_draft *draft, bg_span *text, size_t *opening) {
    bg_status status = BG_OK;
    size_t fields = 0;
    for (bg_span rest = *text; status == BG_OK && !bg_span_is_empty(rest); *text = rest) {
        bg_span line = bg_take_line(&rest);
        bg_skip(&line, " ,;");
        if (bg_span_is_empty(line))
            continue;
        int64_t numbers[4];
        size_t count = read_numbers(line, numbers);
        if (count < (fields > 2 ? 3U : 2U) || (count == 2 && (numbers[0] == 0 || numbers[1] == 0)))
            break;
        fields = count;
        if (*opening == draft->plies && (count == 2 || numbers[2] == 0))
            ++*opening;
        status = bg_draft_add_cell(draft, numbers[0] - 1, numbers[1] - 1, line);
    }
    return status;
}

static bg_status refuse_line(const bg_draft *draft, bg_span line) {
    return bg_draft_fail(draft, BG_ERROR_SYNTAX, line.start,
                         "'%.*s' is not a move of the form x,y,milliseconds", BG_QUOTE(line));
}

/* A league may have any name, but most are named for their rule. */
static bg_status read_league(bg_draft *draft, bg_span league) {
    int64_t numbers[4];
    bg_error refusal;
    if (draft->options.keep_rule || read_numbers(league, numbers) ||
        bg_terms_set_rule(&draft->terms, league, &refusal) == BG_OK)
        return BG_OK;
    if (bg_names_other_game(league))
        return bg_draft_fail(draft, refusal.status, league.start, "%s", refusal.message);
    bg_warn(&draft->listener, refusal.status, bg_place_in(draft->text, league.start),
            "the league '%.*s' names no known rule, so the rule is assumed", BG_QUOTE(league));
    return BG_OK;
}

/* Version 1.0 gave no move a time, and ended with one of its rules in small letters. */
static bool is_from_version_1_0(const bg_draft *draft, size_t opening, bg_span league) {
    return opening == draft->plies && bg_peek(league) >= 'a' &&
           (bg_spells(league, "outer-open") || bg_spells(league, "freestyle") ||
            bg_spells(league, "standard"));
}

static bg_result result_of(const bg_draft *draft, int64_t number, size_t opening, bg_span league) {
    if (number == NO_RESULT || (number == DRAW && is_from_version_1_0(draft, opening, league)))
        return BG_ONGOING;
    if (number == DRAW || number == OLD_DRAW)
        return BG_DRAW;
    bool is_timed = opening < draft->plies;
    bool white_is_first = is_timed && opening % 2 && !bg_names_swap(league);
    return (number == FIRST_WINS) == white_is_first ? BG_WHITE_WINS : BG_BLACK_WINS;
}

/* Moves past the number of "result,league", and its comma. */
static bool take_result(bg_span *line, int64_t *number) {
    bool negative = bg_take(line, "-");
    uint32_t digits = 0;
    if (!bg_take_number(line, &digits))
        return false;
    *number = negative ? -(int64_t)digits : digits;
    return bg_take(line, ",");
}

/* A damaged move must not pass for the end of the game. */
static bg_status read_trailer(bg_draft *draft, bg_span text, size_t opening) {
    bg_span first = {NULL, NULL};
    bg_status status = BG_OK;
    for (size_t names = 0; status == BG_OK && !bg_span_is_empty(text);) {
        bg_span line = bg_trimmed(bg_take_line(&text)), league = line;
        if (bg_span_is_empty(line))
            continue;
        first = first.start ? first : line;
        int64_t numbers[4], result = 0;
        size_t count = read_numbers(line, numbers);
        bool scored = take_result(&league, &result);
        if (count > 2 || (line.start == first.start && result > OLD_DRAW && (scored || count)))
            return refuse_line(draft, first);
        if (scored && result >= NO_RESULT && result <= OLD_DRAW) {
            league = bg_trimmed(league);
            status = read_league(draft, league);
            draft->record.result = result_of(draft, result, opening, league);
        } else if (!count && names < 2) {
            bg_copy_name(names++ ? draft->record.white : draft->record.black, line);
        }
    }
    return status;
}

/* The writer must put something for a player with no name. */
static void forget_if_nameless(char *name) {
    if (strcmp(name, "-") == 0)
        *name = '\0';
}

bg_status bg_read_psq(bg_draft *draft, bg_span text) {
    size_t opening = 0;
    draft->record.count = 1;
    bg_status status = read_header(draft, bg_take_line(&text));
    if (status == BG_OK)
        status = read_moves(draft, &text, &opening);
    if (status == BG_OK)
        status = read_trailer(draft, text, opening);
    forget_if_nameless(draft->record.black);
    forget_if_nameless(draft->record.white);
    return status;
}

const char *bg_find_rec(bg_span text) {
    int64_t numbers[4];
    bg_skip(&text, " ");
    const char *start = text.start;
    for (int names = 0; names < 2; names++) {
        if (read_numbers(bg_take_line(&text), numbers) > 1)
            return NULL;
        bg_skip(&text, " ");
    }
    return read_numbers(bg_take_line(&text), numbers) == 3 ? start : NULL;
}

bg_status bg_read_rec(bg_draft *draft, bg_span text) {
    draft->record.count = 1;
    draft->terms.board_size = REC_SIZE;
    bg_copy_name(draft->record.black, bg_take_line(&text));
    bg_skip(&text, " ");
    bg_copy_name(draft->record.white, bg_take_line(&text));
    bg_status status = BG_OK;
    for (bg_skip(&text, " ,;"); status == BG_OK && !bg_span_is_empty(text); bg_skip(&text, " ,;")) {
        bg_span line = bg_take_line(&text);
        int64_t numbers[4];
        size_t count = read_numbers(line, numbers);
        if (count == 1 && bg_span_is_empty(bg_trimmed(text)))
            break; /* the status */
        status = count == 3 ? bg_draft_add_cell(draft, numbers[0], numbers[1], line)
                            : refuse_line(draft, line);
    }
    return status;
}

/* A name that starts as a number does could be taken for a move or a result. */
static void put_name(bg_text *text, const char *name) {
    uint32_t first = bg_peek(bg_span_of(name));
    bool numeric =
        bg_is_digit(first) || first == '-' || first == '+' || first == ',' || first == ';';
    bg_put_format(text, "%s%s\n", numeric ? "_" : "", *name ? name : "-");
}

void bg_put_psq(bg_text *text, const bg_gomoku *board, const bg_gomoku_record *record) {
    static const int numbers[] = {[BG_ONGOING] = NO_RESULT,
                                  [BG_BLACK_WINS] = FIRST_WINS,
                                  [BG_WHITE_WINS] = SECOND_WINS,
                                  [BG_DRAW] = DRAW};
    const bg_terms terms = bg_terms_of(board);
    const int size = terms.board_size;
    bg_put_format(text, "%s %dx%d, 11:11, 0\n", signature, size, size);
    /* Each move takes a millisecond, or readers would count it to the opening. */
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++) {
        bg_move move = bg_gomoku_move_at(board, ply);
        bg_put_format(text, "%d,%d,1\n", bg_gomoku_column(move) + 1, size - bg_gomoku_row(move));
    }
    put_name(text, record->black);
    put_name(text, record->white);
    const char *rule = bg_gomoku_rule_text(terms.rule);
    bg_put_format(text, "-1\n%d,%c%s", numbers[record->result], *rule - 'a' + 'A', rule + 1);
    bg_put_char(text, '\n');
}
