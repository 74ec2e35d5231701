#include <bitgames/base.h>

#define QUOTE(number) #number
#define DOTTED(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *bg_version(void) {
    return DOTTED(BG_VERSION_MAJOR, BG_VERSION_MINOR, BG_VERSION_PATCH);
}

const char *bg_status_text(bg_status status) {
    switch (status) {
    case BG_OK: return "success";
    case BG_ERROR_ARGUMENT: return "invalid argument";
    case BG_ERROR_MEMORY: return "out of memory";
    case BG_ERROR_BUFFER: return "buffer too small";
    case BG_ERROR_SYNTAX: return "syntax error";
    case BG_ERROR_ILLEGAL_MOVE: return "illegal move";
    case BG_ERROR_AMBIGUOUS_MOVE: return "ambiguous move";
    case BG_ERROR_POSITION: return "impossible position";
    case BG_ERROR_NO_HISTORY: return "no move to undo";
    case BG_ERROR_LIMIT: return "limit exceeded";
    case BG_ERROR_IO: return "input failed";
    case BG_ERROR_THREAD: return "thread could not start";
    case BG_ERROR_UNSUPPORTED: return "not supported";
    case BG_ERROR_GAME: return "broken game vtable";
    case BG_STOPPED: return "stopped";
    case BG_END: return "end of input";
    }
    return "unknown status";
}

const char *bg_result_text(bg_result result) {
    switch (result) {
    case BG_ONGOING: return "ongoing";
    case BG_WHITE_WINS: return "white wins";
    case BG_BLACK_WINS: return "black wins";
    case BG_DRAW: return "draw";
    }
    return "unknown result";
}
