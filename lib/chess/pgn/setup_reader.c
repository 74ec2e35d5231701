/* Setting a game's start up by its tags. */
#include "chess/pgn/reader.h"

#include <bitgames/chess_editor.h>

static bool names_standard_chess(const char *variant) {
    static const char *const names[] = {"",       "?",         "standard",      "chess",
                                        "normal", "classical", "from position", "fromposition"};
    for (size_t i = 0; variant && i < BG_COUNT(names); i++)
        if (bg_spells(bg_trimmed(bg_span_of(variant)), names[i]))
            return true;
    return !variant;
}

static bg_status set_fen_in_mode(bg_chess *board, const char *fen, bool chess960, bg_error *error) {
    board->chess960 = chess960;
    return bg_chess_set_fen(board, fen, error);
}

/* Many files of Chess960 lack the Variant tag. Their castling rights give them away, if these name
 * files or belong to a start position; later in a game they are more likely stale. */
static bool implies_chess960(bg_chess *board, const char *fen) {
    const bg_bitboard home_ranks = UINT64_C(0xFFFF00000000FFFF);
    if (set_fen_in_mode(board, fen, true, NULL) != BG_OK)
        return false;
    bg_bitboard rights = bg_chess_castling_rooks(board);
    return set_fen_in_mode(board, fen, false, NULL) != BG_OK ||
           (bg_chess_castling_rooks(board) != rights && occupancy(board->board) == home_ranks);
}

/* A study may show a board on which no game can be played. That is a fault only if moves follow. */
static void read_diagram(bg_pgn_reader *reader, const char *fen, bool chess960,
                         const bg_error *cause) {
    const bg_place place = {reader->line, 0};
    bg_describe(&reader->diagram_fault, cause->status, place, "the FEN tag is wrong: %s",
                cause->message);
    bg_chess_setup setup = {.size = sizeof setup, .chess960 = chess960};
    if (cause->status == BG_ERROR_POSITION && bg_chess_setup_set_fen(&setup, fen, NULL) == BG_OK)
        bg_reader_check(reader, bg_pgn_set_diagram(reader->game, &setup));
    else
        bg_describe(bg_reader_first_fault(reader), cause->status, place, "%s",
                    reader->diagram_fault.message);
}

static void read_start(bg_pgn_reader *reader, const char *fen, const char *variant) {
    const bool chess960 = bg_pgn_names_chess960(variant);
    if (!chess960 && !names_standard_chess(variant)) {
        bg_describe(bg_reader_first_fault(reader), BG_ERROR_UNSUPPORTED,
                    (bg_place){reader->line, 0},
                    "the variant '%.40s' is neither chess nor Chess960", variant);
        return;
    }
    bg_chess *board = reader->board;
    board->chess960 = chess960;
    bg_error error;
    bool has_fen = fen && *fen && strcmp(fen, "?") != 0;
    if (has_fen &&
        set_fen_in_mode(board, fen, chess960 || implies_chess960(board, fen), &error) != BG_OK)
        read_diagram(reader, fen, chess960, &error);
    else
        bg_reader_check(reader, bg_pgn_set_start(reader->game, board));
}

void bg_reader_set_up(bg_pgn_reader *reader) {
    if (reader->board_is_standard)
        reader->board->board = reader->board->first; /* far quicker than setting it up again */
    else
        bg_pgn_rewind(reader->game, reader->board);
    const char *fen = bg_pgn_tag(reader->game, "FEN");
    const char *variant = bg_pgn_tag(reader->game, "Variant");
    reader->board_is_standard = !fen && !variant;
    if (!reader->board_is_standard)
        read_start(reader, fen, variant);
}
