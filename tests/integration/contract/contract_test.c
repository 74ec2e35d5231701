/* Holds every checked public call to the conventions of base.h. */
#include "world.h"

static size_t faults;

/* Notes a fault and goes on, so that one run lists them all. */
static void expect(bool holds, const call *c, const parameter *p, const char *fault) {
    if (!holds)
        print_error("%s, %s: %s\n", c->name, p ? p->name : "all", fault);
    faults += !holds;
}

static bool gives_status(const call *c) {
    return is_among(c->result, "bg_status");
}

static bool destroys(const call *c) {
    return strstr(c->name, "_destroy");
}

/* Zero, false, a "none" value or an empty string. An unknown enumerator's name may be any. */
static bool is_nothing(const call *c, uint64_t answer) {
    if (answer && is_among(c->result, "const char *")) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return strstr(c->name, "_text") || !*(const char *)(uintptr_t)answer;
    return !answer || (uint32_t)answer == UINT32_MAX;
}

static uint64_t run_and_close(world *w, const parameter *p) {
    const call *c = w->call;
    uint64_t before = world_fingerprint(w), answer = world_run(w);
    if (!gives_status(c) || answer != BG_OK)
        expect(world_fingerprint(w) == before, c, p, "a handle changes without success");
    expect(world_close(w) == 0, c, p, "memory leaks");
    return answer;
}

static uint64_t run_with(const call *c, const parameter *p, uint64_t argument) {
    world *w = world_open(c);
    w->arguments[p - c->parameters] = argument;
    return run_and_close(w, p);
}

/* `attempt` says whether it applied to the parameter, which guards against a table read wrongly. */
static void try_parameters(bool (*attempt)(const call *, const parameter *), size_t at_least) {
    size_t tried = faults = 0;
    for (const call *c = calls; c < calls + call_count; c++)
        for (const parameter *p = c->parameters; p->name; p++)
            tried += !has_trait(c, p, UNTRIED) && attempt(c, p);
    assert_int_equal(faults, 0);
    assert_true(tried >= at_least);
}

static bool try_good(const call *c, const parameter *p) {
    if (p != c->parameters || !gives_status(c))
        return false;
    expect(run_and_close(world_open(c), NULL) == BG_OK, c, NULL, "good arguments fail");
    return true;
}

/* Without this, the other tests could pass for the wrong reason. */
TEST(good_arguments_succeed) {
    try_parameters(try_good, 60);
}

static bool may_be_null(const call *c, const parameter *p) {
    return is_among(p->name, "options|error|length|context") || has_trait(c, p, MAY_BE_NULL);
}

static bool try_null(const call *c, const parameter *p) {
    if (!strchr(p->type, '*'))
        return false;
    uint64_t answer = run_with(c, p, 0);
    if (gives_status(c) && may_be_null(c, p))
        expect(answer == BG_OK, c, p, "it is optional, but NULL fails");
    else if (gives_status(c) && p[1].name && is_among(p[1].name, "capacity"))
        expect(answer == run_with(c, p + 1, 0) || answer == BG_ERROR_ARGUMENT, c, p,
               "NULL is neither refused nor an empty buffer");
    else if (gives_status(c))
        expect(answer == BG_ERROR_ARGUMENT, c, p, "NULL is not refused");
    else if (strstr(p->type, "const") && !destroys(c))
        expect(is_nothing(c, answer), c, p, "NULL gets an answer");
    return true;
}

TEST(null_is_refused_or_optional) {
    try_parameters(try_null, 300);
}

static bool try_out_of_range(const call *c, const parameter *p) {
    if (strchr(p->type, '*') || is_among(p->name, "capacity|size|count|seed") ||
        has_trait(c, p, HAS_NO_RANGE))
        return false;
    const uint64_t extremes[] = {is_among(p->type, "int") ? INT32_MAX : UINT64_MAX / 2 - 1,
                                 UINT64_MAX - INT32_MAX + 0x7E};
    for (size_t i = 0; i < COUNT(extremes); i++) {
        uint64_t answer = run_with(c, p, extremes[i]);
        expect(gives_status(c) ? answer != BG_OK : is_nothing(c, answer), c, p,
               "a value out of range is accepted");
    }
    return true;
}

TEST(values_out_of_range_are_refused) {
    try_parameters(try_out_of_range, 50);
}

enum {
    UNTOUCHED = 0xA5
};

static void guard_from(world *w, size_t index, size_t offset) {
    memset(w->space[index].bytes + offset, UNTOUCHED, SPACE - offset);
}

static bool is_intact_from(const world *w, size_t index, size_t offset) {
    const unsigned char *rest = w->space[index].bytes + offset;
    return *rest == UNTOUCHED && memcmp(rest, rest + 1, SPACE - offset - 1) == 0;
}

