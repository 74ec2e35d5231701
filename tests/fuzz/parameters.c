#include "fuzz.h"

/* Nim with one heap: take one to three, and the last one wins. */
static size_t list_takes(const void *heap, bg_move *moves) {
    size_t count = 0;
    for (bg_move take = 1; take <= 3 && take <= *(const bg_move *)heap; take++)
        moves[count++] = take;
    return count;
}

static void take(void *heap, bg_move move) {
    *(bg_move *)heap -= move;
}

static void put_back(void *heap, bg_move move) {
    *(bg_move *)heap += move;
}

static bg_outcome outcome(const void *heap) {
    return *(const bg_move *)heap ? BG_OUTCOME_ONGOING : BG_OUTCOME_LOSS;
}

static int evaluate(const void *heap) {
    return (int)*(const bg_move *)heap;
}

enum {
    MOST_PARAMETERS = 256
};

/* Reads every value, and writes the text that sets them all. */
static void describe(const bg_searcher *searcher, char text[MOST_PARAMETERS * 64]) {
    const char *name;
    for (size_t i = 0; (name = bg_parameter_name(i)); i++) {
        bg_parameter p = BG_INIT(bg_parameter);
        CHECK(i < MOST_PARAMETERS && bg_searcher_parameter(searcher, name, NULL, &p) == BG_OK);
        CHECK(p.lowest <= p.value && p.value <= p.highest);
        text += snprintf(text, 64, "%s=%d,", name, p.value);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bg_searcher *searcher; /* kept, since making one takes far longer than the rest */
    static char defaults[MOST_PARAMETERS * 64], now[sizeof defaults];
    if (!searcher) {
        const bg_game nim = {sizeof nim, list_takes, take, put_back, outcome, .evaluate = evaluate};
        const bg_searcher_options options = {sizeof options, .table_bytes = 1 << 10};
        CHECK(bg_searcher_create(&nim, &options, &searcher, NULL) == BG_OK);
        describe(searcher, defaults);
    }
    char *text = fuzz_string(data, size);
    bg_error error;
    const bool accepted = fuzz_accepted(bg_searcher_set_parameters(searcher, text, &error), &error);
    free(text);
    describe(searcher, now);
    if (!accepted) {
        CHECK(strcmp(now, defaults) == 0 && error.line >= 1 && error.column <= size + 1);
        return 0;
    }
    for (bg_search_mode mode = BG_SEARCH_SELECTIVE; mode <= BG_SEARCH_MONTE_CARLO; mode++) {
        const bg_search_options options = {sizeof options, mode, .nodes = 50, .clock_ms = 100000};
        bg_search_result result = BG_INIT(bg_search_result);
        bg_move heap = 21;
        CHECK(bg_search(searcher, &heap, &options, &result, NULL) == BG_OK);
        CHECK(heap == 21 && result.move >= 1 && result.move <= 3 && result.mate >= 0);
    }
    CHECK(bg_searcher_set_parameters(searcher, defaults, NULL) == BG_OK);
    return 0;
}
