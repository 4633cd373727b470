/// Slips in a level that load, but cannot be what the designer meant.
#pragma once

#include "world/layout.h"

/// `placed` is what `layout_make` gave.
void slips_find(const Catalog *catalog, const Level *level, const Placed *placed, Faults *faults);
