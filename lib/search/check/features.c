/* The callbacks that a network reads a position through. */
#include "search/check/checker.h"

enum {
    NO_SYMMETRY = -1,
    MIRRORED_PLIES = 6,
    MIRRORED_LINES = 16
};

/* A sum over the features, so that order does not count and changes can be added. */
typedef struct digests {
    uint64_t of[2]; /* the opponent's, then the mover's */
} digests;

static uint64_t digest_of(uint32_t feature) {
    return bg_mix(feature + UINT64_C(1));
}

static uint64_t digest_list(const checker *c, size_t count, int symmetry) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count && i < 2 * BG_MAX_ACTIVE_FEATURES; i++) {
        uint32_t feature = c->features[i];
        if (symmetry != NO_SYMMETRY && feature < c->game.feature_count)
            feature = c->game.symmetric_feature(feature, (size_t)symmetry);
        sum += digest_of(feature);
    }
    return sum;
}

/* Those of both lists, whatever their groups. */
static size_t list_all(checker *c, bool mover) {
    const size_t count = c->game.features(c->state, mover, c->features);
    uint32_t *fresh = c->features + count;
    const size_t fresh_count = c->game.fresh_features ? c->game.fresh_features(c->state, fresh) : 0;
    for (size_t i = 0; i < fresh_count; i++)
        fresh[i] = (fresh[i] & ~BG_FEATURE_GROUP) ^ !mover;
    return count + fresh_count;
}

static digests digest_features(checker *c, int symmetry) {
    digests sums;
    for (int mover = 0; mover < 2; mover++)
        sums.of[mover] = digest_list(c, list_all(c, mover), symmetry);
    return sums;
}

/* Without the fresh ones. */
static digests digest_followed(checker *c) {
    digests sums;
    for (int mover = 0; mover < 2; mover++)
        sums.of[mover] =
            digest_list(c, c->game.features(c->state, mover, c->features), NO_SYMMETRY);
    return sums;
}

static bool are_equal(digests a, digests b) {
    return a.of[0] == b.of[0] && a.of[1] == b.of[1];
}

static digests swapped(digests d) {
    return (digests){{d.of[1], d.of[0]}};
}

static bg_status check_range(const checker *c, const char *callback, size_t count, uint32_t flags) {
    if (count > BG_MAX_ACTIVE_FEATURES)
        return bg_blame(c, callback, "lists more than BG_MAX_ACTIVE_FEATURES");
    for (size_t i = 0; i < count; i++)
        if ((c->features[i] & ~flags) >= c->game.feature_count)
            return bg_blame(c, callback, "lists a feature that is not below feature_count");
    return BG_OK;
}

static bg_status check_changes(checker *c, digests sums) {
    const bg_move move = c->moves[bg_random_below(&c->random, (uint32_t)c->count)];
    c->line[c->plies++] = move;
    sums = make_and_hand_over(c, move) ? swapped(sums) : sums;
    bg_status status = BG_OK;
    for (int mover = 0; mover < 2 && status == BG_OK; mover++) {
        size_t count = c->game.feature_changes(c->state, move, mover, c->features);
        status = check_range(c, "feature_changes", count, BG_FEATURE_REMOVED);
        for (size_t i = 0; i < count && status == BG_OK; i++) {
            uint64_t digest = digest_of(c->features[i] & ~BG_FEATURE_REMOVED);
            sums.of[mover] += c->features[i] & BG_FEATURE_REMOVED ? -digest : digest;
        }
    }
    if (status == BG_OK && !are_equal(sums, digest_followed(c)))
        status = bg_blame(c, "feature_changes", "does not lead to the features");
    c->game.undo(c->state, move);
    c->plies--;
    return status;
}

static bg_status check_pass(checker *c, digests sums) {
    if (!c->game.make_null(c->state))
        return BG_OK;
    bool same = are_equal(swapped(sums), digest_followed(c));
    c->game.undo_null(c->state);
    return same ? BG_OK : bg_blame(c, "make_null", "changes features behind feature_changes");
}

