/* The learning curve of a training run, as SVG. */
#ifndef LEARN_CURVE_H
#define LEARN_CURVE_H

#include <bitgames/match.h>

enum {
    CURVE_POINTS = 400
};

typedef struct curve {
    bg_progress points[CURVE_POINTS];
    size_t count;
    double spacing; /* in seconds; it grows to keep the points within their room */
} curve;

/* Returns whether this made a new point. */
bool extend_curve(curve *c, const bg_progress *progress);

/* A failure is reported. */
bool save_curve(const curve *c, const char *path);

#endif
