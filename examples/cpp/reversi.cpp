// Reversi as a C++ class, which the wrapper turns into a game for the searcher.
#include <bitgames/bitgames.hpp>

#include <bitset>
#include <cstdio>
#include <string_view>
#include <vector>

namespace {

class reversi {
  public:
    static constexpr bg_move pass = 64; // Other moves are squares.
    static constexpr size_t max_moves = 64;

    size_t moves(bg_move *list) const {
        size_t count = 0;
        for (uint64_t left = playable(now.own, now.other); left; left &= left - 1)
            list[count++] = static_cast<bg_move>(discs(~left & (left - 1)));
        if (count == 0)
            list[count++] = pass;
        return count;
    }

    // With this, make() never allocates, and so never throws.
    bool reserve(size_t plies) try {
        past.reserve(past.size() + plies);
        return true;
    } catch (const std::bad_alloc &) {
        return false;
    }

    void make(bg_move move) {
        past.push_back(now);
        uint64_t placed = move == pass ? 0 : uint64_t{1} << move, flipped = 0;
        for (direction way : directions) {
            uint64_t run = way.run(placed, now.other);
            flipped |= way.step(run) & now.own ? run : 0;
        }
        now = {now.other ^ flipped, now.own | placed | flipped};
    }

    void undo(bg_move) {
        now = past.back();
        past.pop_back();
    }

    bg_outcome outcome() const {
        bool over = !playable(now.own, now.other) && !playable(now.other, now.own);
        return over ? BG_OUTCOME_SCORED : BG_OUTCOME_ONGOING;
    }

    // At the end only the discs count, and outweigh any estimate.
    int evaluate() const {
        if (outcome() == BG_OUTCOME_SCORED)
            return 300 * (discs(now.own) - discs(now.other));
        return prospects(now.own, now.other) - prospects(now.other, now.own);
    }

    uint64_t hash() const { return mixed(now.own) ^ mixed(~mixed(now.other)); }

    void print() const {
        bool black_to_move = past.size() % 2 == 0;
        uint64_t black = black_to_move ? now.own : now.other, white = black ^ now.own ^ now.other;
        for (int square = 0; square < 64; square++) {
            char disc = black >> square & 1 ? 'X' : white >> square & 1 ? 'O' : '.';
            std::printf("%c%c", disc, square % 8 == 7 ? '\n' : ' ');
        }
        std::printf("Black %d, White %d\n", discs(black), discs(white));
    }

  private:
    struct direction {
        int shift;
        uint64_t reachable; // Without the file that a step would wrap round to.

        uint64_t step(uint64_t from) const {
            return (shift > 0 ? from << shift : from >> -shift) & reachable;
        }

        // The unbroken rows of `through` that start next to `from`.
        uint64_t run(uint64_t from, uint64_t through) const {
            uint64_t row = 0;
            while ((from = step(from) & through))
                row |= from;
            return row;
        }
    };

    static constexpr uint64_t all = ~uint64_t{0}, not_a = 0xFEFEFEFEFEFEFEFE, not_h = not_a >> 1;
    static constexpr direction directions[] = {{1, not_a},  {9, not_a}, {-7, not_a}, {8, all},
                                               {-1, not_h}, {7, not_h}, {-9, not_h}, {-8, all}};

    static int discs(uint64_t set) { return static_cast<int>(std::bitset<64>(set).count()); }

    static uint64_t mixed(uint64_t bits) {
        bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
        return bits ^ bits >> 29;
    }

    static uint64_t playable(uint64_t own, uint64_t other) {
        uint64_t ends = 0;
        for (direction way : directions)
            ends |= way.step(way.run(own, other));
        return ends & ~(own | other);
    }

    static int prospects(uint64_t own, uint64_t other) {
        constexpr uint64_t corners = 0x8100000000000081;
        return 5 * discs(playable(own, other)) + 50 * discs(own & corners);
    }

    struct sides {
        uint64_t own, other;
    };
    sides now = {0x0000000810000000, 0x0000001008000000};
    std::vector<sides> past;
};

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
