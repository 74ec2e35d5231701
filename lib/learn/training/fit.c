/* Fitting a network to games that were played elsewhere. */
#include "learn/training/student.h"

bg_status bg_fit(const bg_arena *arena, const char *const *paths, size_t count,
                 const bg_training_options *options, bg_network **network, bg_error *error) {
    venue a;
    bg_status status =
        network ? bg_open_arena(arena, &a, error) : bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (status != BG_OK)
        return status;
    student s;
    status = bg_equip_student(&s, &a, options, NULL, error);
    if (status == BG_OK)
        status = bg_learn_from_files(&s.learner, paths, count, error);
    if (status == BG_OK)
        status = bg_quantise(&s, network, error);
    bg_release_student(&s);
    return bg_close_arena(&a, status);
}
