/* What the user can type. A command returns false once it has said why it refuses. */
#include "common/cli.h"
#include "play/session.h"

#include <ctype.h>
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

static bool give_hint(session *s, const char *argument) {
    (void)argument;
    bg_search_result result = session_think(s, BG_MAX_LEVEL);
    char text[MOVE_CAPACITY];
    s->game->spell(result.move, text);
    if (result.mate > 0)
        printf("Hint: %s, which wins in %d.\n", text, (result.mate + 1) / 2);
    else
        printf("Hint: %s%s.\n", text, result.mate < 0 ? ", though the game is lost" : "");
    return true;
}

/* Back to the user's last turn, or else the engine would just move again. */
static bool take_back(session *s, const char *argument) {
    (void)argument;
    play_status now = s->game->status();
    bool is_over = session_status(s).result != now.result;
    size_t plies = is_over ? 0 : s->human[!now.side_to_move] || !s->human[now.side_to_move] ? 1 : 2;
    if (now.plies < plies)
        return refuse("there is no move of yours to take back");
    if (!s->human[BG_WHITE] && !s->human[BG_BLACK])
        session_take_side(s, "both");
    for (s->verdict = BG_ONGOING; plies > 0; plies--)
        s->game->undo();
    session_show(s);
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
    printf("Level %d of %d.\n", s->search.level, BG_MAX_LEVEL);
    return true;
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
    bool white = session_status(s).side_to_move == BG_WHITE;
    session_end(s, white ? BG_BLACK_WINS : BG_WHITE_WINS, "resignation");
    return true;
}

static bool start_again(session *s, const char *argument) {
    s->game->restart();
    s->verdict = BG_ONGOING;
    s->search.seed++;
    bg_searcher_reset(s->searcher);
    return show_board(s, argument);
}

static bool save_game(session *s, const char *argument) {
    return session_save(s, argument) && puts("Saved.") >= 0;
}

static bool load_game(session *s, const char *argument) {
    if (!session_load(s, argument, 1))
        return false;
    if (s->human[BG_WHITE] != s->human[BG_BLACK])
        session_take_side(s, session_status(s).side_to_move == BG_WHITE ? "white" : "black");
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
    {"moves", "", "list the legal moves", list_moves, true},
    {"go", "", "let the engine make this move", let_engine_move, true},
    {"level", "N", "set the engine's strength, from 1 to 10", set_level, false},
    {"side", "SIDE", "play white, black, both or none", set_side, false},
    {"board", "", "show the board", show_board, false},
    {"flip", "", "turn a chess board round", flip_board, false},
    {"threats", "", "hide or show the threats on a gomoku board", toggle_threats, false},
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
    for (const command *c = commands; c->name; c++) {
        size_t same = 0;
        while (same < length && tolower((unsigned char)word[same]) == c->name[same])
            same++;
        if (same == length && !c->name[same])
            return c;
    }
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
    /* The parsers take a pass, which no player may make. */
    if (s->game->play(move) != BG_OK)
        return refuse("illegal move: you cannot pass");
    s->game->undo();
    session_play(s, move);
    return true;
}

bool session_obey(session *s, char *line) {
    line = trim(line);
    size_t length = strcspn(line, " \t");
    const command *found = find_command(line, length);
    const char *argument = trim(line + length);
    if (length == 0)
        return true;
    if ((!found || found->needs_ongoing_game) && session_status(s).result != BG_ONGOING)
        return refuse("the game is over: type new, undo, save or quit");
    if (!found)
        return play_typed_move(s, line);
    if (!*argument == !*found->argument)
        return found->run(s, argument);
    cli_warn("the command is: %s %s", found->name, found->argument);
    return false;
}
