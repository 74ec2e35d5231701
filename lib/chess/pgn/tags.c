/* A game's tags. */
#include "chess/notation/marks.h"
#include "chess/pgn/game.h"
#include "chess/pgn/results.h"

enum {
    START_TAGS = 3
};

static const char *const own_tags[BG_PGN_OWN_TAGS] = {
    "FEN", "SetUp", "Variant", "Event", "Site", "Date", "Round", "White", "Black", "Result"};

static inline bool is_named(const char *stored, bg_span name) {
    for (; name.start < name.end; name.start++, stored++)
        if (*stored != *name.start && bg_lower((uint8_t)*stored) != bg_lower((uint8_t)*name.start))
            return false;
    return !*stored;
}

size_t bg_pgn_find_tag(const bg_pgn *game, bg_span name) {
    uint32_t key = bg_pgn_key_of(name);
    for (size_t i = 0; i < game->tree.tag_count; i++)
        if (game->tree.tags[i].key == key &&
            is_named(bg_pgn_text(game, game->tree.tags[i].name), name))
            return i;
    return game->tree.tag_count;
}

static bool is_among_own(bg_span name, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (is_named(own_tags[i], name))
            return true;
    return false;
}

typedef struct amount {
    size_t tags, bytes;
} amount;

/* What counts against the limits. It takes a search, so it is asked only near them. */
static amount counted(const bg_pgn *game) {
    const bg_tree *tree = &game->tree;
    amount sum = {tree->tag_count, tree->text_in_use};
    for (size_t i = 0; i < BG_PGN_OWN_TAGS; i++) {
        const bg_tag *tag = tree->tags + bg_pgn_find_tag(game, bg_span_of(own_tags[i]));
        if (tag < tree->tags + tree->tag_count) {
            sum.tags--;
            sum.bytes -= bg_tree_length(tree, tag->name) + bg_tree_length(tree, tag->value);
        }
    }
    return sum;
}

static bool is_far_from_limit(const bg_pgn *game, size_t more) {
    return game->tree.text_in_use + more <= BG_PGN_MAX_TEXT;
}

size_t bg_pgn_room_for(const bg_pgn *game, bg_string string, size_t limit) {
    if (is_far_from_limit(game, limit))
        return limit;
    size_t room = BG_PGN_MAX_TEXT - counted(game).bytes + bg_tree_length(&game->tree, string);
    return room < limit ? room : limit;
}

static void remove_tag(bg_tree *tree, size_t index) {
    if (index == tree->tag_count)
        return;
    bg_tree_forget(tree, &tree->tags[index].name);
    bg_tree_forget(tree, &tree->tags[index].value);
    tree->tag_count--;
    memmove(&tree->tags[index], &tree->tags[index + 1],
            (tree->tag_count - index) * sizeof *tree->tags);
}

static void compose_tidy(bg_text *text, const void *source) {
    const bg_span *tidy = source;
    text->length = bg_span_length(*tidy);
    if (text->length < text->capacity)
        memcpy(text->buffer, tidy->start, text->length);
}

static void compose_untidy(bg_text *text, const void *value) {
    bg_put_tidied(text, *(const bg_span *)value, false);
}

static void compose_escaped(bg_text *text, const void *value) {
    bg_put_tidied(text, *(const bg_span *)value, true);
}

/* `owner` is the name of the string's tag. */
static bg_status store(bg_pgn *game, bg_string *string, bg_composer *compose, bg_span text,
                       bg_span owner) {
    size_t room = BG_PGN_MAX_VALUE;
    if (!is_far_from_limit(game, room) && !is_among_own(owner, BG_PGN_OWN_TAGS))
        room = bg_pgn_room_for(game, *string, room);
    game->limit_met = room < BG_PGN_MAX_VALUE ? BG_PGN_TOO_MUCH_TEXT : BG_PGN_TOO_LONG_A_VALUE;
    return bg_tree_store(&game->tree, string, compose, &text, room);
}

static bool has_room_for_tag(const bg_pgn *game, bg_span name) {
    return game->tree.tag_count < BG_PGN_MAX_TAGS || is_among_own(name, BG_PGN_OWN_TAGS) ||
           counted(game).tags < BG_PGN_MAX_TAGS;
}

bg_status bg_pgn_store_tag(bg_pgn *game, size_t index, bg_span name, bg_span value,
                           bool is_escaped) {
    bg_tree *tree = &game->tree;
    assert(index <= tree->tag_count && !bg_span_is_empty(name));
    bg_composer *compose = is_escaped ? compose_escaped : compose_untidy;
    if (index < tree->tag_count)
        return store(game, &tree->tags[index].value, compose, value, name);
    if (!has_room_for_tag(game, name)) {
        game->limit_met = BG_PGN_TOO_MANY_TAGS;
        return BG_ERROR_LIMIT;
    }
    /* The value goes first, because it may lie in the text that storing moves. */
    bg_tag *tag = &tree->tags[tree->tag_count++];
    *tag = (bg_tag){.key = bg_pgn_key_of(name)};
    bg_status status = store(game, &tag->value, compose, value, name);
    if (status == BG_OK)
        status = store(game, &tag->name, compose_tidy, name, name);
    if (status != BG_OK)
        remove_tag(tree, index);
    return status;
}

bg_status bg_pgn_put_tag(bg_pgn *game, const char *name, const char *value) {
    size_t index = bg_pgn_find_tag(game, bg_span_of(name));
    if (value)
        return bg_pgn_store_tag(game, index, bg_span_of(name), bg_span_of(value), false);
    remove_tag(&game->tree, index);
    return BG_OK;
}

const char *bg_pgn_tag(const bg_pgn *game, const char *name) {
    if (!game || !name)
        return NULL;
    size_t index = bg_pgn_find_tag(game, bg_span_of(name));
    return index < game->tree.tag_count ? bg_pgn_text(game, game->tree.tags[index].value) : NULL;
}

const char *bg_pgn_tag_name(const bg_pgn *game, size_t index) {
    return game && index < game->tree.tag_count ? bg_pgn_text(game, game->tree.tags[index].name)
                                                : NULL;
}

bg_result bg_pgn_result(const bg_pgn *game) {
    const char *value = bg_pgn_tag(game, "Result");
    bg_result result = BG_ONGOING;
    if (value && bg_read_result(value, &result))
        return result;
    const bg_forfeit *forfeit = bg_forfeit_in(value);
    return forfeit ? forfeit->result : BG_ONGOING;
}

bg_status bg_pgn_set_tag(bg_pgn *game, const char *name, const char *value) {
    if (!game || !name || !*name)
        return BG_ERROR_ARGUMENT;
    /* A copy, because the name may lie in the text that storing the value moves. */
    char copy[BG_PGN_MAX_WORD + 1] = "";
    for (size_t i = 0; name[i]; i++) {
        if (i == BG_PGN_MAX_WORD)
            return BG_ERROR_LIMIT;
        if (!bg_pgn_is_name_letter(name[i]))
            return BG_ERROR_ARGUMENT;
        copy[i] = name[i];
    }
    bg_span named = bg_span_of(copy);
    if (is_among_own(named, START_TAGS))
        return BG_ERROR_ARGUMENT;
    if (!value || !is_named("Result", named))
        return bg_pgn_put_tag(game, copy, value);
    bg_result result = BG_ONGOING;
    return bg_read_result(value, &result) ? bg_pgn_put_tag(game, copy, bg_result_token(result))
                                          : BG_ERROR_ARGUMENT;
}
