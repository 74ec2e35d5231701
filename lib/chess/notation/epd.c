/* The list of operations. */
#include "chess/notation/epd.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/sized.h"

#include <assert.h>
#include <stdlib.h>

static bool fits_bare(bg_span word) {
    for (bg_span rest = word; !bg_span_is_empty(rest);) {
        uint32_t character = bg_next(&rest);
        if (character == ' ' || character == ';' || character == '"' || bg_is_control(character))
            return false;
    }
    return !bg_span_is_empty(word);
}

void bg_draft_string(bg_draft *draft, bg_span text, bg_quoting quoting) {
    bg_put_char(&draft->text, (char)(quoting != BG_QUOTED_IF_NEEDED || !fits_bare(text)));
    bg_put_tidied(&draft->text, text, quoting == BG_QUOTED_AND_ESCAPED);
    bg_put_char(&draft->text, '\0');
    draft->strings++;
}

/* `freed` is the size of an operation that the new one is to replace. */
static bg_status create_operation(const bg_epd *epd, size_t freed, bg_drafter *drafter,
                                  void *context, bg_operation **created) {
    bg_draft draft = {bg_text_over(NULL, 0), 0};
    bg_status status = drafter(&draft, context);
    if (status != BG_OK)
        return status;
    assert(draft.strings > 0);
    const size_t bytes = draft.text.length, operand_count = draft.strings - 1;
    if (bytes >= BG_EPD_MAX_TEXT - (epd->bytes - freed))
        return BG_ERROR_LIMIT;
    const size_t head = sizeof(bg_operation) + operand_count * sizeof(char *);
    bg_operation *operation = bg_allocate(&epd->allocator, head + bytes, 1);
    if (!operation)
        return BG_ERROR_MEMORY;
    draft = (bg_draft){bg_text_over((char *)operation + head, bytes), 0};
    drafter(&draft, context);

    const char *string = draft.text.buffer + 1;
    *operation = (bg_operation){.bytes = bytes, .opcode = string, .operand_count = operand_count};
    for (size_t i = 0; i < operand_count; i++) {
        string += strlen(string) + 2;
        operation->operands[i] = string;
    }
    *created = operation;
    return BG_OK;
}

static bg_status make_room(bg_epd *epd) {
    if (epd->count < epd->capacity)
        return BG_OK;
    const size_t capacity = 2 * epd->capacity + 8, item = sizeof(bg_operation *);
    bg_operation **lists = bg_allocate(&epd->allocator, 2 * capacity, item);
    if (!lists)
        return BG_ERROR_MEMORY;
    for (size_t i = 0; i < epd->count; i++) {
        lists[i] = epd->in_order[i];
        lists[capacity + i] = epd->by_opcode[i];
    }
    bg_release(&epd->allocator, epd->in_order);
    epd->in_order = lists;
    epd->by_opcode = lists + capacity;
    epd->capacity = capacity;
    return BG_OK;
}

bg_status bg_epd_append(bg_epd *epd, bg_drafter *drafter, void *context) {
    bg_operation *operation = NULL;
    bg_status status = make_room(epd);
    if (status == BG_OK)
        status = create_operation(epd, 0, drafter, context, &operation);
    if (status != BG_OK)
        return status;
    operation->serial = epd->count ? epd->in_order[epd->count - 1]->serial + 1 : 0;
    epd->in_order[epd->count] = epd->by_opcode[epd->count] = operation;
    epd->count++;
    epd->bytes += operation->bytes;
    return BG_OK;
}

static int compare_serials(const void *a, const void *b) {
    const bg_operation *one = *(bg_operation *const *)a, *other = *(bg_operation *const *)b;
    return (one->serial > other->serial) - (one->serial < other->serial);
}

static int compare_opcodes(const void *a, const void *b) {
    const bg_operation *one = *(bg_operation *const *)a, *other = *(bg_operation *const *)b;
    int order = strcmp(one->opcode, other->opcode);
    return order ? order : compare_serials(a, b);
}

void bg_epd_sort(bg_epd *epd) {
    if (epd->count > 1)
        qsort(epd->by_opcode, epd->count, sizeof(bg_operation *), compare_opcodes);
}

/* Where in `by_opcode` the first operation with an opcode is, or would be. */
static size_t rank_of_opcode(const bg_epd *epd, const char *opcode) {
    size_t low = 0, high = epd->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(epd->by_opcode[middle]->opcode, opcode) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_opcode_at(const bg_epd *epd, size_t rank, const char *opcode) {
    return rank < epd->count && strcmp(epd->by_opcode[rank]->opcode, opcode) == 0;
}

static size_t index_in_order(const bg_epd *epd, size_t rank) {
    bg_operation **found = bsearch(&epd->by_opcode[rank], epd->in_order, epd->count,
                                   sizeof(bg_operation *), compare_serials);
    return (size_t)(found - epd->in_order);
}

const bg_operation *bg_epd_find(const bg_epd *epd, const char *opcode) {
    size_t rank = rank_of_opcode(epd, opcode);
    return has_opcode_at(epd, rank, opcode) ? epd->by_opcode[rank] : NULL;
}

static bg_status create(const bg_allocator *allocator, bg_epd **created) {
    bg_epd *epd = bg_allocate(allocator, 1, sizeof *epd);
    if (!epd)
        return BG_ERROR_MEMORY;
    *epd = (bg_epd){.allocator = *allocator};
    *created = epd;
    return BG_OK;
}

bg_status bg_epd_create(const bg_epd_options *options, bg_epd **epd) {
    bg_epd_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!epd || !bg_allocator_is_valid(&known.allocator))
        return BG_ERROR_ARGUMENT;
    return create(&known.allocator, epd);
}

