/* Looking up and changing the properties of a node. */
#include "gomoku/records/sgf/game.h"

#include "base/bits.h"

const char *bg_sgf_value(const bg_sgf *game, bg_node node, const char *name) {
    bg_sgf_entry property = bg_sgf_find_property(bg_sgf_properties(game, node), name);
    return bg_sgf_take_value(&property.values);
}

const char *bg_sgf_information(const bg_sgf *game, const char *name, bg_node *node) {
    for (bg_node at = BG_ROOT; at != BG_NO_NODE; at = game->tree.nodes[at].next) {
        const char *value = bg_sgf_value(game, at, name);
        if (value && node)
            *node = at;
        if (value)
            return value;
    }
    return NULL;
}

bg_status bg_sgf_store(bg_sgf *game, bg_node node, bg_composer *compose, const void *source) {
    bg_tree *tree = &game->tree;
    size_t others = tree->text_in_use - bg_tree_length(tree, tree->nodes[node].text);
    return bg_tree_store(tree, &tree->nodes[node].text, compose, source, BG_SGF_MAX_TEXT - others);
}

/* A node's properties with one of them changed. Its values are strings, or else cells. */
typedef struct change {
    const bg_sgf *game;
    bg_span before, after;
    const char *name;
    const char *const *values;
    const bg_move *cells;
    size_t count;
} change;

static void put_bytes(bg_text *text, bg_span bytes) {
    while (!bg_span_is_empty(bytes))
        bg_put_char(text, *bytes.start++);
}

static void put_cell(bg_text *text, const bg_sgf *game, bg_move cell) {
    bg_sgf_point point = bg_sgf_point_of(game, cell);
    bg_sgf_put_value(text, (char[]){(char)('a' + point.x), (char)('a' + point.y), '\0'}, false);
}

static void compose_change(bg_text *text, const void *source) {
    const change *c = source;
    put_bytes(text, c->before);
    if (c->count) {
        bg_put(text, c->name);
        bg_put_char(text, '\0');
    }
    for (size_t i = 0; i < c->count; i++) {
        if (c->cells)
            put_cell(text, c->game, c->cells[i]);
        else
            bg_sgf_put_value(text, c->values[i], strcmp(c->name, "LB") == 0);
    }
    put_bytes(text, c->after);
}

bool bg_sgf_is_heading(const char *name) {
    return strlen(name) == 2 && strstr("FF GM CA SZ RU", name);
}

/* The heading is not counted, since the reader adds it to a root that lacks it. */
static bool is_full(bg_span properties) {
    size_t count = 0;
    for (bg_sgf_entry property; (property = bg_sgf_take_property(&properties)).name;)
        count += !bg_sgf_is_heading(property.name);
    return count >= BG_SGF_MAX_PROPERTIES;
}

static bg_status apply(bg_sgf *game, bg_node node, change c) {
    const bg_span all = bg_sgf_properties(game, node);
    const bg_sgf_entry old = bg_sgf_find_property(all, c.name);
    if (!old.name && !c.count)
        return BG_OK;
    if (!old.name && !bg_sgf_is_heading(c.name) && is_full(all))
        return BG_ERROR_LIMIT;
    c.game = game;
    c.before = (bg_span){all.start, old.name ? old.name : all.end};
    c.after = (bg_span){old.values.end, all.end};
    return bg_sgf_store(game, node, compose_change, &c);
}

bg_status bg_sgf_put(bg_sgf *game, bg_node node, const char *name, const char *value) {
    return apply(game, node, (change){.name = name, .values = &value, .count = value != NULL});
}

bg_status bg_sgf_put_cells(bg_sgf *game, bg_node node, const char *name, const bg_move *cells,
                           size_t count) {
    return apply(game, node, (change){.name = name, .cells = cells, .count = count});
}

bool bg_sgf_take_point(bg_span *value, bg_sgf_point *point) {
    uint32_t first = bg_next(value), second = bg_next(value);
    *point = (bg_sgf_point){(int)bg_lower(first) - 'a', (int)bg_lower(second) - 'a'};
    return bg_is_letter(first) && bg_is_letter(second);
}

bg_sgf_point bg_sgf_point_of(const bg_sgf *game, bg_move move) {
    if (move == BG_GOMOKU_NULL_MOVE)
        return (bg_sgf_point){BG_SGF_PASS, BG_SGF_PASS};
    return (bg_sgf_point){bg_gomoku_column(move), game->terms.board_size - 1 - bg_gomoku_row(move)};
}

bg_move bg_sgf_move_of(const bg_sgf *game, bg_node node) {
    const int size = game->terms.board_size, old_pass = 't' - 'a';
    const bg_move packed = game->tree.nodes[node].move;
    if (packed == BG_NO_MOVE)
        return BG_NO_MOVE;
    bg_sgf_point point = bg_sgf_unpack(packed);
    if (point.x == BG_SGF_PASS || (point.x == old_pass && point.y == old_pass && size <= old_pass))
        return BG_GOMOKU_NULL_MOVE;
    return bg_cell_from_top(size, point.x, point.y);
}

