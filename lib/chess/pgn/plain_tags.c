/* The fast way through the clean tags that nearly all files hold. The general reader gets whatever
 * this declines. */
#include "chess/pgn/reader.h"

#include "base/bytes.h"

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* In the lowest byte that is below the limit, and in none before it, the top bit is set. */
static uint64_t below(uint64_t bytes, uint8_t limit) {
    return bytes - EACH_BYTE * limit;
}

static uint64_t equal(uint64_t bytes, uint8_t byte) {
    return below(bytes ^ EACH_BYTE * byte, 1);
}

/* Passes printable ASCII but for '"', '\\' and ']', eight bytes at a time. */
static const char *pass_plain_text(const char *text) {
    for (;; text += 8) {
        const uint64_t bytes = bg_load_number((const uint8_t *)text, 8);
        const uint64_t stops = bytes | (bytes + EACH_BYTE) | below(bytes, ' ') | equal(bytes, '"') |
                               equal(bytes | EACH_BYTE, ']');
        if (stops & EACH_BYTE << 7)
            return text + bg_lowest_bit(stops & EACH_BYTE << 7) / 8;
    }
}

/* A name with the key of another is left to the general reader, which compares them. */
static bool is_new(const bg_tree *tree, uint32_t key) {
    for (size_t i = 0; i < tree->tag_count; i++)
        if (tree->tags[i].key == key)
            return false;
    return true;
}

static bool read_plain_tag(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    bg_tree *tree = &reader->game->tree;
    bg_span name = {input->cursor + 1, input->cursor + 1};
    while (bg_is_letter((uint8_t)*name.end))
        name.end++;
    if (name.end[0] != ' ' || name.end[1] != '"' || bg_span_is_empty(name))
        return false;
    const bg_span value = {name.end + 2, pass_plain_text(name.end + 2)};
    const size_t length = (size_t)(value.end - name.start);
    const uint32_t key = bg_pgn_key_of(name);
    if (value.end[0] != '"' || value.end[1] != ']' || length > BG_PGN_MAX_WORD ||
        reader->tags_read >= BG_PGN_MAX_TAGS || tree->text_in_use + length > BG_PGN_MAX_TEXT ||
        !bg_tree_has_text_room(tree, 2, length) || !is_new(tree, key))
        return false;
    const bg_string stored_name = bg_tree_store_padded(tree, name);
    tree->tags[tree->tag_count++] = (bg_tag){stored_name, bg_tree_store_padded(tree, value), key};
    reader->tags_read++;
    input->cursor = value.end + 2;
    return true;
}

bool bg_reader_read_plain_tags(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    const size_t before = reader->tags_read;
    while (*input->cursor == '[' && bg_input_sees_ahead(input) && read_plain_tag(reader)) {
        const char *line_end = input->cursor + (*input->cursor == '\r');
        if (line_end[0] != '\n' || line_end[1] != '[')
            break;
        bg_input_start_line(input, input->cursor = line_end + 1);
    }
    return reader->tags_read > before;
}
