/* Every checked public call, in a form that a loop can try. CMakeLists.txt generates the table. */
#ifndef CALLS_H
#define CALLS_H

#include "support/test.h"

enum {
    MAX_PARAMETERS = 8
};

typedef struct parameter {
    const char *type, *name;
    size_t struct_size; /* of the struct that it points to, if that has a `size` */
    bool has_allocator; /* whether that struct's next field is one */
    size_t item_size;   /* of the list that it points to, if `capacity` follows */
} parameter;

typedef struct call {
    const char *header, *result, *name; /* the header without its folder and ".h" */
    uint64_t (*run)(const uint64_t *arguments);
    parameter parameters[MAX_PARAMETERS + 1]; /* the last has no name */
} call;

extern const call calls[];
extern const size_t call_count;

#endif
