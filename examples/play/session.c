#include "play/session.h"

#include "common/cli.h"

#include <signal.h>
#include <string.h>

const char *const color_names[2] = {"White", "Black"};

static bg_signal interruption;

play_status session_status(const session *s) {
    play_status status = s->game->status();
    if (status.result == BG_ONGOING && s->verdict != BG_ONGOING) {
        status.result = s->verdict;
        status.ending = s->verdict_cause;
    }
    return status;
}

static void announce(const session *s) {
    static const char *const outcomes[] = {"", "White wins", "Black wins", "Draw"};
    play_status status = session_status(s);
    if (status.result != BG_ONGOING)
        printf("Game over: %s by %s.\n", outcomes[status.result], status.ending);
    else if (status.ending && s->human[status.side_to_move])
        printf("You may claim a draw by %s: type draw.\n", status.ending);
    else if (status.in_check)
        printf("%s is in check.\n", color_names[status.side_to_move]);
}

void session_show(const session *s) {
    putchar('\n');
    s->game->show(&s->view);
    putchar('\n');
    announce(s);
}

void session_end(session *s, bg_result verdict, const char *cause) {
    s->verdict = verdict;
    s->verdict_cause = cause;
    announce(s);
}

bool session_take_side(session *s, const char *side) {
    bool both = strcmp(side, "both") == 0;
    bool white = both || strcmp(side, "white") == 0, black = both || strcmp(side, "black") == 0;
    if (!white && !black && strcmp(side, "none") != 0) {
        cli_warn("a side is white, black, both or none, not '%s'", side);
        return false;
    }
    s->human[BG_WHITE] = white;
    s->human[BG_BLACK] = black;
    s->view.flipped = black && !white;
    return true;
}

static void interrupt(int number) {
    (void)number;
    bg_signal_raise(&interruption); /* NOLINT(bugprone-signal-handler): it is made for this */
}

static void show_progress(const bg_search_result *line, void *context) {
    (void)context;
    fprintf(stderr, "\rThinking, depth %-3d", line->depth);
}

bg_search_result session_think(session *s, int level) {
    bg_search_options options = s->search;
    options.level = level;
    options.stop = &interruption;
    options.progress = cli_is_terminal(stderr) ? show_progress : NULL;
    bg_search_result result = BG_INIT(bg_search_result);
    bg_error error;
    fflush(stdout);
    bg_signal_lower(&interruption);
    if (s->interactive)
        signal(SIGINT, interrupt);
    cli_require(bg_search(s->searcher, s->board, &options, &result, &error), &error);
    if (s->interactive)
        signal(SIGINT, SIG_DFL);
    if (options.progress)
        fprintf(stderr, "\r%24s\r", "");
    return result;
}

void session_play(session *s, bg_move move) {
    play_status before = session_status(s);
    char text[MOVE_CAPACITY];
    s->game->spell(move, text);
    cli_require(s->game->play(move), NULL);
    printf("%s plays %s.\n", color_names[before.side_to_move], text);
    session_show(s);
}

void session_play_engine(session *s) {
    bg_search_result result = session_think(s, s->search.level);
    const char *claim = session_status(s).ending;
    if (claim && result.score <= 0)
        session_end(s, BG_DRAW, claim);
    else
        session_play(s, result.move);
    if (bg_signal_is_raised(&interruption) && !s->human[BG_WHITE] && !s->human[BG_BLACK]) {
        session_take_side(s, "both");
        puts("Paused. Type side none to go on, or quit.");
    }
}

bool session_load(session *s, const char *path, size_t number) {
    play_record record = {0};
    if (!s->game->load(path, number, &record))
        return false;
    s->verdict = record.result;
    s->verdict_cause = "the record";
    snprintf(s->collection, sizeof s->collection, "%s", record.has_other_games ? path : "");
    bg_searcher_reset(s->searcher);
    if (record.has_other_games)
        printf("Loaded game %zu of several.\n", number);
    return true;
}

bool session_save(const session *s, const char *path) {
    if (strcmp(path, s->collection) == 0) {
        cli_warn("'%s' holds other games too: save under another name", path);
        return false;
    }
    char engine[64];
    snprintf(engine, sizeof engine, "libbitgames %s, level %d", bg_version(), s->search.level);
    play_record record = {.result = session_status(s).result};
    for (int color = BG_WHITE; color <= BG_BLACK; color++)
        record.players[color] = s->human[color] ? "Human" : engine;
    return s->game->save(path, &record);
}
