#include "review/annotate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_PLIES = 10
};

bool make_room(findings *found, size_t plies) {
    const size_t room = plies + 1;
    found->moves = calloc(room, sizeof *found->moves);
    found->nodes = calloc(room, sizeof *found->nodes);
    found->names = calloc(room, sizeof *found->names);
    found->name_list = calloc(room, sizeof *found->name_list);
    if (!found->moves || !found->nodes || !found->names || !found->name_list)
        return false;
    for (size_t i = 0; i < plies; i++)
        found->name_list[i] = found->names[i];
    found->graph = (bg_review_svg_options){.size = sizeof found->graph, .moves = found->name_list};
    return true;
}

void release_findings(findings *found) {
    bg_review_destroy(found->review);
    free(found->moves);
    free(found->nodes);
    free(found->names);
    free(found->name_list);
}

bg_review_move move_at(const findings *found, size_t index) {
    bg_review_move move = BG_INIT(bg_review_move);
    bg_review_get_move(found->review, index, &move);
    return move;
}

int accuracy_of(const findings *found, bg_color side) {
    bg_review_summary summary = BG_INIT(bg_review_summary);
    bg_review_get_summary(found->review, (int)side, &summary);
    const bool is_complete = move_at(found, 0).verdict != BG_VERDICT_NONE;
    return summary.moves && is_complete ? (int)(100 * summary.accuracy + 0.5) : -1;
}

size_t plies_to_show(const bg_review_move *move) {
    return move->before.mate || move->line_length < SHOWN_PLIES ? move->line_length : SHOWN_PLIES;
}

static const char *const verdicts[] = {[BG_VERDICT_INACCURACY] = "Inaccuracy",
                                       [BG_VERDICT_MISTAKE] = "Mistake",
                                       [BG_VERDICT_BLUNDER] = "Blunder"};
static const char ending[] = " was best.";

static bool is_verdict(const char *text) {
    for (int verdict = BG_VERDICT_INACCURACY; verdict <= BG_VERDICT_BLUNDER; verdict++) {
        const size_t length = strlen(verdicts[verdict]);
        if (strncmp(text, verdicts[verdict], length) == 0 && strncmp(text + length, ": ", 2) == 0) {
            const char *rest = strchr(text + length + 2, ' ');
            return rest && strcmp(rest, ending) == 0;
        }
    }
    return false;
}

char *with_verdict(const char *comment, bg_verdict verdict, const char *better_move) {
    size_t kept = 0;
    while (comment[kept] && !is_verdict(comment + kept))
        kept++;
    kept -= kept > 0 && comment[kept] && comment[kept - 1] == ' ';
    const size_t capacity = kept + strlen(better_move) + 32;
    char *text = malloc(capacity);
    if (text && verdict >= BG_VERDICT_INACCURACY)
        snprintf(text, capacity, "%.*s%s%s: %s%s", (int)kept, comment, kept ? " " : "",
                 verdicts[verdict], better_move, ending);
    else if (text)
        snprintf(text, capacity, "%.*s", (int)kept, comment);
    return text;
}

bg_status explained(bg_status status, bg_error *error) {
    if (status != BG_OK && error->status != status) {
        *error = (bg_error){.status = status};
        snprintf(error->message, sizeof error->message, "%s", bg_status_text(status));
    }
    return status;
}
