/* A review as a picture: side 0's wins from the bottom, side 1's from the top, and draws between.
 */
#include "base/math.h"
#include "base/sized.h"
#include "base/svg.h"
#include "base/unicode.h"
#include "learn/review/review.h"

#include <string.h>

/* In tenths of a pixel at the usual width. */
enum {
    WIDTH = 8000,
    HEIGHT = 3000,
    LEFT = WIDTH * 6 / 100,
    RIGHT = WIDTH * 98 / 100,
    TOP = 440,
    BOTTOM = 2280,
    MOST_TICKS = 8,
    LONGEST_NAME = 24 /* characters */
};

static const char *const side_colors[] = {"#f7f5f0", "#3a3835"};

static const struct {
    bg_verdict verdict;
    const char *color, *plural;
    int radius;
} marks[] = {{BG_VERDICT_INACCURACY, "#3c96d6", "inaccuracies", 36},
             {BG_VERDICT_MISTAKE, "#eda200", "mistakes", 46},
             {BG_VERDICT_BLUNDER, "#d92b2b", "blunders", 56}};

typedef struct graph {
    bg_text text;
    bg_review_svg_options options;
    const bg_review *review;
    size_t first; /* the first move that has a verdict */
} graph;

static int x_of(const graph *g, size_t ply) {
    const size_t plies = g->review->count;
    return LEFT + (plies ? (int)((uint64_t)ply * (RIGHT - LEFT) / plies) : 0);
}

static int y_of(double share) {
    return BOTTOM - bg_round(share * (BOTTOM - TOP));
}

static int percent(double share) {
    return bg_round(100 * share);
}

/* Fills the plot from the bottom up to the chance, moved by `draws` times the chance of a draw. */
static void put_area(graph *g, double draws, const char *style) {
    const bg_review_move *moves = g->review->moves;
    bg_put_format(&g->text, "<path %s d=\"M", style);
    for (size_t ply = g->first; ply <= g->review->count; ply++) {
        const bg_evaluation *e = ply == g->first ? &moves[ply].before : &moves[ply - 1].after;
        bg_put_format(&g->text, " %d,%d", x_of(g, ply), y_of(e->chance + draws * e->draw_chance));
    }
    if (draws != 0)
        bg_put_format(&g->text, "V%dH%dz", BOTTOM, x_of(g, g->first));
    bg_put(&g->text, "\"/>\n");
}

static void put_chances(graph *g) {
    bg_put_format(&g->text, "<path fill=\"%s\" d=\"M%d,%dH%dV%dH%dz\"/>\n", side_colors[1],
                  x_of(g, g->first), TOP, RIGHT, BOTTOM, x_of(g, g->first));
    put_area(g, 0.5, "fill=\"#aaa7a1\"");
    put_area(g, -0.5, "fill=\"#f7f5f0\"");
    put_area(g, 0, "fill=\"none\" stroke=\"#2e8b57\" stroke-width=\"20\"");
}

static void put_move_name(graph *g, size_t index) {
    if (g->options.moves)
        bg_put_xml(&g->text, bg_span_of(g->options.moves[index]));
    else
        bg_put_number(&g->text, index + 1);
}

/* The least of 1, 2 and 5 times a power of ten that needs no more than MOST_TICKS. */
static size_t tick_spacing(size_t plies) {
    size_t spacing = 1;
    for (int i = 0; plies / spacing > MOST_TICKS; i++)
        spacing = i % 3 == 1 ? spacing * 5 / 2 : spacing * 2;
    return spacing;
}

static void put_axes(graph *g) {
    const char *const rule = "stroke=\"#808080\" stroke-width=\"8\" opacity=\".5\"";
    for (int share = 0; share <= 100; share += 50)
        bg_put_format(&g->text,
                      "<path d=\"M%d,%dH%d\" %s/><text x=\"%d\" y=\"%d\" "
                      "text-anchor=\"end\">%d%%</text>\n",
                      LEFT, y_of(share / 100.0), RIGHT, rule, LEFT - 50, y_of(share / 100.0) + 40,
                      share);
    const size_t spacing = tick_spacing(g->review->count);
    for (size_t ply = spacing; ply <= g->review->count; ply += spacing) {
        const int x = x_of(g, ply);
        bg_put_format(&g->text,
                      "<path d=\"M%d,%dV%d\" %s/><text x=\"%d\" y=\"%d\" text-anchor=\"%s\">", x,
                      TOP, BOTTOM + 50, rule, x, BOTTOM + 180, x > WIDTH - 500 ? "end" : "middle");
        put_move_name(g, ply - 1);
        bg_put(&g->text, "</text>\n");
    }
}

