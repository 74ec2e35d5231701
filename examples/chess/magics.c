/* Finds the magic multipliers of the sliders, and checks the library's attacks. */
#include "common/cli.h"

#include <bitgames/chess.h>

#include <inttypes.h>

static const char help[] =
    "Usage: bg-magics [--seed N]\n"
    "Finds a magic multiplier for a bishop and a rook on each square, verifies it on every\n"
    "occupancy, and prints the numbers as C. The default seed gives the library's.\n";

enum {
    LIBRARY_SEED = 1,
    MOST_OCCUPANCIES = 1 << 12
};

/* All the arrangements of blockers that matter to one slider on one square. */
typedef struct problem {
    size_t count;
    int shift;
    bg_bitboard occupied[MOST_OCCUPANCIES];
    bg_bitboard attacks[MOST_OCCUPANCIES];
} problem;

static bool on_board(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

/* The last square of a ray hides nothing, so `relevant_only` leaves it out. */
static bg_bitboard walk_rays(bg_chess_type type, int square, bg_bitboard occupied,
                             bool relevant_only) {
    bg_bitboard reached = 0;
    for (int direction = 0; direction < 9; direction++) {
        int right = direction % 3 - 1, up = direction / 3 - 1;
        if (right * right + up * up != (type == BG_CHESS_BISHOP ? 2 : 1))
            continue;
        int file = square % 8 + right, rank = square / 8 + up;
        for (; on_board(file, rank); file += right, rank += up) {
            bg_bitboard bit = UINT64_C(1) << (8 * rank + file);
            if (!relevant_only || on_board(file + right, rank + up))
                reached |= bit;
            if (occupied & bit)
                break;
        }
    }
    return reached;
}

static void pose(problem *p, bg_chess_type type, int square) {
    bg_bitboard relevant = walk_rays(type, square, 0, true), subset = 0;
    p->count = 0;
    do {
        p->occupied[p->count] = subset;
        p->attacks[p->count++] = walk_rays(type, square, subset, false);
        subset = (subset - relevant) & relevant;
    } while (subset);
    for (p->shift = 63; (size_t)1 << (64 - p->shift) < p->count;)
        p->shift--;
}

/* A number is magic if occupancies that share a slot also share their attacks. */
static bool is_magic(const problem *p, uint64_t magic) {
    static struct {
        uint64_t attempt;
        bg_bitboard attacks;
    } slots[MOST_OCCUPANCIES];
    static uint64_t attempt; /* spares clearing the slots for each candidate */
    attempt++;
    for (size_t i = 0; i < p->count; i++) {
        size_t slot = (size_t)(p->occupied[i] * magic >> p->shift);
        if (slots[slot].attempt == attempt && slots[slot].attacks != p->attacks[i])
            return false;
        slots[slot].attempt = attempt;
        slots[slot].attacks = p->attacks[i];
    }
    return true;
}

static uint64_t xorshift(uint64_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return *state * 0x2545F4914F6CDD1DU;
}

static uint64_t find_magic(const problem *p, uint64_t *random) {
    for (;;) {
        uint64_t sparse = UINT64_MAX; /* numbers with few bits set are magic far more often */
        for (int i = 0; i < 3; i++)
            sparse &= xorshift(random);
        if (is_magic(p, sparse))
            return sparse;
    }
}

static void check_library(const problem *p, bg_chess_type type, int square) {
    for (size_t i = 0; i < p->count; i++)
        if (bg_chess_attacks(bg_chess_piece_of(BG_WHITE, type), square, p->occupied[i]) !=
            p->attacks[i])
            cli_fail(CLI_BAD_INPUT, "the library has wrong attacks from square %d", square);
}

int main(int argc, char **argv) {
    int64_t seed = LIBRARY_SEED;
    const cli_option options[] = {{"--seed", .number = &seed, .lowest = 1, .highest = INT64_MAX},
                                  {0}};
    if (cli_parse("bg-magics", help, options, argc, argv) != 0)
        cli_fail(CLI_BAD_USAGE, "unexpected argument '%s'", argv[0]);

    static problem p;
    uint64_t random = (uint64_t)seed;
    size_t verified = 0;
    for (bg_chess_type type = BG_CHESS_BISHOP; type <= BG_CHESS_ROOK; type++) {
        printf("static const uint64_t %s_magics[64] = {\n",
               type == BG_CHESS_BISHOP ? "bishop" : "rook");
        for (int square = 0; square < 64; square++) {
            pose(&p, type, square);
            uint64_t magic = find_magic(&p, &random);
            check_library(&p, type, square);
            verified += p.count;
            printf("%s0x%016" PRIX64 "U,%s", square % 4 ? " " : "    ", magic,
                   square % 4 == 3 ? "\n" : "");
        }
        printf("};\n\n");
    }
    printf("/* Verified on all %zu occupancies. */\n", verified);
    return cli_finish(0);
}
