/* Fitting to files of games, which may hold more than memory does. */
#include "learn/training/learner.h"

enum {
    /* The positions of a game err alike, and a fit remembers best what came last. So each pass
     * takes only some from each game. An odd stride gives it both sides' turns. */
    PASSES_AN_EPOCH = 5
};

typedef struct course {
    learner *learner;
    const char *const *paths;
    size_t count;
    double total, learnt; /* games, over all the passes; no total if time decides */
} course;

static bg_status learn_corpus(course *c, bg_error *error) {
    corpus *games = &c->learner->corpus;
    const double from = c->total > 0 ? c->learnt / c->total : 0;
    c->learnt += (double)games->count;
    bg_gather_deck(games, games->count);
    bg_status status =
        bg_learn(c->learner, games->count, from, c->total > 0 ? c->learnt / c->total : 0, error);
    bg_forget_oldest(games, games->count);
    return status;
}

static bg_status count_game(course *c, record game, bg_error *error) {
    (void)game;
    (void)error;
    c->total += (double)c->learner->options.epochs * PASSES_AN_EPOCH;
    return BG_OK;
}

static bg_status take_game(course *c, record game, bg_error *error) {
    bg_add_to_corpus(&c->learner->corpus, game);
    return bg_corpus_is_full(&c->learner->corpus) ? learn_corpus(c, error) : BG_OK;
}

static bg_status read_files(course *c, bg_status (*visit)(course *, record, bg_error *),
                            bg_error *error) {
    venue *a = c->learner->arena;
    bg_status status = BG_END;
    for (size_t i = 0; i < c->count && status == BG_END; i++) {
        archive file;
        status = bg_open_archive(&file, c->paths[i], false, &a->is.allocator, error);
        for (record game; status == BG_OK && bg_keep_watch(a);) {
            status = bg_read_record(&file, &game, error);
            if (status == BG_OK)
                status = visit(c, game, error);
        }
        bg_close_archive(&file);
    }
    return status == BG_END ? BG_OK : status;
}

static bg_status learn_epoch(course *c, bg_error *error) {
    learner *l = c->learner;
    bg_status status = BG_OK;
    l->stride = PASSES_AN_EPOCH;
    for (l->offset = 0; l->offset < l->stride && status == BG_OK; l->offset++) {
        status = read_files(c, take_game, error);
        if (status == BG_OK)
            status = learn_corpus(c, error);
    }
    return status;
}

bg_status bg_learn_from_files(learner *l, const char *const *paths, size_t count, bg_error *error) {
    for (size_t i = 0; i < count; i++)
        if (!paths || !paths[i])
            return bg_fail(error, BG_ERROR_ARGUMENT, "a path is NULL");
    course c = {l, paths, count, 0, 0};
    const bool is_timed = l->arena->is.seconds > 0;
    /* This first pass finds a bad file before any time is spent. */
    bg_status status = read_files(&c, count_game, error);
    c.total = is_timed ? 0 : c.total;
    for (size_t epoch = 0;
         status == BG_OK && !l->arena->is_over && (is_timed || epoch < l->options.epochs);
         epoch++) {
        status = learn_epoch(&c, error);
        if (status == BG_OK && !l->arena->is_over && l->arena->progress.positions == 0)
            return bg_fail(error, BG_ERROR_ARGUMENT, "the files hold no position to learn from");
    }
    return status;
}
