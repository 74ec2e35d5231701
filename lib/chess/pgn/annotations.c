/* Comments and NAGs. */
#include "chess/pgn/game.h"

const char *bg_pgn_comment(const bg_pgn *game, bg_pgn_node node) {
    const bg_tree_node *entry = bg_pgn_node_at(game, node);
    return entry ? bg_pgn_text(game, entry->text) : "";
}

const char *bg_pgn_preface(const bg_pgn *game, bg_pgn_node node) {
    const bg_tree_node *entry = bg_pgn_node_at(game, node);
    return entry ? bg_pgn_text(game, entry->preface) : "";
}

bg_status bg_pgn_set_comment(bg_pgn *game, bg_pgn_node node, const char *comment) {
    bg_tree_node *entry = bg_pgn_node_at(game, node);
    if (!entry)
        return BG_ERROR_ARGUMENT;
    return bg_pgn_store_comment(game, &entry->text, bg_span_of(comment ? comment : ""));
}

bg_status bg_pgn_set_preface(bg_pgn *game, bg_pgn_node node, const char *comment) {
    bg_tree_node *entry = bg_pgn_node_at(game, node);
    if (!entry || node == BG_ROOT)
        return BG_ERROR_ARGUMENT;
    return bg_pgn_store_comment(game, &entry->preface, bg_span_of(comment ? comment : ""));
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
    const bg_tree_node *entry = bg_pgn_node_at(game, node);
    size_t count = 0;
    for (; entry && count < BG_PGN_MAX_NAGS && entry->nags[count]; count++)
        if (nags && count < capacity)
            nags[count] = entry->nags[count];
    return count;
}

bg_status bg_pgn_set_nags(bg_pgn *game, bg_pgn_node node, const uint8_t *nags, size_t count) {
    bg_tree_node *entry = bg_pgn_node_at(game, node);
    if (!entry || node == BG_ROOT || (count && !nags))
        return BG_ERROR_ARGUMENT;
    uint8_t kept[BG_PGN_MAX_NAGS] = {0};
    for (size_t i = 0; i < count; i++)
        if (!bg_pgn_add_nag(kept, nags[i]))
            return BG_ERROR_LIMIT;
    memcpy(entry->nags, kept, sizeof kept);
    return BG_OK;
}
