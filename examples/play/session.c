#include "play/session.h"

#include "common/progress.h"

#include <signal.h>
#include <string.h>

enum {
    DEFAULT_MILLISECONDS = 1000,
    OVERHEAD_MILLISECONDS = 20
};

const char *const color_names[2] = {"White", "Black"};

static bg_signal interruption;

bg_color session_seat(const session *s, bg_color color) {
    return s->game->status().swapped ? bg_opponent(color) : color;
}

play_status session_status(const session *s) {
    return history_status(&s->history);
}

bool session_is_looking_back(const session *s) {
    return s->history.at < s->history.end;
}

static void announce(const session *s) {
    static const char *const outcomes[] = {"", "White wins", "Black wins", "Draw"};
    play_status status = session_status(s);
    if (status.result != BG_ONGOING)
        printf("Game over: %s by %s.\n", outcomes[status.result], status.ending);
    else if (status.task && s->human[status.seat_to_act])
        puts(status.task);
    else if (status.ending && s->human[status.seat_to_act])
        printf("You may claim a draw by %s: type draw.\n", status.ending);
    else if (status.in_check)
        printf("%s is in check.\n", color_names[status.side_to_move]);
}

void session_show_clock(const session *s) {
    char times[2][TIME_CAPACITY];
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        clock_spell(s->clock.times.left[session_seat(s, color)], times[color]);
    if (s->clock.base)
        printf("Clock: White %s, Black %s.\n", times[BG_WHITE], times[BG_BLACK]);
}

void session_show(const session *s) {
    putchar('\n');
    s->game->show(&s->view);
    putchar('\n');
    session_show_clock(s);
    announce(s);
}

bool session_take_side(session *s, const char *side) {
    if (!side)
        side = session_seat(s, session_status(s).seat_to_act) == BG_WHITE ? "white" : "black";
    bool both = strcmp(side, "both") == 0;
    bool white = both || strcmp(side, "white") == 0, black = both || strcmp(side, "black") == 0;
    if (!white && !black && strcmp(side, "none") != 0) {
        cli_warn("a side is white, black, both or none, not '%s'", side);
        return false;
    }
    s->human[session_seat(s, BG_WHITE)] = white;
    s->human[session_seat(s, BG_BLACK)] = black;
    s->view.flipped = black && !white;
    return true;
}

static bool has_times(clock_times times) {
    return times.left[BG_WHITE] || times.left[BG_BLACK];
}

clock_times session_times_at(const session *s, size_t at) {
    const play_history *h = &s->history;
    if (at < h->count && has_times(h->steps[at].before))
        return h->steps[at].before;
    if (at > 0 && has_times(h->steps[at - 1].after))
        return h->steps[at - 1].after;
    return s->turn_began;
}

static void add_step(session *s, play_step step) {
    step.before = s->turn_began;
    step.after = s->turn_began = s->clock.times;
    history_add(&s->history, step);
    s->has_changed = true;
}

void session_seek(session *s, size_t at) {
    history_seek(&s->history, at);
    s->clock.times = s->turn_began = session_times_at(s, at);
}

void session_end(session *s, bg_result verdict, const char *cause) {
    add_step(s, (play_step){.verdict = verdict, .cause = cause});
    announce(s);
}

bool session_run_clock(session *s) {
    play_status status = session_status(s);
    int64_t passed = clock_read(&s->clock), *left = &s->clock.times.left[status.seat_to_act];
    if (!s->clock.base || status.result != BG_ONGOING || session_is_looking_back(s))
        return true;
    *left = passed < *left ? *left - passed : 0;
    if (*left)
        return true;
    bg_color winner = bg_opponent(session_seat(s, status.seat_to_act));
    if (status.cannot_win[winner])
        session_end(s, BG_DRAW, "time against insufficient material");
    else
        session_end(s, winner == BG_WHITE ? BG_WHITE_WINS : BG_BLACK_WINS, "time");
    return false;
}

