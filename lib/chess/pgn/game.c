/* A game's life, its start position and its tags. */
#include "chess/pgn/game.h"

#include "base/memory.h"
#include "base/sized.h"
#include "chess/notation/marks.h"

enum {
    FIRST_NODES = 128,
    FIRST_TEXT = 512
};

/* A game like `model`, with arrays of its own that are not filled in. */
static bg_status allocate(const bg_pgn *model, bg_pgn **created) {
    bg_pgn *game = bg_allocate(&model->allocator, 1, sizeof *game);
    if (!game)
        return BG_ERROR_MEMORY;
    *game = *model;
    game->board = NULL;
    game->nodes = bg_allocate(&game->allocator, game->node_capacity, sizeof *game->nodes);
    game->text = bg_allocate(&game->allocator, game->text_capacity, 1);
    if (!game->nodes || !game->text) {
        bg_pgn_destroy(game);
        return BG_ERROR_MEMORY;
    }
    *created = game;
    return BG_OK;
}

static void clear_moves(bg_pgn *game) {
    game->nodes[BG_PGN_ROOT] = (bg_pgn_entry){.move = BG_NO_MOVE,
                                              .previous = BG_PGN_NO_NODE,
                                              .next = BG_PGN_NO_NODE,
                                              .alternative = BG_PGN_NO_NODE};
    game->node_count = 1;
    game->board_node = BG_PGN_NO_NODE;
}

void bg_pgn_clear(bg_pgn *game) {
    clear_moves(game);
    game->text_in_use = 0;
    game->has_setup = false;
    game->tag_count = 0;
    game->text[0] = '\0';
    game->text_length = 1;
}

bg_status bg_pgn_create(const bg_pgn_options *options, bg_pgn **game) {
    bg_pgn_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!game || !bg_allocator_is_valid(&known.allocator))
        return BG_ERROR_ARGUMENT;
    bg_pgn model = {
        .allocator = known.allocator, .node_capacity = FIRST_NODES, .text_capacity = FIRST_TEXT};
    status = allocate(&model, game);
    if (status == BG_OK)
        bg_pgn_clear(*game);
    return status;
}

bg_status bg_pgn_clone(const bg_pgn *game, bg_pgn **clone) {
    if (!game || !clone)
        return BG_ERROR_ARGUMENT;
    /* A reader's game has room for the largest that it has seen, and its clones may be many. */
    bg_pgn model = *game;
    model.node_capacity = game->node_count;
    model.text_capacity = game->text_length;
    model.board_node = BG_PGN_NO_NODE;
    bg_status status = allocate(&model, clone);
    if (status == BG_OK) {
        memcpy((*clone)->nodes, game->nodes, game->node_count * sizeof *game->nodes);
        memcpy((*clone)->text, game->text, game->text_length);
    }
    return status;
}

void bg_pgn_destroy(bg_pgn *game) {
    if (game) {
        bg_chess_destroy(game->board);
        bg_release(&game->allocator, game->nodes);
        bg_release(&game->allocator, game->text);
        bg_release(&game->allocator, game);
    }
}

static bool is_named(const char *stored, bg_span name) {
    for (; name.start < name.end; name.start++, stored++)
        if (bg_lower((uint8_t)*stored) != bg_lower((uint8_t)*name.start))
            return false;
    return !*stored;
}

/* The same for names that differ only in case, and seldom for others. */
static uint32_t key_of(bg_span name) {
    uint32_t length = (uint32_t)bg_span_length(name);
    return length ? length << 16 | bg_lower((uint8_t)*name.start) << 8 |
                        bg_lower((uint8_t)name.end[-1])
                  : 0;
}

size_t bg_pgn_find_tag(const bg_pgn *game, bg_span name) {
    uint32_t key = key_of(name);
    for (size_t i = 0; i < game->tag_count; i++)
        if (game->tags[i].key == key && is_named(bg_pgn_text(game, game->tags[i].name), name))
            return i;
    return game->tag_count;
}

static void remove_tag(bg_pgn *game, size_t index) {
    if (index == game->tag_count)
        return;
    bg_pgn_forget(game, &game->tags[index].name);
    bg_pgn_forget(game, &game->tags[index].value);
    memmove(&game->tags[index], &game->tags[index + 1],
            (--game->tag_count - index) * sizeof *game->tags);
}

bg_status bg_pgn_store_tag(bg_pgn *game, size_t index, bg_span name, bg_span value,
                           bg_pgn_text_kind kind) {
    if (index < game->tag_count)
        return bg_pgn_store(game, &game->tags[index].value, &value, 1, kind);
    if (index == BG_PGN_MAX_TAGS)
        return BG_ERROR_LIMIT;
    /* The value goes first, because it may lie in the text that storing moves. */
    bg_pgn_pair *tag = &game->tags[game->tag_count++];
    *tag = (bg_pgn_pair){.key = key_of(name)};
    bg_status status = bg_pgn_store(game, &tag->value, &value, 1, kind);
    if (status == BG_OK)
        status = bg_pgn_store(game, &tag->name, &name, 1, BG_PGN_VALUE);
    if (status != BG_OK)
        remove_tag(game, index);
    return status;
}

