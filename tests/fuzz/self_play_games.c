#include "../learn/pile.h"
#include "../network/seal.h"
#include "fuzz.h"

#include <unistd.h>

static size_t term_of_pile(const void *state, bg_move move, bg_term *terms) {
    (void)move;
    terms[0] = (bg_term){((const pile *)state)->counters, 1};
    return 1;
}

static void fit_and_extend(const uint8_t *data, size_t size) {
    char name[] = "fuzz-games-XXXXXX";
    const char *const path = name;
    const int file = mkstemp(name);
    CHECK(file >= 0 && write(file, data, size) == (ssize_t)size && close(file) == 0);

    const bg_arena arena = pile_arena(2);
    const bg_training_options once = {.size = sizeof once, .memory_bytes = 1 << 20, .epochs = 1};
    double values[COUNTERS + 1] = {0};
    const bg_weights weights = {sizeof weights, values, COUNTERS + 1, term_of_pile, false};
    bg_error error;
    if (fuzz_accepted(bg_fit_weights(&arena, &path, 1, &once, &weights, &error), &error)) {
        CHECK(bg_self_play(&arena, &novice, path, NULL) == BG_OK);
        CHECK(bg_fit_weights(&arena, &path, 1, &once, &weights, NULL) == BG_OK);
    }
    CHECK(((const pile *)arena.start)->counters == COUNTERS);
    remove(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Chance would never hit the checksum, so the input's start becomes a game that has one. */
    static uint8_t file[4096] = {0x89, 'B', 'G', 'G', '\r', '\n', 0x1A, '\n', 1};
    if (size == 0 || size > sizeof file - 32)
        return 0;
    const size_t length = data[0] % size, rest = size - 1 - length;
    put_number(file + 12, 4, length);
    seal(memcpy(file + 16, data + 1, length), length + 8);
    memcpy(file + 20 + length, data + 1 + length, rest);
    fit_and_extend(file, 20 + length + rest);
    return 0;
}
