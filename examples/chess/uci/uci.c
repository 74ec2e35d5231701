/* The commands that need no search, and the choice among all of them. */
#include "chess/uci/engine.h"
#include "chess/uci/tablebase.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char blanks[] = " \t\r";

void uci_say(const uci *engine, const char *format, ...) {
    char line[256 + BG_MAX_PLY * BG_CHESS_MOVE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *c = line; *c; c++) /* the protocol is ASCII, and input is quoted in messages */
        if (*c < ' ' || *c > '~')
            *c = '?';
    engine->write(line, engine->context);
}

char *uci_next_word(char **text) {
    char *word = *text + strspn(*text, blanks), *end = word + strcspn(word, blanks);
    *text = end + (*end != '\0');
    *end = '\0';
    return word;
}

static bool identify(uci *engine, char *arguments) {
    (void)arguments;
    uci_say(engine, "id name libbitgames %s", bg_version());
    uci_say(engine, "id author the libbitgames authors");
    uci_list_options(engine);
    uci_say(engine, "uciok");
    return true;
}

static bool confirm_ready(uci *engine, char *arguments) {
    (void)arguments;
    uci_say(engine, "readyok");
    return true;
}

static bool ignore(uci *engine, char *arguments) {
    (void)engine;
    (void)arguments;
    return true;
}

static bool start_new_game(uci *engine, char *arguments) {
    (void)arguments;
    engine->seed++;
    return bg_searcher_reset(engine->searcher) == BG_OK;
}

static bool stop(uci *engine, char *arguments) {
    (void)arguments;
    bg_signal_raise(&engine->stop);
    task_join(&engine->thinking);
    return true;
}

static bool accept_ponder_hit(uci *engine, char *arguments) {
    (void)arguments;
    bg_signal_raise(&engine->ponder_hit);
    return true;
}

static bool set_up(uci *engine, bg_chess *position, char *arguments) {
    char *moves = strstr(arguments, "moves");
    if (moves) {
        *moves = '\0';
        moves += strlen("moves");
    }
    bg_error error;
    const char *kind = uci_next_word(&arguments);
    if (strcmp(kind, "fen") == 0) {
        if (bg_chess_set_fen(position, arguments, &error) != BG_OK)
            return uci_refuse(engine, "bad FEN: %s", error.message);
    } else if (strcmp(kind, "startpos") != 0 || *uci_next_word(&arguments)) {
        return uci_refuse(engine, "expected 'position startpos' or 'position fen', then any moves");
    }
    if (moves && bg_chess_play_text(position, moves, &error) != BG_OK)
        return uci_refuse(engine, "bad move: %s", error.message);
    return true;
}

static bool set_position(uci *engine, char *arguments) {
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = engine->settings[CHESS960];
    bg_chess *position = NULL;
    if (bg_chess_create(&options, &position) != BG_OK)
        return uci_refuse(engine, "out of memory");
    bool valid = set_up(engine, position, arguments);
    bg_chess_destroy(valid ? engine->position : position);
    if (valid)
        engine->position = position;
    return valid;
}

static const struct command {
    const char *name;
    bool (*obey)(uci *engine, char *arguments);
    bool during_search;
} commands[] = {
    {"uci", identify, true},
    {"isready", confirm_ready, true},
    {"debug", ignore, true},
    {"register", ignore, true},
    {"stop", stop, true},
    {"quit", stop, true},
    {"ponderhit", accept_ponder_hit, true},
    {"ucinewgame", start_new_game, false},
    {"position", set_position, false},
    {"setoption", uci_set_option, false},
    {"go", uci_go, false},
    {"bench", uci_bench, false},
};

bool uci_command(uci *engine, char *line) {
    line += cli_byte_order_mark(line);
    const char *name = uci_next_word(&line);
    for (const struct command *c = commands; c < commands + sizeof commands / sizeof *c; c++) {
        if (strcmp(c->name, name) != 0)
            continue;
        if (!c->during_search && uci_awaits_release(engine)) {
            uci_say(engine, "info string %s is not possible while searching: send stop first",
                    name);
            return true;
        }
        if (!c->during_search)
            task_join(&engine->thinking);
        c->obey(engine, line);
        return strcmp(name, "quit") != 0;
    }
    if (*name)
        uci_say(engine, "info string unknown command '%.60s'", name);
    return true;
}

void uci_settle(uci *engine) {
    if (uci_awaits_release(engine))
        bg_signal_raise(&engine->stop);
    task_join(&engine->thinking);
}

uci *uci_create(uci_writer *write, void *context) {
    uci *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NULL;
    engine->write = write;
    engine->context = context;
    engine->seed = (uint64_t)time(NULL) << 20;
    if (bg_chess_create(NULL, &engine->position) == BG_OK && uci_use_default_options(engine))
        return engine;
    uci_destroy(engine);
    return NULL;
}

void uci_destroy(uci *engine) {
    stop(engine, NULL);
    tablebase_close();
    bg_polyglot_destroy(engine->book);
    bg_searcher_destroy(engine->searcher);
    bg_chess_destroy(engine->position);
    free(engine);
}