static bg_status draft_copy(bg_draft *draft, void *context) {
    const bg_operation *original = context;
    bg_draft_string(draft, bg_span_of(original->opcode), BG_QUOTED_IF_NEEDED);
    for (size_t i = 0; i < original->operand_count; i++) {
        const char *operand = original->operands[i];
        bg_draft_string(draft, bg_span_of(operand),
                        bg_is_quoted(operand) ? BG_QUOTED : BG_QUOTED_IF_NEEDED);
    }
    return BG_OK;
}

bg_status bg_epd_clone(const bg_epd *epd, bg_epd **clone) {
    if (!epd || !clone)
        return BG_ERROR_ARGUMENT;
    bg_epd *copy = NULL;
    bg_status status = create(&epd->allocator, &copy);
    for (size_t i = 0; i < epd->count && status == BG_OK; i++)
        status = bg_epd_append(copy, draft_copy, epd->in_order[i]);
    if (status != BG_OK) {
        bg_epd_destroy(copy);
        return status;
    }
    bg_epd_sort(copy);
    *clone = copy;
    return BG_OK;
}

void bg_epd_release(bg_epd *epd) {
    for (size_t i = 0; i < epd->count; i++)
        bg_release(&epd->allocator, epd->in_order[i]);
    bg_release(&epd->allocator, epd->in_order);
}

void bg_epd_destroy(bg_epd *epd) {
    if (epd) {
        bg_epd_release(epd);
        bg_release(&epd->allocator, epd);
    }
}

const char *bg_epd_opcode(const bg_epd *epd, size_t index) {
    return epd && index < epd->count ? epd->in_order[index]->opcode : NULL;
}

const char *bg_epd_operand(const bg_epd *epd, const char *opcode, size_t index) {
    const bg_operation *operation = epd && opcode ? bg_epd_find(epd, opcode) : NULL;
    return operation && index < operation->operand_count ? operation->operands[index] : NULL;
}

/* The standard quotes the operands of these, whatever they hold. */
static bool takes_strings(const char *opcode) {
    bool numbered = (opcode[0] == 'c' || opcode[0] == 'v') && bg_is_digit((uint8_t)opcode[1]);
    return numbered || strcmp(opcode, "id") == 0 || strcmp(opcode, "eco") == 0 ||
           strcmp(opcode, "nic") == 0;
}

typedef struct given_operation {
    const char *opcode;
    const char *const *operands;
    size_t count;
} given_operation;

static bg_status draft_given(bg_draft *draft, void *context) {
    const given_operation *given = context;
    bg_quoting quoting = takes_strings(given->opcode) ? BG_QUOTED : BG_QUOTED_IF_NEEDED;
    bg_draft_string(draft, bg_span_of(given->opcode), BG_QUOTED_IF_NEEDED);
    for (size_t i = 0; i < given->count; i++) {
        if (!given->operands || !given->operands[i])
            return BG_ERROR_ARGUMENT;
        bg_draft_string(draft, bg_span_of(given->operands[i]), quoting);
    }
    return BG_OK;
}

static bg_status replace(bg_epd *epd, size_t rank, given_operation *given) {
    bg_operation *old = epd->by_opcode[rank], *operation = NULL;
    bg_status status = create_operation(epd, old->bytes, draft_given, given, &operation);
    if (status != BG_OK)
        return status;
    operation->serial = old->serial;
    epd->in_order[index_in_order(epd, rank)] = operation;
    epd->by_opcode[rank] = operation;
    epd->bytes = epd->bytes - old->bytes + operation->bytes;
    bg_release(&epd->allocator, old);
    return BG_OK;
}

static bg_status insert(bg_epd *epd, size_t rank, given_operation *given) {
    const size_t later = epd->count - rank;
    bg_status status = bg_epd_append(epd, draft_given, given);
    if (status == BG_OK) {
        memmove(&epd->by_opcode[rank + 1], &epd->by_opcode[rank], later * sizeof(bg_operation *));
        epd->by_opcode[rank] = epd->in_order[epd->count - 1];
    }
    return status;
}

bg_status bg_epd_set(bg_epd *epd, const char *opcode, const char *const *operands, size_t count) {
    if (!epd || !opcode || !bg_is_opcode(bg_span_of(opcode)) ||
        bg_counter_named(bg_span_of(opcode), &(bg_chess_setup){0}))
        return BG_ERROR_ARGUMENT;
    given_operation given = {opcode, operands, count};
    size_t rank = rank_of_opcode(epd, opcode);
    return has_opcode_at(epd, rank, opcode) ? replace(epd, rank, &given)
                                            : insert(epd, rank, &given);
}

static void close_gap(bg_operation **list, size_t count, size_t index) {
    memmove(&list[index], &list[index + 1], (count - index - 1) * sizeof(bg_operation *));
}

bg_status bg_epd_remove(bg_epd *epd, const char *opcode) {
    if (!epd || !opcode)
        return BG_ERROR_ARGUMENT;
    size_t rank = rank_of_opcode(epd, opcode);
    if (!has_opcode_at(epd, rank, opcode))
        return BG_OK;
    bg_operation *old = epd->by_opcode[rank];
    close_gap(epd->in_order, epd->count, index_in_order(epd, rank));
    close_gap(epd->by_opcode, epd->count, rank);
    epd->count--;
    epd->bytes -= old->bytes;
    bg_release(&epd->allocator, old);
    return BG_OK;
}
