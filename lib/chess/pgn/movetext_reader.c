/* Reading what follows a game's tags: moves, annotations, variations and the result. */
#include "chess/pgn/reader.h"

#include "chess/notation/marks.h"
#include "chess/pgn/lookahead.h"

static bg_tree_node *current(const bg_pgn_reader *reader) {
    return &reader->game->tree.nodes[reader->node];
}

/* The root has no preface or NAGs of its own, so it holds those that wait for their move. */
static bg_tree_node *waiting(const bg_pgn_reader *reader) {
    return &reader->game->tree.nodes[BG_ROOT];
}

/* Whether words are passed over unread. */
static bool is_hidden(const bg_pgn_reader *reader) {
    return reader->skipping || reader->is_cut || reader->depth > reader->open;
}

/* Whether comments, NAGs and variations are passed over. */
static bool hides_notes(const bg_pgn_reader *reader) {
    return reader->main_line_only || is_hidden(reader);
}

/* Whether no more of the game will be read, so that its faults no longer matter. */
static bool is_given_up(const bg_pgn_reader *reader) {
    return reader->skipping || (reader->is_cut && reader->open == 0);
}

/* The node before the first move of the line that is being read. */
static bg_node line_base(const bg_pgn_reader *reader) {
    return reader->open ? reader->game->tree.nodes[reader->resumes[reader->open - 1]].previous
                        : BG_ROOT;
}

static void add_nag(bg_pgn_reader *reader, uint8_t nag) {
    if (hides_notes(reader))
        return;
    bg_tree_node *entry = reader->node == line_base(reader) ? waiting(reader) : current(reader);
    if (!bg_pgn_add_nag(entry->nags, nag))
        bg_reader_fail(reader, BG_ERROR_LIMIT, "a move has more than %d NAGs", BG_PGN_MAX_NAGS);
}

static void give_waiting_nags(bg_pgn_reader *reader) {
    uint8_t nags[BG_PGN_MAX_NAGS];
    memcpy(nags, waiting(reader)->nags, sizeof nags);
    memset(waiting(reader)->nags, 0, sizeof nags);
    for (size_t i = 0; i < BG_PGN_MAX_NAGS && nags[i]; i++)
        add_nag(reader, nags[i]);
}

/* At the end of a line no move will come, so a waiting comment joins the last one. */
static void end_line(bg_pgn_reader *reader) {
    bg_pgn *game = reader->game;
    bg_span text = bg_span_of(bg_pgn_text(game, waiting(reader)->preface));
    if (!bg_span_is_empty(text))
        bg_reader_check(reader, bg_pgn_extend_comment(game, &current(reader)->text, text));
    bg_tree_forget(&game->tree, &waiting(reader)->preface);
}

static bool play(bg_pgn_reader *reader, bg_move move) {
    bg_status status = bg_play_or_pass(reader->board, move);
    if (status == BG_OK) {
        status = bg_tree_append(&reader->game->tree, &reader->node, move);
        if (status == BG_OK)
            return true;
        bg_chess_undo_unchecked(reader->board);
    }
    if (status == BG_ERROR_LIMIT)
        bg_reader_fail(reader, status, "the game has more than %d moves", BG_PGN_MAX_MOVES);
    else
        bg_reader_check(reader, status);
    return false;
}

/* Passes numbers, and words of letters and digits, up to anything else. */
static void pass_plain_words(bg_input *input) {
    while (bg_input_sees_ahead(input)) {
        const char *at = input->cursor = bg_pass_plain_number(input->cursor);
        if (!bg_is_letter((uint8_t)*at))
            return;
        while (bg_is_letter((uint8_t)*at) || bg_is_digit((uint8_t)*at))
            at++;
        bg_input_pass_separator(input, at);
    }
}

/* Goes on through spaces and clean moves, unless notes are waiting for the next move. */
static void read_plain_text(bg_pgn_reader *reader) {
    bg_node node = reader->node;
    const char *before = NULL;
    do {
        reader->after_blank = bg_input_pass_space(&reader->input);
        before = reader->input.cursor;
        if (is_hidden(reader))
            pass_plain_words(&reader->input);
        else if (!waiting(reader)->preface && !waiting(reader)->nags[0] &&
                 reader->game->start != BG_PGN_DIAGRAM)
            reader->read_plain_moves(reader);
    } while (reader->input.cursor != before);
    reader->after_move |= reader->node != node;
}

