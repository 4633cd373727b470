/// Slips in a level or in content that load, but cannot be what the designer meant.
#pragma once

#include "world/layout.h"

/// `placed` is what `layout_make` gave.
void slips_find(const Catalog *catalog, const Level *level, const Placed *placed, Faults *faults);

/// Keys of a translation that are nearly those of the text.
void slips_find_in_languages(const Content *content, Faults *faults);
