/* Text in an encoding that a caller or a file names. The platform's iconv does the converting. */
#ifndef BG_RECORDS_CHARSET_H
#define BG_RECORDS_CHARSET_H

#include "base/encoding.h"

enum {
    BG_CHARSET_GROWTH = 4 /* room for this many bytes of UTF-8 for each byte is enough */
};

/* The warning for text that bg_is_utf8() refuses. */
#define BG_STRAY_BYTES                                                                             \
    "bytes that are invalid in UTF-8, or in the encoding named, are read as Windows-1252: name "   \
    "the right encoding, such as Windows-1251 or GBK"

/* NULL stands for what bg_read_character() reads by itself: UTF-8 and Windows-1252. */
typedef struct bg_charset bg_charset;

/* Fails with BG_ERROR_UNSUPPORTED, naming the encoding. */
bg_status bg_charset_open(bg_span name, bg_charset **charset, bg_error *error);

/* Accepts NULL. */
void bg_charset_close(bg_charset *charset);

/* Converts to UTF-8 as much as fits. A byte that is invalid in the charset is copied, so that
 * nothing is lost. An incomplete character stays in `raw` unless this is the `last` of the text. */
void bg_put_converted(bg_text *text, bg_span *raw, bg_charset *charset, bool last);

#endif