/* The game is bad, or else only the rest of this line is lost. */
static void refuse_move(bg_pgn_reader *reader, const bg_error *fault) {
    const bg_place place = {fault->line, fault->column};
    if (reader->cuts_at_bad_move) {
        reader->is_cut = true;
        bg_warn(&reader->listener, fault->status, place, "%s; the %s is cut there", fault->message,
                reader->open ? "variation" : "game");
    } else {
        bg_describe(bg_reader_first_fault(reader), fault->status, place, "%s", fault->message);
    }
}

/* Shortens the word if something is glued to its move. */
static bool parse_move(bg_pgn_reader *reader, bg_span *word, bg_move *move) {
    if (reader->game->start == BG_PGN_DIAGRAM) {
        refuse_move(reader, &reader->diagram_fault);
        return false;
    }
    bg_error fault;
    bg_status status = bg_read_move(reader->board, *word, move, &fault);
    if (status == BG_ERROR_SYNTAX) {
        const bg_span unglued = bg_unglued_move(reader->board, *word);
        if (!bg_span_is_empty(unglued))
            status = bg_read_move(reader->board, *word = unglued, move, &fault);
    }
    if (status != BG_OK) {
        bg_set_place(&fault, bg_input_place(&reader->input));
        refuse_move(reader, &fault);
    }
    return status == BG_OK;
}

/* Returns the end of what it read. */
static const char *read_move(bg_pgn_reader *reader, bg_span word) {
    word = bg_unglued_marks(word);
    if (bg_marks_of(word).start != word.start) {
        bg_move move = BG_NO_MOVE;
        if (!parse_move(reader, &word, &move) || !play(reader, move))
            return word.end;
        current(reader)->preface = waiting(reader)->preface;
        waiting(reader)->preface = 0;
        reader->after_move = true;
        give_waiting_nags(reader);
    }
    bg_span marks = bg_marks_of(word);
    for (uint8_t nag = 0; bg_take_mark(&marks, &nag);)
        add_nag(reader, nag);
    return word.end;
}

/* A word, which takes along the brackets of "e8(Q)". */
static bg_span take_word(bg_span view) {
    static const char enders[] = " {}()[];$,*\x1A";
    bg_span word = bg_take_until(&view, enders);
    if (bg_span_is_empty(word)) {
        bg_next(&view);
    } else if (bg_span_length(view) > 2 && view.start[0] == '(' && view.start[2] == ')' &&
               bg_letter_type((uint8_t)view.start[1]) && strchr("18=", word.end[-1])) {
        view.start += 3;
        bg_take_until(&view, enders);
    }
    return (bg_span){word.start, view.start};
}

/* False if the word is the first of the next game. */
static bool read_word(bg_pgn_reader *reader, bg_span view) {
    bg_input *input = &reader->input;
    if (reader->depth == 0 && bg_starts_first_move(view)) {
        bool starts_line = input->place.line > reader->line && bg_input_place(input).column == 1;
        bool repeats = bg_chess_plies(reader->board) > 1 && !reader->skipping &&
                       reader->game->start == BG_PGN_STANDARD && !reader->counts_from_zero;
        if (reader->tagged ? repeats && reader->after_blank : starts_line)
            return false;
        if (repeats && !reader->is_cut)
            bg_reader_fail(reader, BG_ERROR_SYNTAX, "move 1 comes again, with no result before it");
    }
    if (bg_take(&view, "0.")) {
        reader->counts_from_zero = true;
        input->cursor = view.start;
        return true;
    }
    bg_span word = take_word(view), rest = bg_without_move_number(word);
    if (bg_span_length(word) > BG_PGN_MAX_WORD && !is_hidden(reader))
        bg_reader_fail(reader, BG_ERROR_LIMIT, "a word is longer than %d bytes", BG_PGN_MAX_WORD);
    if (rest.start != word.start)
        input->cursor = rest.start;
    else
        input->cursor = is_hidden(reader) ? word.end : read_move(reader, word);
    return true;
}

