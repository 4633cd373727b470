/// Hashing numbers.
#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

/// `hash` with the values mixed in. They go in as doubles, so that no padding or pointer reaches it.
#define MIX(hash, ...) XXH3_64bits_withSeed((double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}), hash)
