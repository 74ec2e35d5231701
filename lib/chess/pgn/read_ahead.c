/* Reading games on other threads, ahead of the reader.
 *
 * The text is cut into pieces where games seem to start, and each piece is read on its own. Only
 * games with no fault and no warning are kept, and the reader borrows one only when it has itself
 * come to that game's first byte. It reads all others as ever, so a wrong cut costs only time. */
#include "chess/pgn/reader.h"

#include "base/memory.h"
#include "base/standby.h"

enum {
    USUAL_PIECE = 6 << 10, /* small enough for its games to stay in the cache */
    LONGEST_PIECE = 128 << 10,
    MARGIN = 2 * BG_LOOKAHEAD, /* what a piece also holds of the next */
    MOST_GAMES = 128,          /* of a piece */
    PIECES_PER_THREAD = 8,
    SHELVES = 12 /* of a thread */
};

/* Seconds. A piece takes less, so a longer wait is better spent asleep. */
#define PATIENCE 0.0002

typedef struct ready_game {
    bg_pgn *game;
    bg_chess *board;
    bool board_is_standard;
    uint64_t start, end;            /* offsets in the input */
    uint64_t result_line, end_line; /* counted from its first */
    uint64_t end_column;
} ready_game;

/* Room for the games of a piece. Each thread keeps to its own, since taking memory over from
 * another core's cache costs as much as reading the game. */
typedef struct shelf {
    atomic_bool is_full;
    ready_game games[MOST_GAMES];
} shelf;

typedef struct piece {
    uint64_t start, end; /* offsets in the input */
    size_t length;       /* with the margin */
    bool met_stray_bytes;
    atomic_bool is_read;
    bool is_fetched;
    size_t count, taken;
    shelf *shelf;
    char text[LONGEST_PIECE + MARGIN + BG_PADDING];
} piece;

typedef struct hand {
    struct bg_read_ahead *ahead;
    bg_standby standby;
    bool is_offered;
    atomic_bool has_left;
    bool was_warned;
    bg_pgn_reader reader;
    shelf shelves[SHELVES];
} hand;

typedef struct bg_read_ahead {
    hand *hands; /* the first is the reader's own thread */
    piece *pieces;
    size_t hand_count, piece_count;
    size_t oldest; /* pieces are numbered in order, and lie in a ring */
    atomic_size_t claimed, posted;
    uint64_t next_start;
    bg_pgn *own_game; /* the reader's, while it has borrowed a game */
    bg_chess *own_board;
} bg_read_ahead;

static void note_warning(void *context, const bg_error *warning) {
    (void)warning;
    ((hand *)context)->was_warned = true;
}

static bool equip(ready_game *slot, const bg_allocator *allocator) {
    const bg_pgn_options options = {.size = sizeof options, .allocator = *allocator};
    return (slot->game || bg_pgn_create(&options, &slot->game) == BG_OK) &&
           (slot->board || bg_pgn_create_board(slot->game, &slot->board) == BG_OK);
}

/* Reads on to the next game that is worth keeping. False if the piece has no more. */
static bool read_clean_game(hand *h, const piece *p, ready_game *slot) {
    bg_pgn_reader *reader = &h->reader;
    bg_input *input = &reader->input;
    while (bg_reader_find_game(reader) && (slot->start = bg_input_offset(input)) < p->end) {
        h->was_warned = false;
        reader->met_stray_bytes = p->met_stray_bytes;
        if (bg_reader_begin_game(reader, NULL) != BG_OK ||
            bg_reader_end_game(reader, NULL) != BG_OK)
            continue;
        const bg_place end = bg_input_place(input);
        const bool saw_all_it_could = input->end - input->cursor >= BG_LOOKAHEAD;
        if (reader->tagged && reader->has_result && !h->was_warned && saw_all_it_could &&
            end.line > reader->line) {
            slot->end = bg_input_offset(input);
            slot->result_line = reader->last_line - reader->line;
            slot->end_line = end.line - reader->line;
            slot->end_column = end.column;
            return true;
        }
    }
    return false;
}

