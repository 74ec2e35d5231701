#include "chess/pgn/results.h"

#include "chess/notation/marks.h"

const bg_forfeit *bg_take_forfeit(bg_span *text) {
    static const bg_forfeit forfeits[] = {{"+--", BG_WHITE_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"--+", BG_BLACK_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"+:-", BG_WHITE_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"-:+", BG_BLACK_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"+ - -", BG_WHITE_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"- - +", BG_BLACK_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"1F-0F", BG_WHITE_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"0F-1F", BG_BLACK_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"1-0F", BG_WHITE_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"0-1F", BG_BLACK_WINS, BG_MEANS_NOTHING_ELSE},
                                          {"+/-", BG_WHITE_WINS, BG_MEANS_EVALUATION},
                                          {"-/+", BG_BLACK_WINS, BG_MEANS_EVALUATION},
                                          {"+-", BG_WHITE_WINS, BG_MEANS_EVALUATION},
                                          {"-+", BG_BLACK_WINS, BG_MEANS_EVALUATION},
                                          {"---", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"-:-", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"- - -", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"-/-", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"0F-0F", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"0:0", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"0 - 0", BG_ONGOING, BG_MEANS_NOTHING_ELSE},
                                          {"0-0", BG_ONGOING, BG_MEANS_CASTLING},
                                          {"--", BG_ONGOING, BG_MEANS_NULL_MOVE}};
    if (bg_is_letter(bg_peek(*text)))
        return NULL;
    for (size_t i = 0; i < BG_COUNT(forfeits); i++) {
        bg_span rest = *text;
        if (!bg_take(&rest, forfeits[i].spelling))
            continue;
        uint32_t next = bg_peek(rest);
        if (bg_span_is_empty(rest) || next == ' ' || next == '{' || next == '[') {
            *text = rest;
            return &forfeits[i];
        }
    }
    return NULL;
}

static bool read_usual_result(const char *value, bg_result *result) {
    for (*result = BG_ONGOING; strcmp(value, bg_result_token(*result)) != 0; ++*result)
        if (*result == BG_DRAW)
            return false;
    return true;
}

const bg_forfeit *bg_forfeit_in(const char *value) {
    bg_result usual = BG_ONGOING;
    if (!value || read_usual_result(value, &usual))
        return NULL;
    bg_span text = bg_trimmed(bg_span_of(value));
    const bg_forfeit *forfeit = bg_take_forfeit(&text);
    return bg_span_is_empty(text) ? forfeit : NULL;
}

bool bg_read_result(const char *value, bg_result *result) {
    if (read_usual_result(value, result))
        return true;
    bg_span text = bg_trimmed(bg_span_of(value));
    return bg_take_result(&text, result) && bg_span_is_empty(text);
}
