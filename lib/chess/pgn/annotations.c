/* Comments, NAGs, and the clock and evaluation that comments may hold. */
#include "chess/pgn/game.h"

#include <stdlib.h>

enum {
    LARGEST_SCORE = 100000000,
    MOST_HOURS = 1000000
};

const char *bg_pgn_comment(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_has_node(game, node) ? bg_pgn_text(game, game->nodes[node].comment) : "";
}

const char *bg_pgn_preface(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_has_node(game, node) ? bg_pgn_text(game, game->nodes[node].preface) : "";
}

static bg_status replace(bg_pgn *game, bg_pgn_string *string, const char *comment) {
    bg_span text = bg_span_of(comment ? comment : "");
    return bg_pgn_store(game, string, &text, 1, BG_PGN_COMMENT);
}

bg_status bg_pgn_set_comment(bg_pgn *game, bg_pgn_node node, const char *comment) {
    if (!bg_pgn_has_node(game, node))
        return BG_ERROR_ARGUMENT;
    return replace(game, &game->nodes[node].comment, comment);
}

bg_status bg_pgn_set_preface(bg_pgn *game, bg_pgn_node node, const char *comment) {
    if (bg_pgn_move(game, node) == BG_NO_MOVE)
        return BG_ERROR_ARGUMENT;
    return replace(game, &game->nodes[node].preface, comment);
}

bool bg_pgn_add_nag(uint8_t nags[BG_PGN_MAX_NAGS], uint8_t nag) {
    for (size_t i = 0; i < BG_PGN_MAX_NAGS && nag; i++) {
        if (nags[i] == 0 || nags[i] == nag) {
            nags[i] = nag;
            return true;
        }
    }
    return !nag;
}

size_t bg_pgn_nags(const bg_pgn *game, bg_pgn_node node, uint8_t *nags, size_t capacity) {
    if (!bg_pgn_has_node(game, node))
        return 0;
    size_t count = 0;
    for (; count < BG_PGN_MAX_NAGS && game->nodes[node].nags[count]; count++)
        if (nags && count < capacity)
            nags[count] = game->nodes[node].nags[count];
    return count;
}

bg_status bg_pgn_set_nags(bg_pgn *game, bg_pgn_node node, const uint8_t *nags, size_t count) {
    if (bg_pgn_move(game, node) == BG_NO_MOVE || (count && !nags))
        return BG_ERROR_ARGUMENT;
    uint8_t kept[BG_PGN_MAX_NAGS] = {0};
    for (size_t i = 0; i < count; i++)
        if (!bg_pgn_add_nag(kept, nags[i]))
            return BG_ERROR_LIMIT;
    memcpy(game->nodes[node].nags, kept, sizeof kept);
    return BG_OK;
}

/* From `opening`, such as "[%clk ", through its bracket; or else empty, at the comment's start. */
static bg_span find_command(const char *comment, const char *opening) {
    const char *start = strstr(comment, opening), *end = start ? strchr(start, ']') : NULL;
    return end ? (bg_span){start, end + 1} : (bg_span){comment, comment};
}

static bg_span operand_of(const bg_pgn *game, bg_pgn_node node, const char *opening) {
    bg_span command = find_command(bg_pgn_comment(game, node), opening);
    if (!bg_take(&command, opening))
        return command;
    return bg_trimmed((bg_span){command.start, command.end - 1});
}

static bg_status set_command(bg_pgn *game, bg_pgn_node node, const char *opening,
                             const bg_text *command) {
    if (!bg_pgn_has_node(game, node))
        return BG_ERROR_ARGUMENT;
    const char *comment = bg_pgn_comment(game, node);
    bg_span old = find_command(comment, opening);
    bg_span parts[] = {{comment, old.start},
                       {command->buffer, command->buffer + command->length},
                       bg_span_of(old.end)};
    return bg_pgn_store(game, &game->nodes[node].comment, parts, BG_COUNT(parts), BG_PGN_COMMENT);
}

/* A decimal number such as "59.4" or ".5", in thousandths. */
static bool take_thousandths(bg_span *text, uint64_t *thousandths) {
    uint32_t whole = 0;
    bool has_digits = bg_take_number(text, &whole);
    *thousandths = (uint64_t)whole * 1000;
    if (!bg_take(text, "."))
        return has_digits;
    for (uint32_t unit = 100; bg_is_digit(bg_peek(*text)); unit /= 10, has_digits = true)
        *thousandths += (uint64_t)unit * (bg_next(text) - '0');
    return has_digits;
}

bool bg_pgn_clock(const bg_pgn *game, bg_pgn_node node, uint64_t *milliseconds) {
    bg_span text = operand_of(game, node, "[%clk ");
    uint64_t total = 0, field = 0;
    for (int fields = 1; milliseconds && fields <= 3 && take_thousandths(&text, &field); fields++) {
        total = 60 * total + field;
        if (bg_span_is_empty(text)) {
            *milliseconds = total;
            return true;
        }
        if (!bg_take(&text, ":"))
            break;
    }
    return false;
}

bg_status bg_pgn_set_clock(bg_pgn *game, bg_pgn_node node, uint64_t milliseconds) {
    if (milliseconds / 3600000 >= MOST_HOURS)
        return BG_ERROR_ARGUMENT;
    char buffer[40];
    bg_text command = bg_text_over(buffer, sizeof buffer);
    uint32_t seconds = (uint32_t)(milliseconds / 1000);
    bg_put_format(&command, "[%%clk %u:%02u:%02u", (unsigned)(seconds / 3600),
                  (unsigned)(seconds / 60 % 60), (unsigned)(seconds % 60));
    unsigned rest = (unsigned)(milliseconds % 1000);
    bg_put(&command, rest ? "." : "");
    for (; rest; rest = rest % 100 * 10)
        bg_put_number(&command, rest / 100);
    bg_put_char(&command, ']');
    return set_command(game, node, "[%clk ", &command);
}

bool bg_pgn_evaluation(const bg_pgn *game, bg_pgn_node node, int *centipawns, int *mate) {
    bg_span text = operand_of(game, node, "[%eval ");
    bool is_mate = bg_take(&text, "#");
    int sign = bg_take(&text, "-") ? -1 : 1;
    bg_take(&text, "+");
    uint64_t thousandths = 0;
    if (!centipawns || !mate || !take_thousandths(&text, &thousandths))
        return false;
    uint64_t value = is_mate ? thousandths / 1000 : (thousandths + 5) / 10;
    /* The depth of the search may follow a comma. */
    if (value > LARGEST_SCORE || (!bg_span_is_empty(text) && bg_peek(text) != ','))
        return false;
    *centipawns = is_mate ? 0 : sign * (int)value;
    *mate = is_mate ? sign * (int)value : 0;
    return true;
}

bg_status bg_pgn_set_evaluation(bg_pgn *game, bg_pgn_node node, int centipawns, int mate) {
    if (bg_max(centipawns, mate) > LARGEST_SCORE || bg_min(centipawns, mate) < -LARGEST_SCORE)
        return BG_ERROR_ARGUMENT;
    char buffer[40];
    bg_text command = bg_text_over(buffer, sizeof buffer);
    if (mate)
        bg_put_format(&command, "[%%eval #%d]", mate);
    else
        bg_put_format(&command, "[%%eval %s%d.%02d]", centipawns < 0 ? "-" : "",
                      abs(centipawns) / 100, abs(centipawns) % 100);
    return set_command(game, node, "[%eval ", &command);
}
