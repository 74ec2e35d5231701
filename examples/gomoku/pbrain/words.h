/* Reading the words and numbers of a command. */
#ifndef BRAIN_WORDS_H
#define BRAIN_WORDS_H

#include <stdbool.h>
#include <stdint.h>

const char *skip_spaces(const char *text);

/* What follows `word`, in either case, at the start of a text; NULL if that is not there. */
const char *after_word(const char *text, const char *word);

/* Whether the text is exactly `count` numbers with `separator` between: a comma or a space. */
bool read_numbers(const char *text, char separator, int64_t *numbers, int count);

#endif
