/// A diagram of a level's cells with routes and arcs over it.
#pragma once

#include "base/faults.h"
#include "motion/terrain.h"
#include "nav/stroke.h"
#include "render/canvas.h"

/// A filled box, or with a label a framed one.
typedef struct {
  Box box;
  Argb color;
  const char *label;
  bool crossed;
} Patch;

typedef struct {
  Sketch sketch;
  ARRAY(Box) bodies; ///< where trips start and are meant to end
  bool faint;        ///< there are so many arcs that they are drawn thin
  ARRAY(Patch) patches;
  ARRAY(Patch) legend; ///< goes under the level; the boxes are not used
} Diagram;

/// Writes it as a PNG file. Returns whether it added no fault.
bool route_picture_save(const Diagram *diagram, const Terrain *terrain, const char *path, Faults *faults);
