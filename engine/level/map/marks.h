/// The objects of a map as marks, and as moving platforms.
#pragma once

#include "level/map/markings.h"

/// Whether `object` can stand for cells: it has an extent, and is no actor, prop or moving platform.
bool marks_covers(const DraftObject *object, Meaning meaning);

/// The box of an object's mark. That of a closed door is the whole cells that it blocks, one at least.
Box marks_box(const DraftObject *object, Meaning meaning);

/// Adds a mark for every object. Tells each sprite what it stands for.
void marks_build(Draft *draft, const Markings *markings);
