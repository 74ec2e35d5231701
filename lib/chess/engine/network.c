/* The built-in network, which is unpacked at first use. */
#include "base/thread.h"
#include "chess/engine/features.h"
#include "network/built_in.h"

extern const packed_network bg_chess_packed_network;

static const bg_network *network;

static void unpack(void) {
    network = bg_unpack_network(&bg_chess_packed_network);
}

const bg_network *bg_chess_network(void) {
    static bg_once unpacked;
    bg_run_once(&unpacked, unpack);
    return network;
}
