/// Where one body can be in a level (spots), and the proved moves between those places (links).
///
/// It is baked from the level's collision and the body's numbers. Each spot remembers what its links were
/// worked out from, so a change redoes only the spots that looked there, and the result equals a fresh bake.
#pragma once

#include "nav/fan.h"

enum { NO_SPOT = -1, LINK_LIMIT = 255 };

typedef enum {
  SPOT_FREE, ///< an unused slot
  SPOT_FLOOR,
  SPOT_SPRING,
  SPOT_LADDER,
  SPOT_WALL,
  SPOT_PLATFORM, ///< a moving platform at one moment of its round
} SpotKind;

typedef struct {
  int to;
  float seconds, cost;      ///< from take-off to landing; `cost` adds tolls and the mean wait for a platform
  float landing_speed;      ///< sideways
  double start, landing;    ///< the x at which it begins from rest, and at which it comes down
  int period, phase;        ///< with a period, it was proved for the ticks that leave this remainder
  Programme programme;
} Link;

/// A floor has one spot for each column, in the middle of it where the body fits there.
typedef struct {
  Vec2 at;
  /// Where walking left and right leads. On a platform, the second is its next moment.
  int next[2];
  ARRAY(Link) links;
  uint8_t kind;
  uint8_t cost;        ///< of its cell
  int8_t wall;         ///< the side that its wall is on
  int column, row;     ///< of its cell
  int also;            ///< the next spot in that cell, or the next free slot
  int platform, phase; ///< its platform, counted from 1, and the tick of its round
  int version;         ///< the graph's, when its links were made
  Box read;            ///< all that they depend on
} Spot;

/// A bit for each cell, in rows that are padded at both ends; then the same mirrored.
typedef struct {
  uint64_t *words;
  int row_words, rows, width;
} BitGrid;

typedef struct {
  Physique physique;
  const Terrain *terrain; ///< with only the blocks that are at rest
  Fan fan;
  ARRAY(Spot) spots;
  int free_spot;
  int *cells;          ///< the first spot of each cell, from the row above the level's top
  int *platform_spots; ///< the first of each platform's; the rest follow it
  BitGrid blocked;     ///< cells that an arc may not sweep
  BitGrid floors;      ///< lines that end an arc
  BitGrid holds;       ///< lines at which an arc may catch a ladder, wall or platform
  int version;         ///< grows with each repair
} Graph;

/// `terrain` has to outlive the graph. The body has gravity.
Graph *graph_bake(const Terrain *terrain, const Physique *physique);
void graph_free(Graph *graph);

/// Brings it up to date after the terrain has changed within `areas`.
void graph_repair(Graph *graph, const Box *areas, int count);

/// The bytes that it holds.
size_t graph_size(const Graph *graph);

static inline const Spot *graph_spot(const Graph *graph, int spot) {
  return &graph->spots.items[spot];
}

/// The first spot of a cell; `Spot.also` leads to the others.
static inline int graph_cell(const Graph *graph, int column, int row) {
  const Tilemap *tiles = graph->terrain->tiles;
  if (column < 0 || column >= tiles->width || row < -1 || row >= tiles->height) return NO_SPOT;
  return graph->cells[(size_t)(row + 1) * (size_t)tiles->width + (size_t)column];
}

/// Whether a body can stay there for as long as it likes.
static inline bool spot_is_restful(const Spot *spot) {
  return spot->kind == SPOT_FLOOR || spot->kind == SPOT_LADDER || spot->kind == SPOT_PLATFORM;
}

/// The 64 bits of `row` that begin at `column` and go toward `side`.
static inline uint64_t bit_grid_window(const BitGrid *grid, int column, int row, int side) {
  size_t line = (size_t)(row >= 0 && row < grid->rows - 1 ? row : grid->rows - 1) * 2 + (side < 0);
  unsigned bit = (unsigned)(64 + (side < 0 ? grid->width - 1 - column : column));
  const uint64_t *word = grid->words + line * (size_t)grid->row_words + bit / 64;
  return word[0] >> bit % 64 | word[1] << 1 << (63 - bit % 64);
}
