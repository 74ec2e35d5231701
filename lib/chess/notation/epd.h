/* The operations of an EPD record, for the files that keep, read and write them. */
#ifndef BG_CHESS_NOTATION_EPD_H
#define BG_CHESS_NOTATION_EPD_H

#include "base/span.h"
#include "base/text.h"

#include <bitgames/epd.h>

/* One block of memory, with the strings at its end. */
typedef struct bg_operation {
    size_t serial; /* rises along the record */
    size_t bytes;  /* what it counts towards BG_EPD_MAX_TEXT */
    const char *opcode;
    size_t operand_count;
    const char *operands[];
} bg_operation;

struct bg_epd {
    bg_allocator allocator;
    bg_operation **in_order;
    bg_operation **by_opcode; /* and then by serial; the second half of one block */
    size_t count, capacity;
    size_t bytes;
};

/* An operation in the making: its opcode and then its operands, each as a string after a byte that
 * says whether it is written in quotes. */
typedef struct bg_draft {
    bg_text text;
    size_t strings;
} bg_draft;

typedef enum bg_quoting {
    BG_QUOTED_IF_NEEDED,
    BG_QUOTED,
    BG_QUOTED_AND_ESCAPED /* the text has backslashes to undo */
} bg_quoting;

void bg_draft_string(bg_draft *draft, bg_span text, bg_quoting quoting);

static inline bool bg_is_quoted(const char *operand) {
    return operand[-1];
}

/* Is run twice for an operation, first to measure it. */
typedef bg_status bg_drafter(bg_draft *draft, void *context);

/* Adds an operation, even if its opcode is there already. Call bg_epd_sort() after the last. */
bg_status bg_epd_append(bg_epd *epd, bg_drafter *drafter, void *context);
void bg_epd_sort(bg_epd *epd);

/* Frees the operations, but not the handle. */
void bg_epd_release(bg_epd *epd);

/* The first with that opcode, or NULL. */
const bg_operation *bg_epd_find(const bg_epd *epd, const char *opcode);

static inline bool bg_is_opcode(bg_span word) {
    for (const char *at = word.start; at < word.end; at++)
        if (!bg_is_letter((uint8_t)*at) && !bg_is_digit((uint8_t)*at) && *at != '_')
            return false;
    return bg_is_letter(bg_peek(word));
}

/* The counter that an opcode stands for, or NULL. */
static inline uint32_t *bg_counter_named(bg_span opcode, bg_chess_setup *setup) {
    if (bg_spells(opcode, "hmvc"))
        return &setup->halfmove_clock;
    return bg_spells(opcode, "fmvn") ? &setup->move_number : NULL;
}

#endif
