/* bg-play: chess or gomoku against the engine, in a terminal or through a pipe. */
#include "common/cli.h"
#include "play/prompt.h"
#include "play/session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char help[] =
    "Usage: bg-play chess|gomoku [OPTION...]\n"
    "Plays a game against the engine. Type moves, or help for the commands.\n"
    "\n"
    "  --side SIDE   you play white, black, both, or none to watch the engine play\n"
    "                itself (default: the side to move)\n"
    "  --level N     the engine's strength, from 1 to 10 (default 5, or the\n"
    "                loaded game's)\n"
    "  --clock M+S   each side has M minutes, and gains S seconds a move\n"
    "  --ms N        its most milliseconds for a move (default 1000, or by the clock)\n"
    "  --nodes N     its most positions for a move, in place of a time\n"
    "  --seed N      decides its choices; with --nodes, a game repeats exactly\n"
    "  --load FILE   resume a saved game\n"
    "  --game N      which game of that file (default 1)\n"
    "  --encoding E  that file's encoding, such as windows-1251 or GBK\n"
    "  --save FILE   save the game on leaving, and in a terminal as it goes on\n"
    "  --ascii       draw the board with plain letters\n"
    "Chess, saved as PGN:\n"
    "  --fen FEN     start from this position\n"
    "  --chess960    castle by the rules of Chess960\n"
    "Gomoku, saved as Piskvork's .psq, as a move string in .txt, or else as SGF:\n"
    "  --rule RULE   outer-open (default), freestyle, standard or renju\n"
    "  --opening O   swap2, swap, pro or long-pro; the default rule is then standard.\n"
    "                The side black is the player who begins\n"
    "  --size N      from 5 to 22 (default 15)\n"
    "  --threats     mark the cells where a side makes a threat\n"
    "\n"
    "When moves come from a pipe or file, the exit status is 1 if a line was refused.\n";

const play_game *const play_games[] = {
#if PLAYS_CHESS
    &play_chess,
#endif
#if PLAYS_GOMOKU
    &play_gomoku,
#endif
    NULL};

static const play_game *find_game(const char *name) {
    for (const play_game *const *game = play_games; *game; game++)
        if (strcmp((*game)->name, name) == 0)
            return *game;
    cli_fail(CLI_BAD_USAGE, "there is no game '%s'", name);
}

static bool terminal_has_unicode(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return cli_is_terminal(stdout) && (strstr(value, "UTF") || strstr(value, "utf"));
    }
    return false;
}

static void greet(const session *s) {
    if (s->human[BG_WHITE] != s->human[BG_BLACK])
        printf("You %s %s against level %d of %d.\n", session_status(s).task ? "begin as" : "play",
               color_names[s->human[session_seat(s, BG_BLACK)]], s->search.level, BG_MAX_LEVEL);
    if (s->human[BG_WHITE] || s->human[BG_BLACK])
        printf("Type a move, such as %s, or help.\n", s->game->example_move);
    session_show(s);
}

static char *ask(const session *s) {
    play_status status = session_status(s);
    char prompt[32];
    snprintf(prompt, sizeof prompt, "%s> ",
             status.result != BG_ONGOING ? "new, undo, save or quit"
             : status.task               ? "Opening"
                                         : color_names[status.side_to_move]);
    return prompt_read(prompt);
}

/* So that Ctrl-C or a closed terminal loses nothing, and a path that fails is known in time. */
static void save_meanwhile(session *s) {
    if (s->interactive && s->save_path && s->has_changed)
        s->has_changed = !session_save(s, s->save_path);
}

/* Whether every line was accepted. */
static bool converse(session *s) {
    bool accepted = true, watching = !s->human[BG_WHITE] && !s->human[BG_BLACK];
    while (!s->quitting && cli_flush()) {
        save_meanwhile(s);
        play_status status = session_status(s);
        bool ongoing = status.result == BG_ONGOING;
        if (ongoing && !s->human[status.seat_to_act] && !session_is_looking_back(s)) {
            session_play_engine(s);
            continue;
        }
        if (!ongoing && watching)
            break;
        watching = false;
        char *line = ask(s);
        if (!line)
            break;
        accepted &= session_obey(s, line);
    }
    return accepted;
}

/* A loaded file that has nothing to gain stays as it is, with all that only its format knows. */
static bool save_on_leaving(session *s) {
    return !s->save_path || (s->saves_to_loaded && !s->has_changed) ||
           session_save(s, s->save_path);
}

int main(int argc, char **argv) {
    play_rules rules = {0};
    const char *side = NULL, *load_path = NULL, *save_path = NULL, *control = NULL,
               *encoding = NULL;
    int64_t level = 0, milliseconds = 0, nodes = 0, seed = -1, number = 1;
    bool ascii = false, threats = false;
    const cli_option options[] = {
        {"--side", .text = &side},
        {"--level", .number = &level, .lowest = 1, .highest = BG_MAX_LEVEL},
        {"--clock", .text = &control},
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {"--nodes", .number = &nodes, .lowest = 1, .highest = INT64_MAX},
        {"--seed", .number = &seed, .highest = INT64_MAX},
        {"--load", .text = &load_path},
        {"--game", .number = &number, .lowest = 1, .highest = INT32_MAX},
        {"--encoding", .text = &encoding},
        {"--save", .text = &save_path},
        {"--ascii", .flag = &ascii},
        {"--fen", .text = &rules.fen},
        {"--chess960", .flag = &rules.chess960},
        {"--rule", .text = &rules.rule},
        {"--opening", .text = &rules.opening},
        {"--size", .number = &rules.size, .lowest = BG_GOMOKU_MIN_SIZE,
         .highest = BG_GOMOKU_MAX_SIZE},
        {"--threats", .flag = &threats},
        {0}};
    if (cli_parse("bg-play", help, options, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "name one game: chess or gomoku");

    static session s; /* static, so that it is no leak when bad input ends the program */
    s = (session){.game = find_game(argv[0]),
                  .search = BG_INIT(bg_search_options),
                  .view = {cli_wants_color(), !ascii && terminal_has_unicode(), .threats = threats},
                  .interactive = cli_is_terminal(stdin),
                  .encoding = encoding,
                  .keeps_rule = rules.rule != NULL,
                  .save_path = save_path};
    s.history.game = s.game;
    s.search.level = DEFAULT_LEVEL;
    s.search.milliseconds = (uint64_t)milliseconds;
    s.search.nodes = (uint64_t)nodes;
    s.search.seed =
        seed < 0 ? (uint64_t)time(NULL) ^ (uint64_t)(bg_seconds() * 1e6) : (uint64_t)seed;
    s.board = s.game->open(&rules);
    bg_error error;
    cli_require(bg_searcher_create(s.game->vtable(), NULL, &s.searcher, &error), &error);
    if (load_path && !session_load(&s, load_path, (size_t)number))
        return CLI_BAD_INPUT;
    if (level) {
        s.has_changed = s.is_loaded && level != s.search.level;
        s.search.level = (int)level;
    }
    if ((control && !clock_set(&s.clock, control)) || !session_take_side(&s, side) ||
        (save_path && !session_may_save(save_path)))
        return CLI_BAD_INPUT;
    s.turn_began = s.clock.times;

    greet(&s);
    bool accepted = converse(&s) || s.interactive;
    bool saved = save_on_leaving(&s);
    history_clear(&s.history);
    s.game->files->forget();
    bg_searcher_destroy(s.searcher);
    s.game->close();
    return cli_finish(accepted && saved ? 0 : CLI_BAD_INPUT);
}
