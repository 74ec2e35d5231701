// Plays Reversi through the C++ wrapper.
#include "cpp/reversi.hpp"

#include <string_view>

namespace {

void play_a_game() {
    reversi game;
    bg::searcher<reversi> engine;
    auto limits = bg::init<bg_search_options>();
    limits.nodes = 5000;
    while (game.outcome() == BG_OUTCOME_ONGOING) {
        bg_move move = engine.search(game, limits).move;
        if (move == reversi::pass)
            std::printf("--");
        else
            std::printf("%c%u", "abcdefgh"[move % 8], move / 8 + 1);
        game.make(move);
    }
    std::printf("\n");
    game.print();
}

} // namespace

int main(int argc, char **argv) try {
    const char *usage = "Usage: bg-reversi\nPlays a game of Reversi against itself.\n";
    std::string_view option = argc == 2 ? argv[1] : "";
    if (argc == 1) {
        play_a_game();
    } else if (option == "--help") {
        std::fputs(usage, stdout);
    } else if (option == "--version") {
        std::printf("bg-reversi %s\n", bg_version());
    } else {
        std::fputs(usage, stderr);
        return 2;
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception &failure) {
    std::fprintf(stderr, "bg-reversi: %s\n", failure.what());
    return 1;
}
