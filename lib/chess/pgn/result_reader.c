/* Reading a game's result, and reconciling it with the tag. */
#include "chess/notation/marks.h"
#include "chess/pgn/lookahead.h"
#include "chess/pgn/reader.h"

/* A result may also end a variation, and in a bad game it may be part of stray prose. */
static bool ends_game(const bg_pgn_reader *reader, bg_span after) {
    bg_span rest = after;
    bg_skip(&after, " ");
    uint32_t next = bg_peek(after);
    if (reader->depth > 0 && (next == ')' || next == '{' || next == '$' || next == '('))
        return false;
    return !reader->skipping || bg_span_is_empty(bg_trimmed(bg_take_line(&rest))) || next == '[' ||
           next == '{' || bg_starts_first_move(after);
}

/* Most spellings of a forfeit also mean something among moves, so the place must tell. */
static bool ends_in_forfeit(const bg_pgn_reader *reader, const bg_forfeit *forfeit, bg_span after) {
    const bool is_unplayed = reader->node == BG_ROOT && !reader->skipping && !reader->is_cut;
    const bool cannot_castle = is_unplayed && reader->game->start != BG_PGN_SET_UP;
    const bool is_last = bg_is_past_moves(after);
    if (is_last && bg_forfeit_in(bg_pgn_tag(reader->game, "Result")))
        return true;
    bg_result result = BG_ONGOING;
    bg_skip(&after, " ");
    const bool may_end = is_last || bg_take_result(&after, &result) || bg_starts_first_move(after);
    switch (forfeit->other_meaning) {
    case BG_MEANS_NOTHING_ELSE: return may_end;
    case BG_MEANS_EVALUATION: return is_last && is_unplayed;
    case BG_MEANS_CASTLING: return may_end && cannot_castle;
    default: return false;
    }
}

bool bg_reader_read_result(bg_pgn_reader *reader, bg_span view) {
    bg_span after = view;
    if (bg_take_result(&after, &reader->result)) {
        reader->has_result = ends_game(reader, after);
    } else {
        const bg_forfeit *forfeit = reader->depth == 0 ? bg_take_forfeit(&after) : NULL;
        if (!forfeit || !ends_in_forfeit(reader, forfeit, after))
            return false;
        reader->forfeit = forfeit;
        reader->result = forfeit->result;
        reader->has_result = true;
    }
    bg_input_pass(&reader->input, (size_t)(after.start - view.start));
    return true;
}

/* The standard results cannot say that a game was forfeited, so a tag does, if there is room. */
static void store_forfeit(bg_pgn_reader *reader, const bg_forfeit *forfeit) {
    if (bg_pgn_tag(reader->game, "Termination"))
        return;
    const char *cause = forfeit->result == BG_ONGOING ? "double forfeit" : "forfeit";
    if (bg_pgn_put_tag(reader->game, "Termination", cause) == BG_ERROR_MEMORY)
        bg_reader_check(reader, BG_ERROR_MEMORY);
}

static void warn_of_lost_result(bg_pgn_reader *reader, const char *stated, bg_result result) {
    const bg_result meant = bg_pgn_result(reader->game);
    const bool is_known = bg_forfeit_in(stated) || bg_read_result(stated, &(bg_result){BG_ONGOING});
    if (meant != BG_ONGOING && meant != result)
        bg_reader_warn(
            reader, BG_ERROR_SYNTAX,
            "the Result tag '%s' conflicts with the result after the moves, %s, which holds",
            stated, bg_result_token(result));
    else if (!is_known && *stated && strcmp(stated, "?") != 0)
        bg_reader_warn(reader, BG_ERROR_SYNTAX,
                       "the Result tag '%.40s' is no result, and becomes %s", stated,
                       bg_result_token(result));
}

/* The result after the moves holds, unless it says nothing. */
void bg_reader_store_result(bg_pgn_reader *reader) {
    bg_pgn *game = reader->game;
    const bool is_decided = reader->has_result && !reader->skipping && reader->result != BG_ONGOING;
    const bg_result result = is_decided ? reader->result : bg_pgn_result(game);
    const char *stated = bg_pgn_tag(game, "Result");
    const bg_forfeit *forfeit = reader->forfeit;
    if (!stated || strcmp(stated, bg_result_token(result)) != 0) {
        if (stated)
            warn_of_lost_result(reader, stated, result);
        forfeit = forfeit ? forfeit : bg_forfeit_in(stated);
        bg_reader_check(reader, bg_pgn_put_tag(game, "Result", bg_result_token(result)));
    }
    if (forfeit && forfeit->result == result)
        store_forfeit(reader, forfeit);
}
