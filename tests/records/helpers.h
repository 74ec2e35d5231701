/* What the suites of PGN and SGF share. */
#ifndef TEST_RECORDS_HELPERS_H
#define TEST_RECORDS_HELPERS_H

#include "support/test.h"

enum {
    WARNINGS_CAPACITY = 2048
};

/* A reader's `warn`, which adds "LINE:COLUMN message|" to a string of that capacity. */
static inline void note_warning(void *warnings, const bg_error *warning) {
    size_t length = strlen(warnings);
    assert_int_not_equal(warning->status, BG_OK);
    snprintf((char *)warnings + length, WARNINGS_CAPACITY - length, "%d:%d %s|", (int)warning->line,
             (int)warning->column, warning->message);
}

/* Other platforms may lack iconv, or its tables. */
static inline bool has_encodings(void) {
#if defined(TEST_HAS_ENCODINGS)
    return true;
#else
    print_message("named encodings are not tested on this platform\n");
    return false;
#endif
}

#endif
