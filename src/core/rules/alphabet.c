#include "rules/alphabet.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"

static void note_initial(Alphabet *alphabet, int tile) {
    const char *label = alphabet->labels[tile];
    int16_t *entry = &alphabet->by_initial[(uint8_t)label[0]];
    *entry = (int16_t)(*entry == 0 && strlen(label) == 1 ? tile + 1 : -1);
}

void alphabet_add(Alphabet *alphabet, const char *label, const char *blank_label, int count,
                  int points, bool vowel) {
    int tile = alphabet->kinds++;
    alphabet->total += count;
    alphabet->counts[tile] = count;
    alphabet->points[tile] = (int16_t)points;
    alphabet->points[tile | AS_BLANK] = alphabet->points[BLANK];
    snprintf(alphabet->labels[tile], LABEL_SIZE, "%s", label);
    snprintf(alphabet->labels[tile | AS_BLANK], LABEL_SIZE, "%s", blank_label);
    note_initial(alphabet, tile);
    if (tile != BLANK)
        note_initial(alphabet, tile | AS_BLANK);
    if (vowel && tile != BLANK)
        alphabet->vowels |= bit(tile);
}

uint64_t alphabet_spelling_hash(const Alphabet *alphabet) {
    return hash_bytes(0, alphabet->labels, sizeof alphabet->labels);
}

uint64_t alphabet_hash(const Alphabet *alphabet) {
    uint64_t hash = alphabet_spelling_hash(alphabet);
    hash = hash_bytes(hash, alphabet->counts, sizeof alphabet->counts);
    return hash_bytes(hash, alphabet->points, sizeof alphabet->points);
}
