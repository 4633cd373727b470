/// A diagram of a level's cells with routes and arcs over it.
#pragma once

#include "base/faults.h"
#include "motion/terrain.h"
#include "nav/stroke.h"

typedef struct {
  Sketch sketch;
  ARRAY(Box) bodies; ///< where trips start and are meant to end
  bool faint;        ///< there are so many arcs that they are drawn thin
} Diagram;

/// Writes it as a PNG file. Returns whether it added no fault.
bool route_picture_save(const Diagram *diagram, const Terrain *terrain, const char *path, Faults *faults);
