/* Training in rounds. The newest network plays the best one, and their match is the self-play too:
 * so the decision between them rests on many games, and costs none. */
#include "base/file.h"
#include "base/math.h"
#include "learn/statistics.h"
#include "learn/training/student.h"

enum {
    USUAL_NODES = 500,
    TABLE_BYTES = 1 << 18,
    FEWEST_PAIRS = 50, /* of a round, unless its time runs out */
    GROWTH = 10,       /* a round adds a tenth to the games so far */
    REUSE = 12,        /* how often a game is learnt from, on average */
    ROUNDS = 50        /* at least, so that the falling learning rate has its effect */
};

static const double longest_play = 20; /* seconds, of a round */

typedef struct trainer {
    venue arena;
    student student;
    archive file;
    const char *path;
    char *games_path, *latest_path;
    bg_network *best, *latest;
    entrant champion, challenger;
    bg_match_result tally;
    double best_elo;
} trainer;

static bg_status keep_games(void *owner, const game_pair *pair, bg_error *error) {
    trainer *t = owner;
    bg_count_pair(&t->tally, pair);
    for (int i = 0; i < 2; i++) {
        record written;
        bg_status status = bg_add_record(&t->file, &pair->games[i], &written, error);
        if (status != BG_OK)
            return status;
        bg_add_to_corpus(&t->student.learner.corpus, written);
    }
    return BG_OK;
}

static bg_status play_round(trainer *t, bg_error *error) {
    const bg_arena *is = &t->arena.is;
    uint64_t pairs = t->file.games / 2 / GROWTH;
    pairs = is->games && pairs > is->games / 2 / ROUNDS ? is->games / 2 / ROUNDS : pairs;
    const double seconds =
        is->seconds > 0 ? bg_fclamp(is->seconds / ROUNDS, 1, longest_play) : longest_play;
    t->champion.is.network = t->best;
    t->challenger.is.network = t->latest;
    t->tally = (bg_match_result){0};
    const series plan = {.arena = &t->arena,
                         .players = {&t->challenger, &t->champion},
                         .is_training = true,
                         .first_number = (t->file.games + 1) / 2,
                         .most_pairs = pairs > FEWEST_PAIRS ? pairs : FEWEST_PAIRS,
                         .deadline = bg_seconds() + seconds,
                         .finish = keep_games,
                         .owner = t};
    return bg_play_series(&plan, error);
}

static uint64_t games_of_round(const trainer *t) {
    return t->tally.wins + t->tally.draws + t->tally.losses;
}

static bg_status keep_the_better(trainer *t, bg_error *error) {
    bg_rate_pairs(&t->tally, &(bg_match_options){0});
    t->arena.progress.elo = t->best_elo + t->tally.elo;
    if (t->tally.score <= 0.5)
        return BG_OK;
    t->best_elo = t->arena.progress.elo;
    bg_network_destroy(t->best);
    t->best = t->latest;
    t->latest = NULL;
    return bg_network_save(t->best, t->path, error);
}

/* Early games were played worse, so only the later half is learnt from. */
static bg_status fit_round(trainer *t, bg_error *error) {
    learner *l = &t->student.learner;
    const size_t window = 1 + (size_t)(t->file.games / 2);
    bg_status status = BG_OK;
    for (size_t left = (size_t)games_of_round(t) * REUSE; left > 0 && status == BG_OK;) {
        bg_gather_deck(&l->corpus, window);
        const size_t games = left < l->corpus.undealt ? left : l->corpus.undealt;
        status = bg_learn(l, games, 0, 0, error);
        left -= games;
    }
    bg_network_destroy(t->latest);
    t->latest = NULL;
    if (status == BG_OK)
        status = bg_quantise(&t->student, &t->latest, error);
    return status == BG_OK ? bg_network_save(t->latest, t->latest_path, error) : status;
}

static bg_status train(trainer *t, bg_error *error) {
    bg_status status = BG_OK;
    while (status == BG_OK && !t->arena.is_over && bg_share_spent(&t->arena) < 1) {
        status = play_round(t, error);
        if (status == BG_OK)
            status = keep_the_better(t, error);
        if (status == BG_OK && !t->arena.is_over)
            status = fit_round(t, error);
    }
    return status;
}

/* Another game's network is refused before any file is changed. */
static bg_status load_if_there(trainer *t, const char *path, bg_network **network,
                               bg_error *error) {
    const bg_network_options options = {sizeof options, t->arena.is.allocator};
    bg_status status =
        bg_file_may_exist(path) ? bg_network_load_file(path, &options, network, error) : BG_OK;
    t->champion.is.network = *network;
    return status == BG_OK ? bg_check_player(&t->arena, &t->champion, error) : status;
}

static bg_status resume(trainer *t, const bg_training_options *options, bg_error *error) {
    bg_status status = load_if_there(t, t->path, &t->best, error);
    if (status == BG_OK && t->best)
        status = load_if_there(t, t->latest_path, &t->latest, error);
    if (status == BG_OK)
        status = bg_equip_student(&t->student, &t->arena, options, t->latest ? t->latest : t->best,
                                  error);
    if (status == BG_OK)
        status = bg_resume_archive(&t->file, t->games_path, &t->arena, &t->student.learner.corpus,
                                   error);
    if (status == BG_OK && !t->latest)
        status = bg_quantise(&t->student, &t->latest, error);
    if (status == BG_OK && !t->best)
        status = bg_quantise(&t->student, &t->best, error);
    return status == BG_OK ? bg_network_save(t->best, t->path, error) : status;
}

bg_status bg_train(const bg_arena *arena, const bg_player *player, const char *path,
                   const bg_training_options *options, bg_error *error) {
    const bg_search_options usual = {.size = sizeof usual, .nodes = USUAL_NODES};
    trainer t = {.path = path};
    bg_status status =
        path ? bg_open_arena(arena, &t.arena, error) : bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (status == BG_OK && !has_limit(&t.arena))
        status = bg_fail(error, BG_ERROR_ARGUMENT, "training needs a limit on games or seconds");
    if (status == BG_OK)
        status = bg_read_player(&t.arena, player, &usual, &t.champion, error);
    if (status != BG_OK)
        return status;
    t.champion.is.table_bytes = TABLE_BYTES;
    t.challenger = t.champion;
    t.student.learner.arena = &t.arena;
    const bg_allocator *allocator = &t.arena.is.allocator;
    t.games_path = bg_path_with(allocator, path, ".games");
    t.latest_path = bg_path_with(allocator, path, ".latest");
    status = t.games_path && t.latest_path ? resume(&t, options, error)
                                           : bg_fail_plainly(error, BG_ERROR_MEMORY);
    if (status == BG_OK)
        status = train(&t, error);
    bg_network_destroy(t.best);
    bg_network_destroy(t.latest);
    bg_close_archive(&t.file);
    bg_release_student(&t.student);
    bg_release(allocator, t.games_path);
    bg_release(allocator, t.latest_path);
    return bg_close_arena(&t.arena, status);
}
