#include "play/sgf.h"

#include "common/cli.h"

#include <inttypes.h>
#include <stdlib.h>

static const char note_property[] = "PLAY";
static const char *const player_properties[2] = {"PW", "PB"}, *const clock_properties[2] = {"WL",
                                                                                            "BL"};

static bg_sgf *loaded;
static size_t loaded_plies;

void sgf_forget(void) {
    bg_sgf_destroy(loaded);
    loaded = NULL;
}

size_t sgf_count(const char *bytes, size_t size) {
    bg_sgf_reader *reader = NULL;
    if (bg_sgf_open_memory(bytes, size, NULL, &reader, NULL) != BG_OK)
        return 0;
    const bg_sgf *game = NULL;
    size_t count = 0;
    bool is_sgf = false;
    bg_status status;
    while (!(is_sgf && count > 1) && (status = bg_sgf_read(reader, &game, NULL)) != BG_END) {
        is_sgf |= status != BG_ERROR_SYNTAX;
        count++;
    }
    bg_sgf_reader_destroy(reader);
    return is_sgf ? count : 0;
}

static void copy_property(const char *name, char *text, size_t capacity) {
    const char *value = bg_sgf_property(loaded, BG_SGF_ROOT, name);
    snprintf(text, capacity, "%s", value ? value : "");
}

static void keep(const bg_sgf *game, bg_gomoku *board, play_record *record) {
    sgf_forget();
    cli_require(bg_sgf_clone(game, &loaded), NULL);
    cli_require(bg_sgf_position(loaded, bg_sgf_last(loaded), board), NULL);
    loaded_plies = bg_gomoku_plies(board);
    record->result = bg_sgf_result(loaded);
    copy_property(note_property, record->note, sizeof record->note);
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        copy_property(player_properties[color], record->players[color], sizeof *record->players);
}

bool sgf_load(bg_gomoku *board, const char *bytes, size_t size, const play_source *source,
              play_record *record) {
    const char *warned_path = NULL;
    bg_sgf_reader_options options = BG_INIT(bg_sgf_reader_options);
    options.board = board;
    options.keep_rule = source->keep_rule;
    options.encoding = source->encoding;
    options.warn = play_warn;
    options.context = &warned_path;
    bg_sgf_reader *reader = NULL;
    if (bg_sgf_open_memory(bytes, size, &options, &reader, NULL) != BG_OK)
        return false;
    const bg_sgf *game = NULL;
    bg_status status = BG_OK;
    for (size_t number = 1; number <= source->number && status != BG_END; number++) {
        warned_path = number == source->number ? source->path : NULL;
        status = bg_sgf_read(reader, &game, NULL);
    }
    if (status == BG_OK)
        keep(game, board, record);
    bg_sgf_reader_destroy(reader);
    return status == BG_OK;
}

/* Where the board's history starts, which is after the last set-up stones. */
static bg_sgf_node first_node(const bg_sgf *game, size_t plies) {
    bg_sgf_node node = bg_sgf_last(game);
    for (; plies > 0; node = bg_sgf_previous(game, node))
        plies -= bg_sgf_move(game, node) != BG_NO_MOVE;
    return node;
}

static bool goes_on(const bg_sgf *game, bg_sgf_node node) {
    while ((node = bg_sgf_next(game, node)) != BG_SGF_NO_NODE)
        if (bg_sgf_move(game, node) != BG_NO_MOVE)
            return true;
    return false;
}

static bg_status set_clock(bg_sgf *game, bg_sgf_node node, bg_color mover, uint64_t time) {
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%" PRIu64 ".%03d", time / 1000, (int)(time % 1000));
    return bg_sgf_set_property(game, node, clock_properties[mover], seconds);
}

/* As for PGN, but nodes without a move may stand between two moves. */
static bg_status follow_history(bg_sgf *game, bg_sgf_node node, const bg_gomoku *board,
                                const uint64_t *clocks) {
    bg_status status = BG_OK;
    bg_color to_move = bg_gomoku_side_to_move(board);
    for (size_t ply = 0, plies = bg_gomoku_plies(board); ply < plies && status == BG_OK; ply++) {
        bg_move move = bg_gomoku_move_at(board, ply);
        bg_sgf_node next = bg_sgf_find(game, node, move);
        if (next == BG_SGF_NO_NODE)
            status = bg_sgf_add_move(game, node, move, &next);
        else if (ply + 1 == plies && goes_on(game, next))
            status = bg_sgf_add_move(game, bg_sgf_previous(game, next), move, &next);
        for (bg_sgf_node up = next; status == BG_OK && up != node; up = bg_sgf_previous(game, up))
            bg_sgf_promote(game, up);
        bg_color mover = (plies - ply) % 2 ? bg_opponent(to_move) : to_move;
        if (status == BG_OK && clocks[ply])
            status = set_clock(game, next, mover, clocks[ply]);
        node = next;
    }
    return status;
}

static bg_status update(bg_sgf *game, const bg_gomoku *board, const play_record *record) {
    static const char *const results[] = {NULL, "W+", "B+", "0"};
    size_t plies = bg_gomoku_plies(board);
    bg_sgf_node start = first_node(game, loaded ? loaded_plies : plies);
    bg_status status = follow_history(game, start, board, record->clocks);
    /* A result that still holds keeps its spelling, such as "B+R". */
    bool keeps_result = bg_sgf_result(game) == record->result || (!plies && goes_on(game, start));
    if (status == BG_OK && !keeps_result)
        status = bg_sgf_set_property(game, BG_SGF_ROOT, "RE", results[record->result]);
    for (bg_color color = BG_WHITE; color <= BG_BLACK && status == BG_OK; color++)
        if (record->is_new_name[color] || (!loaded && *record->players[color]))
            status = bg_sgf_set_property(game, BG_SGF_ROOT, player_properties[color],
                                         record->players[color]);
    if (status != BG_OK)
        return status;
    return bg_sgf_set_property(game, BG_SGF_ROOT, note_property,
                               *record->note ? record->note : NULL);
}

bool sgf_save(const bg_gomoku *board, const char *path, const play_record *record) {
    bg_sgf *game = NULL;
    cli_require(loaded ? bg_sgf_clone(loaded, &game) : bg_sgf_create(NULL, &game), NULL);
    bg_status status = loaded ? BG_OK : bg_sgf_set_history(game, board);
    if (status == BG_OK)
        status = update(game, board, record);

    size_t length = 0;
    bg_sgf_write(game, NULL, 0, &length);
    char *text = cli_allocate(length + 1, 1);
    if (status == BG_OK)
        status = bg_sgf_write(game, text, length + 1, NULL);
    bool saved = play_save_text(path, status, text);
    free(text);
    bg_sgf_destroy(game);
    return saved;
}
