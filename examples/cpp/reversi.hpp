// Reversi as a C++ class, which the wrapper turns into a game for the searcher.
#ifndef REVERSI_HPP
#define REVERSI_HPP

#include <bitgames/bitgames.hpp>

#include <bitset>
#include <cstdio>
#include <vector>

class reversi {
  public:
    static constexpr bg_move pass = 64; // Other moves are squares.
    static constexpr size_t max_moves = 64;

    size_t moves(bg_move *list) const {
        auto count = static_cast<size_t>(add_squares(list, playable(now.own, now.other), 0) - list);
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

    // For a network: whose disc lies on which square, on a board that can be turned and mirrored.
    static constexpr const char *feature_set = "reversi discs";
    static constexpr size_t feature_count = 128, symmetry_count = 7;

    size_t features(bool mover, uint32_t *list) const {
        uint32_t *end = add_squares(list, mover ? now.own : now.other, 0);
        return static_cast<size_t>(add_squares(end, mover ? now.other : now.own, 64) - list);
    }

    // The side that has just moved is no longer the mover.
    size_t feature_changes(bg_move, bool mover, uint32_t *list) const {
        const uint32_t gainer = mover ? 64 : 0, loser = 64 - gainer;
        uint32_t *end = add_squares(list, now.other ^ past.back().own, gainer);
        end = add_squares(end, now.own ^ past.back().other, loser + BG_FEATURE_REMOVED);
        return static_cast<size_t>(end - list);
    }

    static uint32_t symmetric_feature(uint32_t feature, size_t symmetry) {
        const size_t ways = symmetry + 1;
        uint32_t square = (feature % 64) ^ (ways & 1 ? 7 : 0) ^ (ways & 2 ? 56 : 0);
        return feature / 64 * 64 + (ways & 4 ? square % 8 * 8 + square / 8 : square);
    }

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

    static uint32_t *add_squares(uint32_t *list, uint64_t squares, uint32_t offset) {
        for (; squares; squares &= squares - 1)
            *list++ = offset + static_cast<uint32_t>(discs(~squares & (squares - 1)));
        return list;
    }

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

#endif
