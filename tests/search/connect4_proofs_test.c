/* Monte Carlo search on Pascal Pons's Connect Four sets. */
#include "games/connect4.h"
#include "search/reference.h"

#include <stdlib.h>

/* His scores are 22 minus the winner's stones at the end. */
static int score_from(long theirs, int plies) {
    const int winners_ply =
        2 * (CONNECT4_CELLS / 2 + 1 - (int)labs(theirs)) - (plies + (theirs > 0)) % 2;
    const int win = BG_SCORE_WIN - (winners_ply - plies);
    return theirs > 0 ? win : theirs < 0 ? -win : 0;
}

/* Returns how many results were proved. */
static int check_set(const bg_game *game, const char *name, uint64_t playouts) {
    bg_searcher *searcher = searcher_for(game, 1 << 20, 1);
    FILE *file = test_open_check_data(name);
    int proofs = 0;
    for (char line[64], *at; (at = fgets(line, sizeof line, file));) {
        connect4 state;
        for (connect4_start(&state); *at != ' '; at++)
            game->make(&state, (bg_move)(*at - '1'));
        const int truth = score_from(strtol(at, NULL, 10), state.plies);
        const bg_search_result r =
            checked_search(searcher, game, &state, MONTE_CARLO(.nodes = playouts));
        assert_true(r.bounds.lower <= truth);
        if (r.finished)
            assert_int_equal((r.score > 0) - (r.score < 0), (truth > 0) - (truth < 0));
        if (r.finished && truth < 0)
            assert_true(truth <= r.score);
        proofs += r.finished;
    }
    fclose(file);
    bg_searcher_destroy(searcher);
    return proofs;
}

TEST(every_proof_agrees_with_the_exact_score) {
    const char *more = getenv("BITGAMES_PLAYOUTS");
    const uint64_t playouts = more ? strtoull(more, NULL, 10) : 500;
    bg_game bare = connect4_rules;
    bare.bounds = NULL;
    bare.order = NULL;
    static const char *const sets[] = {"connect4/Test_L3_R1", "connect4/Test_L2_R1",
                                       "connect4/Test_L2_R2", "connect4/Test_L1_R1",
                                       "connect4/Test_L1_R2"};
    int proofs = 0;
    for (size_t i = 0; i < COUNT(sets); i++)
        proofs +=
            check_set(&connect4_rules, sets[i], playouts) + check_set(&bare, sets[i], playouts);
    printf("%d proofs\n", proofs);
    assert_true(proofs > 1500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_proof_agrees_with_the_exact_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
