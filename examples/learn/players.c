#include "learn/players.h"

#include "common/cli.h"

#include <stdlib.h>
#include <string.h>

static const char *value_of(const char *setting, const char *name) {
    const size_t length = strlen(name);
    return strncmp(setting, name, length) == 0 && setting[length] == '=' ? setting + length + 1
                                                                         : NULL;
}

static bg_search_mode mode_named(const char *name) {
    static const char *const names[] = {[BG_SEARCH_SELECTIVE] = "selective",
                                        [BG_SEARCH_EXACT] = "exact",
                                        [BG_SEARCH_SOLVE] = "solve",
                                        [BG_SEARCH_MONTE_CARLO] = "monte-carlo"};
    for (size_t mode = 0; mode < sizeof names / sizeof *names; mode++)
        if (strcmp(name, names[mode]) == 0)
            return (bg_search_mode)mode;
    cli_fail(CLI_BAD_INPUT, "mode is selective, exact, solve or monte-carlo, not '%s'", name);
}

bg_network *load_network(const char *path) {
    bg_network *network = NULL;
    bg_error error;
    bg_status status = bg_network_load_file(path, NULL, &network, &error);
    if (status != BG_OK && status != BG_ERROR_IO)
        cli_fail(CLI_BAD_INPUT, "%s: %s", path, error.message);
    cli_require(status, &error);
    return network;
}

static void replace_network(entrant *e, const char *path) {
    bg_network_destroy(e->network);
    e->network = load_network(path);
}

/* Returns false for a parameter, which is for the library to read. */
static bool apply(entrant *e, const char *setting) {
    const char *value;
    if ((value = value_of(setting, "network")))
        replace_network(e, value);
    else if ((value = value_of(setting, "mode")))
        e->search.mode = mode_named(value);
    else if ((value = value_of(setting, "level")))
        e->search.level = (int)cli_number("level", value, 1, BG_MAX_LEVEL);
    else if ((value = value_of(setting, "elo")))
        e->search.elo = (int)cli_number("elo", value, 1, 9999);
    else if ((value = value_of(setting, "ms")))
        e->search.milliseconds = (uint64_t)cli_number("ms", value, 1, INT32_MAX);
    else if ((value = value_of(setting, "nodes")))
        e->search.nodes = (uint64_t)cli_number("nodes", value, 1, INT64_MAX);
    else
        return false;
    return true;
}

void read_player(entrant *e, const char *text, int64_t milliseconds, int64_t nodes) {
    const size_t capacity = strlen(text) + 2;
    *e = (entrant){.search = BG_INIT(bg_search_options),
                   .parameters = calloc(capacity, 1),
                   .others = calloc(capacity, 1)};
    char *copy = malloc(capacity);
    if (!copy || !e->parameters || !e->others)
        cli_fail(CLI_BAD_INPUT, "out of memory");
    snprintf(copy, capacity, "%s", text);
    for (char *setting = strtok(copy, ","); setting; setting = strtok(NULL, ",")) {
        if (strcmp(setting, "default") == 0)
            continue;
        char *list = apply(e, setting) ? e->others : e->parameters;
        snprintf(list + strlen(list), capacity - strlen(list), "%s,", setting);
    }
    free(copy);
    if (!e->search.milliseconds && !e->search.nodes) {
        e->search.milliseconds = (uint64_t)milliseconds;
        e->search.nodes = (uint64_t)nodes;
    }
    e->player = (bg_player){.size = sizeof e->player,
                            .search = &e->search,
                            .parameters = e->parameters,
                            .network = e->network};
}

void release_player(entrant *e) {
    bg_network_destroy(e->network);
    free(e->parameters);
    free(e->others);
}

double positive_number(const char *option, const char *text, double highest) {
    if (!text)
        return 0;
    char *end = NULL;
    const double number = strtod(text, &end);
    if (*end || !(number > 0 && number <= highest))
        cli_fail(CLI_BAD_INPUT, "%s takes a number above 0 and up to %.0f, not '%s'", option,
                 highest, text);
    return number;
}

double seconds_in(const char *minutes) {
    return 60 * positive_number("--minutes", minutes, 1e6);
}
