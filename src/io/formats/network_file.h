// The files that `jackdaw train --network` writes: the network, and the checkpoint that training
// resumes from. Each is a header and one block. docs/network.md gives the format.
#pragma once

#include "rules/rules.h"
#include "util/error.h"

#define NETWORK_EXTENSION ".net"

typedef enum { NETWORK_FILE, CHECKPOINT_FILE } NetworkFileKind;

// Where a block came from. A network suits any word list, but only its own tiles and board.
typedef struct {
    uint64_t tiles_hash;
    uint64_t board_hash;
    uint64_t words_hash;
    uint64_t seed;
    int64_t games;
} NetworkOrigin;

GBytes *network_file_new(NetworkFileKind kind, const NetworkOrigin *origin, const void *block);

// Checks the whole file, and points to its block.
const void *network_file_open(NetworkFileKind kind, GBytes *file, const Rules *rules,
                              NetworkOrigin *origin, GError **error);

// Whether a sound header says that it is for other tiles or another board. It reads no further.
bool network_file_is_for_other_rules(GBytes *file, const Rules *rules);