static void read_nag(bg_pgn_reader *reader, bg_span view) {
    uint32_t nag = 0;
    view.start++;
    if (bg_take_number(&view, &nag) && nag <= UINT8_MAX)
        add_nag(reader, (uint8_t)nag);
    else if (!hides_notes(reader))
        bg_reader_fail(reader, BG_ERROR_SYNTAX, "'$' needs a number from 0 to 255 after it");
    reader->input.cursor = view.start;
}

static void open_variation(bg_pgn_reader *reader) {
    if (hides_notes(reader)) {
        reader->depth++;
    } else if (reader->depth == BG_PGN_MAX_NESTING) {
        bg_reader_fail(reader, BG_ERROR_LIMIT, "variations are nested more than %d deep",
                       BG_PGN_MAX_NESTING);
    } else if (reader->node == line_base(reader)) {
        bg_reader_fail(reader, BG_ERROR_SYNTAX, "this variation has no move before it to replace");
    } else {
        reader->resumes[reader->open++] = reader->node;
        reader->depth++;
        reader->node = current(reader)->previous;
        reader->after_move = false;
        bg_chess_undo_unchecked(reader->board);
    }
}

/* Takes the board back to where the innermost variation left its line. */
static void resume_line(bg_pgn_reader *reader) {
    bg_node resumed = reader->resumes[--reader->open];
    const bg_tree_node *nodes = reader->game->tree.nodes;
    for (; reader->node != nodes[resumed].previous; reader->node = nodes[reader->node].previous)
        bg_chess_undo_unchecked(reader->board);
    bg_play_or_pass(reader->board, nodes[resumed].move); /* its room is still there */
    reader->node = resumed;
}

static void close_variation(bg_pgn_reader *reader) {
    if (reader->depth == 0) {
        if (!is_given_up(reader))
            bg_reader_fail(reader, BG_ERROR_SYNTAX, "this ')' closes no variation");
    } else if (reader->skipping || reader->depth > reader->open) {
        reader->depth--;
    } else {
        reader->is_cut = false;
        if (reader->node != line_base(reader))
            end_line(reader);
        resume_line(reader);
        reader->depth--;
        reader->after_move = false;
        give_waiting_nags(reader);
    }
}

static void read_comment(bg_pgn_reader *reader) {
    bg_string *comment = reader->after_move ? &current(reader)->text : &waiting(reader)->preface;
    bg_reader_read_comment(reader, hides_notes(reader) ? NULL : comment);
}

/* Comments between the result and the next blank line still belong to the game. */
static void read_last_comments(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    while (!bg_input_pass_space(input) && (*input->cursor == '{' || *input->cursor == ';'))
        read_comment(reader);
}

/* False at the end of the game. */
static bool read_token(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    bg_span view = bg_input_view(input);
    if (bg_span_is_empty(view) || bg_starts_tag(view))
        return false;
    switch (*view.start) {
    case '{':
    case ';': read_comment(reader); return true;
    case '$': read_nag(reader, view); return true;
    case '(': open_variation(reader); break;
    case ')': close_variation(reader); break;
    case ',': break;
    default:
        return bg_reader_read_result(reader, view) ? !reader->has_result : read_word(reader, view);
    }
    input->cursor++;
    return true;
}

void bg_reader_read_moves(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    reader->node = BG_ROOT;
    reader->after_move = true;
    reader->has_result = reader->is_cut = reader->counts_from_zero = false;
    reader->forfeit = NULL;
    reader->depth = reader->open = 0;
    bg_input_pass_space(input);
    if (memcmp(input->cursor, "1.", 2) == 0)
        input->cursor += 2; /* any later "1." may start another game */
    do {
        read_plain_text(reader);
    } while (read_token(reader));
    if (reader->depth > 0 && !is_given_up(reader))
        bg_reader_fail(reader, BG_ERROR_SYNTAX,
                       "the game ends inside a variation: a ')' is missing");
    while (reader->open > 0)
        resume_line(reader);
    bg_reader_store_result(reader);
    if (reader->has_result) {
        reader->last_line = input->place.line;
        read_last_comments(reader);
    }
    end_line(reader);
    memset(waiting(reader)->nags, 0, BG_PGN_MAX_NAGS);
}
