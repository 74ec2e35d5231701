#include "learn/games.h"

#include "common/cli.h"
#include "games/breakthrough.h"
#include "games/connect4.h"
#include "games/kalah.h"

#include <bitgames/bitgames.h>

#include <signal.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

#if HAS_CHESS
static void set_up_chess(bg_arena *arena) {
    static bg_chess *start;
    cli_require(bg_chess_create(NULL, &start), NULL);
    arena->game = bg_chess_game();
    arena->start = start;
    arena->random_plies = 8;
    arena->opening_chance = 0.15;
    arena->resign_chance = 0.002;
    arena->draw_plies = 20;
}
#endif

#if HAS_GOMOKU
/* Files of games refer to these by their place, so new ones go at the end. */
static void set_up_gomoku(bg_arena *arena) {
    static const struct {
        bg_gomoku_rule rule;
        int size;
    } kinds[] = {{BG_GOMOKU_OUTER_OPEN, 15},
                 {BG_GOMOKU_FREESTYLE, 20},
                 {BG_GOMOKU_STANDARD, 15},
                 {BG_GOMOKU_RENJU, 15}};
    static void *boards[sizeof kinds / sizeof *kinds];
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        bg_gomoku_options options = {
            .size = sizeof options, .rule = kinds[i].rule, .board_size = kinds[i].size};
        bg_gomoku *board = NULL;
        cli_require(bg_gomoku_create(&options, &board), NULL);
        boards[arena->opening_count++] = board;
    }
    arena->game = bg_gomoku_game();
    arena->openings = boards;
    arena->random_plies = 5;
    arena->opening_chance = 0.35;
    arena->resign_chance = 1e-6; /* in effect, once the loss is forced */
    arena->draw_plies = 20;
}
#endif

static void set_up_breakthrough(bg_arena *arena) {
    static breakthrough start;
    start = breakthrough_start;
    arena->game = &breakthrough_rules;
    arena->start = &start;
}

static void set_up_connect4(bg_arena *arena) {
    static connect4 start;
    connect4_start(&start);
    arena->game = &connect4_rules;
    arena->start = &start;
}

static void set_up_kalah(bg_arena *arena) {
    static kalah start;
    kalah_start(&start, 6, 6);
    arena->game = &kalah_rules;
    arena->start = &start;
}

static const struct {
    const char *name;
    void (*set_up)(bg_arena *arena);
} games[] = {
#if HAS_CHESS
    {"chess", set_up_chess},
#endif
#if HAS_GOMOKU
    {"gomoku", set_up_gomoku},
#endif
#if HAS_REVERSI
    {"reversi", set_up_reversi},
#endif
    {"breakthrough", set_up_breakthrough},
    {"connect4", set_up_connect4},
    {"kalah", set_up_kalah},
};

static size_t cores(void) {
#if !HAS_THREADS
    long count = 1;
#elif defined(_WIN32)
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    long count = (long)system.dwNumberOfProcessors;
#else
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return count < 1 ? 1 : count > BG_MAX_THREADS ? BG_MAX_THREADS : (size_t)count;
}

static bg_signal interrupted;

static void interrupt(int number) {
    bg_signal_raise(&interrupted); /* NOLINT(bugprone-signal-handler): it is documented as safe */
    signal(number, SIG_DFL);
}

bg_arena open_arena(const char *name, int64_t threads, int64_t seed) {
    bg_arena arena = {.size = sizeof arena,
                      .threads = threads ? (size_t)threads : cores(),
                      .seed = (uint64_t)seed,
                      .stop = &interrupted};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        if (strcmp(name, games[i].name) == 0)
            games[i].set_up(&arena);
    if (!arena.game)
        cli_fail(CLI_BAD_USAGE, "there is no game '%s' in this build", name);
    signal(SIGINT, interrupt);
    return arena;
}
