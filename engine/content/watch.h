/// Notices when files are saved, by looking at their times and sizes. That works on any file system.
#pragma once

#include "content/files.h"

#include <stdint.h>

typedef enum {
  SAVED_NOTHING,
  SAVED_LOOKS, ///< only files that the simulation does not depend on: images, and those of the view
  SAVED_RULES,
} Saved;

/// Digests of the state of files.
typedef struct {
  uint64_t looks, rules;
} Digests;

/// Only its change since it was first seen counts, so that starting to watch it is not taken for a save.
typedef struct {
  const char *path;
  bool is_mod;
  Digests first;
} Watched;

/// Starts zeroed.
typedef struct {
  Arena arena;
  ARRAY(Watched) places;
  Digests reported, latest;
} Watch;

/// Watches what is opened from now on: each file on disk, such as a level and its tilesets, and `mod.yaml`,
/// `content` and `scripts` of each mod that is a folder. Only one watch can run at a time.
void watch_start(Watch *watch);
void watch_free(Watch *watch);

/// What has been saved since the last report. A change is reported once two calls in a row find the same, so
/// that a file is not read while it is being written.
Saved watch_poll(Watch *watch);