static void read_piece(hand *h, piece *p) {
    bg_input *input = &h->reader.input;
    input->cursor = input->placed = input->window = p->text;
    input->end = p->text + p->length;
    input->dropped = p->start;
    input->place = (bg_place){1, 1};
    h->reader.before_moves = false;
    bg_pgn_reader *reader = &h->reader;
    size_t count = 0;
    for (bool found = true; found && count < MOST_GAMES && bg_input_offset(input) < p->end;
         count += found) {
        ready_game *slot = &p->shelf->games[count];
        if (!equip(slot, &input->allocator))
            break;
        reader->game = slot->game;
        reader->board = slot->board;
        reader->board_is_standard = slot->board_is_standard;
        found = read_clean_game(h, p, slot);
        slot->board_is_standard = reader->board_is_standard;
    }
    p->count = count;
    p->is_read = true;
}

/* False if no piece waits, or the thread has no room for one. */
static bool read_next_piece(hand *h) {
    bg_read_ahead *a = h->ahead;
    shelf *empty = h->shelves;
    while (empty->is_full)
        if (++empty == h->shelves + SHELVES)
            return false;
    size_t number = a->claimed;
    do {
        if (number == a->posted)
            return false;
    } while (!atomic_compare_exchange_weak(&a->claimed, &number, number + 1));
    piece *p = &a->pieces[number % a->piece_count];
    p->shelf = empty;
    empty->is_full = true;
    read_piece(h, p);
    return true;
}

static void help(void *argument) {
    hand *h = argument;
    for (double busy = bg_seconds(); bg_seconds() < busy + PATIENCE;)
        if (read_next_piece(h))
            busy = bg_seconds();
    h->has_left = true;
}

/* The reader never depends on a helper, so one that cannot start is done without. */
static void wake(hand *h) {
    if (h->is_offered && !h->has_left)
        return;
    if (h->is_offered)
        bg_standby_recall(&h->standby);
    h->has_left = false;
    h->is_offered = bg_standby_engage(&h->standby);
    if (h->is_offered)
        bg_standby_offer(&h->standby, help, h);
}

/* A tag that starts a line, and follows no other. */
static bool seems_to_start_game(const char *bracket) {
    const char *line_end = bracket - (bracket[-2] == '\r' ? 2 : 1);
    return bracket[-1] == '\n' && line_end[-1] != ']' && bg_is_letter((uint8_t)bracket[1]);
}

/* The length of the piece that starts a text. */
static size_t cut(const char *text, size_t length) {
    for (size_t at = USUAL_PIECE; at < length; at++) {
        const char *bracket = memchr(text + at, '[', length - at);
        at = bracket ? (size_t)(bracket - text) : length;
        if (bracket && seems_to_start_game(bracket))
            return at;
    }
    return length;
}

/* False if too little text is left, or there is no memory for it. */
static bool post_piece(bg_read_ahead *a, bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    if (a->next_start < bg_input_offset(input))
        a->next_start = bg_input_offset(input);
    const size_t distance = (size_t)(a->next_start - bg_input_offset(input));
    const size_t wanted = distance + LONGEST_PIECE + MARGIN;
    if ((size_t)(input->end - input->cursor) < wanted && !bg_input_fill(input, wanted))
        return false;
    const char *text = input->cursor + distance;
    if (input->end - text <= MARGIN)
        return false;
    const size_t room = (size_t)(input->end - text) - MARGIN;
    const size_t length = cut(text, room < LONGEST_PIECE ? room : LONGEST_PIECE);
    piece *p = &a->pieces[a->posted % a->piece_count];
    p->start = a->next_start;
    p->end = a->next_start += length;
    p->length = length + MARGIN;
    p->met_stray_bytes = reader->met_stray_bytes;
    p->count = p->taken = 0;
    p->is_read = p->is_fetched = false;
    memcpy(p->text, text, p->length);
    memset(p->text + p->length, 0, BG_PADDING);
    wake(&a->hands[1 + a->posted++ % (a->hand_count - 1)]);
    return true;
}

static void await_piece(bg_read_ahead *a, const piece *p) {
    for (double busy = bg_seconds(); !p->is_read;) {
        if (read_next_piece(a->hands))
            busy = bg_seconds();
        else if (bg_seconds() > busy + PATIENCE)
            bg_pause();
    }
}

static void prefetch_bytes(const void *start, size_t count) {
    for (size_t at = 0; at < count; at += BG_CACHE_LINE)
        BG_PREFETCH((const char *)start + at);
    BG_PREFETCH((const char *)start + count - 1);
}

/* Fetches what a caller is likely to look at from the other core. Each loop needs what the one
 * before has asked for, so all the games share three waits. */
