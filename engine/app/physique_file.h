/// The body that a command is told to use.
#pragma once

#include "content/content.h"
#include "motion/physique.h"

/// Reads the `body` and `move` of an actor's YAML file, or of the actor of that name in `content`.
/// Returns whether it added no fault.
bool physique_named(Physique *physique, const char *name, Content *content, Faults *faults);
