/* UCI commands. Every line of output is one that the protocol knows, a `go` gets one answer, and a
 * refused command leaves the position as it was or leaves none. */
#include "chess/uci/uci.h"
#include "fuzz.h"

#include <ctype.h>

typedef struct listener {
    bool refused;
    int answers;
    uint64_t perft;
} listener;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void listen(const char *line, void *context) {
    listener *l = context;
    fuzz_check_harmless(line, false);
    CHECK(starts_with(line, "info ") || starts_with(line, "bestmove ") ||
          starts_with(line, "id ") || starts_with(line, "option ") || strstr(line, "ok") ||
          strstr(line, ": "));
    if (starts_with(line, "info string"))
        l->refused = true;
    l->answers += starts_with(line, "bestmove ");
    if (starts_with(line, "Nodes searched: "))
        l->perft = strtoull(line + strlen("Nodes searched: "), NULL, 10);
}

/* Files, long runs and large allocations are not what is being tested. */
static bool is_costly(const char *line) {
    char lower[256] = "";
    for (size_t i = 0; line[i] && i + 1 < sizeof lower; i++)
        lower[i] = (char)tolower((unsigned char)line[i]);
    const char *digits = strpbrk(lower, "123456789");
    bool large = digits && isdigit((unsigned char)digits[1]);
    return strlen(line) >= sizeof lower || strstr(lower, "bench") || strstr(lower, "genfens") ||
           strstr(lower, "file") || strstr(lower, "path") ||
           (large && (strstr(lower, "hash") || strstr(lower, "threads")));
}

static uint64_t fingerprint(uci *engine, listener *l) {
    l->perft = 0;
    uci_command(engine, (char[]){"go perft 2"});
    uci_settle(engine);
    return l->perft;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size), *rest = NULL;
    listener l = {0};
    uci *engine = uci_create(listen, &l);
    CHECK(engine);
    uint64_t before = fingerprint(engine, &l);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        l.refused = false;
        l.answers = 0;
        bool searches = starts_with(line, "go ") && !strstr(line, "perft") && !is_costly(line);
        if (!is_costly(line) && !uci_command(engine, line))
            break;
        uci_command(engine, (char[]){"stop"});
        CHECK(searches ? l.answers == 1 : l.answers <= 1);
        bool refused = l.refused;
        uint64_t after = fingerprint(engine, &l);
        CHECK(!refused || after == before || after == 0);
        before = after;
    }
    uci_destroy(engine);
    free(text);
    return 0;
}
