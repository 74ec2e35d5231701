/* Piskvork's records: a header, a line "x,y,milliseconds" for each move, counted from 1, and a
 * trailer that may hold the players, a status and "result,league". */
#include "gomoku/records/record.h"

static const char signature[] = "Piskvorky";

/* In the order of the format's numbers. */
static const bg_result results[] = {BG_ONGOING, BG_BLACK_WINS, BG_WHITE_WINS, BG_DRAW};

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
    return bg_draft_set_size(draft, width, height, start);
}

/* How many numbers a line holds if it holds nothing else, or 0. */
static size_t read_numbers(bg_span line, int64_t numbers[4]) {
    size_t count = bg_take_numbers(&line, numbers, 4);
    return bg_span_is_empty(line) ? count : 0;
}

/* Moves that lack their time are told from the trailer by being all alike. */
static bg_status read_moves(bg_draft *draft, bg_span *text) {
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
        status = bg_draft_add(draft, bg_draft_cell(draft, numbers[0] - 1, numbers[1] - 1), line);
    }
    return status;
}

static bg_status refuse_line(const bg_draft *draft, bg_span line) {
    return bg_draft_fail(draft, BG_ERROR_SYNTAX, line.start,
                         "'%.*s' is not a move of the form x,y,milliseconds", BG_QUOTE(line));
}

/* A damaged move must not pass for the end of the game. */
static bg_status read_trailer(bg_draft *draft, bg_span text) {
    bg_span first = {NULL, NULL};
    bg_status status = BG_OK;
    for (size_t names = 0; status == BG_OK && !bg_span_is_empty(text);) {
        bg_span line = bg_trimmed(bg_take_line(&text)), league = line;
        if (bg_span_is_empty(line))
            continue;
        first = first.start ? first : line;
        int64_t numbers[4];
        uint32_t result = 0;
        size_t count = read_numbers(line, numbers);
        bool scored = bg_take_number(&league, &result) && bg_take(&league, ",");
        if (count > 2 ||
            (line.start == first.start && result >= BG_COUNT(results) && (scored || count)))
            return refuse_line(draft, first);
        if (scored && result < BG_COUNT(results)) {
            draft->record.result = results[result];
            status = count ? BG_OK : bg_draft_set_rule(draft, league);
        } else if (!count && names < 2) {
            bg_copy_name(names++ ? draft->record.white : draft->record.black, line, false);
        }
    }
    return status;
}

bg_status bg_read_psq(bg_draft *draft, bg_span text) {
    draft->record.count = 1;
    bg_status status = read_header(draft, bg_take_line(&text));
    if (status == BG_OK)
        status = read_moves(draft, &text);
    return status == BG_OK ? read_trailer(draft, text) : status;
}

/* A name that starts as a number does could be taken for a move or a result. */
static void put_name(bg_text *text, const char *name) {
    uint32_t first = bg_peek(bg_span_of(name));
    bool numeric =
        bg_is_digit(first) || first == '-' || first == '+' || first == ',' || first == ';';
    bg_put_format(text, "%s%s\n", numeric ? "_" : "", *name ? name : "?");
}

void bg_put_psq(bg_text *text, const bg_gomoku *board, const bg_gomoku_record *record) {
    int size = bg_gomoku_size(board), result = 0;
    bg_put_format(text, "%s %dx%d, 11:11, 0\n", signature, size, size);
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++) {
        bg_move move = bg_gomoku_move_at(board, ply);
        bg_put_format(text, "%d,%d,0\n", bg_gomoku_column(move) + 1, size - bg_gomoku_row(move));
    }
    if (*record->black || *record->white) {
        put_name(text, record->black);
        put_name(text, record->white);
    }
    while (results[result] != record->result)
        result++;
    bg_put_format(text, "-1\n%d,%s\n", result, bg_gomoku_rule_text(bg_gomoku_get_rule(board)));
}
