/* Gomoku records for bg-play. */
#include "common/cli.h"
#include "common/files.h"
#include "play/sgf.h"

#include <stdlib.h>
#include <string.h>

/* Of the first game of a list, or of the second if that one is bad. */
static size_t count_in_list(const char *bytes, size_t size) {
    bg_gomoku *board = NULL;
    bg_gomoku_options any_game = BG_INIT(bg_gomoku_options);
    any_game.rule = BG_GOMOKU_FREESTYLE;
    any_game.board_size = BG_GOMOKU_MAX_SIZE;
    cli_require(bg_gomoku_create(&any_game, &board), NULL);
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_gomoku_record_options options = BG_INIT(bg_gomoku_record_options);
    for (; options.index < 2 && !record.count; options.index++)
        bg_gomoku_read_record(board, bytes, size, &options, &record, NULL);
    bg_gomoku_destroy(board);
    return record.count;
}

static size_t count_in_file(const char *path, size_t (*count)(const char *, size_t)) {
    size_t size = 0;
    char *bytes = cli_read_file(path, BG_GOMOKU_MAX_RECORD, &size);
    /* A file beyond the limit is judged by its start. */
    size_t games = bytes ? count(bytes, size > BG_GOMOKU_MAX_RECORD ? size / 2 : size) : 0;
    free(bytes);
    return games;
}

static bool holds_several(const char *path) {
    return count_in_file(path, sgf_count) > 1 || count_in_file(path, count_in_list) > 1;
}

/* Any other format, or the reason why an SGF is bad. */
static bool load_plain(bg_gomoku *board, const char *bytes, size_t size, const play_source *source,
                       play_record *record) {
    const char *path = source->path;
    bg_gomoku_record_options options = BG_INIT(bg_gomoku_record_options);
    options.index = source->number - 1;
    options.keep_rule = source->keep_rule;
    options.encoding = source->encoding;
    options.warn = play_warn;
    options.context = &path;
    bg_gomoku_record read = BG_INIT(bg_gomoku_record);
    bg_error error;
    if (bg_gomoku_read_record(board, bytes, size, &options, &read, &error) != BG_OK) {
        play_warn(&path, &error);
        return false;
    }
    sgf_forget();
    record->result = read.result;
    memcpy(record->players[BG_BLACK], read.black, sizeof read.black);
    memcpy(record->players[BG_WHITE], read.white, sizeof read.white);
    return true;
}

static bool load(void *board, const play_source *source, play_record *record) {
    size_t size = 0;
    char *bytes = cli_read_file(source->path, BG_GOMOKU_MAX_RECORD, &size);
    if (bytes && size == 0)
        cli_warn("%s is empty", source->path);
    bool loaded = bytes && size > 0 &&
                  (sgf_load(board, bytes, size, source, record) ||
                   load_plain(board, bytes, size, source, record));
    free(bytes);
    return loaded;
}

/* SGF holds everything, so it serves for any name that does not ask for another format. */
static bg_gomoku_format format_of(const char *path) {
    const char *dot = strrchr(path, '.');
    if (dot && cli_is_word(dot, strlen(dot), ".psq"))
        return BG_GOMOKU_PSQ;
    return dot && cli_is_word(dot, strlen(dot), ".txt") ? BG_GOMOKU_MOVE_STRING : BG_GOMOKU_SGF;
}

static bool save(const void *board, const char *path, const play_record *record) {
    bg_gomoku_record written = BG_INIT(bg_gomoku_record);
    written.format = format_of(path);
    /* An SGF under another format's name would lose its notes. */
    if (written.format == BG_GOMOKU_SGF ||
        (cli_is_plain_file(path) && count_in_file(path, sgf_count)))
        return sgf_save(board, path, record);

    written.result = record->result;
    memcpy(written.black, record->players[BG_BLACK], sizeof written.black);
    memcpy(written.white, record->players[BG_WHITE], sizeof written.white);
    static char text[1 << 15];
    size_t length = 0;
    bg_status status = bg_gomoku_write_record(board, &written, text, sizeof text - 1, &length);
    if (status == BG_ERROR_UNSUPPORTED) {
        cli_warn("cannot write '%s': only SGF holds set-up stones and passes", path);
        return false;
    }
    if (status == BG_OK && written.format == BG_GOMOKU_MOVE_STRING)
        memcpy(text + length, "\n", 2);
    return play_save_text(path, status, text);
}

const play_files play_gomoku_records = {load, save, sgf_forget, holds_several};
