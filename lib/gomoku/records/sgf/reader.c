/* Reading the games of a collection, and checking what they say. */
#include "gomoku/records/sgf/reader.h"

#include "base/memory.h"
#include "base/sized.h"
#include "gomoku/records/sgf/heading.h"
#include "gomoku/records/sgf/replay.h"

bg_status bg_sgf_open_source(bg_source source, const bg_sgf_reader_options *options,
                             bg_sgf_reader **reader) {
    const bg_sgf_options game_options = {sizeof game_options, options->allocator};
    bg_sgf_reader opened = {.source = source,
                            .rest = bg_span_of(source.text),
                            .placed = source.text,
                            .place = {1, 1},
                            .defaults = bg_terms_of(options->board),
                            .listener = {options->warn, options->context}};
    opened.defaults.rule_is_fixed = options->keep_rule;
    bg_sgf_reader *room = NULL;
    if (bg_sgf_create(&game_options, &opened.game) == BG_OK &&
        bg_sgf_create_board(opened.game, &opened.board) == BG_OK)
        room = bg_allocate(&options->allocator, 1, sizeof *room);
    if (!room) {
        bg_gomoku_destroy(opened.board);
        bg_sgf_destroy(opened.game);
        return BG_ERROR_MEMORY;
    }
    *room = opened;
    *reader = room;
    return BG_OK;
}

void bg_sgf_close(bg_sgf_reader *reader) {
    bg_sgf *game = reader->game;
    bg_gomoku_destroy(reader->board);
    bg_release(&game->tree.allocator, reader);
    bg_sgf_destroy(game);
}

bg_status bg_sgf_open_memory(const void *data, size_t size, const bg_sgf_reader_options *options,
                             bg_sgf_reader **reader, bg_error *error) {
    bg_sgf_reader_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, error);
    if (status != BG_OK)
        return status;
    if ((!data && size) || !reader || !bg_allocator_is_valid(&known.allocator))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_source source;
    status = bg_source_open(&source, &known.allocator, data, size, known.encoding, error);
    if (status != BG_OK || bg_sgf_open_source(source, &known, reader) == BG_OK)
        return status;
    bg_release(&known.allocator, source.text);
    return bg_fail_plainly(error, BG_ERROR_MEMORY);
}

void bg_sgf_reader_destroy(bg_sgf_reader *reader) {
    if (reader) {
        bg_release(&reader->game->tree.allocator, reader->source.text);
        bg_sgf_close(reader);
    }
}

/* Counted from the start of the current game, so that a collection's faults cost no more than it.
 */
static bg_place place_of(const bg_sgf_reader *reader, const char *at) {
    bg_place place = bg_place_in(reader->placed, at);
    if (place.line == 1)
        place.column += reader->place.column - 1;
    place.line += reader->place.line - 1;
    return place;
}

static const char *origin_of(const bg_sgf_reader *reader, bg_node node) {
    return reader->source.text + reader->game->tree.nodes[node].origin;
}

/* A root may run over many lines, so its property is looked for. */
static bg_place place_of_property(const bg_sgf_reader *reader, const char *name) {
    bg_node node = BG_ROOT;
    bg_sgf_information(reader->game, name, &node);
    for (const char *at = origin_of(reader, node); at + 2 < reader->rest.start; at++)
        if (at[0] == name[0] && at[1] == name[1] && at[2] == '[')
            return place_of(reader, at);
    return place_of(reader, origin_of(reader, node));
}

/* False if there is no further game. */
static bool parse_next(bg_sgf_reader *reader, bg_sgf *game, bg_sgf_parse *parse) {
    const char *start = bg_find_sgf(reader->rest);
    if (!start)
        return false;
    reader->has_games = true;
    reader->place = place_of(reader, start);
    reader->placed = start;
    *parse = (bg_sgf_parse){.text = reader->source.text,
                            .rest = {start, reader->rest.end},
                            .game = game,
                            .main_line_only = reader->history_only,
                            .ignores_charset = reader->source.encoding_is_known};
    bg_sgf_parse_game(parse);
    reader->rest = parse->rest;
    return true;
}

bool bg_sgf_pass(bg_sgf_reader *reader) {
    bg_sgf_parse parse;
    return parse_next(reader, NULL, &parse);
}

/* The first node that sets stones up after a move, or BG_NO_NODE. */
static bg_node late_setup(const bg_sgf *game) {
    bool has_moved = false;
    for (bg_node node = BG_ROOT; node != BG_NO_NODE; node = game->tree.nodes[node].next) {
        if (has_moved && bg_sgf_sets_up(game, node))
            return node;
        has_moved |= game->tree.nodes[node].move != BG_NO_MOVE;
    }
    return BG_NO_NODE;
}

