#include "gomoku/records/sgf/parser.h"

#include "base/memory.h"

enum {
    MOST_NAMES = BG_SGF_MAX_PROPERTIES + 5, /* with the heading */
    FIRST_ROOM = 64
};

/* A growing list of offsets or indices. */
typedef struct list {
    uint32_t *items;
    size_t count, capacity;
} list;

/* The values of one name in a node, which need not stand together. */
typedef struct chain {
    bg_span name;
    uint32_t first, last; /* in `values` */
} chain;

typedef struct parser {
    bg_sgf_parse *parse;
    bg_span rest;
    bool builds; /* not after a fault, nor beyond what is wanted */
    bg_sgf_decoder decoder;
    bg_error charset_refusal; /* which matters only once there is a byte beyond ASCII */

    size_t depth;
    list branches; /* the node before each open '(' */
    bg_node node;
    bool in_node, has_move;

    bg_span name;
    list values, links; /* each value's offset, and the index of the next of its name */
    chain chains[MOST_NAMES];
    size_t chain_count, counted_names;
} parser;

#define fail(p, status, at, ...) bg_describe(first_fault(p, at), status, (bg_place){0}, __VA_ARGS__)

/* Stops building, and returns where to describe the fault, or NULL if it is not the first. */
static bg_error *first_fault(parser *p, const char *at) {
    p->builds = false;
    if (p->parse->fault.status != BG_OK)
        return NULL;
    p->parse->fault_at = at;
    return &p->parse->fault;
}

const char *bg_find_sgf(bg_span text) {
    for (; (text.start = memchr(text.start, '(', bg_span_length(text))); text.start++) {
        bg_span rest = {text.start + 1, text.end};
        bg_skip(&rest, " ");
        if (bg_peek(rest) == ';')
            return text.start;
    }
    return NULL;
}

static uint32_t offset_of(const parser *p, const char *at) {
    return (uint32_t)(at - p->parse->text);
}

static bool push(parser *p, list *l, uint32_t item) {
    if (l->count == l->capacity) {
        size_t capacity = l->capacity ? 2 * l->capacity : FIRST_ROOM;
        uint32_t *items = bg_reallocate(&p->parse->game->tree.allocator, l->items, l->count,
                                        capacity, sizeof *items);
        if (!items) {
            fail(p, BG_ERROR_MEMORY, p->rest.start, "%s", bg_status_text(BG_ERROR_MEMORY));
            return false;
        }
        *l = (list){items, l->count, capacity};
    }
    l->items[l->count++] = item;
    return true;
}

static void compose_node(bg_text *text, const void *source) {
    const parser *p = source;
    bg_sgf_decoder decoder = p->decoder;
    for (const chain *c = p->chains; c < p->chains + p->chain_count; c++) {
        bg_put_tidied(text, c->name, false);
        bg_put_char(text, '\0');
        const bool is_comment = bg_spells(c->name, "C");
        for (uint32_t i = c->first;; i = p->links.items[i]) {
            bg_span raw = {p->parse->text + p->values.items[i], p->rest.end};
            bg_sgf_decode_value(text, &raw, &decoder, is_comment && i != c->first);
            if (i == c->last)
                break;
        }
    }
}

static void check(parser *p, bg_status status, const char *what, int limit) {
    if (status == BG_ERROR_LIMIT)
        fail(p, status, p->rest.start, "the game has more than %d %s", limit, what);
    else if (status != BG_OK)
        fail(p, status, p->rest.start, "%s", bg_status_text(status));
}

static void end_node(parser *p) {
    if (p->builds && p->chain_count)
        check(p, bg_sgf_store(p->parse->game, p->node, compose_node, p), "bytes of text",
              BG_SGF_MAX_TEXT);
    p->chain_count = p->counted_names = p->values.count = p->links.count = 0;
    p->in_node = p->has_move = false;
}

