#include "base/unicode.h"

/* The punctuation and letters that Windows-1252 has where Latin-1 has control codes. */
static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t extras[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : byte;
}

uint32_t bg_read_character(const char **cursor, const char *end) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t) * (*cursor)++;
    int tail = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (tail == 0 || lead > 0xF4 || end - *cursor < tail)
        return from_windows_1252(lead);

    uint32_t character = lead & (0x3FU >> tail);
    for (int i = 0; i < tail; i++) {
        uint8_t next = (uint8_t)(*cursor)[i];
        if ((next & 0xC0) != 0x80)
            return lead;
        character = character << 6 | (next & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < smallest[tail] || character > 0x10FFFF || surrogate)
        return lead;
    *cursor += tail;
    return character;
}

static bool within(uint32_t character, uint32_t first, uint32_t last) {
    return character >= first && character <= last;
}

uint32_t bg_plain_character(uint32_t character) {
    if (within(character, '\t', '\r') || character == 0xA0 || within(character, 0x2000, 0x200B) ||
        character == 0x202F || character == 0x3000 || character == 0xFEFF)
        return ' ';
    if (within(character, 0x2010, 0x2015) || character == 0x2212)
        return '-';
    if (within(character, 0x2018, 0x201B))
        return '\'';
    if (within(character, 0x201C, 0x201F))
        return '"';
    return character;
}
