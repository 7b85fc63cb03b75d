#include "movegen/anagrams.h"

#include "base/memory.h"

enum { MEMO_LETTERS = 2 << 20 };

void memo_use_lexicon(AnagramMemo *memo, const Lexicon *lexicon) {
    if (memo->entries && memo->words_hash == lexicon->words_hash && memo->size < MEMO_LETTERS)
        return;
    free(memo->entries);
    memo->entries = allocate(bit(MEMO_BITS), sizeof *memo->entries);
    memo->words_hash = lexicon->words_hash;
    memo->size = 0;
}

void memo_free(AnagramMemo *memo) {
    free(memo->entries);
    free(memo->letters);
}

static void remember_word(void *context, const Tile *letters, int length) {
    AnagramMemo *memo = context;
    if (memo->size + MAX_SIZE > memo->capacity) {
        memo->capacity += MEMO_LETTERS + MEMO_LETTERS / 8;
        memo->letters = reallocate(memo->letters, memo->capacity, sizeof *memo->letters);
    }
    memcpy(memo->letters + memo->size, letters, (size_t)length);
    memo->size += (uint32_t)length;
}

void memo_fill(AnagramMemo *memo, const Lexicon *lexicon, AnagramKey key, const Word *letters) {
    uint32_t first = memo->size;
    lexicon_each_anagram(lexicon, letters->tiles, letters->length, remember_word, memo);
    *memo_entry(memo, key) = (Anagrams){key, first, memo->size};
}
