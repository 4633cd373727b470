/// Warnings for two mods that change the same thing, when neither says that it builds on the other.
#pragma once

#include "content/mods.h"

/// Reports the values in `over` that would replace different ones in `base`.
void clashes_in_values(const Mods *mods, const Node *base, const Node *over, Faults *faults);

/// Reports the scripts, levels and pictures that hide those of another mod.
void clashes_in_files(const Mods *mods, Faults *faults);
