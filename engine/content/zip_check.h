/// What a zip has to be before it is mounted. PhysFS opens a dozen other kinds of archive, waits on a pipe,
/// and takes quadratic time and memory over many names or deep ones.
#pragma once

#include "base/faults.h"

enum {
  ZIP_ENTRY_LIMIT = 20000, ///< files and folders
  ZIP_NAME_LIMIT = 1024,
};

/// Whether `path` is a folder, or a zip within the limits.
bool zip_check(const char *path, Place place, Faults *faults);
