/* Writing a game in the export form of the PGN standard. */
#include "chess/pgn/game.h"

#include "chess/notation/marks.h"

enum {
    LINE_WIDTH = 79
};

typedef struct writer {
    bg_text text;
    const bg_pgn *game;
    bg_chess *board;
    size_t word_start; /* of the word that is being written, after its space */
    size_t line_start;
    size_t joins;     /* of a preface to a comment */
    bool glued;       /* the next word needs no space before it */
    bool interrupted; /* so that Black's move needs its number again */
} writer;

static const struct {
    const char *name, *unknown;
} roster[] = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
              {"White", "?"}, {"Black", "?"}, {"Result", "*"}};

static void put_tag(bg_text *text, const char *name, const char *value) {
    bg_put_char(text, '[');
    bg_put(text, name);
    bg_put_char(text, ' ');
    bg_put_quoted(text, value);
    bg_put(text, "]\n");
}

/* The roster in its order, and then the others by name. */
static void put_tags(bg_text *text, const bg_pgn *game) {
    bool written[BG_PGN_TAG_CAPACITY + 1] = {false};
    for (size_t i = 0; i < BG_COUNT(roster); i++) {
        size_t index = bg_pgn_find_tag(game, bg_span_of(roster[i].name));
        const char *value = index < game->tree.tag_count
                                ? bg_pgn_text(game, game->tree.tags[index].value)
                                : roster[i].unknown;
        bool is_result = i + 1 == BG_COUNT(roster);
        put_tag(text, roster[i].name, is_result ? bg_result_token(bg_pgn_result(game)) : value);
        written[index] = true;
    }
    for (;;) {
        size_t first = game->tree.tag_count;
        for (size_t i = 0; i < game->tree.tag_count; i++)
            if (!written[i] && (first == game->tree.tag_count ||
                                strcmp(bg_pgn_tag_name(game, i), bg_pgn_tag_name(game, first)) < 0))
                first = i;
        if (first == game->tree.tag_count)
            return;
        put_tag(text, bg_pgn_tag_name(game, first),
                bg_pgn_text(game, game->tree.tags[first].value));
        written[first] = true;
    }
}

/* A word's length is known only at its end. If it overran the line, its space becomes a break. */
static void end_word(writer *w) {
    if (w->text.length - w->line_start <= LINE_WIDTH || w->word_start == w->line_start)
        return;
    if (w->word_start <= w->text.capacity)
        w->text.buffer[w->word_start - 1] = '\n';
    w->line_start = w->word_start;
}

static void start_word(writer *w) {
    if (!w->glued) {
        end_word(w);
        bg_put_char(&w->text, ' ');
        w->word_start = w->text.length;
    }
    w->glued = false;
}

/* At the start of a line, '[' would look like a tag and '%' like an escape. */
static bool may_start_line(const char *word) {
    return word[0] != '%' && (word[0] != '[' || word[1] == '%');
}

static void put_comment(writer *w, bg_string string) {
    if (!string)
        return;
    start_word(w);
    bg_put_char(&w->text, '{');
    const char *word = bg_pgn_text(w->game, string);
    for (const char *at = word; *at; at++) {
        /* Other programs miss a command such as [%clk 0:03:00] if a line ends inside it. */
        bool in_command = word[0] == '[' && word[1] == '%' && at > word && at[-1] != ']';
        if (*at == ' ' && !in_command && may_start_line(at + 1))
            start_word(w);
        else
            bg_put_char(&w->text, *at);
        word = *at == ' ' ? at + 1 : word;
    }
    bg_put_char(&w->text, '}');
    w->interrupted = true;
}

/* The board stands before the node's move. */
static void put_node(writer *w, bg_node node) {
    const bg_tree_node *entry = &w->game->tree.nodes[node];
    put_comment(w, entry->preface);
    bool white = bg_chess_side_to_move(w->board) == BG_WHITE;
    start_word(w);
    if (white || w->interrupted) {
        bg_put_number(&w->text, bg_chess_move_number(w->board));
        bg_put(&w->text, white ? ". " : "... ");
    }
    bg_put_move(&w->text, w->board, entry->move, BG_CHESS_SAN);
    w->interrupted = false;
    for (size_t i = 0; i < BG_PGN_MAX_NAGS && entry->nags[i]; i++) {
        start_word(w);
        bg_put_char(&w->text, '$');
        bg_put_number(&w->text, entry->nags[i]);
    }
    put_comment(w, entry->text);
}

