// A list of words as text, in any encoding, compressed or not.
#include "fuzz.h"

void fuzz(GBytes *input) {
    fuzz_words("list.txt", input);
}
