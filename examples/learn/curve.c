#include "learn/curve.h"

#include "common/cli.h"
#include "common/files.h"

#include <stdarg.h>

enum {
    LEFT = 70,
    WIDTH = 540,
    HEIGHT = 170,
    PANEL = 230
};

bool extend_curve(curve *c, const bg_progress *progress) {
    const bg_progress *last = c->count ? &c->points[c->count - 1] : NULL;
    if (progress->positions == 0 || (last && progress->seconds < last->seconds + c->spacing))
        return false;
    if (c->count == CURVE_POINTS) {
        c->count /= 2;
        for (size_t i = 0; i < c->count; i++)
            c->points[i] = c->points[2 * i];
        c->spacing = progress->seconds / (double)c->count;
    }
    c->points[c->count++] = *progress;
    return true;
}

typedef struct picture {
    char text[32 * CURVE_POINTS + 8192];
    size_t length;
} picture;

CLI_PRINTF(2, 3) static void put(picture *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t room = sizeof p->text - p->length;
    const int written = vsnprintf(p->text + p->length, room, format, arguments);
    p->length += written > 0 && (size_t)written < room ? (size_t)written : 0;
    va_end(arguments);
}

static double elo_of(const bg_progress *point) {
    return point->elo;
}

static double loss_of(const bg_progress *point) {
    return point->loss;
}

/* The least of 1, 2 and 5 times a power of ten that covers the range in five steps. */
static double tick_for(double range) {
    static const double leaps[] = {2, 2.5, 2};
    double tick = 0.001;
    for (int i = 0; 5 * tick < range; i++)
        tick *= leaps[i % 3];
    return tick;
}

static void draw_panel(picture *p, const curve *c, int top, const char *title,
                       double (*value_of)(const bg_progress *)) {
    double lowest = 0, highest = 0.001;
    for (size_t i = 0; i < c->count; i++) {
        lowest = value_of(&c->points[i]) < lowest ? value_of(&c->points[i]) : lowest;
        highest = value_of(&c->points[i]) > highest ? value_of(&c->points[i]) : highest;
    }
    const double minutes = c->count ? c->points[c->count - 1].seconds / 60 : 1;
    const double rise = HEIGHT / (highest - lowest), base = top + rise * highest;
    put(p, "<text x='%d' y='%d' font-weight='bold'>%s</text>\n", LEFT, top - 10, title);
    const double step = tick_for(highest - lowest), period = tick_for(minutes);
    for (int i = (int)(lowest / step); i * step <= highest; i++) {
        const double y = base - rise * i * step;
        put(p,
            "<path d='M%d %.1fh%d' stroke='#ddd'/><text x='%d' y='%.1f' "
            "text-anchor='end'>%g</text>\n",
            LEFT, y, WIDTH, LEFT - 8, y + 4, i * step);
    }
    for (int i = 0; i * period <= minutes; i++)
        put(p, "<text x='%.1f' y='%d' text-anchor='middle'>%g min</text>\n",
            LEFT + WIDTH * i * period / minutes, top + HEIGHT + 18, i * period);
    put(p, "<polyline fill='none' stroke='#1f6fb2' stroke-width='2' points='");
    for (size_t i = 0; i < c->count; i++)
        put(p, "%.1f,%.1f ", LEFT + WIDTH * c->points[i].seconds / 60 / minutes,
            base - rise * value_of(&c->points[i]));
    put(p, "'/>\n");
}

bool save_curve(const curve *c, const char *path) {
    static picture p;
    p.length = 0;
    put(&p,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 480' width='640' height='480' "
        "font-family='sans-serif' font-size='13'>\n<title>Learning curve</title>\n"
        "<rect width='640' height='480' fill='#fff'/>\n");
    draw_panel(&p, c, 40, "Elo gained, summed over the matches between networks", elo_of);
    draw_panel(&p, c, 40 + PANEL, "Mean squared error of the fitted chances", loss_of);
    put(&p, "</svg>\n");
    return cli_save_file(path, p.text);
}
