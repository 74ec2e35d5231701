/* What the user can type. A command returns false once it has said why it refuses. */
#include "common/cli.h"
#include "play/session.h"

#include <string.h>

typedef struct command {
    const char *name, *argument, *purpose;
    bool (*run)(session *s, const char *argument);
    bool needs_ongoing_game;
} command;

static bool refuse(const char *why) {
    cli_warn("%s", why);
    return false;
}

static void suggest_opening(session *s) {
    bg_move moves[MOST_PROPOSED];
    size_t count = session_propose(s, moves);
    fputs("Hint:", stdout);
    for (size_t i = 0; i < count; i++) {
        char text[MOVE_CAPACITY];
        s->game->spell(moves[i], text);
        printf(" %s", text);
    }
    puts(".");
}

static bool give_hint(session *s, const char *argument) {
    (void)argument;
    if (session_status(s).task) {
        suggest_opening(s);
        return true;
    }
    bg_search_result result = session_think(s, BG_MAX_LEVEL);
    char text[MOVE_CAPACITY];
    s->game->spell(result.move, text);
    if (result.mate > 0)
        printf("Hint: %s, which wins in %d.\n", text, (result.mate + 1) / 2);
    else
        printf("Hint: %s%s.\n", text, result.mate < 0 ? ", though the game is lost" : "");
    return true;
}

static bool go_to_step(session *s, size_t at, size_t end) {
    s->has_changed |= end != s->history.end;
    s->history.end = end;
    session_seek(s, at);
    session_show(s);
    return true;
}

static bool is_engines(const session *s, size_t step) {
    return !s->human[s->history.steps[step].seat];
}

/* Back to the user's last turn, or else the engine would just move again. A verdict goes alone. */
static bool take_back(session *s, const char *argument) {
    (void)argument;
    const play_history *h = &s->history;
    bool is_watching = !s->human[BG_WHITE] && !s->human[BG_BLACK];
    size_t at = h->at;
    if (!is_watching && at && !h->steps[at - 1].verdict)
        while (at && is_engines(s, at - 1))
            at--;
    if (at-- == 0)
        return refuse("there is no move of yours to take back");
    if (is_watching)
        session_take_side(s, "both");
    return go_to_step(s, at, session_is_looking_back(s) ? h->end : at);
}

static bool redo(session *s, const char *argument) {
    (void)argument;
    const play_history *h = &s->history;
    if (h->at == h->count)
        return refuse("there is no move to redo");
    size_t at = h->at + 1;
    while (at < h->count && is_engines(s, at))
        at++;
    return go_to_step(s, at, at > h->end ? at : h->end);
}

static bool go_to_move(session *s, const char *argument) {
    const play_history *h = &s->history;
    int64_t last = h->count ? (int64_t)h->steps[h->count - 1].plies : 0;
    int64_t plies = strcmp(argument, "end") == 0 ? last
                    : strcmp(argument, "start") == 0 || strcmp(argument, "0") == 0
                        ? 0
                        : s->game->plies_to(argument);
    if (plies < 0 || plies > last) {
        cli_warn("the game has no move '%s'; start and end are always there", argument);
        return false;
    }
    size_t at = 0;
    while (at < h->count && (int64_t)h->steps[at].plies <= plies)
        at++;
    go_to_step(s, at, at > h->end ? at : h->end);
    if (session_is_looking_back(s))
        puts("Type redo or goto end to return, or a move or go to play on from here.");
    return true;
}

static bool list_moves(session *s, const char *argument) {
    (void)argument;
    bg_move moves[BG_GOMOKU_MAX_MOVES + BG_CHESS_MAX_MOVES];
    size_t count = s->game->moves(moves, sizeof moves / sizeof *moves);
    for (size_t i = 0; i < count; i++) {
        char text[MOVE_CAPACITY];
        s->game->spell(moves[i], text);
        printf("%s%c", text, i % 12 == 11 || i + 1 == count ? '\n' : ' ');
    }
    return true;
}

static bool set_level(session *s, const char *argument) {
    int64_t level = 0;
    if (!cli_to_number(argument, 1, BG_MAX_LEVEL, &level)) {
        cli_warn("a level is from 1 to %d, not '%s'", BG_MAX_LEVEL, argument);
        return false;
    }
    s->search.level = (int)level;
    s->has_changed = true;
    printf("Level %d of %d.\n", s->search.level, BG_MAX_LEVEL);
    return true;
}

static bool set_clock(session *s, const char *argument) {
    if (*argument) {
        if (!clock_set(&s->clock, argument))
            return false;
        s->turn_began = s->clock.times;
        for (size_t i = 0; i < s->history.count; i++)
            s->history.steps[i].before = s->history.steps[i].after = (clock_times){0};
        s->has_changed = true;
    }
    session_show_clock(s);
    return s->clock.base || puts("There is no clock.") >= 0;
}

static bool show_board(session *s, const char *argument) {
    (void)argument;
    session_show(s);
    return true;
}

static bool set_side(session *s, const char *argument) {
    return session_take_side(s, argument) && show_board(s, argument);
}

static bool let_engine_move(session *s, const char *argument) {
    (void)argument;
    session_play_engine(s);
    return true;
}

