/* Tidying comments on their way into a game. */
#include "chess/pgn/game.h"

static bool is_plain_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

void bg_pgn_put_words(bg_text *comment, bg_span words) {
    bool after_space = true;
    while (!bg_span_is_empty(words)) {
        uint32_t character = is_plain_ascii(*words.start)
                                 ? (uint32_t)*words.start++
                                 : bg_read_character(&words.start, words.end);
        bool is_space = character == ' ' || bg_is_control(character);
        if (!is_space && after_space && comment->length)
            bg_put_char(comment, ' ');
        if (character >= 0x80 && !is_space)
            bg_put_unicode(comment, character);
        else if (!is_space)
            bg_put_char(comment, (char)(character == '}' ? ')' : character));
        after_space = is_space;
    }
}

static void compose_words(bg_text *comment, const void *words) {
    bg_pgn_put_words(comment, *(const bg_span *)words);
}

static void compose_two(bg_text *comment, const void *parts) {
    compose_words(comment, parts);
    compose_words(comment, (const bg_span *)parts + 1);
}

bg_status bg_pgn_compose_comment(bg_pgn *game, bg_string *comment, bg_composer *compose,
                                 const void *source) {
    size_t room = bg_pgn_room_for(game, *comment, BG_PGN_MAX_COMMENT);
    game->limit_met = room < BG_PGN_MAX_COMMENT ? BG_PGN_TOO_MUCH_TEXT : BG_PGN_TOO_LONG_A_COMMENT;
    return bg_tree_store(&game->tree, comment, compose, source, room);
}

bg_status bg_pgn_store_comment(bg_pgn *game, bg_string *comment, bg_span text) {
    return bg_pgn_compose_comment(game, comment, compose_words, &text);
}

bg_status bg_pgn_extend_comment(bg_pgn *game, bg_string *comment, bg_span more) {
    /* Copying the comment each time would make a long run of comments take quadratic time. */
    if (*comment && bg_tree_extend(&game->tree, *comment, compose_words, &more,
                                   bg_pgn_room_for(game, *comment, BG_PGN_MAX_COMMENT)))
        return BG_OK;
    const bg_span parts[] = {bg_tree_span(&game->tree, *comment), more};
    return bg_pgn_compose_comment(game, comment, compose_two, parts);
}
