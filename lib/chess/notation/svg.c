#include "base/svg.h"

#include "chess/notation/notation.h"

/* Each piece fills a square of 100 by 100: a body, and lines on it in the opposite ink. */
typedef struct shape {
    const char *body, *lines;
} shape;

#define BASE "M24 88v-4q0-7 8-7h36q8 0 8 7v4z"
#define ABOVE_BASE "M33 77h34"
#define BALL "a4.5 4.5 0 1 1 .1 0z"

static const shape shapes[] = {
    [BG_CHESS_PAWN] = {"M28 88v-4c0-7 5-10 9-14s6-9 7-16h12c1 7 3 12 7 16s9 7 9 14v4z"
                       "M40 46h20a4 4 0 0 1 0 8H40a4 4 0 0 1 0-8z"
                       "M44 46a12.5 12.5 0 1 1 12 0z",
                       "M45 54h10"},
    [BG_CHESS_KNIGHT] =
        {BASE "M32 77c0-11 6-16 12-21 3-3 5-6 5-11-4 4-8 5-12 6-3 1-5 7-10 7-4 0-10-4-10-9"
              " 0-4 7-10 11-18 2-4 5-7 9-9l1-11 10 8c20 1 29 17 28 35 0 8-3 15-6 23z",
         ABOVE_BASE "M35 34l3-2M24 49l1-1M55 27c11 5 15 15 14 28"},
    [BG_CHESS_BISHOP] = {BASE
                         "M32 77c6-2 9-6 10-11h16c1 5 4 9 10 11z"
                         "M38 59h24a3.5 3.5 0 0 1 0 7H38a3.5 3.5 0 0 1 0-7z"
                         "M50 19c10 8 18 17 18 27 0 6-3 10-7 13H39c-4-3-7-7-7-13 0-10 8-19 18-27z"
                         "M50 19" BALL,
                         ABOVE_BASE "M41 59h18M57 33l-8 12"},
    [BG_CHESS_ROOK] = {BASE "M29 77l4-8h34l4 8zM33 69l3-28h28l3 28z"
                            "M28 17h10v8h7v-8h10v8h7v-8h10v17l-8 7H36l-8-7z",
                       ABOVE_BASE "M36 69h28M38 41h24"},
    [BG_CHESS_QUEEN] = {BASE "M30 77l-1-9h42l-1 9z"
                             "M29 68L16 33l17 18-1-28 12 25 6-29 6 29 12-25-1 28 17-18-13 35z"
                             "M15 33" BALL "M32 24" BALL "M50 20" BALL "M68 24" BALL "M85 33" BALL,
                        ABOVE_BASE "M33 68h34"},
    [BG_CHESS_KING] = {
        BASE "M30 77l-1-9h42l-1 9z"
             "M29 68c-3-7-12-13-12-22 0-8 6-13 14-13 8 0 14 4 19 12 5-8 11-12 19-12 8 0 14 5"
             " 14 13 0 9-9 15-12 22z"
             "M50 45l-7-8c-1-5 1-8 4-9v-7h-6v-6h6V9h6v6h6v6h-6v7c3 1 5 4 4 9z",
        ABOVE_BASE "M33 68h34M50 47v21M42 59c-1-10-6-17-12-17M58 59c1-10 6-17 12-17"}};

static void define_piece(bg_text *text, bg_chess_piece piece) {
    const shape *drawn = &shapes[bg_chess_piece_type(piece)];
    bool white = bg_chess_piece_color(piece) == BG_WHITE;
    bg_put_format(text,
                  "<g id=\"%s%c\" transform=\"translate(-50 -50)\">"
                  "<path d=\"%s\" fill=\"%s\" stroke=\"#1d1b19\" stroke-width=\"3\"/>"
                  "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\"/></g>\n",
                  white ? "w" : "b", bg_type_letter(bg_chess_piece_type(piece)), drawn->body,
                  white ? "#fffdf6" : "#35322f", drawn->lines, white ? "#1d1b19" : "#d9d4ca",
                  white ? 3 : 2);
}

static void put_definitions(bg_text *text, const bg_board *board) {
    bg_put(text,
           "<defs>\n"
           "<rect id=\"dark\" x=\"-50\" y=\"-50\" width=\"100\" height=\"100\" fill=\"#7f9bb0\"/>\n"
           "<rect id=\"moved\" x=\"-50\" y=\"-50\" width=\"100\" height=\"100\" fill=\"#f2d02e\" "
           "opacity=\".5\"/>\n"
           "<radialGradient id=\"alarm\"><stop offset=\".4\" stop-color=\"#e5231b\"/>"
           "<stop offset=\"1\" stop-color=\"#e5231b\" stop-opacity=\"0\"/></radialGradient>\n"
           "<circle id=\"check\" r=\"56\" fill=\"url(#alarm)\"/>\n");
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++)
            if (pieces(board, color, type))
                define_piece(text, bg_chess_piece_of(color, type));
    bg_put(text, "</defs>\n");
}

static void put_on_squares(bg_svg *svg, const char *id, bg_bitboard squares) {
    while (squares)
        bg_svg_use(svg, id, bg_svg_centre(svg, (uint32_t)bg_pop_lowest_bit(&squares)));
}

static bg_status draw(const bg_board *board, bg_bitboard moved, const bg_svg_options *options,
                      bg_text text, size_t *length) {
    bg_svg svg = {.text = text, .size = 8, .stride = 8};
    bg_status status = bg_svg_configure(&svg, options);
    if (status != BG_OK)
        return status;
    bg_svg_begin(&svg, "#2f3b45", "#dde4ea");
    put_definitions(&svg.text, board);
    bg_put(&svg.text, "<rect width=\"800\" height=\"800\" fill=\"#e6eaec\"/>\n");
    put_on_squares(&svg, "dark", DARK_SQUARES);
    if (!svg.options.no_last_move) {
        put_on_squares(&svg, "moved", moved);
        put_on_squares(&svg, "check", bg_checked_king(bg_chess_choose_path(), board));
    }
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++) {
        for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++) {
            char id[] = {"wb"[color], bg_type_letter(type), '\0'};
            put_on_squares(&svg, id, pieces(board, color, type));
        }
    }
    return bg_svg_end(&svg, length);
}

bg_status bg_chess_write_svg(const bg_chess *position, const bg_svg_options *options, char *text,
                             size_t capacity, size_t *length) {
    if (!position)
        return BG_ERROR_ARGUMENT;
    return draw(position->board, bg_last_move_squares(position), options,
                bg_text_over(text, capacity), length);
}

bg_status bg_chess_setup_write_svg(const bg_chess_setup *setup, const bg_svg_options *options,
                                   char *text, size_t capacity, size_t *length) {
    bg_chess_setup known;
    bg_board board;
    bg_status status = bg_read_setup(setup, &known, &board, NULL);
    return status == BG_OK ? draw(&board, 0, options, bg_text_over(text, capacity), length)
                           : status;
}
