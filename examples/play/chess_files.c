/* PGN files for bg-play. */
#include "common/cli.h"
#include "play/game.h"

#include <stdlib.h>
#include <time.h>

static const char note_tag[] = "PlaySettings";
static const char *const player_tags[2] = {"White", "Black"};

static bg_pgn *loaded; /* kept, so that saving it again loses none of its notes */

static void forget(void) {
    bg_pgn_destroy(loaded);
    loaded = NULL;
}

/* Any text counts as a bad game, so one of them must look like PGN. */
static bool holds_several(const char *path) {
    bg_pgn_reader *reader = NULL;
    if (bg_pgn_open_file(path, NULL, &reader, NULL) != BG_OK)
        return false;
    const bg_pgn *game = NULL;
    size_t count = 0;
    bool is_pgn = false;
    bg_status status;
    while (!(is_pgn && count > 1) && (status = bg_pgn_read(reader, &game, NULL)) != BG_END) {
        is_pgn |= status == BG_OK || bg_pgn_tag(game, "White") || bg_pgn_tag(game, "Event");
        count++;
    }
    bg_pgn_reader_destroy(reader);
    return is_pgn && count > 1;
}

static void copy_tag(const char *name, char *text, size_t capacity) {
    const char *value = bg_pgn_tag(loaded, name);
    snprintf(text, capacity, "%s", value ? value : "");
}

static void keep(const bg_pgn *game, play_record *record) {
    forget();
    cli_require(bg_pgn_clone(game, &loaded), NULL);
    record->result = bg_pgn_result(loaded);
    copy_tag(note_tag, record->note, sizeof record->note);
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        copy_tag(player_tags[color], record->players[color], sizeof record->players[color]);
}

static bool load(void *position, const play_source *source, play_record *record) {
    const char *path = source->path, *warned_path = NULL;
    bg_pgn_reader_options options = BG_INIT(bg_pgn_reader_options);
    options.encoding = source->encoding;
    options.warn = play_warn;
    options.context = &warned_path;
    bg_pgn_reader *reader = NULL;
    bg_error error;
    if (bg_pgn_open_file(path, &options, &reader, &error) != BG_OK) {
        cli_warn("%s", error.message);
        return false;
    }
    const bg_pgn *game = NULL;
    for (size_t i = 1; i < source->number; i++)
        if (bg_pgn_read_tags(reader, &game, NULL) == BG_END)
            break;
    warned_path = path;
    bg_status status = bg_pgn_read(reader, &game, &error);
    if (status == BG_END)
        cli_warn("%s has no game %zu", path, source->number);
    else if (status != BG_OK)
        play_warn(&path, &error);
    else if ((status = bg_pgn_position(game, bg_pgn_last(game), position)) != BG_OK)
        cli_warn("%s: game %zu cannot be played: %s", path, source->number, bg_status_text(status));
    else
        keep(game, record);
    bg_pgn_reader_destroy(reader);
    return status == BG_OK;
}

/* Makes the moves played the main line. Where they left the old one, it stays as a variation; where
 * they stop short of it, that variation starts by repeating their last move. */
static bg_status follow_history(bg_pgn *game, const bg_chess *position, const uint64_t *clocks) {
    bg_status status = BG_OK;
    bg_pgn_node node = BG_PGN_ROOT;
    for (size_t ply = 0, plies = bg_chess_plies(position); ply < plies && status == BG_OK; ply++) {
        bg_move move = bg_chess_move_at(position, ply);
        bg_pgn_node next = bg_pgn_find(game, node, move);
        bool stops_short = ply + 1 == plies && bg_pgn_next(game, next) != BG_PGN_NO_NODE;
        if (next == BG_PGN_NO_NODE || stops_short)
            status = bg_pgn_add_move(game, node, move, &next);
        bg_pgn_promote(game, next);
        if (status == BG_OK && clocks[ply])
            status = bg_pgn_set_clock(game, next, clocks[ply]);
        node = next;
    }
    return status;
}

static bg_pgn *create_game(const bg_chess *position) {
    char date[16] = "????.??.??";
    time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    if (today)
        strftime(date, sizeof date, "%Y.%m.%d", today);
    bg_pgn *game = NULL;
    cli_require(bg_pgn_create(NULL, &game), NULL);
    cli_require(bg_pgn_set_history(game, position), NULL);
    cli_require(bg_pgn_set_tag(game, "Event", "Casual game"), NULL);
    cli_require(bg_pgn_set_tag(game, "Date", date), NULL);
    return game;
}

static bg_status update(bg_pgn *game, const bg_chess *position, const play_record *record) {
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};
    bg_status status = follow_history(game, position, record->clocks);
    /* With no move to repeat, the old main line stays, and so does its result. */
    if (status == BG_OK && (bg_chess_plies(position) || bg_pgn_last(game) == BG_PGN_ROOT))
        status = bg_pgn_set_tag(game, "Result", results[record->result]);
    for (bg_color color = BG_WHITE; color <= BG_BLACK && status == BG_OK; color++)
        if (record->is_new_name[color])
            status = bg_pgn_set_tag(game, player_tags[color], record->players[color]);
    if (status == BG_OK && (*record->note || bg_pgn_tag(game, note_tag)))
        status = bg_pgn_set_tag(game, note_tag, *record->note ? record->note : NULL);
    return status;
}

static bool save(const void *position, const char *path, const play_record *record) {
    bg_pgn *game = NULL;
    if (loaded)
        cli_require(bg_pgn_clone(loaded, &game), NULL);
    else
        game = create_game(position);
    bg_status status = update(game, position, record);

    size_t length = 0;
    bg_pgn_write(game, NULL, 0, &length);
    char *text = cli_allocate(length + 1, 1);
    if (status == BG_OK)
        status = bg_pgn_write(game, text, length + 1, NULL);
    bool saved = play_save_text(path, status, text);
    free(text);
    bg_pgn_destroy(game);
    return saved;
}

const play_files play_pgn = {load, save, forget, holds_several};
