/* A network in floating point, while it is being fitted. */
#ifndef BG_LEARN_STUDENT_H
#define BG_LEARN_STUDENT_H

#include "learn/training/learner.h"
#include "network/network.h"

typedef struct student {
    learner learner;
    network_shape shape;
    uint16_t *images; /* of every feature, in each of the game's symmetries */
    int16_t *policy;  /* the earlier network's, which every new one inherits */
} student;

/* Starts from `earlier`, a network for this game, or else from small random weights. The student is
 * released whether or not this fails. */
bg_status bg_equip_student(student *s, venue *a, const bg_training_options *options,
                           const bg_network *earlier, bg_error *error);
void bg_release_student(student *s);

/* Rounds the weights into a new network. */
bg_status bg_quantise(const student *s, bg_network **network, bg_error *error);

#endif
