/* Listing parameters, and setting them by name. */
#include "search/parameters.h"

#include "base/error.h"
#include "base/sized.h"
#include "search/options.h"

#include <string.h>

typedef struct definition {
    const char *name;
    size_t offset;
    int initial, lowest, highest, typical, step;
    bool in_units;
    uint32_t serves;
} definition;

#define FIELD(name) #name, offsetof(parameters, name)
#define NUMBER(name, initial, lowest, highest, step, serves)                                       \
    {FIELD(name), initial, lowest, highest, initial, step, false, serves},
#define SWITCH(name, initial, highest, typical, step, serves)                                      \
    {FIELD(name), initial, 0, highest, typical, step, false, serves},
#define MARGIN(name, typical, step, serves)                                                        \
    {FIELD(name), 0, 0, BG_MAX_EVALUATION, typical, step, true, serves},
static const definition definitions[] = {BG_PARAMETERS(NUMBER, SWITCH, MARGIN)};

static const char separators[] = ", \t\r\n", blanks[] = " \t";

static int value_of(const parameters *values, const definition *d) {
    return *(const int *)(const void *)((const char *)values + d->offset);
}

static void set_value(parameters *values, const definition *d, int value) {
    *(int *)(void *)((char *)values + d->offset) = value;
}

static const definition *find(const char *name, size_t length) {
    for (const definition *d = definitions; d < definitions + BG_COUNT(definitions); d++)
        if (strncmp(d->name, name, length) == 0 && !d->name[length])
            return d;
    return NULL;
}

/* Returns the end of the number, or NULL if there is none. Huge ones stay out of every range. */
static const char *read_number(const char *text, int64_t *number) {
    const int sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    const char *end = text + strspn(text, "0123456789");
    int64_t size = 0;
    for (const char *digit = text; digit < end && size <= UINT32_MAX; digit++)
        size = 10 * size + *digit - '0';
    *number = sign * size;
    return end > text && strchr(separators, *end) ? end : NULL;
}

/* Applies the setting at the cursor, and moves past it. */
static bg_status read_setting(const char *text, const char **cursor, parameters *values,
                              bg_error *error) {
    const char *name = *cursor;
    const size_t length = strcspn(name, "=, \t\r\n");
    const definition *d = find(name, length);
    if (!d)
        return bg_fail_at(error, BG_ERROR_ARGUMENT, bg_place_in(text, name),
                          "there is no parameter '%.*s'", length < 40 ? (int)length : 40, name);
    const char *equals = name + length + strspn(name + length, blanks);
    int64_t value = 0;
    *cursor = *equals == '=' ? read_number(equals + 1 + strspn(equals + 1, blanks), &value) : NULL;
    if (!*cursor)
        return bg_fail_at(error, BG_ERROR_SYNTAX, bg_place_in(text, equals),
                          "expected '=' and a whole number after %s", d->name);
    if (value < d->lowest || value > d->highest)
        return bg_fail_at(error, BG_ERROR_ARGUMENT, bg_place_in(text, name),
                          "%s must be from %d to %d", d->name, d->lowest, d->highest);
    set_value(values, d, (int)value);
    return BG_OK;
}

static bg_status read_settings(const char *text, parameters *values, bg_error *error) {
    bg_status status = BG_OK;
    for (const char *at = text; status == BG_OK && *(at += strspn(at, separators));)
        status = read_setting(text, &at, values, error);
    return status;
}

static bg_status read_pruning(const bg_pruning *theirs, parameters *values, bg_error *error) {
    bg_pruning p;
    bg_status status = bg_sized_read(&p, sizeof p, theirs, error);
    if (status != BG_OK)
        return status;
    values->unit = p.unit ? p.unit : values->unit;
    values->aspiration = p.aspiration;
    values->reverse_futility = p.reverse_futility;
    values->futility = p.futility;
    values->razoring = p.razoring;
    values->null_move = p.null_move;
    values->singular = p.singular;
    values->probcut = p.probcut;
    values->exchange = p.exchange;
    values->delta = p.delta;
    values->late_moves = p.late_moves;
    values->reductions = p.reductions;
    values->correction = p.correction;
    values->tactical_order = p.tactical_order;
    for (const definition *d = definitions; d < definitions + BG_COUNT(definitions); d++)
        if (value_of(values, d) < d->lowest || value_of(values, d) > d->highest)
            return bg_fail(error, BG_ERROR_GAME, "pruning: %s must be from %d to %d", d->name,
                           d->lowest, d->highest);
    return BG_OK;
}

bg_status bg_read_game_parameters(const bg_game *game, parameters *values, bg_error *error) {
    for (const definition *d = definitions; d < definitions + BG_COUNT(definitions); d++)
        set_value(values, d, d->initial);
    bg_status status = game->pruning ? read_pruning(game->pruning, values, error) : BG_OK;
    bg_error cause;
    if (status == BG_OK && game->parameters &&
        read_settings(game->parameters, values, &cause) != BG_OK)
        return bg_fail(error, BG_ERROR_GAME, "parameters: %s", cause.message);
    return status;
}

const char *bg_parameter_name(size_t index) {
    return index < BG_COUNT(definitions) ? definitions[index].name : NULL;
}

static int scaled(const definition *d, int amount, int unit) {
    return d->in_units ? bg_clamp(amount * unit / 100, 1, d->highest) : amount;
}

bg_status bg_searcher_parameter(const bg_searcher *searcher, const char *name,
                                const bg_search_options *options, bg_parameter *parameter) {
    const definition *d = name ? find(name, strlen(name)) : NULL;
    if (!searcher || !d || !bg_sized_is_valid(parameter))
        return BG_ERROR_ARGUMENT;
    bg_search_options known;
    bg_status status = bg_read_search_options(options, &known, NULL);
    if (status != BG_OK)
        return status;
    uint32_t served = bg_possible_techniques(&searcher->game, &known);
    served |= known.clock_ms ? FOR_CLOCK : 0;
    served |= searcher->parameters.lazy_scale && served & BG_TECHNIQUE_FUTILITY ? FOR_LAZINESS : 0;
    const bool has_policy = uses_policy(&searcher->game, searcher->network);
    served |= has_policy && served & BG_TECHNIQUE_HISTORY ? FOR_POLICY : 0;
    if (known.mode == BG_SEARCH_MONTE_CARLO)
        served |= FOR_MONTE_CARLO | (searcher->game.order || has_policy ? FOR_PRIORS : 0);
    const int unit = searcher->parameters.unit;
    bg_parameter found = {.value = value_of(&searcher->parameters, d),
                          .initial = value_of(&searcher->initial_parameters, d),
                          .lowest = d->lowest,
                          .highest = d->highest,
                          .typical = scaled(d, d->typical, unit),
                          .step = served & d->serves ? scaled(d, d->step, unit) : 0};
    bg_sized_write(parameter, &found, sizeof found);
    return BG_OK;
}

bg_status bg_searcher_set_parameters(bg_searcher *searcher, const char *settings, bg_error *error) {
    if (!searcher || !settings)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    parameters values = searcher->parameters;
    bg_status status = read_settings(settings, &values, error);
    if (status == BG_OK)
        bg_adopt_parameters(searcher, &values);
    return status;
}
