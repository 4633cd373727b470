/// The memory that the program holds, as the allocator counts it: the engine's, Lua's and the libraries'.
#pragma once

#include <stddef.h>

/// In KiB.
double heap_in_use(void);
