/// Where one body can be in a level (spots), and the proved moves between those places (links).
///
/// It is baked from the level's collision and the body's numbers. Each spot remembers what its links were
/// worked out from, so a change redoes only the spots that looked there, and the result equals a fresh bake.
/// Links are the costly part, so they can be left stale until a search comes by.
#pragma once

#include "nav/bit_grid.h"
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
  float seconds, cost;   ///< from take-off to landing; `cost` adds tolls and the mean wait for a platform
  float landing_speed;   ///< sideways
  double start, landing; ///< the x at which it begins from rest, and at which it comes down
  int period, phase;     ///< with a period, it was proved for the ticks that leave this remainder
  Programme programme;
} Link;

/// A floor has one spot for each column, in the middle of it where the body fits there.
typedef struct {
  Vec2 at;
  /// Where walking left and right leads. On a platform, the second is where riding leads.
  int next[2];
  ARRAY(Link) links;
  uint8_t kind;
  uint8_t cost;        ///< of its cell
  int8_t wall;         ///< the side that its wall is on
  bool stale;          ///< its links have yet to be made
  int column, row;     ///< of its cell
  int also;            ///< the next spot in that cell, or the next free slot
  int platform, phase; ///< its platform, counted from 1, and the remainder of the ticks at which it is there
  int version;         ///< the graph's, when its links last went stale
  Box read;            ///< all that they depend on
} Spot;

/// A walk that was tried in one version of a graph: see spots.c.
typedef struct {
  Vec2 from;
  double x, y;
  int version;
} Walk;

enum { KEPT_WALKS = 512 };

typedef struct {
  Physique physique;
  const Terrain *terrain; ///< with only the blocks that are at rest
  Fan fan;
  ARRAY(Spot) spots;
  int free_spot;
  int *cells;          ///< the first spot of each cell, from the row above the level's top
  int *platform_spots; ///< the first of each platform's, which are in order of progress; then their end
  BitGrid blocked;     ///< cells that an arc may not sweep
  BitGrid floors;      ///< lines that end an arc
  BitGrid holds;       ///< lines at which an arc may catch a ladder, wall or platform
  int version;         ///< grows with each repair
  Walk *walks;         ///< `KEPT_WALKS` of them
  bool all_linked;     ///< no spot is stale
  bool is_copy;
  int leaf;              ///< 1 + the index of the graph in an atlas that it equals, or 0
  int root;              ///< likewise, of the bake that it comes from
  struct Trials *trials; ///< of its atlas, or NULL
  struct Linker *linker; ///< NULL until this version needs it
} Graph;

/// `terrain` has to outlive the graph. The body has gravity. Its links are stale.
Graph *graph_new(const Terrain *terrain, const Physique *physique);

/// The same with all its links.
Graph *graph_bake(const Terrain *terrain, const Physique *physique);
void graph_free(Graph *graph);

/// The same graph for a `terrain` that is like its own. It borrows the fan, so `graph` has to outlive it.
Graph *graph_copy(const Graph *graph, const Terrain *terrain);

/// Brings its spots and walks up to date after the terrain has changed within `areas`, and marks the links
/// that depend on them as stale.
void graph_revise(Graph *graph, const Box *areas, int count);

/// Makes the links of a spot if they are stale, or of all spots.
void graph_link(Graph *graph, int spot);
void graph_link_all(Graph *graph);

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

/// The ways out of a spot are numbered: 0 and 1 are `next`, and its links follow.
static inline int spot_way_count(const Spot *spot) {
  return 2 + spot->links.count;
}

/// Where a way leads; `NO_SPOT` for one that it lacks.
static inline int spot_way(const Spot *spot, int way) {
  return way < 2 ? spot->next[way] : spot->links.items[way - 2].to;
}