void session_play(session *s, bg_move move) {
    play_status before = session_status(s);
    char text[MOVE_CAPACITY];
    s->game->spell(move, text);
    if (!before.task)
        s->clock.times.left[before.seat_to_act] += s->clock.increment;
    add_step(s, (play_step){.move = move});

    const char *player = before.seat_to_act == BG_BLACK ? "first" : "second";
    if (session_status(s).plies == before.plies)
        printf("The %s player chooses %s.\n", player, text);
    else if (before.is_placing)
        printf("The %s player places %s for %s.\n", player, text, color_names[before.side_to_move]);
    else
        printf("%s plays %s.\n", color_names[before.side_to_move], text);
    if (before.task && !session_status(s).task && s->human[BG_WHITE] != s->human[BG_BLACK])
        printf("You play %s.\n", color_names[s->human[session_seat(s, BG_BLACK)]]);
}

static void interrupt(int number) {
    (void)number;
    bg_signal_raise(&interruption); /* NOLINT(bugprone-signal-handler): it is made for this */
}

static void show_progress(const bg_search_result *line, void *context) {
    (void)context;
    cli_progress(0, "Thinking, depth %d", line->depth);
}

static bg_search_options start_thinking(const session *s) {
    bg_search_options options = s->search;
    options.stop = &interruption;
    options.progress = show_progress;
    if (s->clock.base) {
        options.clock_ms = (uint64_t)s->clock.times.left[session_status(s).seat_to_act] + 1;
        options.increment_ms = (uint64_t)s->clock.increment;
        options.overhead_ms = OVERHEAD_MILLISECONDS;
    }
    cli_flush();
    bg_signal_lower(&interruption);
    if (s->interactive)
        signal(SIGINT, interrupt);
    return options;
}

static void stop_thinking(const session *s) {
    if (s->interactive)
        signal(SIGINT, SIG_DFL);
    cli_progress_clear();
}

bg_search_result session_think(session *s, int level) {
    bg_search_options options = start_thinking(s);
    options.level = level;
    bool is_hint = s->human[session_status(s).seat_to_act];
    if (!options.milliseconds && !options.nodes && (is_hint || !s->clock.base))
        options.milliseconds = DEFAULT_MILLISECONDS;
    bg_search_result result = BG_INIT(bg_search_result);
    bg_error error;
    cli_require(bg_search(s->searcher, s->board, &options, &result, &error), &error);
    stop_thinking(s);
    return result;
}

size_t session_propose(session *s, bg_move moves[MOST_PROPOSED]) {
    bg_search_options options = start_thinking(s);
    /* An opening is searched at full strength, but a level that moves at once should not brood. */
    if (!options.milliseconds && !options.nodes && options.level != BG_MAX_LEVEL)
        options.milliseconds = DEFAULT_MILLISECONDS;
    cli_progress(0, "Thinking");
    size_t count = s->game->propose(s->searcher, &options, moves);
    stop_thinking(s);
    return count;
}

void session_play_engine(session *s) {
    play_status status = session_status(s);
    bg_move moves[MOST_PROPOSED];
    size_t count = 1;
    bool claims_draw = false;
    if (status.task) {
        count = session_propose(s, moves);
    } else {
        bg_search_result result = session_think(s, s->search.level);
        moves[0] = result.move;
        claims_draw = status.ending && result.score <= 0;
    }
    if (!session_run_clock(s))
        return;
    if (claims_draw) {
        session_end(s, BG_DRAW, status.ending);
        return;
    }
    for (size_t i = 0; i < count; i++)
        session_play(s, moves[i]);
    session_show(s);
    if (bg_signal_is_raised(&interruption) && !s->human[BG_WHITE] && !s->human[BG_BLACK]) {
        session_take_side(s, "both");
        puts("Paused. Type side none to go on, or quit.");
    }
}