static void start_node(parser *p, const char *at) {
    end_node(p);
    p->in_node = true;
    if (!p->builds)
        return;
    bg_tree *tree = &p->parse->game->tree;
    if (p->node == BG_NO_NODE)
        p->node = BG_ROOT;
    else
        check(p, bg_tree_append(tree, &p->node, BG_NO_MOVE), "nodes", BG_SGF_MAX_NODES);
    tree->nodes[p->node].origin = offset_of(p, at);
}

static bool is_name_letter(char letter) {
    return bg_is_letter((uint8_t)letter) || bg_is_digit((uint8_t)letter);
}

/* Old files spell names out, as in "AddBlack", where only the capitals count. */
static void read_name(parser *p) {
    char *name = p->parse->text + offset_of(p, p->rest.start), *end = name;
    bool has_capitals = false;
    for (; p->rest.start < p->rest.end && is_name_letter(*p->rest.start); p->rest.start++)
        has_capitals |= *p->rest.start >= 'A' && *p->rest.start <= 'Z';
    const char *written_end = p->rest.start;
    bg_skip(&p->rest, " ");
    if (bg_peek(p->rest) != '[') {
        bg_span rest = {name, p->rest.end}, word = bg_take_until(&rest, " ");
        fail(p, BG_ERROR_SYNTAX, name, "the property '%.*s' has no value in brackets",
             BG_QUOTE(word));
        return;
    }
    for (const char *at = name; at < written_end; at++)
        if (*at < 'a' || !has_capitals)
            *end++ = (char)(*at < 'a' ? *at : *at - 'a' + 'A');
    memset(end, ' ', (size_t)(written_end - end));
    p->name = (bg_span){name, end};
}

static bool are_same(bg_span one, bg_span other) {
    return bg_span_length(one) == bg_span_length(other) &&
           memcmp(one.start, other.start, bg_span_length(one)) == 0;
}

static chain *start_chain(parser *p) {
    const char *name = p->name.start;
    bool is_heading =
        bg_span_length(p->name) == 2 && bg_sgf_is_heading((char[]){name[0], name[1], '\0'});
    if (!is_heading && ++p->counted_names > BG_SGF_MAX_PROPERTIES) {
        fail(p, BG_ERROR_LIMIT, name, "a node has more than %d properties", BG_SGF_MAX_PROPERTIES);
        return NULL;
    }
    assert(p->chain_count < MOST_NAMES);
    const uint32_t index = (uint32_t)p->values.count;
    p->chains[p->chain_count] = (chain){p->name, index, index};
    return &p->chains[p->chain_count++];
}

static void add_value(parser *p, const char *value) {
    chain *c = NULL;
    for (size_t i = p->chain_count; i > 0 && !c; i--)
        if (are_same(p->chains[i - 1].name, p->name))
            c = &p->chains[i - 1];
    if (!c)
        c = start_chain(p);
    const uint32_t index = (uint32_t)p->values.count;
    if (c && push(p, &p->values, offset_of(p, value)) && push(p, &p->links, index)) {
        p->links.items[c->last] = index;
        c->last = index;
    }
}

/* The root has no move, and some programs put a whole game into one node. */
static void add_move(parser *p, bg_color color, bg_span value) {
    if (p->has_move || p->node == BG_ROOT)
        start_node(p, p->name.start);
    if (!p->builds)
        return;
    p->has_move = true;
    char word[16]; /* a longer one is no move, even when it is cut */
    bg_span rest = bg_sgf_decode_word(bg_text_over(word, sizeof word), value, p->decoder);
    bg_sgf_point point = {BG_SGF_PASS, BG_SGF_PASS};
    if (bg_span_is_empty(rest) || bg_spells(rest, "pass") ||
        (bg_sgf_take_point(&rest, &point) && bg_span_is_empty(rest)))
        p->parse->game->tree.nodes[p->node].move = bg_sgf_pack(color, point);
    else
        add_value(p, value.start);
}

