/* The parts of an SVG picture that are the same for every square board. */
#ifndef BG_BASE_SVG_H
#define BG_BASE_SVG_H

#include "base/span.h"
#include "base/text.h"

#include <bitgames/svg.h>

/* Whole numbers only, since the form of a fraction depends on the locale. */
enum {
    BG_SVG_CELL = 100
};

typedef struct bg_svg {
    bg_text text;
    bg_svg_options options;
    int size;   /* cells along a side */
    int stride; /* a cell is `stride * row + column`, from the bottom left */
} bg_svg;

typedef struct bg_svg_point {
    int x, y;
} bg_svg_point;

/* Any bytes, as the text of an element. */
void bg_put_xml(bg_text *text, bg_span words);

/* Writes nothing for NULL. */
void bg_svg_title(bg_text *text, const char *title);

/* Checks the options and keeps them. */
bg_status bg_svg_configure(bg_svg *svg, const bg_svg_options *options);

/* Opens the document, with its title, its background and its coordinates. */
void bg_svg_begin(bg_svg *svg, const char *background, const char *ink);

bg_svg_point bg_svg_centre(const bg_svg *svg, uint32_t cell);

/* Places a shape that is defined around the origin. */
void bg_svg_use(bg_svg *svg, const char *id, bg_svg_point at);

/* Centres a number on a point. */
void bg_svg_number(bg_svg *svg, bg_svg_point at, int number, int font_size, const char *ink);

/* Draws the marks and closes the document. */
bg_status bg_svg_end(bg_svg *svg, size_t *length);

#endif
