/// The files that scenes of `tobi bench` make for themselves. Each function returns NULL or false after a
/// fault.
#pragma once

#include "base/faults.h"
#include "base/memory.h"
#include "level/tilemap.h"

#include <stdio.h>

/// Makes an empty folder among the temporary files.
const char *bench_folder(Arena *arena, Faults *faults);

/// Removes it with all that it holds. It takes NULL too.
void bench_remove_folder(const char *folder);

/// Writes what `write` prints to the file at `path`, and makes the folders that lead to it.
bool bench_write(const char *path, void (*write)(FILE *stream, const Tilemap *tiles), const Tilemap *tiles,
                 Faults *faults);

/// Prints a map as Tiled saves it with CSV cells: one layer, in which the solid cells have tiles of many
/// kinds.
void bench_print_map(FILE *stream, const Tilemap *tiles);

/// The same with one-way ledges, and objects along the last row but one: the player at the left, an exit at
/// the right, and in every 40 columns a moving platform, an encounter, an enemy, 2 crates and 15 coins.
void bench_print_level(FILE *stream, const Tilemap *tiles);

/// Storeys of 400×48 cells, or `scale` times as wide.
Tilemap bench_tiles(int scale, uint64_t seed);