/* From the board after `node`, the end of a variation, to the board before its first move. */
static bg_node close_variation(writer *w, bg_node node) {
    const bg_tree_node *nodes = w->game->tree.nodes;
    for (; bg_tree_is_main(&w->game->tree, node); node = nodes[node].previous)
        bg_chess_undo_unchecked(w->board);
    bg_chess_undo_unchecked(w->board);
    bg_put_char(&w->text, ')');
    w->interrupted = true;
    return node;
}

/* With no variation between them, a reader joins a preface to the comment before it. */
static bool joins_comment(const bg_tree *tree, bg_node node) {
    const bg_tree_node *entry = &tree->nodes[node], *before = &tree->nodes[entry->previous];
    if (!entry->preface || !before->text || !bg_tree_is_main(tree, node))
        return false;
    return entry->previous == BG_ROOT || before->alternative == BG_NO_NODE ||
           !bg_tree_is_main(tree, entry->previous);
}

/* Whether the reader has room for the joined comment, and for the spaces that joining adds. */
static bool can_be_read(writer *w, bg_node node) {
    const bg_tree *tree = &w->game->tree;
    if (!joins_comment(tree, node))
        return true;
    const bg_tree_node *entry = &tree->nodes[node];
    size_t joined = bg_tree_length(tree, tree->nodes[entry->previous].text) + 1 +
                    bg_tree_length(tree, entry->preface);
    w->joins++;
    return joined <= BG_PGN_MAX_COMMENT && bg_pgn_room_for(w->game, 0, w->joins) == w->joins;
}

/* A main move is followed by its alternatives, each with its whole line, and only then by its own
 * line. The walk uses the tree's links and no recursion, so that depth costs no stack. */
static bg_status put_moves(writer *w) {
    const bg_tree_node *nodes = w->game->tree.nodes;
    size_t depth = 0;
    for (bg_node node = nodes[BG_ROOT].next; node != BG_NO_NODE;) {
        if (!can_be_read(w, node))
            return BG_ERROR_LIMIT;
        put_node(w, node);
        bg_node variation =
            bg_tree_is_main(&w->game->tree, node) ? nodes[node].alternative : BG_NO_NODE;
        while (variation == BG_NO_NODE) {
            if (bg_play_or_pass(w->board, nodes[node].move) != BG_OK)
                return BG_ERROR_MEMORY;
            if (nodes[node].next != BG_NO_NODE || depth == 0)
                break;
            depth--;
            bg_node closed = close_variation(w, node);
            variation = nodes[closed].alternative;
            node = nodes[nodes[closed].previous].next;
        }
        node = variation == BG_NO_NODE ? nodes[node].next : variation;
        if (variation != BG_NO_NODE) {
            if (++depth > BG_PGN_MAX_NESTING)
                return BG_ERROR_LIMIT;
            start_word(w);
            bg_put_char(&w->text, '(');
            w->glued = w->interrupted = true;
        }
    }
    return BG_OK;
}

static bg_status put_game(writer *w) {
    bg_pgn_rewind(w->game, w->board);
    put_tags(&w->text, w->game);
    bg_put_char(&w->text, '\n');
    w->word_start = w->line_start = w->text.length;
    put_comment(w, w->game->tree.nodes[BG_ROOT].text);
    bg_status status = put_moves(w);
    start_word(w);
    bg_put(&w->text, bg_result_token(bg_pgn_result(w->game)));
    end_word(w);
    bg_put(&w->text, "\n\n");
    return status;
}

bg_status bg_pgn_write(const bg_pgn *game, char *text, size_t capacity, size_t *length) {
    if (!game)
        return BG_ERROR_ARGUMENT;
    writer w = {
        .text = bg_text_over(text, capacity), .game = game, .glued = true, .interrupted = true};
    bg_status status = bg_pgn_create_board(game, &w.board);
    if (status == BG_OK)
        status = put_game(&w);
    bg_chess_destroy(w.board);
    if (status != BG_OK)
        w.text.length = 0;
    bg_status fits = bg_text_finish(&w.text, length);
    return status == BG_OK ? fits : status;
}
