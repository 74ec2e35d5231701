#include <bitgames/base.h>

#include <stdatomic.h>

/* The public struct holds a plain int, because C99 and C++ have no atomic type in common. */
_Static_assert(sizeof(atomic_int) == sizeof(bg_signal), "a signal holds an atomic_int");

void bg_signal_raise(bg_signal *signal) {
    if (signal)
        atomic_store((atomic_int *)&signal->state, 1);
}

void bg_signal_lower(bg_signal *signal) {
    if (signal)
        atomic_store((atomic_int *)&signal->state, 0);
}

bool bg_signal_is_raised(const bg_signal *signal) {
    return signal && atomic_load((const atomic_int *)&signal->state) != 0;
}
