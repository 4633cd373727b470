/// `tobi route --grid FILE.map --scen FILE.scen`: the flyers' search, on the Moving AI benchmark formats.
#pragma once

#include "app/command.h"

/// Reads the flags "grid" and "scen", of which at least one was given, and returns the exit status.
int route_grid(const Arguments *arguments, Faults *faults);
