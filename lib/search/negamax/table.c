#include "search/negamax/table.h"

#include <string.h>

void bg_table_clear(bg_table *table) {
    memset(table->buckets, 0, table->count * sizeof(bucket));
    table->age = 0;
}

void bg_table_advance_age(bg_table *table) {
    table->age = (table->age + 1) % AGES;
}

size_t bg_table_permille(const bg_table *table) {
    size_t sample = table->count < 250 ? table->count : 250, fresh = 0;
    for (size_t b = 0; b < sample; b++) {
        for (int i = 0; i < BUCKET_ENTRIES; i++) {
            uint64_t data = load_word(&table->buckets[b].entries[i].data);
            fresh += data && !staleness(table, data);
        }
    }
    return sample ? 1000 * fresh / (sample * BUCKET_ENTRIES) : 0;
}
