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

void uci_complain(uci *engine, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    engine->has_refused = true;
    uci_say(engine, "info string %s", message);
}

char *uci_next_word(char **text) {
    char *word = *text + strspn(*text, blanks), *end = word + strcspn(word, blanks);
    *text = end + (*end != '\0');
    *end = '\0';
    return word;
}

static void identify(uci *engine, char *arguments) {
    (void)arguments;
    uci_say(engine, "id name libbitgames %s", bg_version());
    uci_say(engine, "id author the libbitgames authors");
    uci_list_options(engine);
    uci_say(engine, "uciok");
}

static void confirm_ready(uci *engine, char *arguments) {
    (void)arguments;
    uci_catch_up(engine);
    uci_say(engine, "readyok");
}

static void ignore(uci *engine, char *arguments) {
    (void)engine;
    (void)arguments;
}

static void start_new_game(uci *engine, char *arguments) {
    (void)arguments;
    engine->seed++;
    bg_searcher_reset(engine->searcher);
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

/* The old position never stays, since a move for it could pass for one in the refused position. */
static void set_position(uci *engine, char *arguments) {
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = engine->settings[CHESS960];
    bg_chess *position = NULL;
    bg_chess_destroy(engine->position);
    engine->position = NULL;
    if (bg_chess_create(&options, &position) != BG_OK)
        uci_complain(engine, "out of memory");
    else if (set_up(engine, position, arguments))
        engine->position = position;
    else
        bg_chess_destroy(position);
}

typedef struct command {
    const char *name;
    uci_action *action;
    bool is_urgent; /* it does not wait for its turn */
} command;

static const command commands[] = {
    {"uci", identify, true},
    {"isready", confirm_ready, true},
    {"debug", ignore, true},
    {"register", ignore, true},
    {"stop", uci_stop, true},
    {"quit", uci_quit, true},
    {"ponderhit", uci_ponder_hit, true},
    {"ucinewgame", start_new_game, false},
    {"position", set_position, false},
    {"setoption", uci_set_option, false},
    {"go", uci_go, false},
    {"bench", uci_bench, false},
    {"genfens", uci_generate_openings, false},
    {"spsa", uci_list_spsa_inputs, false},
};

/* The one that a text starts with, or NULL. */
static const command *command_in(const char *text) {
    const size_t length = strcspn(text, blanks);
    for (const command *c = commands; c < commands + sizeof commands / sizeof *c; c++)
        if (strlen(c->name) == length && strncmp(c->name, text, length) == 0)
            return c;
    return NULL;
}

bool uci_is_command(const char *line) {
    return command_in(line) != NULL;
}

bool uci_has_refused(const uci *engine) {
    return engine->has_refused;
}

bool uci_command(uci *engine, char *line) {
    line += cli_byte_order_mark(line);
    const char *first = uci_next_word(&line);
    for (const char *word = first; *word; word = uci_next_word(&line)) {
        const command *c = command_in(word);
        if (!c) /* the protocol says to skip it */
            continue;
        if (c->is_urgent)
            c->action(engine, line);
        else
            uci_submit(engine, c->action, line);
        return c->action != uci_quit;
    }
    if (*first)
        uci_complain(engine, "unknown command '%.60s'", first);
    return true;
}

uci *uci_create(uci_writer *write, void *context) {
    uci *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NULL;
    atomic_flag_clear(&engine->lock);
    engine->write = write;
    engine->context = context;
    engine->seed = (uint64_t)time(NULL) << 20;
    if (bg_chess_create(NULL, &engine->position) == BG_OK && uci_use_default_options(engine))
        return engine;
    uci_destroy(engine);
    return NULL;
}

void uci_destroy(uci *engine) {
    uci_stop(engine, NULL);
    tablebase_open("");
    bg_polyglot_destroy(engine->book);
    bg_searcher_destroy(engine->searcher);
    bg_searcher_destroy(engine->model);
    bg_network_destroy(engine->network);
    bg_chess_destroy(engine->position);
    free(engine);
}
