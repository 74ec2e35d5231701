#include "base/svg.h"

#include "base/sized.h"

static bool is_on_board(const bg_svg *svg, uint32_t cell) {
    uint32_t stride = (uint32_t)svg->stride, size = (uint32_t)svg->size;
    return cell / stride < size && cell % stride < size;
}

bg_status bg_svg_configure(bg_svg *svg, const bg_svg_options *options) {
    bg_status status = bg_sized_read(&svg->options, sizeof svg->options, options, NULL);
    if (status != BG_OK)
        return status;
    const bg_svg_mark *marks = svg->options.marks;
    for (size_t i = 0; i < svg->options.mark_count; i++)
        if (!marks || !is_on_board(svg, marks[i].from) || !is_on_board(svg, marks[i].to) ||
            marks[i].color > 0xFFFFFF)
            return BG_ERROR_ARGUMENT;
    return (unsigned)svg->options.pixels > BG_SVG_MAX_PIXELS ? BG_ERROR_ARGUMENT : BG_OK;
}

bg_svg_point bg_svg_centre(const bg_svg *svg, uint32_t cell) {
    int x = (int)cell % svg->stride * BG_SVG_CELL + BG_SVG_CELL / 2;
    int y = (int)cell / svg->stride * BG_SVG_CELL + BG_SVG_CELL / 2;
    int side = svg->size * BG_SVG_CELL;
    return svg->options.flipped ? (bg_svg_point){side - x, y} : (bg_svg_point){x, side - y};
}

void bg_put_xml(bg_text *text, bg_span words) {
    while (!bg_span_is_empty(words)) {
        uint32_t character = bg_read_character(&words.start, words.end);
        bool forbidden = bg_is_control(character) || character == 0xFFFE || character == 0xFFFF;
        if (character == '<' || character == '>' || character == '&')
            bg_put_format(text, "&#%d;", (int)character);
        else
            bg_put_unicode(text, forbidden ? ' ' : character);
    }
}

void bg_svg_title(bg_text *text, const char *title) {
    if (title) {
        bg_put(text, "<title>");
        bg_put_xml(text, bg_span_of(title));
        bg_put(text, "</title>\n");
    }
}

/* Renderers disagree about centring text vertically, so this lowers its baseline instead. */
static void open_text(bg_svg *svg, bg_svg_point at, int font_size, const char *ink) {
    bg_put_format(&svg->text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">", at.x,
                  at.y + font_size * 36 / 100, font_size, ink);
}

void bg_svg_number(bg_svg *svg, bg_svg_point at, int number, int font_size, const char *ink) {
    open_text(svg, at, font_size, ink);
    bg_put_format(&svg->text, "%d</text>\n", number);
}

static void put_coordinates(bg_svg *svg, int border, const char *ink) {
    int font_size = border * 6 / 10, side = svg->size * BG_SVG_CELL;
    for (int i = 0; i < svg->size; i++) {
        bg_svg_point at = bg_svg_centre(svg, (uint32_t)(i * svg->stride + i));
        bg_svg_number(svg, (bg_svg_point){-border * 45 / 100, at.y}, i + 1, font_size, ink);
        open_text(svg, (bg_svg_point){at.x, side + border * 45 / 100}, font_size, ink);
        bg_put_format(&svg->text, "%c</text>\n", 'a' + i);
    }
}

void bg_svg_begin(bg_svg *svg, const char *background, const char *ink) {
    const bg_svg_options *options = &svg->options;
    int border = options->no_coordinates ? 0 : 5 * svg->size;
    int width = svg->size * BG_SVG_CELL + 2 * border;
    int pixels = options->pixels ? options->pixels : 480;
    bg_put_format(&svg->text,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                  "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"%d %d %d %d\" role=\"img\" font-family=\"sans-serif\" "
                  "text-anchor=\"middle\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n",
                  pixels, pixels, -border, -border, width, width);
    bg_svg_title(&svg->text, options->title);
    bg_put_format(&svg->text,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\"/>\n",
                  -border, -border, width, width, border / 3, background);
    if (border)
        put_coordinates(svg, border, ink);
}

void bg_svg_use(bg_svg *svg, const char *id, bg_svg_point at) {
    bg_put_format(&svg->text, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", id, at.x, at.y);
}

static int square_root(int square) {
    int root = 0;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

static void put_arrow(bg_svg *svg, bg_svg_point from, bg_svg_point to) {
    const int gap = 28, shaft = 8, head = 24, head_length = 40;
    int dx = to.x - from.x, dy = to.y - from.y, length = square_root(dx * dx + dy * dy);
    int neck = length - head_length;
    /* Along the arrow and across it. */
    const bg_svg_point outline[] = {{gap, shaft},  {neck, shaft},  {neck, head}, {length, 0},
                                    {neck, -head}, {neck, -shaft}, {gap, -shaft}};
    bg_put(&svg->text, "<path d=\"M");
    for (size_t i = 0; i < BG_COUNT(outline) && length > 0; i++)
        bg_put_format(&svg->text, " %d,%d",
                      from.x + (outline[i].x * dx - outline[i].y * dy) / length,
                      from.y + (outline[i].x * dy + outline[i].y * dx) / length);
    bg_put(&svg->text, "z\" fill");
}

bg_status bg_svg_end(bg_svg *svg, size_t *length) {
    const unsigned long green = 0x1B8A3F;
    for (size_t i = 0; i < svg->options.mark_count; i++) {
        bg_svg_mark mark = svg->options.marks[i];
        bg_svg_point from = bg_svg_centre(svg, mark.from);
        if (mark.from == mark.to)
            bg_put_format(
                &svg->text,
                "<circle cx=\"%d\" cy=\"%d\" r=\"45\" fill=\"none\" stroke-width=\"8\" stroke",
                from.x, from.y);
        else
            put_arrow(svg, from, bg_svg_centre(svg, mark.to));
        bg_put_format(&svg->text, "=\"#%06lx\" opacity=\".8\"/>\n",
                      mark.color ? mark.color : green);
    }
    bg_put(&svg->text, "</svg>\n");
    return bg_text_finish(&svg->text, length);
}