static bool flip_board(session *s, const char *argument) {
    s->view.flipped = !s->view.flipped;
    return show_board(s, argument);
}

static bool toggle_threats(session *s, const char *argument) {
    s->view.threats = !s->view.threats;
    return show_board(s, argument);
}

static bool claim_draw(session *s, const char *argument) {
    (void)argument;
    const char *cause = session_status(s).ending;
    if (!cause)
        return refuse("the rules give no draw to claim here");
    session_end(s, BG_DRAW, cause);
    return true;
}

static bool resign(session *s, const char *argument) {
    (void)argument;
    bool white = session_seat(s, session_status(s).seat_to_act) == BG_WHITE;
    session_end(s, white ? BG_BLACK_WINS : BG_WHITE_WINS, "resignation");
    return true;
}

static bool start_again(session *s, const char *argument) {
    return session_restart(s) && show_board(s, argument);
}

static bool save_game(session *s, const char *argument) {
    return session_save(s, argument) && puts("Saved.") >= 0;
}

static bool load_game(session *s, const char *argument) {
    if (!session_load(s, argument, 1))
        return false;
    if (s->human[BG_WHITE] != s->human[BG_BLACK])
        session_take_side(s, NULL);
    printf("Level %d of %d.\n", s->search.level, BG_MAX_LEVEL);
    return show_board(s, argument);
}

static bool quit(session *s, const char *argument) {
    (void)argument;
    s->quitting = true;
    return true;
}

static bool give_help(session *s, const char *argument);

static const command commands[] = {
    {"hint", "", "suggest a move", give_hint, true},
    {"undo", "", "take back your last move", take_back, false},
    {"redo", "", "play again what you took back", redo, false},
    {"goto", "N", "look at move N (in chess, N... is Black's), the start or the end", go_to_move,
     false},
    {"moves", "", "list the legal moves", list_moves, true},
    {"go", "", "let the engine make this move", let_engine_move, true},
    {"level", "N", "set the engine's strength, from 1 to 10", set_level, false},
    {"clock", "[M+S]", "show the clock, set it to M minutes and S seconds a move, or off",
     set_clock, false},
    {"side", "SIDE", "play white, black, both or none", set_side, false},
    {"board", "", "show the board", show_board, false},
    {"flip", "", "turn a chess board round", flip_board, false},
    {"threats", "", "show or hide the threats on a gomoku board", toggle_threats, false},
    {"draw", "", "claim a draw by repetition or fifty moves", claim_draw, true},
    {"resign", "", "give up", resign, true},
    {"new", "", "start a new game", start_again, false},
    {"save", "FILE", "save the game", save_game, false},
    {"load", "FILE", "resume a saved game, on the side that is to move", load_game, false},
    {"help", "", "show this list", give_help, false},
    {"quit", "", "leave", quit, false},
    {"exit", "", NULL, quit, false},
    {"?", "", NULL, give_help, false},
    {0}};

static bool give_help(session *s, const char *argument) {
    (void)argument;
    printf("Type a move, such as %s, or a command:\n", s->game->example_move);
    for (const command *c = commands; c->purpose; c++)
        printf("  %s %-*s %s\n", c->name, 11 - (int)strlen(c->name), c->argument, c->purpose);
    puts("Ctrl-C makes the engine move at once.");
    return true;
}

/* Cuts spaces and a byte-order mark off the ends. */
static char *trim(char *text) {
    text += cli_byte_order_mark(text);
    text += strspn(text, " \t");
    for (char *end = text + strlen(text); end > text && strchr(" \t", end[-1]);)
        *--end = '\0';
    return text;
}

static const command *find_command(const char *word, size_t length) {
    for (const command *c = commands; c->name; c++)
        if (cli_is_word(word, length, c->name))
            return c;
    return NULL;
}

static bool play_typed_move(session *s, const char *text) {
    bg_move move = BG_NO_MOVE;
    bg_error error;
    bg_status status = s->game->parse(text, &move, &error);
    if (status != BG_OK) {
        cli_warn("%s%s", error.message,
                 status == BG_ERROR_SYNTAX ? "; help lists the commands" : "");
        return false;
    }
    if (!s->game->is_legal(move))
        return refuse("illegal move: you cannot pass");
    if (!s->human[session_status(s).seat_to_act]) /* after goto */
        session_take_side(s, NULL);
    session_play(s, move);
    session_show(s);
    return true;
}

bool session_obey(session *s, char *line) {
    line = trim(line);
    size_t length = strcspn(line, " \t");
    const command *found = find_command(line, length);
    const char *argument = trim(line + length);
    bool needs_ongoing_game = !found || found->needs_ongoing_game;
    bool is_in_time = session_run_clock(s);
    if (length == 0 || (needs_ongoing_game && !is_in_time))
        return true;
    if (needs_ongoing_game && session_status(s).result != BG_ONGOING)
        return refuse("the game is over: type new, undo, save or quit");
    if (!found)
        return play_typed_move(s, line);
    if (!*argument == !*found->argument || *found->argument == '[')
        return found->run(s, argument);
    cli_warn("the command is: %s %s", found->name, found->argument);
    return false;
}
