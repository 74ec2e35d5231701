/* The engine's options. */
#include "chess/uci/engine.h"
#include "chess/uci/tablebase.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum {
    LARGEST_HASH = SIZE_MAX > UINT32_MAX ? 131072 : 2047
};

static const struct {
    const char *name;
    int64_t initial, lowest, highest; /* 0 to 1 is a truth */
} settings[SETTINGS] = {
    [HASH] = {"Hash", 16, 1, LARGEST_HASH},
    [THREADS] = {"Threads", 1, 1, BG_MAX_THREADS},
    [MULTI_PV] = {"MultiPV", 1, 1, BG_MAX_LINES},
    [PONDER] = {"Ponder", false, false, true},
    [MOVE_OVERHEAD] = {"Move Overhead", 10, 0, 5000},
    [CHESS960] = {"UCI_Chess960", false, false, true},
    [SKILL_LEVEL] = {"Skill Level", BG_MAX_LEVEL, 1, BG_MAX_LEVEL},
    [LIMIT_STRENGTH] = {"UCI_LimitStrength", false, false, true},
    [ELO] = {"UCI_Elo", 1500, 600, 2850},
    [OWN_BOOK] = {"OwnBook", false, false, true},
    [SHOW_WDL] = {"UCI_ShowWDL", false, false, true},
};

static bool is_truth(setting s) {
    return settings[s].highest == 1;
}

void uci_list_options(const uci *engine) {
    for (setting s = 0; s < SETTINGS; s++) {
        if (is_truth(s))
            uci_say(engine, "option name %s type check default false", settings[s].name);
        else
            uci_say(engine,
                    "option name %s type spin default %" PRId64 " min %" PRId64 " max %" PRId64,
                    settings[s].name, settings[s].initial, settings[s].lowest, settings[s].highest);
    }
    uci_say(engine, "option name Clear Hash type button");
    uci_say(engine, "option name BookFile type string default <empty>");
    uci_say(engine, "option name EvalFile type string default <empty>");
    if (tablebase_is_supported)
        uci_say(engine, "option name SyzygyPath type string default <empty>");
    uci_list_parameters(engine);
}

static bool replace_searcher(uci *engine, int64_t megabytes, int64_t threads) {
    bg_game game = *bg_chess_game();
    game.probe = tablebase_is_open() ? tablebase_probe : NULL;
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = (size_t)megabytes << 20;
    options.threads = (size_t)threads;
    options.network = engine->network;
    bg_searcher *searcher = NULL;
    bg_error error;
    if (bg_searcher_create(&game, &options, &searcher, &error) != BG_OK)
        return uci_refuse(engine, "%s", error.message);
    uci_copy_parameters(searcher, engine->searcher);
    bg_searcher_destroy(engine->searcher);
    engine->searcher = searcher;
    return true;
}

bg_status uci_create_plain_searcher(const uci *engine, bg_searcher **searcher, bg_error *error) {
    const bg_searcher_options options = {.size = sizeof options, .network = engine->network};
    return bg_searcher_create(bg_chess_game(), &options, searcher, error);
}

/* An empty path means the network that the build was given, if any. */
static bg_status load_network(const char *path, bg_network **network, bg_error *error) {
    static const unsigned char built_in[] = {
#include "eval_file.inc"
        0};
    if (*path)
        return bg_network_load_file(path, NULL, network, error);
    return sizeof built_in == 1
               ? BG_OK
               : bg_network_load_memory(built_in, sizeof built_in - 1, NULL, network, error);
}

static bool use_network(uci *engine, const char *path) {
    bg_network *old = engine->network, *network = NULL;
    bg_error error;
    if (load_network(path, &network, &error) != BG_OK)
        return uci_refuse(engine, "EvalFile: %s", error.message);
    engine->network = network;
    const bool fits = replace_searcher(engine, engine->settings[HASH], engine->settings[THREADS]);
    engine->network = fits ? network : old;
    bg_network_destroy(fits ? old : network);
    return fits;
}

bool uci_use_default_options(uci *engine) {
    for (setting s = 0; s < SETTINGS; s++)
        engine->settings[s] = settings[s].initial;
    const bg_searcher_options small = {.size = sizeof small, .table_bytes = 1};
    return bg_searcher_create(bg_chess_game(), &small, &engine->model, NULL) == BG_OK &&
           use_network(engine, "");
}

bool uci_equals(const char *a, const char *b) {
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    return *a == *b;
}

bool uci_read_spin(uci *engine, const char *name, const char *text, int64_t lowest, int64_t highest,
                   int64_t *value) {
    return cli_to_number(text, lowest, highest, value) ||
           uci_refuse(engine, "%s is a number from %" PRId64 " to %" PRId64 ", not '%.60s'", name,
                      lowest, highest, text);
}

static bool change_setting(uci *engine, setting s, const char *text) {
    int64_t value = uci_equals(text, "true");
    if (is_truth(s) && !value && !uci_equals(text, "false"))
        return uci_refuse(engine, "%s is true or false, not '%.60s'", settings[s].name, text);
    if (!is_truth(s) && !uci_read_spin(engine, settings[s].name, text, settings[s].lowest,
                                       settings[s].highest, &value))
        return false;
    if ((s == HASH || s == THREADS) && value != engine->settings[s] &&
        !replace_searcher(engine, s == HASH ? value : engine->settings[HASH],
                          s == THREADS ? value : engine->settings[THREADS]))
        return false;
    engine->settings[s] = value;
    return true;
}

static bool open_book(uci *engine, const char *path) {
    bg_polyglot *book = NULL;
    bg_error error;
    if (*path && bg_polyglot_load_file(path, NULL, &book, &error) != BG_OK)
        return uci_refuse(engine, "BookFile: %s", error.message);
    bg_polyglot_destroy(engine->book);
    engine->book = book;
    return true;
}

static bool open_tablebase(uci *engine, const char *path) {
    const char *fault = tablebase_open(path);
    if (fault)
        return uci_refuse(engine, "SyzygyPath: %s", fault);
    return replace_searcher(engine, engine->settings[HASH], engine->settings[THREADS]);
}

static char *trimmed(char *text) {
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, " \t");
}

static bool set_option(uci *engine, char *arguments) {
    if (strcmp(uci_next_word(&arguments), "name") != 0)
        return uci_refuse(engine, "expected 'setoption name NAME value VALUE'");
    char words[64] = "";
    for (const char *word; *(word = uci_next_word(&arguments)) && strcmp(word, "value") != 0;)
        snprintf(words + strlen(words), sizeof words - strlen(words), " %s", word);
    const char *name = trimmed(words), *value = trimmed(arguments);
    const char *path = strcmp(value, "<empty>") == 0 ? "" : value;

    for (setting s = 0; s < SETTINGS; s++)
        if (uci_equals(name, settings[s].name))
            return change_setting(engine, s, value);
    if (uci_equals(name, "Clear Hash"))
        return bg_searcher_reset(engine->searcher) == BG_OK;
    if (uci_equals(name, "BookFile"))
        return open_book(engine, path);
    if (uci_equals(name, "SyzygyPath"))
        return open_tablebase(engine, path);
    if (uci_equals(name, "EvalFile"))
        return use_network(engine, path);
    return uci_set_parameter(engine, name, value) ||
           uci_refuse(engine, "unknown option '%s'", name);
}

void uci_set_option(uci *engine, char *arguments) {
    set_option(engine, arguments);
}
