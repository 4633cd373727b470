/// A bit for each cell of a level, read 64 at a time toward either side.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/// Each row is padded at both ends, and followed by its mirror image. One more stands for all rows outside.
typedef struct {
  uint64_t *words; ///< release with `free`
  int row_words, width, height;
} BitGrid;

enum { BIT_GRID_PADDING = 64 };

static inline uint64_t *bit_grid_word(const BitGrid *grid, int column, int row, int side, unsigned *shift) {
  size_t line = (size_t)(row >= 0 && row < grid->height ? row : grid->height) * 2 + (side < 0);
  unsigned bit = (unsigned)(BIT_GRID_PADDING + (side < 0 ? grid->width - 1 - column : column));
  *shift = bit % 64;
  return grid->words + line * (size_t)grid->row_words + bit / 64;
}

static inline void bit_grid_set(BitGrid *grid, int column, int row, bool on) {
  for (int side = -1; side <= 1; side += 2) {
    unsigned shift = 0;
    uint64_t *word = bit_grid_word(grid, column, row, side, &shift);
    *word = (*word & ~(1ULL << shift)) | (uint64_t)on << shift;
  }
}

/// All clear, but for what lies beyond its sides when it is `walled`.
static inline BitGrid bit_grid_new(int width, int height, bool walled) {
  BitGrid grid = {NULL, (width + 2 * BIT_GRID_PADDING) / 64 + 2, width, height};
  grid.words = memory_new((size_t)grid.row_words * 2 * (size_t)(height + 1), sizeof *grid.words);
  for (int row = 0; row <= height && walled; row++) {
    for (int out = 0; out < BIT_GRID_PADDING; out++) {
      bit_grid_set(&grid, -1 - out, row, true);
      bit_grid_set(&grid, width + out, row, true);
    }
  }
  return grid;
}

static inline size_t bit_grid_size(const BitGrid *grid) {
  return (size_t)grid->row_words * 2 * (size_t)(grid->height + 1) * sizeof *grid->words;
}

/// The 64 bits of `row` that begin at `column` and go toward `side`.
static inline uint64_t bit_grid_window(const BitGrid *grid, int column, int row, int side) {
  unsigned shift = 0;
  const uint64_t *word = bit_grid_word(grid, column, row, side, &shift);
  return word[0] >> shift | word[1] << 1 << (63 - shift);
}
