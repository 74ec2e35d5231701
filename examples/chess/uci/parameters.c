/* The search's parameters as options, for tuners. */
#include "chess/uci/engine.h"

static bg_parameter describe(const bg_searcher *searcher, const char *name) {
    const bg_search_options game = {.size = sizeof game, .clock_ms = 1};
    bg_parameter parameter = BG_INIT(bg_parameter);
    bg_searcher_parameter(searcher, name, &game, &parameter);
    return parameter;
}

static void set(bg_searcher *searcher, const char *name, int value) {
    char text[96];
    snprintf(text, sizeof text, "%s=%d", name, value);
    bg_searcher_set_parameters(searcher, text, NULL);
}

void uci_list_parameters(const uci *engine) {
    const char *name;
    for (size_t i = 0; (name = bg_parameter_name(i)); i++) {
        const bg_parameter p = describe(engine->model, name);
        if (p.step)
            uci_say(engine, "option name %s type spin default %d min %d max %d", name, p.initial,
                    p.lowest, p.highest);
    }
}

/* Name, type, start, range, and the last step and learning rate. */
void uci_list_spsa_inputs(uci *engine, char *arguments) {
    (void)arguments;
    const char *name;
    for (size_t i = 0; (name = bg_parameter_name(i)); i++) {
        const bg_parameter p = describe(engine->searcher, name);
        if (p.step)
            uci_say(engine, "%s, int, %d, %d, %d, %d, 0.002", name, p.value, p.lowest, p.highest,
                    p.step);
    }
}

bool uci_set_parameter(uci *engine, const char *name, const char *value) {
    const char *known;
    for (size_t i = 0; (known = bg_parameter_name(i)) && !uci_equals(name, known);)
        i++;
    if (!known)
        return false;
    const bg_parameter p = describe(engine->searcher, known);
    int64_t number = 0;
    if (uci_read_spin(engine, known, value, p.lowest, p.highest, &number))
        set(engine->searcher, known, (int)number);
    return true;
}

void uci_copy_parameters(bg_searcher *to, const bg_searcher *from) {
    const char *name;
    for (size_t i = 0; from && (name = bg_parameter_name(i)); i++) {
        const bg_parameter p = describe(from, name);
        if (p.value != p.initial)
            set(to, name, p.value);
    }
}
