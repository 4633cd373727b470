/// A study on standard output.
#pragma once

#include "app/balance/study.h"

/// Prints a study's figures on standard output: as tables, or as a line of JSON for each group.
void table_print(const Study *study, bool json);

/// What tells a group from those of other encounters, levels and values, such as `trio, health = 30`.
const char *table_label(const Study *study, Arena *arena, const Group *group);