static void prefetch_games(const piece *p) {
    const ready_game *const first = p->shelf->games, *const end = first + p->count;
    prefetch_bytes(first, p->count * sizeof *first);
    for (const ready_game *slot = first; slot < end; slot++) {
        prefetch_bytes(slot->game, sizeof *slot->game);
        prefetch_bytes(slot->board, sizeof *slot->board);
    }
    for (const ready_game *slot = first; slot < end; slot++) {
        const bg_tree *tree = &slot->game->tree;
        prefetch_bytes(tree->tags, tree->tag_count * sizeof *tree->tags);
        prefetch_bytes(tree->text, tree->text_length);
        prefetch_bytes(slot->board->board, sizeof(bg_board));
        BG_PREFETCH(&slot->board->first->side);
    }
}

/* The first game that was read ahead and is not behind the cursor, or NULL. */
static const ready_game *next_ready_game(bg_read_ahead *a, bg_pgn_reader *reader) {
    const uint64_t offset = bg_input_offset(&reader->input);
    for (;; a->oldest++) {
        while (a->posted - a->oldest < a->piece_count && post_piece(a, reader))
            continue;
        piece *p = &a->pieces[a->oldest % a->piece_count];
        if (a->oldest == a->posted || offset < p->start)
            return NULL;
        if (!p->is_fetched) {
            await_piece(a, p);
            prefetch_games(p);
            p->is_fetched = true;
        }
        for (; p->taken < p->count; p->taken++)
            if (p->shelf->games[p->taken].start >= offset)
                return &p->shelf->games[p->taken];
        p->shelf->is_full = false;
    }
}

bool bg_read_ahead_borrow(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    const ready_game *slot = next_ready_game(reader->ahead, reader);
    if (!slot || slot->start != bg_input_offset(input))
        return false;
    reader->game = slot->game;
    reader->board = slot->board;
    reader->last_line = reader->line + slot->result_line;
    input->placed = input->cursor += slot->end - slot->start;
    input->place = (bg_place){reader->line + slot->end_line, slot->end_column};
    return true;
}

void bg_read_ahead_give_back(bg_pgn_reader *reader) {
    if (reader->ahead) {
        reader->game = reader->ahead->own_game;
        reader->board = reader->ahead->own_board;
    }
}

bool bg_read_ahead_open(bg_pgn_reader *reader, size_t threads) {
    const bg_allocator *allocator = &reader->input.allocator;
    bg_read_ahead *a = reader->ahead = bg_allocate(allocator, 1, sizeof *a);
    if (!a)
        return false;
    *a = (bg_read_ahead){.hands = bg_allocate(allocator, threads, sizeof *a->hands),
                         .own_game = reader->game,
                         .own_board = reader->board};
    a->pieces = bg_allocate(allocator, PIECES_PER_THREAD * threads, sizeof *a->pieces);
    if (!a->hands || !a->pieces)
        return false;
    for (; a->piece_count < PIECES_PER_THREAD * threads; a->piece_count++)
        memset(&a->pieces[a->piece_count], 0, offsetof(piece, text));
    for (; a->hand_count < threads; a->hand_count++) {
        hand *h = &a->hands[a->hand_count];
        *h = (hand){.ahead = a,
                    .reader = {.input = {.allocator = *allocator, .ended = true},
                               .read_plain_moves = reader->read_plain_moves,
                               .listener = {reader->listener.warn ? note_warning : NULL, h},
                               .main_line_only = reader->main_line_only,
                               .cuts_at_bad_move = reader->cuts_at_bad_move}};
    }
    return true;
}

static void destroy_games(const shelf *s) {
    for (size_t i = 0; i < MOST_GAMES; i++) {
        bg_pgn_destroy(s->games[i].game);
        bg_chess_destroy(s->games[i].board);
    }
}

void bg_read_ahead_close(bg_pgn_reader *reader) {
    bg_read_ahead *a = reader->ahead;
    if (!a)
        return;
    bg_read_ahead_give_back(reader);
    a->claimed = a->posted;
    for (size_t i = 0; i < a->hand_count; i++) {
        if (a->hands[i].is_offered)
            bg_standby_recall(&a->hands[i].standby);
        bg_standby_dismiss(&a->hands[i].standby);
        for (size_t j = 0; j < SHELVES; j++)
            destroy_games(&a->hands[i].shelves[j]);
    }
    bg_release(&reader->input.allocator, a->pieces);
    bg_release(&reader->input.allocator, a->hands);
    bg_release(&reader->input.allocator, a);
}
