/// A level, a body and its follower, for the tests of navigation.
#pragma once

#include "support/test.h"

#include "base/random.h"
#include "base/units.h"
#include "nav/chart.h"
#include "nav/trip.h"

extern const Physique WALKER;

enum { FIELD_THING_LIMIT = 64 };

/// It points into itself, so it stays where `ground_open` put it.
typedef struct {
  Tilemap tiles;
  Platform platforms[FIELD_THING_LIMIT];
  Block blocks[FIELD_THING_LIMIT];
  Terrain terrain;
  Nav *nav;
  Physique physique;
  Track track;
} Ground;

/// Takes over `tiles`. Add platforms and blocks, and change the physique, before the first trip.
void ground_open(Ground *ground, Tilemap tiles);
void ground_close(Ground *ground);

void ground_add_platform(Ground *ground, Platform platform);

/// A crate at rest. They are kept in order.
void ground_add_block(Ground *ground, Box box);

/// Changes a cell, and tells the navigation.
void ground_set(Ground *ground, int x, int y, Cell cell);

const Graph *ground_graph(Ground *ground);

/// The states of the track in which any of `moved` is set.
int ground_count(const Ground *ground, unsigned moved);

/// Scatters slopes, ladders, springs, hazards, costs, forbidden cells, crates and moving platforms.
void ground_furnish(Ground *ground, Random *random);

/// A body of any usual size, with each ability or not.
Physique random_physique(Random *random);

/// A place on a floor.
Vec2 random_floor(Ground *ground, Random *random);

/// How many rounds a property test runs: `usual`, times the number in the variable TOBI_TEST_EFFORT.
int test_rounds(int usual);
