/* Random edits of a game, against a plain model of its tree and against reading it again. */
#include "chess/pgn/helpers.h"

enum {
    EDITS = 600
};

typedef struct model_node {
    bg_pgn_node number;
    bg_move move;
    size_t parent;
    int rank; /* its place among its alternatives is that of this number among theirs */
    bool removed;
} model_node;

typedef struct model {
    model_node nodes[EDITS + 1];
    size_t count;
} model;

/* The child with the lowest rank above a floor, or 0. */
static size_t child_above(const model *m, size_t parent, int floor) {
    size_t best = 0;
    for (size_t i = 1; i < m->count; i++) {
        const model_node *node = &m->nodes[i];
        if (!node->removed && node->parent == parent && node->rank > floor &&
            (!best || node->rank < m->nodes[best].rank))
            best = i;
    }
    return best;
}

static bg_pgn_node number_of(const model *m, size_t child) {
    return child ? m->nodes[child].number : BG_PGN_NO_NODE;
}

static void assert_matches(const bg_pgn *game, const model *m) {
    for (size_t i = 0; i < m->count; i++) {
        const model_node *node = &m->nodes[i];
        assert_int_equal(bg_pgn_move(game, node->number), node->removed ? BG_NO_MOVE : node->move);
        if (node->removed)
            continue;
        assert_int_equal(bg_pgn_next(game, node->number),
                         number_of(m, child_above(m, i, INT32_MIN)));
        if (i == 0)
            continue;
        assert_int_equal(bg_pgn_previous(game, node->number), m->nodes[node->parent].number);
        assert_int_equal(bg_pgn_alternative(game, node->number),
                         number_of(m, child_above(m, node->parent, node->rank)));
    }
}

static void add_at_random(bg_pgn *game, model *m, size_t at, int time, uint64_t *seed) {
    bg_chess *position = new_position(START, false);
    assert_ok(bg_pgn_position(game, m->nodes[at].number, position));
    if (play_at_random(position, seed)) {
        model_node *added = &m->nodes[m->count++];
        *added = (model_node){.move = bg_chess_last_move(position), .parent = at, .rank = time};
        assert_ok(bg_pgn_add_move(game, m->nodes[at].number, added->move, &added->number));
        assert_int_equal(bg_pgn_move(game, bg_pgn_find(game, m->nodes[at].number, added->move)),
                         added->move);
    }
    bg_chess_destroy(position);
}

static void reshape_at_random(bg_pgn *game, model *m, size_t at, int time, uint64_t *seed) {
    model_node *node = &m->nodes[at];
    const size_t choice = test_random_below(seed, 3),
                 later = child_above(m, node->parent, node->rank);
    if (choice == 0) {
        assert_ok(bg_pgn_promote(game, node->number));
        node->rank = -time;
    } else if (choice == 1) {
        assert_ok(bg_pgn_demote(game, node->number));
        const int rank = node->rank;
        node->rank = m->nodes[later ? later : at].rank;
        m->nodes[later ? later : at].rank = rank;
    } else {
        assert_ok(bg_pgn_remove(game, node->number));
        node->removed = true;
        for (size_t i = at + 1; i < m->count; i++)
            m->nodes[i].removed |= m->nodes[m->nodes[i].parent].removed;
    }
}

/* It lasts until the next call. */
static const char *awkward_text(uint64_t *seed) {
    static const char *const pieces[] = {"\"",
                                         "\\",
                                         "]",
                                         "[",
                                         "{",
                                         "}",
                                         "\n",
                                         " ",
                                         "%",
                                         ";",
                                         "(",
                                         "é",
                                         "\xE9",
                                         "“",
                                         "\u00A0",
                                         "1-0",
                                         "[Event \"a\"]",
                                         "[%clk ",
                                         "a longer run of words"};
    static char text[512];
    size_t length = 0;
    text[0] = '\0';
    for (size_t count = test_random_below(seed, 12); count > 0; count--)
        length += (size_t)snprintf(text + length, 32, "%s",
                                   pieces[test_random_below(seed, COUNT(pieces))]);
    return text;
}

