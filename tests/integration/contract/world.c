#include "world.h"

static const topic *const topics[] = {&chess_topic,  &gomoku_topic, &records_topic,
                                      &search_topic, &learn_topic,  &review_topic};

bool is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == '|') && (!at[length] || at[length] == '|'))
            return true;
    return false;
}

static const topic *topic_of(const call *c) {
    for (size_t i = 0; i < COUNT(topics); i++)
        if (is_among(c->header, topics[i]->headers))
            return topics[i];
    fail_msg("no topic lists the header %s.h", c->header);
    return topics[0];
}

static bool fits(const call *c, const parameter *p, const char *function, const char *parameters) {
    return strstr(c->name, function) &&
           (is_among(p->name, parameters) || is_among(p->type, parameters));
}

bool has_trait(const call *c, const parameter *p, trait wanted) {
    for (const trait_row *row = topic_of(c)->traits; row->function; row++)
        if (row->trait == wanted && fits(c, p, row->function, row->parameters))
            return true;
    return false;
}

static const char *good_text(const call *c, const parameter *p) {
    for (const text_row *row = topic_of(c)->texts; row->function; row++)
        if (fits(c, p, row->function, row->parameters))
            return row->text;
    return NULL;
}

void world_add(world *w, const char *type, void *handle) {
    assert_true(w->handle_count < MAX_HANDLES);
    w->handles[w->handle_count].type = type;
    w->handles[w->handle_count++].pointer = handle;
}

/* Whether `type` is a pointer to `target`, const or not, followed by `stars`. */
static bool is_type(const char *type, const char *target, const char *stars) {
    char spellings[160];
    snprintf(spellings, sizeof spellings, "%s%s|const %s%s", target, stars, target, stars);
    return is_among(type, spellings);
}

static void *find_handle(const world *w, const char *type, const char *stars) {
    for (size_t i = 0; i < w->handle_count; i++)
        if (strstr(type, w->handles[i].type) && is_type(type, w->handles[i].type, stars))
            return w->handles[i].pointer;
    return NULL;
}

void *world_handle(const world *w, const char *type) {
    void *handle = find_handle(w, type, "");
    assert_non_null(handle);
    return handle;
}

static uint64_t usual_number(const call *c, const parameter *p) {
    if (is_among(p->name, "capacity"))
        return SPACE / p[-1].item_size;
    if (is_among(p->name, "size") && p > c->parameters && good_text(c, p - 1))
        return strlen(good_text(c, p - 1));
    return is_among(p->name, "color|type|piece|node|count|depth|distance|milliseconds");
}

static uint64_t usual_argument(world *w, const parameter *p, void *space) {
    if (!strchr(p->type, '*'))
        return usual_number(w->call, p);
    if (is_among(p->type, "const char *|const void *"))
        return (uintptr_t)good_text(w->call, p);
    bg_allocator heap = test_allocator(&w->heap);
    memcpy(space, &p->struct_size, sizeof(size_t));
    if (p->has_allocator)
        memcpy((char *)space + sizeof(size_t), &heap, sizeof heap);
    void *handle = find_handle(w, p->type, " *");
    return (uintptr_t)(handle ? handle : space);
}

world *world_open(const call *subject) {
    static world w;
    memset(&w, 0, sizeof w);
    w.call = subject;
    for (size_t i = 0; i < COUNT(topics); i++)
        topics[i]->open(&w);
    for (size_t i = 0; subject->parameters[i].name; i++) {
        const parameter *p = &subject->parameters[i];
        uint64_t usual = usual_argument(&w, p, &w.space[i]);
        w.arguments[i] = topic_of(subject)->argument(&w, p, &w.space[i], usual);
    }
    return &w;
}

uint64_t world_run(world *w) {
    return w->call->run(w->arguments);
}

uint64_t mix_text(uint64_t print, const char *text) {
    for (; *text; text++)
        print = print * 131 + (unsigned char)*text;
    return print;
}

uint64_t world_fingerprint(const world *w) {
    uint64_t print = 0;
    for (size_t i = 0; i < COUNT(topics); i++)
        print = print * 131 + topics[i]->fingerprint(w);
    return print;
}

/* A handle of the type bg_x is freed by bg_x_destroy(). `type` may go on with stars. */
static void destroy(const char *type, void *handle) {
    size_t length = strcspn(type, " ");
    for (const call *c = calls; c < calls + call_count; c++)
        if (strncmp(c->name, type, length) == 0 && strcmp(c->name + length, "_destroy") == 0)
            c->run(&(uint64_t){(uintptr_t)handle});
}

size_t world_close(world *w) {
    for (size_t i = 0; w->call->parameters[i].name; i++)
        if (strstr(w->call->parameters[i].type, "**"))
            destroy(w->call->parameters[i].type, w->space[i].handle);
    for (size_t i = w->handle_count; i--;)
        destroy(w->handles[i].type, w->handles[i].pointer);
    return w->heap.live_bytes;
}
