/* The strings of a game, which lie end to end in one array. */
#include "chess/pgn/game.h"

#include "base/memory.h"
#include "base/unicode.h"

static bool is_plain_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

static void put_comment(bg_text *text, bg_span comment) {
    bool after_space = true;
    while (!bg_span_is_empty(comment)) {
        uint32_t character = is_plain_ascii(*comment.start)
                                 ? (uint32_t)*comment.start++
                                 : bg_read_character(&comment.start, comment.end);
        bool is_space = character == ' ' || bg_is_control(character);
        if (!is_space && after_space && text->length)
            bg_put_char(text, ' ');
        if (character >= 0x80 && !is_space)
            bg_put_unicode(text, character);
        else if (!is_space)
            bg_put_char(text, (char)(character == '}' ? ')' : character));
        after_space = is_space;
    }
}

/* The length of the text, of which `room` bytes are stored. */
static size_t tidy(char *buffer, size_t room, const bg_span *parts, size_t count,
                   bg_pgn_text_kind kind) {
    bg_text text = bg_text_over(buffer, room);
    for (size_t i = 0; i < count; i++) {
        if (kind == BG_PGN_COMMENT)
            put_comment(&text, parts[i]);
        else
            bg_put_tidied(&text, parts[i], kind == BG_PGN_ESCAPED_VALUE);
    }
    return text.length;
}

static void keep(const bg_pgn *game, bg_pgn_string *string, bg_text *kept) {
    if (!*string)
        return;
    size_t start = kept->length;
    bg_put(kept, bg_pgn_text(game, *string));
    bg_put_char(kept, '\0');
    if (kept->buffer)
        *string = (bg_pgn_string)start;
}

/* Copies the strings that are in use, or measures them if there is no buffer. */
static size_t gather(bg_pgn *game, char *buffer, size_t capacity) {
    bg_text kept = bg_text_over(buffer, capacity);
    bg_put_char(&kept, '\0');
    for (size_t i = 0; i < game->tag_count; i++) {
        keep(game, &game->tags[i].name, &kept);
        keep(game, &game->tags[i].value, &kept);
    }
    for (size_t i = 0; i < game->node_count; i++) {
        keep(game, &game->nodes[i].comment, &kept);
        keep(game, &game->nodes[i].preface, &kept);
    }
    return kept.length;
}

/* Moves to a new array with room for `more`, leaving replaced strings behind. The caller frees the
 * old one. The room grows with the nodes too, which keeps the cost of visiting them in check. */
static bg_status move_text(bg_pgn *game, size_t more) {
    size_t capacity = 2 * (gather(game, NULL, 0) + more) + game->node_count;
    char *text = bg_allocate(&game->allocator, capacity, 1);
    if (!text)
        return BG_ERROR_MEMORY;
    game->text_length = gather(game, text, capacity);
    game->text_capacity = capacity;
    game->text = text;
    return BG_OK;
}

bg_status bg_pgn_store(bg_pgn *game, bg_pgn_string *string, const bg_span *parts, size_t count,
                       bg_pgn_text_kind kind) {
    size_t room = game->text_capacity - game->text_length;
    size_t length = tidy(game->text + game->text_length, room, parts, count, kind);
    size_t in_use = game->text_in_use + length - (*string ? strlen(bg_pgn_text(game, *string)) : 0);
    if (length > (kind == BG_PGN_COMMENT ? BG_PGN_MAX_COMMENT : BG_PGN_MAX_VALUE) ||
        in_use > BG_PGN_MAX_TEXT)
        return BG_ERROR_LIMIT;
    if (length && length >= room) {
        char *old = game->text;
        bg_status status = move_text(game, length + 1);
        if (status != BG_OK)
            return status;
        tidy(game->text + game->text_length, length, parts, count, kind);
        bg_release(&game->allocator, old);
    }
    *string = 0;
    if (length) {
        *string = game->newest = (bg_pgn_string)game->text_length;
        game->text[game->text_length + length] = '\0';
        game->text_length += length + 1;
    }
    game->text_in_use = in_use;
    return BG_OK;
}

/* Copying the comment each time would make a long run of comments take quadratic time. */
static bool extend_in_place(bg_pgn *game, bg_span more) {
    size_t end = game->text_length - 1;
    bg_text text = {game->text + game->newest, game->text_capacity - game->newest,
                    end - game->newest};
    put_comment(&text, more);
    size_t added = game->newest + text.length - end;
    bool fits = text.length < text.capacity && text.length <= BG_PGN_MAX_COMMENT &&
                game->text_in_use + added <= BG_PGN_MAX_TEXT;
    if (fits) {
        game->text_length += added;
        game->text_in_use += added;
    }
    game->text[game->text_length - 1] = '\0';
    return fits;
}

bg_status bg_pgn_extend(bg_pgn *game, bg_pgn_string *comment, bg_span more) {
    if (*comment && *comment == game->newest && extend_in_place(game, more))
        return BG_OK;
    bg_span parts[] = {bg_span_of(bg_pgn_text(game, *comment)), more};
    return bg_pgn_store(game, comment, parts, BG_COUNT(parts), BG_PGN_COMMENT);
}

void bg_pgn_forget(bg_pgn *game, bg_pgn_string *string) {
    game->text_in_use -= strlen(bg_pgn_text(game, *string));
    *string = 0;
}
