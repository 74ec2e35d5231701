/* The properties of a node, as one string of the tree.
 *
 * It is a run of NUL-terminated entries: a name, then its values, and so on. A value starts with a
 * control code, which sets it apart from a name and says how many of its colons SGF must escape.
 * That keeps "a\:b:c" as it came, even in a property whose meaning we do not know. */
#ifndef BG_GOMOKU_RECORDS_SGF_VALUES_H
#define BG_GOMOKU_RECORDS_SGF_VALUES_H

#include "records/charset.h"

typedef struct bg_sgf_entry {
    const char *name; /* NULL if there is no such property */
    bg_span values;
} bg_sgf_entry;

bg_sgf_entry bg_sgf_take_property(bg_span *properties);
bg_sgf_entry bg_sgf_find_property(bg_span properties, const char *name);

/* NULL after the last. */
const char *bg_sgf_take_value(bg_span *values);

/* Writes a caller's string as a value. A `composed` one has its parts around its first colon. */
void bg_sgf_put_value(bg_text *entries, const char *value, bool composed);

/* How the values of a file are read. */
typedef struct bg_sgf_decoder {
    bg_charset *charset;
    bool met_non_ascii, met_stray_byte;
} bg_sgf_decoder;

/* Moves `raw` from just after a '[' to its ']', or to the end, and writes what lies between as a
 * value. With `joined`, that goes on as another line of the value before. */
void bg_sgf_decode_value(bg_text *entries, bg_span *raw, bg_sgf_decoder *decoder, bool joined);

/* What lies between a value's brackets, decoded, with no spaces at the ends and single ones inside.
 * It is cut to the room that `word` has. */
bg_span bg_sgf_decode_word(bg_text word, bg_span raw, bg_sgf_decoder decoder);

/* Writes a property as SGF has it. */
void bg_sgf_encode_property(bg_text *text, bg_sgf_entry property);

#endif
