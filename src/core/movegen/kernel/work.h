// bench/work.c compiles the kernel with its own COUNT_WORK, to see how much each step does.
#pragma once

#ifndef COUNT_WORK
#define COUNT_WORK(what, amount) ((void)0)
#endif