bg_status bg_sgf_mark_cells(const bg_sgf *game, const char *value, uint8_t cells[BG_GOMOKU_CELLS],
                            uint8_t mark) {
    bg_span rest = bg_trimmed(bg_span_of(value));
    if (bg_span_is_empty(rest))
        return BG_OK;
    bg_sgf_point corner;
    bool valid = bg_sgf_take_point(&rest, &corner);
    bg_sgf_point opposite = corner;
    if (valid && bg_take(&rest, ":"))
        valid = bg_sgf_take_point(&rest, &opposite);
    if (!valid || !bg_span_is_empty(rest))
        return BG_ERROR_SYNTAX;
    const int size = game->terms.board_size;
    const int right = bg_max(corner.x, opposite.x), bottom = bg_max(corner.y, opposite.y);
    if (right >= size || bottom >= size)
        return BG_ERROR_POSITION;
    for (int x = bg_min(corner.x, opposite.x); x <= right; x++)
        for (int y = bg_min(corner.y, opposite.y); y <= bottom; y++)
            cells[bg_cell_from_top(size, x, y)] = mark;
    return BG_OK;
}

/* None if the game lacks the node. */
static bg_span properties_at(const bg_sgf *game, bg_sgf_node number) {
    bg_node node = game ? bg_tree_node_of(&game->tree, number) : BG_NO_NODE;
    return node == BG_NO_NODE ? bg_span_of("") : bg_sgf_properties(game, node);
}

static bg_span values_at(const bg_sgf *game, bg_sgf_node node, const char *name) {
    return bg_sgf_find_property(properties_at(game, node), name ? name : "").values;
}

const char *bg_sgf_property(const bg_sgf *game, bg_sgf_node node, const char *name) {
    bg_span values = values_at(game, node, name);
    return bg_sgf_take_value(&values);
}

const char *bg_sgf_property_name(const bg_sgf *game, bg_sgf_node node, size_t index) {
    bg_span properties = properties_at(game, node);
    const char *name = bg_sgf_take_property(&properties).name;
    for (; name && index > 0; index--)
        name = bg_sgf_take_property(&properties).name;
    return name;
}

size_t bg_sgf_values(const bg_sgf *game, bg_sgf_node node, const char *name, const char **values,
                     size_t capacity) {
    bg_span rest = values_at(game, node, name);
    size_t count = 0;
    for (const char *value; (value = bg_sgf_take_value(&rest)); count++)
        if (values && count < capacity)
            values[count] = value;
    return count;
}

size_t bg_sgf_cells(const bg_sgf *game, bg_sgf_node node, const char *name, bg_move *cells,
                    size_t capacity) {
    uint8_t named[BG_GOMOKU_CELLS] = {0};
    bg_span rest = values_at(game, node, name);
    /* The part of a label after its colon is text, and that of an arrow its tip. */
    bool has_pairs = name && strlen(name) == 2 && strstr("LB AR LN", name);
    for (const char *value; (value = bg_sgf_take_value(&rest));) {
        if (has_pairs && strlen(value) > 2)
            bg_sgf_mark_cells(game, (char[]){value[0], value[1], '\0'}, named, true);
        else
            bg_sgf_mark_cells(game, value, named, true);
    }
    size_t count = 0;
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++) {
        if (named[cell] && cells && count < capacity)
            cells[count] = cell;
        count += named[cell];
    }
    return count;
}

const char *bg_sgf_comment(const bg_sgf *game, bg_sgf_node node) {
    const char *comment = bg_sgf_property(game, node, "C");
    return comment ? comment : "";
}

static bool may_be_set(const char *name) {
    static const char *const of_the_board[] = {"B", "W", "AB", "AW", "AE", "PL"};
    if (!name || !*name || name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")])
        return false;
    for (size_t i = 0; i < BG_COUNT(of_the_board); i++)
        if (strcmp(name, of_the_board[i]) == 0)
            return false;
    return !bg_sgf_is_heading(name);
}

static bg_status apply_for_caller(bg_sgf *game, bg_sgf_node number, change c) {
    bg_node node = game ? bg_tree_node_of(&game->tree, number) : BG_NO_NODE;
    if (node == BG_NO_NODE || !may_be_set(c.name))
        return BG_ERROR_ARGUMENT;
    return apply(game, node, c);
}

bg_status bg_sgf_set_values(bg_sgf *game, bg_sgf_node node, const char *name,
                            const char *const *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!values || !values[i])
            return BG_ERROR_ARGUMENT;
    return apply_for_caller(game, node, (change){.name = name, .values = values, .count = count});
}

bg_status bg_sgf_set_property(bg_sgf *game, bg_sgf_node node, const char *name, const char *value) {
    return bg_sgf_set_values(game, node, name, &value, value != NULL);
}

bg_status bg_sgf_set_comment(bg_sgf *game, bg_sgf_node node, const char *comment) {
    return bg_sgf_set_property(game, node, "C", comment && *comment ? comment : NULL);
}

static bool is_on_board(const bg_sgf *game, bg_move cell) {
    const int size = game->terms.board_size;
    return cell < BG_GOMOKU_CELLS && bg_gomoku_column(cell) < size && bg_gomoku_row(cell) < size;
}

bg_status bg_sgf_set_cells(bg_sgf *game, bg_sgf_node node, const char *name, const bg_move *cells,
                           size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!game || !cells || !is_on_board(game, cells[i]))
            return BG_ERROR_ARGUMENT;
    return apply_for_caller(game, node, (change){.name = name, .cells = cells, .count = count});
}
