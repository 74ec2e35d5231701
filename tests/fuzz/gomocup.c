/* Gomocup commands. Every reply is one that the protocol knows, and every move is on a board. */
#include "fuzz.h"
#include "gomoku/pbrain/brain.h"

static void check_squares(const char *reply) {
    for (char *end = NULL;; reply = end + 1) {
        long x = strtol(reply, &end, 10);
        CHECK(x >= 0 && x < BG_GOMOKU_MAX_SIZE && *end == ',');
        long y = strtol(end + 1, &end, 10);
        CHECK(y >= 0 && y < BG_GOMOKU_MAX_SIZE && (*end == '\0' || *end == ' '));
        if (!*end)
            return;
    }
}

static void check_reply(const char *reply) {
    if (*reply >= '0' && *reply <= '9') {
        check_squares(reply);
        return;
    }
    static const char *const starts[] = {"OK",     "ERROR ", "UNKNOWN ", "MESSAGE ",
                                         "DEBUG ", "name=",  "SWAP",     "FORBID "};
    bool known = false;
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        known = known || strncmp(reply, starts[i], strlen(starts[i])) == 0;
    CHECK(known);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size), *replies = NULL, *rest = NULL;
    size_t length = 0;
    brain_options options = {open_memstream(&replies, &length), size % 2, size % 3, 50};
    brain *engine = options.replies ? brain_create(&options) : NULL;
    CHECK(engine);
    for (char *line = strtok_r(text, "\n", &rest); line && brain_obey(engine, line);)
        line = strtok_r(NULL, "\n", &rest);
    brain_destroy(engine);
    fclose(options.replies);

    fuzz_check_harmless(replies, true);
    for (char *line = strtok_r(replies, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        check_reply(line);
    free(replies);
    free(text);
    return 0;
}
