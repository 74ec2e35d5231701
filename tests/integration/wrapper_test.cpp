#include <bitgames/bitgames.hpp>

#include <algorithm>
#include <vector>

extern "C" {
#include "support/test.h"
}

namespace {

/* Take one to three counters; whoever takes the last wins. */
struct nim {
    unsigned counters = 0;

    size_t moves(bg_move *list) const {
        size_t count = 0;
        for (bg_move take = 1; take <= std::min(counters, 3U); take++)
            list[count++] = take;
        return count;
    }
    void make(bg_move take) { counters -= take; }
    void undo(bg_move take) { counters += take; }
    bg_outcome outcome() const { return counters ? BG_OUTCOME_ONGOING : BG_OUTCOME_LOSS; }
    int evaluate() const { return 0; }
};

struct hashed_nim : nim {
    static constexpr size_t max_moves = 3;
    static inline const bg_pruning margins = bg::init<bg_pruning>();
    static constexpr const bg_pruning *pruning = &margins;
    uint64_t hash() const { return counters; }
    bool is_legal(bg_move take) const noexcept {
        return take >= 1 && take <= std::min(counters, 3U);
    }
};

struct learning_nim : nim {
    static constexpr const char *feature_set = "counters";
    static constexpr size_t feature_count = 16;
    size_t features(bool, uint32_t *list) const {
        list[0] = counters;
        return 1;
    }
};

struct unique_nim : nim {
    std::unique_ptr<int> resource;
};

template <class Action> bg::error failure_of(Action action) {
    try {
        action();
    } catch (const bg::error &failure) {
        return failure;
    }
    return bg::error(BG_OK);
}

bg_search_options to_depth(int depth) {
    auto limits = bg::init<bg_search_options>();
    limits.depth = depth;
    return limits;
}

TEST(handles_clone_move_and_free) {
    test_heap heap = {};
    {
        auto options = bg::init<bg_chess_options>();
        options.allocator = test_allocator(&heap);
        bg::chess first(options), second = first, third;
        second.play_text("e4");
        assert_int_equal(bg_chess_plies(first), 0);
        third = second;
        first = std::move(second);
        assert_int_equal(bg_chess_hash(first), bg_chess_hash(third));

        heap.fail_at = heap.requests + 1;
        assert_status(failure_of([&] { third = first; }).status, BG_ERROR_MEMORY);
        assert_int_equal(bg_chess_plies(third), 1);
    }
    assert_int_equal(heap.live_bytes, 0);
}

TEST(failures_throw_their_cause_and_place) {
    bg::chess position;
    bg::error failure = failure_of([&] { position.play_text("e4 e5 Ke3"); });
    assert_status(failure.status, BG_ERROR_ILLEGAL_MOVE);
    assert_contains(failure.what(), "Ke3");
    assert_int_equal(failure.column, 7);
    failure = failure_of([&] { position.undo(); });
    assert_string_equal(failure.what(), bg_status_text(BG_ERROR_NO_HISTORY));
}

template <class Game> void play_every_move(size_t expected) {
    Game game;
    assert_int_equal(game.moves().size(), expected);
    for (bg_move move : game.moves()) {
        bg_color mover = game.side_to_move();
        Game twin = game;
        twin.play_text(game.write_move(move));
        game.play(move);
        assert_int_not_equal(game.side_to_move(), mover);
        auto ours = game.moves(), theirs = twin.moves();
        assert_true(std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end()));
        assert_int_equal(game.last_move(), move);
        assert_int_equal(game.plies(), 1);
        game.undo();
        assert_int_equal(game.parse_move(game.write_move(move)), move);
        assert_int_not_equal(twin.hash(), game.hash());
        twin.reset();
        assert_int_equal(twin.hash(), game.hash());
    }
}

TEST(both_games_have_the_same_verbs) {
    play_every_move<bg::chess>(20);
    play_every_move<bg::gomoku>(15 * 15 - 11 * 11);
}

TEST(any_list_or_text_call_can_be_wrapped) {
    bg::gomoku board;
    board.play_text("a1");
    assert_int_equal(bg::move_list<9>(bg_gomoku_nearby_moves, board, 1).size(), 3);
    assert_int_equal(bg::move_list<2>(bg_gomoku_nearby_moves, board, 1).size(), 2);

    const std::string input = "1. e4 e5 *";
    const bg_pgn *read = nullptr;
    bg::pgn_reader reader;
    bg::pgn game;
    bg::check(bg_pgn_open_memory(input.data(), input.size(), nullptr, reader.put(), nullptr));
    bg::check(bg_pgn_read(reader, &read, nullptr));
    bg::check(bg_pgn_clone(read, game.put()));
    std::string written = bg::text(bg_pgn_write, game);
    assert_contains(written.c_str(), input.c_str());
    assert_int_equal(written.size(), strlen(written.c_str()));
}

