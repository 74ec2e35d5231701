#include "chess/notation/notation.h"

#include "base/sized.h"

static uint32_t glyph(bg_chess_piece piece, const bg_chess_diagram_options *options) {
    const uint32_t outlined_king = 0x2654, solid_king = 0x265A, middle_dot = 0xB7;
    if (!piece && options->color)
        return ' ';
    if (!piece)
        return options->unicode ? middle_dot : '.';
    if (!options->unicode)
        return (uint32_t)bg_piece_letter(piece);
    /* Where ink tells the sides apart, solid shapes read better for both. */
    bool solid = options->color || bg_chess_piece_color(piece) == BG_BLACK;
    return (solid ? solid_king : outlined_king) + BG_CHESS_KING - bg_chess_piece_type(piece);
}

/* Colours are numbers in the terminal's palette of 256. */
static int background(const bg_chess *position, bg_chess_square square) {
    const int plain[2] = {94, 137}, moved[2] = {100, 142}, checked = 160;
    if (bg_checked_king(position->path, position->board) & bit(square))
        return checked;
    const int *shades = bg_last_move_squares(position) & bit(square) ? moved : plain;
    return shades[bg_is_light(square)];
}

static void put_cell(bg_text *text, const bg_chess *position, bg_chess_square square,
                     const bg_chess_diagram_options *options) {
    const int ink[2] = {231, 16};
    bg_chess_piece piece = bg_chess_piece_at(position, square);
    if (options->color)
        bg_put_format(text, "\033[1;38;5;%d;48;5;%dm", ink[bg_chess_piece_color(piece)],
                      background(position, square));
    bg_put_char(text, ' ');
    bg_put_unicode(text, glyph(piece, options));
    if (options->color)
        bg_put(text, " \033[0m");
}

bg_status bg_chess_write_diagram(const bg_chess *position, const bg_chess_diagram_options *options,
                                 char *text, size_t capacity, size_t *length) {
    bg_chess_diagram_options chosen;
    bg_status status =
        position ? bg_sized_read(&chosen, sizeof chosen, options, NULL) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    bg_text diagram = bg_text_over(text, capacity);
    int flip = chosen.flipped ? 7 : 0;
    for (int row = 7; row >= 0; row--) {
        bg_put_format(&diagram, "%d ", (row ^ flip) + 1);
        for (int column = 0; column < 8; column++)
            put_cell(&diagram, position, 8 * (row ^ flip) + (column ^ flip), &chosen);
        bg_put_char(&diagram, '\n');
    }
    bg_put(&diagram, chosen.color ? " " : "  ");
    for (int column = 0; column < 8; column++)
        bg_put_format(&diagram, "%*c", chosen.color ? 3 : 2, 'a' + (column ^ flip));
    bg_put_char(&diagram, '\n');
    return bg_text_finish(&diagram, length);
}
