/* Gomoku records for bg-play. */
#include "common/cli.h"
#include "common/files.h"
#include "play/game.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool play_keeps_rule;
static bg_gomoku_record loaded = BG_INIT(bg_gomoku_record); /* kept for its players' names */

static void forget(void) {
    loaded.black[0] = loaded.white[0] = '\0';
}

static bool holds_several(const char *path) {
    size_t size = 0;
    char *bytes = cli_read_file(path, BG_GOMOKU_MAX_RECORD, &size);
    bg_gomoku *board = NULL;
    cli_require(bg_gomoku_create(NULL, &board), NULL);
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_gomoku_record_options options = BG_INIT(bg_gomoku_record_options);
    for (; bytes && options.index < 2 && !record.count; options.index++)
        bg_gomoku_read_record(board, bytes, size, &options, &record, NULL);
    bg_gomoku_destroy(board);
    free(bytes);
    return record.count > 1;
}

static bool load(void *board, const char *path, size_t number, play_record *record) {
    size_t size = 0;
    char *bytes = cli_read_file(path, BG_GOMOKU_MAX_RECORD, &size);
    if (bytes && size == 0)
        cli_warn("%s is empty", path);
    if (!bytes || size == 0) {
        free(bytes);
        return false;
    }
    bg_gomoku_record_options options = BG_INIT(bg_gomoku_record_options);
    options.index = number - 1;
    options.keep_rule = play_keeps_rule;
    bg_error error;
    bg_status status = bg_gomoku_read_record(board, bytes, size, &options, &loaded, &error);
    free(bytes);
    if (status != BG_OK && error.line)
        cli_warn("%s: line %" PRIu64 ": %s", path, error.line, error.message);
    else if (status != BG_OK)
        cli_warn("%s: %s", path, error.message);
    record->result = loaded.result;
    memcpy(record->players[BG_BLACK], loaded.black, sizeof loaded.black);
    memcpy(record->players[BG_WHITE], loaded.white, sizeof loaded.white);
    return status == BG_OK;
}

/* SGF holds everything, so it serves for any name that does not ask for another format. */
static bg_gomoku_format format_of(const char *path) {
    char extension[8] = "";
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && dot[i] && i + 1 < sizeof extension; i++)
        extension[i] = (char)tolower((unsigned char)dot[i]);
    return strcmp(extension, ".psq") == 0   ? BG_GOMOKU_PSQ
           : strcmp(extension, ".txt") == 0 ? BG_GOMOKU_MOVE_STRING
                                            : BG_GOMOKU_SGF;
}

static bool save(const void *board, const char *path, const play_record *record) {
    bg_gomoku_record written = loaded;
    written.format = format_of(path);
    written.result = record->result;
    if (*record->players[BG_BLACK])
        memcpy(written.black, record->players[BG_BLACK], sizeof written.black);
    if (*record->players[BG_WHITE])
        memcpy(written.white, record->players[BG_WHITE], sizeof written.white);
    static char text[1 << 15];
    size_t length = 0;
    bg_status status = bg_gomoku_write_record(board, &written, text, sizeof text - 1, &length);
    if (status != BG_OK) {
        cli_warn("cannot write '%s': %s", path,
                 status == BG_ERROR_UNSUPPORTED ? "only SGF holds set-up stones and passes"
                                                : bg_status_text(status));
        return false;
    }
    if (written.format == BG_GOMOKU_MOVE_STRING)
        memcpy(text + length, "\n", 2);
    return cli_save_file(path, text);
}

const play_files play_gomoku_records = {load, save, forget, holds_several};