static bg_status check_choices(checker *c) {
    const size_t moves = c->count < MOVE_BATCH ? c->count : MOVE_BATCH;
    const size_t count = c->game.move_features(c->state, c->moves, moves, c->features);
    size_t groups = 0;
    for (size_t i = 0, first = 0; i < count; i++) {
        if (c->features[i] & BG_FEATURE_GROUP) {
            groups++;
            first = i;
        }
        if (i - first == BG_MAX_MOVE_FEATURES || groups > moves)
            return bg_blame(c, "move_features", "lists too many for a move, or too many groups");
        if ((c->features[i] & ~BG_FEATURE_GROUP) >= c->game.move_feature_count)
            return bg_blame(c, "move_features", "lists one that is not below move_feature_count");
    }
    return count && groups < moves ? bg_blame(c, "move_features", "has no group for some move")
                                   : BG_OK;
}

bg_status bg_check_features(checker *c, view v) {
    bg_status status = BG_OK;
    for (int mover = 0; mover < 2 && status == BG_OK; mover++)
        status = check_range(c, "features", c->game.features(c->state, mover, c->features), 0);
    if (status == BG_OK && c->game.fresh_features)
        status = check_range(c, "fresh_features", c->game.fresh_features(c->state, c->features),
                             BG_FEATURE_GROUP);
    if (status == BG_OK && c->game.move_features)
        status = check_choices(c);
    if (status != BG_OK || !c->game.feature_changes)
        return status;
    const digests sums = digest_followed(c);
    status = check_changes(c, sums);
    return status == BG_OK && c->game.make_null && !v.threatened ? check_pass(c, sums) : status;
}

static bool is_permutation(const bg_game *game, size_t symmetry) {
    uint64_t balance = 0;
    for (uint32_t feature = 0; feature < game->feature_count; feature++)
        balance += digest_of(feature) - digest_of(game->symmetric_feature(feature, symmetry));
    return balance == 0;
}

static size_t list_moves(const checker *c) {
    bool goes_on = c->game.outcome(c->state) == BG_OUTCOME_ONGOING;
    size_t count = goes_on ? c->game.moves(c->state, c->subset) : 0;
    return count <= c->game.max_moves ? count : 0;
}

/* Plays a random line and takes it back. Returns its length, and stores its positions' images. */
static size_t mirror_line(checker *c, int symmetry, digests *images, size_t plies) {
    const size_t count = plies ? list_moves(c) : 0;
    if (count == 0)
        return 0;
    const bg_move move = c->subset[bg_random_below(&c->random, (uint32_t)count)];
    c->game.make(c->state, move);
    *images = digest_features(c, symmetry);
    size_t length = 1 + mirror_line(c, symmetry, images + 1, plies - 1);
    c->game.undo(c->state, move);
    return length;
}

/* Whether some line passes through positions with these features. */
static bool can_follow(checker *c, const digests *images, size_t plies) {
    bool found = plies == 0;
    for (size_t i = 0; !found && i < list_moves(c); i++) {
        const bg_move move = c->subset[i];
        c->game.make(c->state, move);
        found = are_equal(*images, digest_features(c, NO_SYMMETRY)) &&
                can_follow(c, images + 1, plies - 1);
        c->game.undo(c->state, move);
    }
    return found;
}

bg_status bg_check_symmetries(checker *c) {
    for (int symmetry = 0; symmetry < (int)c->game.symmetry_count; symmetry++) {
        if (!is_permutation(&c->game, (size_t)symmetry))
            return bg_blame(c, "symmetric_feature", "does not map the features one to one");
        /* If the start is its own image, the image of every line from it can be played too. */
        if (!are_equal(digest_features(c, symmetry), digest_features(c, NO_SYMMETRY)))
            continue;
        for (int n = 0; n < MIRRORED_LINES; n++) {
            digests images[MIRRORED_PLIES];
            if (!can_follow(c, images, mirror_line(c, symmetry, images, MIRRORED_PLIES)))
                return bg_blame(c, "symmetric_feature", "maps a line to one that cannot be played");
        }
    }
    return BG_OK;
}
