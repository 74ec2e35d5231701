#include "../learn/pile.h"
#include "../network/seal.h"
#include "fuzz.h"

static void load_and_search(const uint8_t *data, size_t size) {
    bg_network *network = NULL;
    bg_error error;
    if (!fuzz_accepted(bg_network_load_memory(data, size, NULL, &network, &error), &error))
        return;
    const bg_searcher_options options = {
        .size = sizeof options, .table_bytes = 1, .network = network};
    bg_searcher *searcher = NULL;
    if (fuzz_accepted(bg_searcher_create(&pile_rules, &options, &searcher, &error), &error)) {
        bg_search_result found = BG_INIT(bg_search_result);
        CHECK(bg_search(searcher, pile_arena(0).start, novice.search, &found, NULL) == BG_OK);
        CHECK(abs(found.score) <= BG_MAX_EVALUATION);
    }
    bg_searcher_destroy(searcher);
    bg_network_destroy(network);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    load_and_search(data, size);

    /* Chance would never hit the checksum, so the input also changes a good file, which gets one.
     */
    enum {
        HEAD = 4,
        WEIGHTS = (COUNTERS + 1 + 3 + 2 * HEAD) * 32 + 2 * HEAD
    };
    uint8_t file[96 + 2 * WEIGHTS + 8] = {
        0x89,      'B',         'G',        'N',        '\r',
        '\n',      0x1A,        '\n',       1,          [12] = COUNTERS + 1,
        [16] = 32, [18] = HEAD, [20] = 200, [32] = 'p', 'i',
        'l',       'e'};
    for (size_t i = 0; i + 2 < size; i += 3)
        file[(size_t)(data[i] | data[i + 1] << 8) % sizeof file] = data[i + 2];
    seal(file, sizeof file);
    load_and_search(file, sizeof file);
    return 0;
}
