#include "play/history.h"

#include "common/cli.h"

#include <assert.h>
#include <stdlib.h>

void history_add(play_history *h, play_step step) {
    if (h->count == h->capacity) {
        h->capacity = 2 * h->capacity + 64;
        h->steps = realloc(h->steps, h->capacity * sizeof *h->steps);
        if (!h->steps)
            cli_fail(CLI_BAD_INPUT, "the game is too long for memory");
    }
    play_step *next = &h->steps[h->at];
    if (h->at == h->count || next->move != step.move || next->verdict != step.verdict)
        h->count = h->at + 1;
    *next = step;
    next->seat = h->game->status().seat_to_act;
    history_seek(h, h->at + 1);
    next->plies = h->game->status().plies;
    h->end = h->at;
}

void history_seek(play_history *h, size_t at) {
    assert(at <= h->count);
    for (; h->at > at; h->at--)
        if (!h->steps[h->at - 1].verdict)
            h->game->undo(h->steps[h->at - 1].move);
    for (; h->at < at; h->at++)
        if (!h->steps[h->at].verdict)
            h->game->play(h->steps[h->at].move);
}

play_status history_status(const play_history *h) {
    play_status status = h->game->status();
    const play_step *last = h->at ? &h->steps[h->at - 1] : NULL;
    if (last && last->verdict) {
        status.result = last->verdict;
        status.ending = last->cause;
    }
    return status;
}

void history_clear(play_history *h) {
    free(h->steps);
    *h = (play_history){.game = h->game};
}
