#include "words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

const char *skip_spaces(const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

const char *after_word(const char *text, const char *word) {
    for (text = skip_spaces(text); *word; word++)
        if (tolower((unsigned char)*text++) != *word)
            return NULL;
    return !*text || isspace((unsigned char)*text) ? text : NULL;
}

bool read_numbers(const char *text, char separator, int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && separator != ' ' && *text++ != separator)
            return false;
        char *end = NULL;
        errno = 0;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text || errno)
            return false;
        text = skip_spaces(end);
    }
    return !*text;
}
