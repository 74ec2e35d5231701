/* Someone who types h8 has probably never heard of the default rule. */
#ifndef GOMOKU_HINT_H
#define GOMOKU_HINT_H

#include <bitgames/base.h>

#include <stdio.h>
#include <string.h>

/* Adds the way out to a refusal by outer-open, and returns `status`. */
static inline bg_status hint_at_rule(bg_status status, bg_error *error) {
    if (status != BG_OK && error && strstr(error->message, "in outer-open")) {
        const size_t length = strlen(error->message);
        snprintf(error->message + length, sizeof error->message - length,
                 "; --rule freestyle allows it");
    }
    return status;
}

#endif
