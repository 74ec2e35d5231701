/* The board as text. */
#include "base/sized.h"
#include "base/text.h"
#include "gomoku/rules/board.h"

/* Strongest first. A cell shows the first that either side has, Black's in upper case. */
static const struct threat_mark {
    bg_gomoku_threat_kind kind;
    const char *marks[COLORS];
} threat_marks[] = {{BG_GOMOKU_MAKES_FIVE, {"w", "W"}},
                    {BG_GOMOKU_MAKES_DOUBLE, {"d", "D"}},
                    {BG_GOMOKU_MAKES_FOUR, {"f", "F"}},
                    {BG_GOMOKU_MAKES_THREE, {"t", "T"}}};

static const char threat_key[] =
    "W wins, D double threat, F four, T three; upper case for Black, lower for White\n";

enum {
    NO_COLOR = COLORS
};

typedef struct cell_look {
    const char *glyph;
    uint8_t color;
    bool is_stone, is_bracketed;
} cell_look;

static void lay_stones(const bg_gomoku *board, bool unicode, cell_look *looks) {
    static const char *const glyphs[2][3] = {{".", "O", "X"},
                                             {"\xC2\xB7", "\xE2\x97\x8B", "\xE2\x97\x8F"}};
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++) {
        bg_gomoku_stone stone = bg_gomoku_stone_at(board, cell);
        looks[cell] = (cell_look){.glyph = glyphs[unicode][stone],
                                  .color = stone ? stone == BG_GOMOKU_BLACK_STONE : NO_COLOR,
                                  .is_stone = stone != BG_GOMOKU_EMPTY};
    }
    bg_move line[BG_GOMOKU_MAX_SIZE];
    for (size_t i = bg_gomoku_winning_line(board, line, BG_COUNT(line)); i-- > 0;)
        looks[line[i]].is_bracketed = true;
    if (is_on_board(board, bg_gomoku_last_move(board)))
        looks[bg_gomoku_last_move(board)].is_bracketed = true;
}

/* Each of these returns whether there was any cell to mark. */

static bool mark_forbidden(const bg_gomoku *board, cell_look *looks) {
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t count = bg_gomoku_forbidden_cells(board, cells, BG_COUNT(cells));
    for (size_t i = 0; i < count; i++)
        looks[cells[i]] = (cell_look){.glyph = "!", .color = BG_BLACK};
    return count > 0;
}

static bool mark_kind(const bg_gomoku *board, bg_color color, const struct threat_mark *mark,
                      cell_look *looks) {
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t count = bg_gomoku_threat_cells(board, color, mark->kind, cells, BG_COUNT(cells));
    for (size_t i = 0; i < count; i++)
        if (looks[cells[i]].color == NO_COLOR)
            looks[cells[i]] = (cell_look){.glyph = mark->marks[color], .color = (uint8_t)color};
    return count > 0;
}

/* Among equals, the side to move comes first. */
static bool mark_threats(const bg_gomoku *board, cell_look *looks) {
    bool marked = false;
    const bg_color mover = (bg_color)board->side;
    for (size_t i = 0; i < BG_COUNT(threat_marks); i++) {
        marked |= mark_kind(board, mover, &threat_marks[i], looks);
        marked |= mark_kind(board, bg_opponent(mover), &threat_marks[i], looks);
    }
    return marked;
}

static void put_letters(bg_text *out, int size) {
    bg_put(out, "  ");
    for (int column = 0; column < size; column++)
        bg_put_format(out, " %c", 'a' + column);
    bg_put_char(out, '\n');
}

static void put_cell(bg_text *out, cell_look look, bool color) {
    static const char *const codes[2][3] = {{"36", "31", "2"}, {"1;36", "1;31", ""}};
    if (color)
        bg_put_format(out, "\x1B[%sm%s\x1B[0m", codes[look.is_stone][look.color], look.glyph);
    else
        bg_put(out, look.glyph);
}

static void put_row(bg_text *out, const cell_look *looks, int size, bool color) {
    bool in_brackets = false;
    for (int column = 0; column < size; column++) {
        bool bracketed = looks[column].is_bracketed;
        bg_put(out, bracketed == in_brackets ? " " : bracketed ? "[" : "]");
        put_cell(out, looks[column], color);
        in_brackets = bracketed;
    }
    bg_put(out, in_brackets ? "]" : " ");
}

bg_status bg_gomoku_write_diagram(const bg_gomoku *board, const bg_gomoku_diagram_options *options,
                                  char *text, size_t capacity, size_t *length) {
    bg_gomoku_diagram_options chosen;
    bg_status status =
        board ? bg_sized_read(&chosen, sizeof chosen, options, NULL) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    cell_look looks[BG_GOMOKU_CELLS];
    lay_stones(board, chosen.unicode, looks);
    bool has_forbidden = !is_over(board) && mark_forbidden(board, looks);
    bool marked = chosen.threats && !is_over(board) && mark_threats(board, looks);

    bg_text out = bg_text_over(text, capacity);
    put_letters(&out, board->size);
    for (int row = board->size - 1; row >= 0; row--) {
        bg_put_format(&out, "%2d", row + 1);
        put_row(&out, &looks[row * ROW], board->size, chosen.color);
        bg_put_format(&out, "%d\n", row + 1);
    }
    put_letters(&out, board->size);
    if (has_forbidden)
        bg_put(&out, "! forbidden to Black\n");
    if (marked)
        bg_put(&out, threat_key);
    return bg_text_finish(&out, length);
}
