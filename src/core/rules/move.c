#include "rules/move.h"

#include <string.h>

#include "base/memory.h"

Move move_exchange(const Rack *tiles) {
    Move move = {.kind = MOVE_EXCHANGE, .count = tiles->count};
    memcpy(move.tiles, tiles->tiles, RACK_SIZE);
    return move;
}

Rack move_tiles(const Move *move) {
    Rack tiles = {0};
    for (int i = 0; i < move->count; i++)
        rack_add(&tiles, tile_on_rack(move->tiles[i]));
    return tiles;
}

Rack move_leave(const Move *move, const Rack *rack) {
    Rack leave = *rack;
    for (int i = 0; i < move->count && leave.count > 0; i++)
        rack_remove(&leave, tile_on_rack(move->tiles[i]));
    return leave;
}

static int compare_identity(const Move *a, const Move *b) {
    if (a->kind != b->kind)
        return a->kind - b->kind;
    if (a->lane != b->lane)
        return a->lane - b->lane;
    if (a->squares != b->squares)
        return a->squares < b->squares ? -1 : 1;
    if (a->count != b->count)
        return b->count - a->count;
    return memcmp(a->tiles, b->tiles, a->count);
}

bool move_equal(const Move *a, const Move *b) {
    return compare_identity(a, b) == 0;
}

int move_compare(const Move *a, const Move *b) {
    if (a->equity != b->equity)
        return a->equity > b->equity ? -1 : 1;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return compare_identity(a, b);
}

void move_list_grow(MoveList *list) {
    list->capacity = max_int(64, 2 * list->capacity);
    list->moves = reallocate(list->moves, (size_t)list->capacity, sizeof *list->moves);
}

int move_list_find(const MoveList *list, const Move *move) {
    for (int i = 0; i < list->count; i++)
        if (move_equal(&list->moves[i], move))
            return i;
    return -1;
}

static int compare_entries(const void *a, const void *b) {
    return move_compare(a, b);
}

void move_list_keep_best(MoveList *list, int count) {
    enum { MOST_TO_INSERT = 128 };
    Move *moves = list->moves;
    int sorted = count > MOST_TO_INSERT ? list->count : min_int(count, list->count);
    if (sorted > 1)
        qsort(moves, (size_t)sorted, sizeof *moves, compare_entries);
    // Few of the remaining moves beat the last one kept, so inserting them beats sorting all.
    for (int next = sorted; sorted > 0 && next < list->count; next++) {
        int place = sorted;
        for (; place > 0 && move_compare(&moves[next], &moves[place - 1]) < 0; place--)
            if (place < sorted)
                moves[place] = moves[place - 1];
        if (place < sorted)
            moves[place] = moves[next];
    }
    list->count = min_int(count, list->count);
}

void move_list_free(MoveList *list) {
    free(list->moves);
    *list = (MoveList){0};
}