TEST(built_in_games_are_searched) {
    bg::chess position;
    position.set_fen("6k1/5ppp/8/8/8/8/8/R3K3 w");
    std::vector<int> depths;
    bg_search_result best = bg::searcher<bg::chess>().search(
        position, to_depth(3), [&](const bg_search_result &line) { depths.push_back(line.depth); });
    assert_true(position.write_move(best.move) == "Ra8#");
    assert_true(position.write_fen() == "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    assert_true(!depths.empty() && depths.back() == best.depth);

    bg::gomoku board;
    board.play_text("a1 h8 b1 h9 c1 h10 d1 k3");
    board.play(bg::searcher<bg::gomoku>().search(board, to_depth(3)).move);
    assert_int_equal(board.result(), BG_BLACK_WINS);
}

TEST(any_game_is_reviewed) {
    auto options = bg::init<bg_review_options>();
    options.mode = BG_SEARCH_SOLVE;
    options.nodes = 100000;
    nim game = {5};
    const bg::review review(game, std::vector<bg_move>{2, 3}, options);
    assert_int_equal(review.plies(), 2);
    assert_int_equal(review.get_move(0).line[0], 1);
    assert_int_equal(review.get_summary(0).blunders, 1);
    assert_true(bg::review(review).write_svg().find("1: blunder") != std::string::npos);
}

namespace {
struct trained_nim : nim {
    static const bg_network *built_in_network(const bg_game *) { return nullptr; }
};
} // namespace

TEST(a_vtable_has_what_its_class_has) {
    bg_game plain = bg::vtable<nim>(), hashed = bg::vtable<hashed_nim>();
    assert_true(plain.clone && !plain.hash && !plain.is_legal && !plain.max_moves);
    assert_true(hashed.hash && hashed.is_legal && hashed.max_moves == 3 && !hashed.order);
    assert_ptr_equal(hashed.pruning, &hashed_nim::margins);
    assert_true(!bg::vtable<unique_nim>().clone);
    assert_true(bg::vtable<trained_nim>().built_in_network == trained_nim::built_in_network);

    nim game = {21};
    assert_ok(bg_game_check(&plain, &game, nullptr, nullptr));
}

TEST(a_class_is_searched_on_threads) {
    auto options = bg::init<bg_searcher_options>();
    options.threads = TEST_HAS_THREADS ? 2 : 1;
    auto limits = to_depth(20);
    limits.mode = BG_SEARCH_EXACT;
    hashed_nim game;
    game.counters = 18;
    bg_search_result best = bg::searcher<hashed_nim>(options).search(game, limits);
    assert_int_equal(best.move, 2);
    assert_int_equal(best.mate, 9);
}

TEST(a_class_is_trained_matched_and_tuned) {
    learning_nim start;
    start.counters = 15;
    bg::arena arena(start);
    arena.random_plies = 1;
    arena.games = 2000;
    const auto glance = to_depth(1);
    auto novice = bg::init<bg_player>();
    novice.search = &glance;
    novice.table_bytes = 1;
    auto options = bg::init<bg_training_options>();
    options.learning_rate = 0.03;
    for (const char *file : {"nim.bgn", "nim.bgn.games", "nim.games"})
        std::remove(file);
    const bg::network trained = arena.train("nim.bgn", &novice, options);

    auto expert = novice;
    expert.network = trained;
    arena.games = 100;
    assert_true(arena.match(expert, novice).elo_low > 0);
    arena.self_play(expert, "nim.games");
    const bg::network fitted = arena.fit({"nim.games", "nim.bgn.games"}, options);
    expert.network = fitted;
    assert_true(arena.match(expert, novice).elo_low > 0);

    assert_int_equal(failure_of([&] { arena.fit_policy(fitted, {"nim.games"}); }).status,
                     BG_ERROR_GAME);
    assert_true(arena.tune(novice, "futility").rfind("futility=", 0) == 0);
    assert_int_equal(failure_of([&] { arena.tune(novice, "futile"); }).status, BG_ERROR_ARGUMENT);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(handles_clone_move_and_free),
        cmocka_unit_test(failures_throw_their_cause_and_place),
        cmocka_unit_test(both_games_have_the_same_verbs),
        cmocka_unit_test(any_list_or_text_call_can_be_wrapped),
        cmocka_unit_test(built_in_games_are_searched),
        cmocka_unit_test(any_game_is_reviewed),
        cmocka_unit_test(a_vtable_has_what_its_class_has),
        cmocka_unit_test(a_class_is_searched_on_threads),
        cmocka_unit_test(a_class_is_trained_matched_and_tuned),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
