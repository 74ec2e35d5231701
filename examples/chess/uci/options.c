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
    [OWN_BOOK] = {"OwnBook", false, false, true},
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
    if (tablebase_is_supported)
        uci_say(engine, "option name SyzygyPath type string default <empty>");
}

static bool replace_searcher(uci *engine, int64_t megabytes, int64_t threads) {
    bg_game game = *bg_chess_game();
    game.probe = tablebase_is_open() ? tablebase_probe : NULL;
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = (size_t)megabytes << 20;
    options.threads = (size_t)threads;
    bg_searcher *searcher = NULL;
    bg_error error;
    if (bg_searcher_create(&game, &options, &searcher, &error) != BG_OK)
        return uci_refuse(engine, "%s", error.message);
    bg_searcher_destroy(engine->searcher);
    engine->searcher = searcher;
    return true;
}

bool uci_use_default_options(uci *engine) {
    for (setting s = 0; s < SETTINGS; s++)
        engine->settings[s] = settings[s].initial;
    return replace_searcher(engine, engine->settings[HASH], engine->settings[THREADS]);
}

static bool equals(const char *a, const char *b) {
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    return *a == *b;
}

static bool change_setting(uci *engine, setting s, const char *text) {
    int64_t value = equals(text, "true");
    if (is_truth(s) && !value && !equals(text, "false"))
        return uci_refuse(engine, "%s is true or false, not '%.60s'", settings[s].name, text);
    if (!is_truth(s) && !cli_to_number(text, settings[s].lowest, settings[s].highest, &value))
        return uci_refuse(engine, "%s is a number from %" PRId64 " to %" PRId64 ", not '%.60s'",
                          settings[s].name, settings[s].lowest, settings[s].highest, text);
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
        if (equals(name, settings[s].name))
            return change_setting(engine, s, value);
    if (equals(name, "Clear Hash"))
        return bg_searcher_reset(engine->searcher) == BG_OK;
    if (equals(name, "BookFile"))
        return open_book(engine, path);
    if (equals(name, "SyzygyPath"))
        return open_tablebase(engine, path);
    return uci_refuse(engine, "unknown option '%s'", name);
}

void uci_set_option(uci *engine, char *arguments) {
    set_option(engine, arguments);
}
