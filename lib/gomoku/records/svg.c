#include "base/svg.h"

#include <bitgames/gomoku_records.h>
#include <bitgames/gomoku_threats.h>

static const char *const stone_ids[] = {"white", "black"};
static const char *const stone_fills[] = {"#fffdf6", "#2b2927"};
static const char *const inks_on[] = {"#1d1b19", "#fffdf6"};

#define RED "#d8261c"

static const char definitions[] =
    "<defs>\n"
    "<radialGradient id=\"slate\" cx=\".35\" cy=\".3\" r=\".7\"><stop stop-color=\"#6a6764\"/>"
    "<stop offset=\"1\" stop-color=\"#121110\"/></radialGradient>\n"
    "<radialGradient id=\"shell\" cx=\".35\" cy=\".3\" r=\".8\"><stop offset=\".3\" "
    "stop-color=\"#fff\"/>"
    "<stop offset=\"1\" stop-color=\"#cfcbc2\"/></radialGradient>\n"
    "<circle id=\"shadow\" cx=\"3\" cy=\"5\" r=\"45\" opacity=\".25\"/>\n"
    "<g id=\"black\"><use xlink:href=\"#shadow\"/><circle r=\"45\" fill=\"url(#slate)\"/></g>\n"
    "<g id=\"white\"><use xlink:href=\"#shadow\"/>"
    "<circle r=\"44\" fill=\"url(#shell)\" stroke=\"#6f675a\" stroke-width=\"2\"/></g>\n"
    "<circle id=\"star\" r=\"9\" fill=\"#5c4520\"/>\n"
    "<circle id=\"last\" r=\"44\" fill=\"none\" stroke=\"" RED "\" stroke-width=\"8\"/>\n"
    "</defs>\n";

static void put_grid(bg_svg *svg) {
    int size = svg->size, span = (size - 1) * BG_SVG_CELL, edge = BG_SVG_CELL / 2;
    bg_put(&svg->text, "<path fill=\"none\" stroke=\"#5c4520\" stroke-width=\"3\" d=\"");
    for (int at = edge; at <= edge + span; at += BG_SVG_CELL)
        bg_put_format(&svg->text, "M%d %dh%dM%d %dv%d", edge, at, span, at, edge, span);
    bg_put(&svg->text, "\"/>\n");
    int near = size < 13 ? 2 : 3, far = size - 1 - near;
    for (int corner = 0; corner < 4 && size >= 9; corner++)
        bg_svg_use(
            svg, "star",
            bg_svg_centre(svg, bg_gomoku_cell(corner % 2 ? near : far, corner / 2 ? near : far)));
    if (size % 2)
        bg_svg_use(svg, "star", bg_svg_centre(svg, bg_gomoku_cell(size / 2, size / 2)));
}

static bg_color color_at(const bg_gomoku *board, bg_move cell) {
    return bg_gomoku_stone_at(board, cell) == BG_GOMOKU_BLACK_STONE ? BG_BLACK : BG_WHITE;
}

static void put_stones(bg_svg *svg, const bg_gomoku *board) {
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        if (bg_gomoku_stone_at(board, cell) != BG_GOMOKU_EMPTY)
            bg_svg_use(svg, stone_ids[color_at(board, cell)], bg_svg_centre(svg, cell));
    for (size_t ply = 0; svg->options.move_numbers && ply < bg_gomoku_plies(board); ply++) {
        bg_move cell = bg_gomoku_move_at(board, ply);
        if (cell != BG_GOMOKU_NULL_MOVE)
            bg_svg_number(svg, bg_svg_centre(svg, cell), (int)ply + 1, ply < 99 ? 46 : 36,
                          inks_on[color_at(board, cell)]);
    }
}

/* Rings the winning line, or else the last move. */
static void put_last_move(bg_svg *svg, const bg_gomoku *board) {
    bg_move cells[BG_GOMOKU_MAX_SIZE];
    size_t count = bg_gomoku_winning_line(board, cells, BG_COUNT(cells));
    if (count == 0) {
        cells[0] = bg_gomoku_last_move(board);
        count = bg_gomoku_stone_at(board, cells[0]) != BG_GOMOKU_EMPTY;
    }
    for (size_t i = 0; i < count; i++)
        bg_svg_use(svg, "last", bg_svg_centre(svg, cells[i]));
}

