#include "learn/referee.h"

#include "base/math.h"
#include "base/random.h"

enum {
    UNDECIDED = -1,
    LOSS,
    DRAW,
    WIN, /* in half points */
    RESIGN_PLIES = 4,
    PLIES_A_RANDOM_MOVE = 40,
    OPENING_REDRAWS = 20,
    OPENING_NODES = 1000
};

/* A game in progress. Side 0 is the one that moves first. */
typedef struct contest {
    const referee *referee;
    void *state;
    played_game *record;
    int starter, side;
    uint64_t random;
    double clocks[2]; /* in milliseconds */
    size_t plies_behind[2], level_plies;
} contest;

/* For the side to move. */
static int result_by_rules(const contest *c) {
    const bg_game *game = &c->referee->arena->game;
    switch (game->outcome(c->state)) {
    case BG_OUTCOME_WIN: return WIN;
    case BG_OUTCOME_LOSS: return LOSS;
    case BG_OUTCOME_DRAW: return DRAW;
    case BG_OUTCOME_SCORED: {
        int margin = game->evaluate ? game->evaluate(c->state) : 0;
        return DRAW + (margin > 0) - (margin < 0);
    }
    default: break;
    }
    if (game->moves(c->state, c->referee->list) > 0)
        return UNDECIDED;
    return game->threatened && game->threatened(c->state) ? LOSS : DRAW;
}

static int result_by_adjudication(const contest *c) {
    const bg_arena *is = &c->referee->arena->is;
    if (c->plies_behind[c->side] >= RESIGN_PLIES)
        return LOSS;
    if (c->plies_behind[!c->side] >= RESIGN_PLIES || c->clocks[!c->side] < 0)
        return WIN;
    bool is_dead = is->draw_plies && c->level_plies >= is->draw_plies;
    if (c->clocks[c->side] < 0) /* with an extra turn to come */
        return LOSS;
    return is_dead || c->record->plies >= (size_t)is->longest_game ? DRAW : UNDECIDED;
}

static int result_so_far(const contest *c) {
    int result = result_by_rules(c);
    return result == UNDECIDED ? result_by_adjudication(c) : result;
}

static void play(contest *c, bg_move move, int logit) {
    c->record->moves[c->record->plies] = move;
    c->record->logits[c->record->plies++] = (int16_t)logit;
    c->side ^= play_move(&c->referee->arena->game, c->state, move);
}

/* One that would end the game is taken back, so that there is always something left to play. */
static void play_at_random(contest *c) {
    const bg_game *game = &c->referee->arena->game;
    const size_t count = list_plausible(game, c->state, c->referee->list);
    const bg_move move = c->referee->list[bg_random_below(&c->random, (uint32_t)count)];
    const int side = c->side;
    play(c, move, UNSCORED);
    c->plies_behind[0] = c->plies_behind[1] = c->level_plies = 0;
    if (result_by_rules(c) != UNDECIDED) {
        game->undo(c->state, move);
        c->record->plies--;
        c->side = side;
    }
}

static void note_chance(contest *c, double chance) {
    const double hopeless = c->referee->arena->is.resign_chance;
    c->plies_behind[c->side] = chance < hopeless ? c->plies_behind[c->side] + 1 : 0;
    c->plies_behind[!c->side] = 1 - chance < hopeless ? c->plies_behind[!c->side] + 1 : 0;
    c->level_plies = chance > 0.49 && chance < 0.51 ? c->level_plies + 1 : 0;
}

static bg_status play_by_search(contest *c, bg_error *error) {
    const referee *r = c->referee;
    const int seat = c->side ^ c->starter;
    bg_search_options options = r->players[seat]->search;
    options.seed ^= bg_random(&c->random);
    options.poll = r->is_called_off;
    options.context = r->context;
    if (options.clock_ms)
        options.clock_ms = (uint64_t)bg_fmax(c->clocks[c->side], 1);
    const double began = bg_seconds();
    bg_search_result found = BG_INIT(bg_search_result);
    bg_status status = bg_search(r->searchers[seat], c->state, &options, &found, error);
    if (status != BG_OK)
        return status;
    if (found.move == BG_NO_MOVE)
        return bg_fail(error, BG_ERROR_GAME, "moves: a player has none where the arena's game has");
    if (options.clock_ms) {
        double left = c->clocks[c->side] - 1000 * (bg_seconds() - began);
        c->clocks[c->side] = left < 0 ? left : left + (double)options.increment_ms;
    }
    note_chance(c, found.chance);
    play(c, found.move, bg_round(LOGIT_ONE * bg_logit(bg_fclamp(found.chance, 1e-9, 1 - 1e-9))));
    return r->is_called_off(r->context) ? BG_STOPPED : BG_OK;
}

static void take_back_all(const contest *c) {
    for (size_t ply = c->record->plies; ply-- > 0;)
        c->referee->arena->game.undo(c->state, c->record->moves[ply]);
}

static void clear_searchers(const referee *r) {
    for (int seat = 0; seat < 2 && !r->is_training; seat++)
        bg_searcher_reset(r->searchers[seat]);
}

/* The first player judges with either side, so that both games of a pair get the same opening. */
static bool is_lopsided(const contest *c) {
    const referee *r = c->referee;
    const double least = r->arena->is.opening_chance;
    const bg_search_options glance = {
        .size = sizeof glance, .mode = r->players[0]->search.mode, .nodes = OPENING_NODES};
    bg_search_result found = BG_INIT(bg_search_result);
    if (least == 0 || bg_search(r->searchers[0], c->state, &glance, &found, NULL) != BG_OK)
        return false;
    return found.chance < least || found.chance > 1 - least;
}

static void play_opening(contest *c) {
    for (int redraws = 0;; redraws++) {
        c->record->plies = 0;
        c->side = 0;
        for (int i = 0; i < c->referee->arena->is.random_plies && result_so_far(c) == UNDECIDED;
             i++)
            play_at_random(c);
        if (c->record->plies == 0 || redraws == OPENING_REDRAWS || !is_lopsided(c))
            return;
        take_back_all(c);
    }
}

bg_status bg_play_game(const referee *r, void *state, int starter, uint64_t seed, played_game *game,
                       bg_error *error) {
    contest c = {.referee = r, .state = state, .record = game, .starter = starter, .random = seed};
    for (int side = 0; side < 2; side++)
        c.clocks[side] = (double)r->players[side ^ starter]->search.clock_ms;
    clear_searchers(r);
    play_opening(&c);
    if (r->arena->is.opening_chance > 0)
        clear_searchers(r);

    bg_status status = BG_OK;
    int result = UNDECIDED;
    while (status == BG_OK && (result = result_so_far(&c)) == UNDECIDED) {
        if (r->is_training && bg_random_below(&c.random, PLIES_A_RANDOM_MOVE) == 0)
            play_at_random(&c);
        else
            status = play_by_search(&c, error);
    }
    game->half_points = c.side ? WIN - result : result;
    take_back_all(&c);
    return status;
}
