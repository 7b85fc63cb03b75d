// One translation unit, so that the steps inline into each other. The build compiles it once for
// each CPU.
#include "movegen/kernel/checks.h"
#include "movegen/kernel/search.h"
#include "movegen/kernel/spans.h"
#include "movegen/kernel/subsets.h"
#include "movegen/kernel/walk.h"

const Kernel INSTANCE(kernel) = {
    INSTANCE_CPU, play_and_recheck, grow_and_recheck, refresh_spans,
    prepare_hand, walk_lanes,       search_spans,
};