static void read_value(parser *p) {
    bg_span value = {++p->rest.start, NULL};
    bg_text nowhere = bg_text_over(NULL, 0);
    bg_sgf_decode_value(&nowhere, &p->rest, &p->decoder, false);
    value.end = p->rest.start;
    if (bg_span_is_empty(p->rest))
        fail(p, BG_ERROR_SYNTAX, value.start - 1, "this '[' has no ']'");
    else
        p->rest.start++;
    if (!p->name.start)
        fail(p, BG_ERROR_SYNTAX, value.start - 1, "the value [%.*s] belongs to no property",
             BG_QUOTE(value));
    if (p->decoder.met_non_ascii && p->charset_refusal.status != BG_OK)
        fail(p, p->charset_refusal.status, value.start, "%s", p->charset_refusal.message);
    if (p->decoder.met_stray_byte && !p->parse->stray_value)
        p->parse->stray_value = value.start;

    if (p->builds && !p->in_node)
        start_node(p, p->name.start);
    if (!p->builds)
        return;
    if (bg_spells(p->name, "B") || bg_spells(p->name, "W"))
        add_move(p, *p->name.start == 'B' ? BG_BLACK : BG_WHITE, value);
    else
        add_value(p, value.start);
}

static void read_delimiter(parser *p) {
    const char delimiter = *p->rest.start;
    if (delimiter == ';')
        start_node(p, p->rest.start);
    else
        end_node(p);
    if (delimiter == '(') {
        p->depth++;
        if (p->builds)
            push(p, &p->branches, p->node);
    } else if (delimiter == ')') {
        p->depth--;
        p->builds &= !p->parse->main_line_only;
        if (p->builds) {
            assert(p->branches.count > 0);
            p->node = p->branches.items[--p->branches.count];
        }
    }
    p->name = (bg_span){NULL, NULL};
    p->rest.start++;
}

static void read_token(parser *p) {
    const char next = *p->rest.start;
    if (next == '(' || next == ')' || next == ';') {
        read_delimiter(p);
    } else if (next == '[') {
        read_value(p);
    } else if (is_name_letter(next)) {
        read_name(p);
    } else {
        bg_span ahead = p->rest;
        ahead.end = ahead.start + bg_quoted_length(ahead);
        const bg_span line = bg_take_line(&ahead);
        fail(p, BG_ERROR_SYNTAX, line.start,
             "the SGF has '%.*s' where a property such as B[hh] should be", BG_QUOTE(line));
        bg_next(&p->rest);
    }
}

/* The value of CA, looked for byte by byte, since text may come before it. Empty if none. */
static bg_span find_charset(bg_span game) {
    bg_sgf_decoder plain = {0};
    bg_text nowhere = bg_text_over(NULL, 0);
    for (bg_span name = {game.start, game.start}; !bg_span_is_empty(game) && *game.start != ')';) {
        const char *at = game.start++;
        if (is_name_letter(*at)) {
            name = (bg_span){name.end == at ? name.start : at, at + 1};
        } else if (*at == '[') {
            bg_sgf_decode_value(&nowhere, &game, &plain, false);
            if (bg_spells(name, "CA"))
                return bg_trimmed((bg_span){at + 1, game.start});
        }
    }
    return (bg_span){game.end, game.end};
}

void bg_sgf_parse_game(bg_sgf_parse *parse) {
    assert(*parse->rest.start == '(');
    parser p = {.parse = parse, .rest = parse->rest, .builds = parse->game, .node = BG_NO_NODE};
    const bg_span charset = parse->ignores_charset ? bg_span_of("") : find_charset(p.rest);
    if (!bg_span_is_empty(charset))
        bg_charset_open(charset, &p.decoder.charset, &p.charset_refusal);
    do {
        read_token(&p);
        bg_skip(&p.rest, " ");
    } while (p.depth > 0 && !bg_span_is_empty(p.rest));
    if (p.depth > 0)
        fail(&p, BG_ERROR_SYNTAX, p.rest.start, "the SGF ends before its last ')'");
    parse->rest = p.rest;
    bg_charset_close(p.decoder.charset);
    if (parse->game) {
        bg_release(&parse->game->tree.allocator, p.branches.items);
        bg_release(&parse->game->tree.allocator, p.values.items);
        bg_release(&parse->game->tree.allocator, p.links.items);
    }
}