static void annotate_at_random(bg_pgn *game, bg_pgn_node node, uint64_t *seed) {
    const char name[] = {(char)('A' + test_random_below(seed, 26)), '\0'};
    const uint8_t nag = (uint8_t)test_random(seed);
    assert_ok(bg_pgn_set_tag(game, name, awkward_text(seed)));
    assert_ok(bg_pgn_set_comment(game, node, awkward_text(seed)));
    if (node != BG_PGN_ROOT)
        assert_ok(bg_pgn_set_nags(game, node, &nag, 1));
}

static void assert_same_from(const bg_pgn *one, bg_pgn_node a, const bg_pgn *other, bg_pgn_node b) {
    assert_int_equal(a == BG_PGN_NO_NODE, b == BG_PGN_NO_NODE);
    if (a == BG_PGN_NO_NODE)
        return;
    uint8_t nags[2] = {0};
    bg_pgn_nags(one, a, &nags[0], 1);
    bg_pgn_nags(other, b, &nags[1], 1);
    assert_true(bg_pgn_move(one, a) == bg_pgn_move(other, b) && nags[0] == nags[1]);
    assert_string_equal(bg_pgn_comment(one, a), bg_pgn_comment(other, b));
    assert_same_from(one, bg_pgn_next(one, a), other, bg_pgn_next(other, b));
    assert_same_from(one, bg_pgn_alternative(one, a), other, bg_pgn_alternative(other, b));
}

static void assert_reads_the_same(const bg_pgn *game) {
    char *text = text_of(game);
    bg_pgn *copy = game_of(text);
    assert_same_from(game, BG_PGN_ROOT, copy, BG_PGN_ROOT);
    const char *name = NULL;
    for (size_t i = 0; (name = bg_pgn_tag_name(game, i)); i++)
        assert_string_equal(bg_pgn_tag(game, name), bg_pgn_tag(copy, name));
    bg_pgn_destroy(copy);
    test_free(text);
}

TEST(random_edits_match_the_model_and_are_read_again) {
    static model m;
    uint64_t seed = 4;
    for (int round = 0; round < 12; round++) {
        bg_pgn *game = game_of(round % 2 ? "[Event \"\"]"
                                         : "[FEN \"rk4r1/1P6/8/8/8/8/6p1/RK4R1 b GAga - 0 9\"]");
        m = (model){.nodes = {{.number = BG_PGN_ROOT, .move = BG_NO_MOVE}}, .count = 1};
        for (int time = 1; time <= EDITS; time++) {
            size_t at = test_random_below(&seed, m.count);
            while (m.nodes[at].removed)
                at = m.nodes[at].parent;
            annotate_at_random(game, m.nodes[at].number, &seed);
            if (at == 0 || test_random_below(&seed, 3))
                add_at_random(game, &m, at, time, &seed);
            else
                reshape_at_random(game, &m, at, time, &seed);
            if (time % 100 == 0) {
                assert_matches(game, &m);
                assert_reads_the_same(game);
            }
        }
        bg_pgn_destroy(game);
    }
}

TEST(a_line_is_added_whole_or_not_at_all) {
    bg_pgn *game = game_of("1. e4 e5 2. Nf3 *"), *other = game_of("1. d4 d5 *");
    const bg_move line[] = {bg_pgn_move(other, bg_pgn_next(other, BG_PGN_ROOT)),
                            bg_pgn_move(other, bg_pgn_last(other)),
                            bg_pgn_move(other, bg_pgn_last(other))};
    bg_pgn_node last = BG_PGN_NO_NODE;
    assert_status(bg_pgn_add_line(game, BG_PGN_ROOT, line, 3, &last), BG_ERROR_ILLEGAL_MOVE);
    assert_int_equal(bg_pgn_find(game, BG_PGN_ROOT, line[0]), BG_PGN_NO_NODE);
    assert_ok(bg_pgn_add_line(game, BG_PGN_ROOT, line, 2, &last));
    assert_string_equal(movetext_of(game), "1. e4 (1. d4 d5) 1... e5 2. Nf3 *");
    assert_int_equal(bg_pgn_find(game, BG_PGN_ROOT, line[0]), bg_pgn_previous(game, last));
    bg_pgn_destroy(game);
    bg_pgn_destroy(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_match_the_model_and_are_read_again),
        cmocka_unit_test(a_line_is_added_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
