#include "info.h"

#include "words.h"

static const struct info_key {
    const char *name;
    size_t field;
    int64_t lowest; /* values from this one to 0 count as 0 */
    const char *complaint;
} info_keys[] = {
#define LIMIT(name, lowest)                                                                        \
    { #name, offsetof(limits, name), lowest, "INFO " #name " needs a whole number from 0" }
    LIMIT(timeout_turn, 0),   LIMIT(timeout_match, 0), LIMIT(time_left, INT64_MIN),
    LIMIT(time_increment, 0), LIMIT(max_memory, 0),    LIMIT(hash_size, 0),
    LIMIT(max_depth, -1),     LIMIT(max_node, -1),     LIMIT(thread_num, 0),
};

settings info_defaults(void) {
    return (settings){
        .given = {.timeout_turn = NOT_GIVEN, .timeout_match = NOT_GIVEN, .time_left = NOT_GIVEN},
        .rule = BG_GOMOKU_FREESTYLE};
}

static void set_rule(settings *self, const char *text) {
    int64_t number = 0;
    self->lacks_rule = !read_numbers(text, ',', &number, 1);
    switch (number) {
    case 0: self->rule = BG_GOMOKU_FREESTYLE; break;
    case 1: self->rule = BG_GOMOKU_STANDARD; break;
    case 2: /* Yixin-Board's number */
    case 4:
    case 5: /* with the bit for exactly five */ self->rule = BG_GOMOKU_RENJU; break;
    default: self->lacks_rule = true;
    }
}

static void set_limit(settings *self, const struct info_key *key, const char *text) {
    int64_t value = 0, *field = (int64_t *)((char *)&self->given + key->field);
    if (!read_numbers(text, ',', &value, 1) || value < key->lowest) {
        self->bad_key = key;
        return;
    }
    *field = value > 0 ? value : 0;
    if (self->bad_key == key)
        self->bad_key = NULL;
    self->is_clock_fresh |= field == &self->given.time_left;
    if (field == &self->given.timeout_match && self->given.time_left == NOT_GIVEN)
        info_refill_clock(self);
}

void info_read(settings *self, const char *text) {
    const char *value = after_word(text, "rule");
    if (value)
        set_rule(self, value);
    for (size_t i = 0; i < sizeof info_keys / sizeof *info_keys; i++) {
        value = after_word(text, info_keys[i].name);
        if (value)
            set_limit(self, &info_keys[i], value);
    }
}

const char *info_complaint(settings *self) {
    if (self->lacks_rule)
        return "unsupported rule: only 0 (freestyle), 1 (standard) and 4 or 2 (renju) are";
    const struct info_key *bad_key = self->bad_key;
    self->bad_key = NULL;
    return bad_key ? bad_key->complaint : NULL;
}

void info_refill_clock(settings *self) {
    self->given.time_left = self->given.timeout_match > 0 ? self->given.timeout_match : NOT_GIVEN;
    self->is_clock_fresh = true;
}

void info_charge_clock(settings *self, int64_t milliseconds) {
    int64_t *left = &self->given.time_left;
    if (!self->is_clock_fresh && *left > 0 && *left < INT32_MAX)
        *left = *left > milliseconds ? *left - milliseconds : 0;
}