static bg_status play_main_line(bg_sgf_reader *reader, bg_error *error) {
    bg_sgf *game = reader->game;
    bg_node node = reader->history_only ? late_setup(game) : BG_NO_NODE;
    if (node != BG_NO_NODE)
        return bg_fail_at(error, BG_ERROR_UNSUPPORTED, place_of(reader, origin_of(reader, node)),
                          "the game sets up stones after the first move, so it is no one history");
    bg_error fault;
    node = bg_tree_end(&game->tree);
    bg_status status = bg_sgf_replay(game, &node, reader->board, &fault);
    bool may_give_way = game->terms.rule == BG_GOMOKU_OUTER_OPEN && !game->terms.rule_is_fixed;
    if (status != BG_OK && status != BG_ERROR_MEMORY && may_give_way) {
        game->terms.rule = BG_GOMOKU_FREESTYLE;
        node = bg_tree_end(&game->tree);
        status = bg_sgf_replay(game, &node, reader->board, &fault);
    }
    if (status == BG_OK)
        return BG_OK;
    return bg_fail_at(error, status, place_of(reader, origin_of(reader, node)), "%s",
                      fault.message);
}

/* Walks the tree with the board. It leaves out the lines that set stones up or start with the other
 * colour, which cannot be undone. Returns the first node at fault, or BG_NO_NODE. */
static bg_node find_bad_move(const bg_sgf *game, bg_node top, bg_gomoku *board, bg_error *fault) {
    const bg_tree *tree = &game->tree;
    for (bg_node node = tree->nodes[top].next; node != BG_NO_NODE;) {
        const bg_move packed = tree->nodes[node].move;
        bool changes_turn = packed != BG_NO_MOVE && bg_gomoku_plies(board) == 0 &&
                            bg_sgf_color(packed) != bg_gomoku_side_to_move(board);
        bool is_played = !changes_turn && !bg_sgf_sets_up(game, node);
        if (is_played && bg_sgf_play(game, node, board, fault) != BG_OK)
            return node;
        if (is_played && tree->nodes[node].next != BG_NO_NODE) {
            node = tree->nodes[node].next;
            continue;
        }
        const bg_node after = bg_tree_after(tree, node, top);
        const bg_node fork = after == BG_NO_NODE ? top : tree->nodes[after].previous;
        for (node = is_played ? node : tree->nodes[node].previous; node != fork;
             node = tree->nodes[node].previous)
            if (tree->nodes[node].move != BG_NO_MOVE)
                bg_gomoku_undo_unchecked(board);
        node = after;
    }
    return BG_NO_NODE;
}

static bg_status warn_of_bad_variation(bg_sgf_reader *reader) {
    const bg_sgf *game = reader->game;
    bg_node node = BG_ROOT;
    bg_status status = bg_sgf_replay(game, &node, reader->board, NULL);
    bg_error fault;
    if (status == BG_OK && (node = find_bad_move(game, node, reader->board, &fault)) != BG_NO_NODE)
        bg_warn(&reader->listener, fault.status, place_of(reader, origin_of(reader, node)),
                "a variation is kept, but cannot be played: %s", fault.message);
    return status == BG_ERROR_MEMORY ? status : BG_OK;
}

/* The reader's board is at the end of the main line. */
static bg_status warn_of_doubts(bg_sgf_reader *reader, const bg_sgf_parse *parse) {
    const bg_result stated = bg_sgf_result(reader->game), shown = bg_gomoku_result(reader->board);
    if (stated != BG_ONGOING && shown != BG_ONGOING && stated != shown)
        bg_warn(&reader->listener, BG_ERROR_SYNTAX, place_of_property(reader, "RE"),
                "the record says '%s', but the board says '%s'", bg_result_text(stated),
                bg_result_text(shown));
    if (parse->stray_value)
        bg_warn(&reader->listener, BG_ERROR_SYNTAX, place_of(reader, parse->stray_value), "%s",
                BG_STRAY_BYTES);
    return reader->history_only ? BG_OK : warn_of_bad_variation(reader);
}

static bg_status understand(bg_sgf_reader *reader, const bg_sgf_parse *parse, bg_error *error) {
    if (parse->fault.status != BG_OK)
        return bg_fail_at(error, parse->fault.status, place_of(reader, parse->fault_at), "%s",
                          parse->fault.message);
    const char *culprit = NULL;
    bg_status status = bg_sgf_read_heading(reader->game, &culprit, error);
    if (status != BG_OK) {
        bg_set_place(error, place_of_property(reader, culprit));
        return status;
    }
    status = play_main_line(reader, error);
    if (status != BG_OK)
        return status;
    status = bg_sgf_put_heading(reader->game);
    if (status == BG_OK && reader->listener.warn)
        status = warn_of_doubts(reader, parse);
    return status == BG_OK ? BG_OK : bg_fail_plainly(error, status);
}

static bg_status reach_end(bg_sgf_reader *reader, bg_error *error) {
    bool has_other_text = !reader->has_games && !bg_span_is_empty(bg_trimmed(reader->rest));
    reader->rest.start = reader->rest.end;
    if (!has_other_text)
        return bg_fail_plainly(error, BG_END);
    return bg_fail_at(error, BG_ERROR_SYNTAX, ((bg_place){1, 0}),
                      "the text holds no game: in SGF, one starts with '(;'");
}

bg_status bg_sgf_read(bg_sgf_reader *reader, const bg_sgf **game, bg_error *error) {
    if (!reader || !game)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_tree_clear(&reader->game->tree);
    reader->game->terms = reader->defaults;
    bg_sgf_parse parse;
    bg_status status = parse_next(reader, reader->game, &parse) ? understand(reader, &parse, error)
                                                                : reach_end(reader, error);
    *game = status == BG_OK ? reader->game : NULL;
    return status;
}