static void put_forbidden(bg_svg *svg, const bg_gomoku *board) {
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t count = bg_gomoku_forbidden_cells(board, cells, BG_COUNT(cells));
    for (size_t i = 0; i < count; i++) {
        const bg_svg_point at = bg_svg_centre(svg, cells[i]);
        bg_put_format(&svg->text,
                      "<path class=\"forbidden\" d=\"M%d %dl56 56m0-56l-56 56\" stroke=\"" RED
                      "\" stroke-width=\"10\" stroke-linecap=\"round\"/>\n",
                      at.x - 28, at.y - 28);
    }
}

typedef struct badge {
    uint8_t stones; /* 5, 4 or 3; 0 for no threat */
    bool decisive;
} badge;

static void find_badges(const bg_gomoku *board, bg_color color, badge badges[BG_GOMOKU_CELLS]) {
    for (int kind = BG_GOMOKU_MAKES_DOUBLE; kind >= BG_GOMOKU_MAKES_FIVE; kind--) {
        bg_move cells[BG_GOMOKU_MAX_MOVES];
        size_t count = bg_gomoku_threat_cells(board, color, (bg_gomoku_threat_kind)kind, cells,
                                              BG_COUNT(cells));
        for (size_t i = 0; i < count; i++) {
            badges[cells[i]].decisive |=
                kind == BG_GOMOKU_MAKES_DOUBLE || kind == BG_GOMOKU_MAKES_FIVE;
            if (kind != BG_GOMOKU_MAKES_DOUBLE)
                badges[cells[i]].stones = (uint8_t)(5 - kind);
        }
    }
}

static void put_badge(bg_svg *svg, bg_svg_point at, int radius, bg_color color, badge shown) {
    bg_put_format(
        &svg->text,
        "<path d=\"M%d %dl%d %d %d %d %d %dz\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
        at.x, at.y - radius, radius, radius, -radius, radius, -radius, -radius, stone_fills[color],
        shown.decisive ? RED : "#5c4520", shown.decisive ? 7 : 2);
    bg_svg_number(svg, at, shown.stones, radius * 11 / 10, inks_on[color]);
}

static void put_threats(bg_svg *svg, const bg_gomoku *board) {
    badge badges[2][BG_GOMOKU_CELLS] = {{{0}}};
    find_badges(board, BG_WHITE, badges[BG_WHITE]);
    find_badges(board, BG_BLACK, badges[BG_BLACK]);
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++) {
        bool shared = badges[BG_WHITE][cell].stones && badges[BG_BLACK][cell].stones;
        for (bg_color color = BG_WHITE; color <= BG_BLACK; color++) {
            bg_svg_point at = bg_svg_centre(svg, cell);
            at.x += !shared ? 0 : color == BG_BLACK ? -24 : 24;
            if (badges[color][cell].stones)
                put_badge(svg, at, shared ? 26 : 31, color, badges[color][cell]);
        }
    }
}

bg_status bg_gomoku_write_svg(const bg_gomoku *board, const bg_svg_options *options, char *text,
                              size_t capacity, size_t *length) {
    bg_svg svg = {.text = bg_text_over(text, capacity),
                  .size = bg_gomoku_size(board),
                  .stride = (int)bg_gomoku_cell(0, 1)};
    bg_status status = board ? bg_svg_configure(&svg, options) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    bg_svg_begin(&svg, "#e3bd78", "#5c4520");
    bg_put(&svg.text, definitions);
    put_grid(&svg);
    put_stones(&svg, board);
    if (!svg.options.no_last_move)
        put_last_move(&svg, board);
    if (bg_gomoku_result(board) == BG_ONGOING)
        put_forbidden(&svg, board);
    if (svg.options.threats && bg_gomoku_result(board) == BG_ONGOING)
        put_threats(&svg, board);
    return bg_svg_end(&svg, length);
}
