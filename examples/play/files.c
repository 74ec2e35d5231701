/* What the games' files have in common. */
#include "common/files.h"
#include "common/cli.h"
#include "play/game.h"

#include <inttypes.h>

void play_warn(void *path, const bg_error *fault) {
    const char *name = *(const char **)path;
    if (name && fault->line)
        cli_warn("%s: line %" PRIu64 ": %s", name, fault->line, fault->message);
    else if (name)
        cli_warn("%s: %s", name, fault->message);
}

bool play_save_text(const char *path, bg_status status, const char *text) {
    if (status != BG_OK)
        cli_warn("cannot write '%s': %s", path, bg_status_text(status));
    return status == BG_OK && cli_save_file(path, text);
}
