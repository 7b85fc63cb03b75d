// The same bytes as each of the binary files, none of which has a signature.
#include "fuzz.h"

void fuzz(GBytes *input) {
    fuzz_words("list.kwg", input);
    fuzz_words("list.dawg", input);
    fuzz_leaves("leaves.klv2", input);
}