bg_status bg_pgn_put_tag(bg_pgn *game, const char *name, const char *value) {
    size_t index = bg_pgn_find_tag(game, bg_span_of(name));
    if (value)
        return bg_pgn_store_tag(game, index, bg_span_of(name), bg_span_of(value), BG_PGN_VALUE);
    remove_tag(game, index);
    return BG_OK;
}

const char *bg_pgn_tag(const bg_pgn *game, const char *name) {
    if (!game || !name)
        return NULL;
    size_t index = bg_pgn_find_tag(game, bg_span_of(name));
    return index < game->tag_count ? bg_pgn_text(game, game->tags[index].value) : NULL;
}

const char *bg_pgn_tag_name(const bg_pgn *game, size_t index) {
    return game && index < game->tag_count ? bg_pgn_text(game, game->tags[index].name) : NULL;
}

static bool read_result(const char *value, bg_result *result) {
    for (bg_result usual = BG_ONGOING; usual <= BG_DRAW; usual++) {
        *result = usual;
        if (strcmp(value, bg_result_token(usual)) == 0)
            return true;
    }
    bg_span text = bg_trimmed(bg_span_of(value));
    return bg_take_result(&text, result) && bg_span_is_empty(text);
}

bg_result bg_pgn_result(const bg_pgn *game) {
    const char *value = bg_pgn_tag(game, "Result");
    bg_result result = BG_ONGOING;
    return value && read_result(value, &result) ? result : BG_ONGOING;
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
    if (is_named("FEN", named) || is_named("SetUp", named) || is_named("Variant", named))
        return BG_ERROR_ARGUMENT;
    if (!value || !is_named("Result", named))
        return bg_pgn_put_tag(game, copy, value);
    bg_result result = BG_ONGOING;
    return read_result(value, &result) ? bg_pgn_put_tag(game, copy, bg_result_token(result))
                                       : BG_ERROR_ARGUMENT;
}

bool bg_pgn_names_chess960(const char *variant) {
    bg_span name = bg_trimmed(bg_span_of(variant ? variant : ""));
    return variant &&
           (strstr(variant, "960") || bg_take(&name, "fischer") || bg_take(&name, "freestyle") ||
            bg_spells(name, "frc") || bg_spells(name, "dfrc") || bg_spells(name, "wild/fr"));
}

bg_status bg_pgn_set_start(bg_pgn *game, const bg_chess *position) {
    char fen[BG_CHESS_FEN_CAPACITY];
    bg_chess_write_fen(position, fen, sizeof fen);
    game->start = (bg_chess_setup)BG_INIT(bg_chess_setup);
    bg_chess_get_setup(position, &game->start);
    bool chess960 = game->start.chess960;
    game->has_setup =
        chess960 || strcmp(fen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") != 0;

    bg_status status = bg_pgn_put_tag(game, "SetUp", game->has_setup ? "1" : NULL);
    if (status == BG_OK)
        status = bg_pgn_put_tag(game, "FEN", game->has_setup ? fen : NULL);
    if (status == BG_OK && chess960 != bg_pgn_names_chess960(bg_pgn_tag(game, "Variant")))
        status = bg_pgn_put_tag(game, "Variant", chess960 ? "Chess960" : NULL);
    return status;
}

/* A result that the board does not show, such as a resignation, outlasts the moves. */
static bg_status record_result(bg_pgn *game, const bg_chess *position) {
    bg_chess *old_end = NULL;
    bg_status status = bg_pgn_create_board(game, &old_end);
    if (status == BG_OK)
        status = bg_pgn_position(game, bg_pgn_last(game), old_end);
    bg_result result = bg_chess_result(position);
    if (result == BG_ONGOING && bg_chess_result(old_end) != bg_pgn_result(game))
        result = bg_pgn_result(game);
    bg_chess_destroy(old_end);
    return status == BG_OK ? bg_pgn_put_tag(game, "Result", bg_result_token(result)) : status;
}

static bg_status record_history(bg_pgn *game, const bg_chess *position) {
    bg_chess start = *position; /* a view of the same history, at its first board */
    start.board = start.first;
    for (size_t i = 0; i < game->node_count; i++) {
        bg_pgn_forget(game, &game->nodes[i].comment);
        bg_pgn_forget(game, &game->nodes[i].preface);
    }
    clear_moves(game);
    bg_status status = bg_pgn_set_start(game, &start);
    bg_pgn_node node = BG_PGN_ROOT;
    for (size_t ply = 0; ply < bg_chess_plies(position) && status == BG_OK; ply++)
        status = bg_pgn_append(game, &node, bg_chess_move_at(position, ply));
    return status;
}

bg_status bg_pgn_set_history(bg_pgn *game, const bg_chess *position) {
    bg_pgn *draft = NULL;
    bg_status status = position ? bg_pgn_clone(game, &draft) : BG_ERROR_ARGUMENT;
    if (status == BG_OK)
        status = record_result(draft, position);
    if (status == BG_OK)
        status = record_history(draft, position);
    if (status == BG_OK) {
        bg_pgn old = *game;
        *game = *draft;
        *draft = old;
    }
    bg_pgn_destroy(draft);
    return status;
}
