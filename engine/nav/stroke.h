/// Lines that show what a planner has in mind.
#pragma once

#include "base/geometry.h"
#include "base/memory.h"

typedef enum {
  STROKE_ROUTE,    ///< along the ground, a ladder or a flyer's path
  STROKE_ARC,      ///< of a jump or a drop, as the mover flies it
  STROKE_LINECAST, ///< one of the casts that sweep the next arc
  STROKE_NORMAL,   ///< of the surface that the next arc lands on
} StrokeKind;

typedef struct {
  StrokeKind kind;
  Vec2 from, to;
} Stroke;

typedef ARRAY(Stroke) Sketch;