static void open_mark(graph *g, size_t kind, int x, int y) {
    bg_put_format(&g->text,
                  "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"#fff\" "
                  "stroke-width=\"12\">",
                  x, y, marks[kind].radius, marks[kind].color);
}

/* The worst come last, and so lie on top. */
static void put_marks(graph *g) {
    for (size_t kind = 0; kind < BG_COUNT(marks); kind++) {
        for (size_t i = g->first; i < g->review->count; i++) {
            const bg_review_move *m = &g->review->moves[i];
            if (m->verdict != marks[kind].verdict)
                continue;
            open_mark(g, kind, x_of(g, i + 1), y_of(m->after.chance));
            bg_put(&g->text, "<title>");
            put_move_name(g, i);
            bg_put_format(&g->text, ": %s, from %d%% to %d%%</title></circle>\n",
                          bg_verdict_text(m->verdict), percent(m->before.chance),
                          percent(m->after.chance));
        }
    }
}

static void put_name(graph *g, const char *name) {
    const bg_span whole = bg_span_of(name);
    const char *cut = whole.start;
    for (int i = 0; i < LONGEST_NAME && cut < whole.end; i++)
        bg_read_character(&cut, whole.end);
    bg_put_xml(&g->text, (bg_span){whole.start, cut});
    bg_put(&g->text, cut < whole.end ? "&#8230;" : "");
}

/* A row on the side of the plot that this side's wins start from. */
static void put_summary(graph *g, int side) {
    static const char *const usual_names[] = {"White", "Black"};
    const int y = side ? 230 : HEIGHT - 230;
    bg_review_summary summary = BG_INIT(bg_review_summary);
    bg_review_get_summary(g->review, side, &summary);
    bg_put_format(&g->text,
                  "<rect x=\"%d\" y=\"%d\" width=\"140\" height=\"140\" fill=\"%s\" "
                  "stroke=\"#808080\" stroke-width=\"8\"/><text x=\"%d\" y=\"%d\" "
                  "font-weight=\"bold\">",
                  LEFT, y - 70, side_colors[side], LEFT + 220, y + 44);
    put_name(g, g->options.players[side] ? g->options.players[side] : usual_names[side]);
    bg_put(&g->text, "</text>\n");
    if (summary.moves == 0)
        return;
    bg_put_format(&g->text, "<text x=\"3150\" y=\"%d\">accuracy %d%%</text>\n", y + 44,
                  percent(summary.accuracy));
    const size_t counts[] = {summary.inaccuracies, summary.mistakes, summary.blunders};
    static const int columns[] = {4450, 5750, 6900};
    for (size_t kind = 0; kind < BG_COUNT(marks); kind++) {
        open_mark(g, kind, columns[kind], y);
        bg_put_format(&g->text, "</circle><text x=\"%d\" y=\"%d\">%zu %s</text>\n",
                      columns[kind] + 100, y + 44, counts[kind],
                      counts[kind] == 1 ? bg_verdict_text(marks[kind].verdict)
                                        : marks[kind].plural);
    }
}

static void put_heading(graph *g) {
    const int pixels = g->options.pixels ? g->options.pixels : WIDTH / 10;
    bg_put_format(&g->text,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" "
                  "font-size=\"120\" fill=\"#333\" stroke-linejoin=\"round\">\n",
                  pixels, (pixels * 3 + 7) / 8, WIDTH, HEIGHT);
    bg_svg_title(&g->text, g->options.title);
    bg_put_format(&g->text, "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", WIDTH, HEIGHT);
}

static bool has_valid_options(const graph *g) {
    for (size_t i = 0; g->options.moves && i < g->review->count; i++)
        if (!g->options.moves[i])
            return false;
    return (unsigned)g->options.pixels <= BG_SVG_MAX_PIXELS;
}

bg_status bg_review_write_svg(const bg_review *review, const bg_review_svg_options *options,
                              char *text, size_t capacity, size_t *length) {
    graph g = {.text = bg_text_over(text, capacity), .review = review};
    bg_status status = bg_sized_read(&g.options, sizeof g.options, options, NULL);
    if (status != BG_OK)
        return status;
    if (!review || !has_valid_options(&g))
        return BG_ERROR_ARGUMENT;
    while (g.first < review->count && review->moves[g.first].verdict == BG_VERDICT_NONE)
        g.first++;
    put_heading(&g);
    if (g.first < review->count)
        put_chances(&g);
    put_axes(&g);
    put_marks(&g);
    put_summary(&g, 0);
    put_summary(&g, 1);
    bg_put(&g.text, "</svg>\n");
    return bg_text_finish(&g.text, length);
}
