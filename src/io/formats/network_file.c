#include "formats/network_file.h"

#include "formats/equipment.h"
#include "train/network/trainer.h"

enum { VERSION = 1, SIGNATURE_SIZE = 20, HEADER_SIZE = 128 };

typedef struct {
    char signature[SIGNATURE_SIZE];
    uint32_t version;
    uint64_t checksum; // of everything after it
    NetworkOrigin origin;
    char unused[HEADER_SIZE - 32 - sizeof(NetworkOrigin)]; // keeps the block's rows in cache lines
} NetworkHeader;

static const struct {
    char signature[SIGNATURE_SIZE];
    const char *noun;
    size_t block_size;
} kinds[] = {
    [NETWORK_FILE] = {"jackdaw-network\n", "network", sizeof(NetworkBlock)},
    [CHECKPOINT_FILE] = {"jackdaw-checkpoint\n", "checkpoint", sizeof(NetworkTraining)},
};

static uint64_t checksum_of(const NetworkHeader *header, size_t size) {
    size_t skipped = offsetof(NetworkHeader, origin);
    return hash_bytes(0, (const char *)header + skipped, size - skipped);
}

GBytes *network_file_new(NetworkFileKind kind, const NetworkOrigin *origin, const void *block) {
    size_t size = HEADER_SIZE + kinds[kind].block_size;
    NetworkHeader *header = g_malloc(size);
    *header = (NetworkHeader){.version = VERSION, .origin = *origin};
    memcpy(header->signature, kinds[kind].signature, SIGNATURE_SIZE);
    memcpy(header + 1, block, kinds[kind].block_size);
    header->checksum = checksum_of(header, size);
    return g_bytes_new_take(header, size);
}

static const NetworkHeader *header_of(NetworkFileKind kind, GBytes *file) {
    gsize size = 0;
    const NetworkHeader *header = g_bytes_get_data(file, &size);
    bool is_signed = size >= HEADER_SIZE &&
                     memcmp(header->signature, kinds[kind].signature, SIGNATURE_SIZE) == 0;
    return is_signed ? header : NULL;
}

static bool is_for(const NetworkOrigin *origin, const Rules *rules) {
    return origin->tiles_hash == alphabet_hash(rules->alphabet) &&
           origin->board_hash == layout_hash(rules->layout);
}

bool network_file_is_for_other_rules(GBytes *file, const Rules *rules) {
    const NetworkHeader *header = header_of(NETWORK_FILE, file);
    return header && header->version == VERSION && !is_for(&header->origin, rules);
}

static bool check_file(NetworkFileKind kind, GBytes *file, const Rules *rules, GError **error) {
    const char *noun = kinds[kind].noun;
    const NetworkHeader *header = header_of(kind, file);
    size_t size = g_bytes_get_size(file);
    if (!header)
        return FAIL(error, ERROR_BAD_INPUT, "this is not a %s from jackdaw train --network", noun);
    if (header->version != VERSION)
        return FAIL(error, ERROR_BAD_INPUT,
                    "this %s is of version %u, and this Jackdaw reads version %d", noun,
                    header->version, VERSION);
    if (size != HEADER_SIZE + kinds[kind].block_size ||
        header->checksum != checksum_of(header, size) ||
        (kind == NETWORK_FILE && !network_block_is_valid((const NetworkBlock *)(header + 1))))
        return FAIL(error, ERROR_BAD_INPUT, "this %s is damaged or cut short", noun);
    return is_for(&header->origin, rules) ||
           FAIL(error, ERROR_BAD_INPUT, "this %s was not trained for the %s tiles on the %s board",
                noun, rules->alphabet->name, rules->layout->name);
}

const void *network_file_open(NetworkFileKind kind, GBytes *file, const Rules *rules,
                              NetworkOrigin *origin, GError **error) {
    if (!check_file(kind, file, rules, error))
        return NULL;
    const NetworkHeader *header = header_of(kind, file);
    *origin = header->origin;
    return header + 1;
}
