/* Characters as people's files and clipboards have them. */
#ifndef BG_BASE_UNICODE_H
#define BG_BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

/* Reads one character before `end` and advances past it. A byte that starts no valid UTF-8
 * sequence is read as Windows-1252, the usual superset of Latin-1. */
uint32_t bg_read_character(const char **cursor, const char *end);

/* The ASCII that a typographic character stands for: every kind of space, line end and
 * byte-order mark becomes ' ', dashes become '-', curly quotes straight ones. Others stay. */
uint32_t bg_plain_character(uint32_t character);

/* Whether a terminal could take the character for a command. */
static inline bool bg_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

#endif
