// One translation unit, so that the steps inline into each other. The build compiles it once for
// each CPU.
#include "movegen/kernel/checks.h"
#include "movegen/kernel/search.h"
#include "movegen/kernel/spans.h"
#include "movegen/kernel/subsets.h"
#include "movegen/kernel/walk.h"

#define STEPS play_and_recheck, refresh_spans, prepare_hand, walk_lanes, search_spans

#ifdef AVX2_KERNEL
const Kernel avx2_kernel = {"avx2", STEPS};
#else
const Kernel portable_kernel = {"portable", STEPS};
#endif
