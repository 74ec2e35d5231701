#include "learn/calibrate/calibrate.h"

#include "common/cli.h"

bg_searcher *create_searcher(const bg_game *game, const bg_player *player) {
    const bg_searcher_options options = {
        .size = sizeof options, .table_bytes = 4 << 20, .network = player->network};
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(game, &options, &searcher, &error), &error);
    cli_require(bg_searcher_set_parameters(searcher, player->parameters, &error), &error);
    return searcher;
}

int parameter_of(const bg_searcher *searcher, const char *name) {
    bg_parameter parameter = BG_INIT(bg_parameter);
    cli_require(bg_searcher_parameter(searcher, name, NULL, &parameter), NULL);
    return parameter.value;
}

void climb(int *values, size_t count, double (*merit)(const int *values, const void *data),
           const void *data) {
    double best = merit(values, data);
    for (int step = 64; step > 0;) {
        bool has_risen = false;
        for (size_t i = 0; i < 2 * count; i++) {
            const int change = i % 2 ? -step : step;
            values[i / 2] += change;
            const double tried = merit(values, data);
            if (tried > best) {
                best = tried;
                has_risen = true;
            } else {
                values[i / 2] -= change;
            }
        }
        step = has_risen ? step : step / 2;
    }
}