static void try_short_text(world *w, const parameter *p, size_t index) {
    const char *text = (const char *)w->space[index].bytes;
    world_run(w);
    const size_t length = strlen(text), capacities[] = {0, 1, length / 2, length, length + 1};
    for (size_t i = 0; i < COUNT(capacities); i++) {
        size_t capacity = capacities[i];
        w->arguments[index + 1] = capacity;
        guard_from(w, index, 0);
        w->space[index + 2].size = 0;
        bool fits = capacity > length;
        expect(world_run(w) == (fits ? BG_OK : BG_ERROR_BUFFER), w->call, p, "wrong status");
        expect(is_intact_from(w, index, capacity), w->call, p, "it writes past the buffer");
        expect(fits || !capacity || !text[0], w->call, p, "a cut text is left");
        expect(!p[1].name || w->space[index + 2].size == length, w->call, p, "wrong length");
    }
}

static void try_short_list(world *w, const parameter *p, size_t index) {
    const size_t item = p[-1].item_size;
    const uint64_t answer = world_run(w);
    for (size_t capacity = 0; capacity < 40; capacity++) {
        w->arguments[index + 1] = capacity;
        guard_from(w, index, 0);
        expect(world_run(w) == answer, w->call, p, "the answer depends on the room");
        expect(is_intact_from(w, index, capacity * item), w->call, p, "it writes past the buffer");
    }
}

static bool try_small_buffer(const call *c, const parameter *p) {
    if (!is_among(p->name, "capacity"))
        return false;
    world *w = world_open(c);
    size_t buffer = (size_t)(p - c->parameters) - 1;
    (is_among(p[-1].type, "char *") ? try_short_text : try_short_list)(w, p, buffer);
    world_close(w);
    return true;
}

TEST(small_buffers_are_never_overrun) {
    try_parameters(try_small_buffer, 20);
}

/* The bytes beyond the struct's true size, or beyond a smaller `size`, are not zero. */
static uint64_t run_with_size(const call *c, const parameter *p, size_t size) {
    size_t index = (size_t)(p - c->parameters);
    world *w = world_open(c);
    guard_from(w, index, size < p->struct_size ? size : p->struct_size);
    w->space[index].size = size;
    uint64_t answer = world_run(w);
    expect(is_intact_from(w, index, size ? size : sizeof size), c, p, "it writes past `size`");
    expect(world_close(w) == 0, c, p, "memory leaks");
    return answer;
}

static bool try_struct_sizes(const call *c, const parameter *p) {
    if (!p->struct_size || !gives_status(c))
        return false;
    bool is_input = strstr(p->type, "const"), has_defaults = !has_trait(c, p, HAS_NO_DEFAULTS);
    expect(run_with_size(c, p, 0) == BG_ERROR_ARGUMENT, c, p, "an unset size is not refused");
    uint64_t oldest = run_with_size(c, p, sizeof(size_t));
    expect(oldest == BG_OK || (is_input && !has_defaults), c, p, "an older struct fails");
    expect(run_with_size(c, p, p->struct_size + 8) == (is_input ? BG_ERROR_UNSUPPORTED : BG_OK), c,
           p, "a newer struct is mishandled");
    return true;
}

TEST(older_and_newer_structs_work) {
    try_parameters(try_struct_sizes, 25);
}

/* Returns false once the call makes fewer than `nth` requests. */
static bool fail_allocation(const call *c, size_t nth) {
    world *w = world_open(c);
    uint64_t before = world_fingerprint(w);
    w->heap.fail_at = w->heap.requests + nth;
    uint64_t answer = world_run(w);
    bool reached = w->heap.requests >= w->heap.fail_at;
    w->heap.fail_at = 0;
    if (reached) {
        expect(gives_status(c) && answer == BG_ERROR_MEMORY, c, NULL, "no error comes back");
        expect(world_fingerprint(w) == before, c, NULL, "a handle changes without success");
        bool moves_on = has_trait(c, c->parameters, MOVES_ON_FAILURE);
        expect(world_run(w) == BG_OK || moves_on, c, NULL, "a second try fails");
    }
    expect(world_close(w) == 0, c, NULL, "memory leaks");
    return reached;
}

static bool try_allocations(const call *c, const parameter *p) {
    if (p != c->parameters || destroys(c))
        return false;
    size_t nth = 1;
    while (fail_allocation(c, nth))
        nth++;
    return nth > 1;
}

TEST(each_allocation_may_fail) {
    try_parameters(try_allocations, 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_arguments_succeed),
        cmocka_unit_test(null_is_refused_or_optional),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(small_buffers_are_never_overrun),
        cmocka_unit_test(older_and_newer_structs_work),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
