/// A CSV file that rows of examples are added to while a game runs.
#pragma once

#include "base/faults.h"

/// Start it as `(RowFile){path}`. The file is opened at the first row.
typedef struct {
  const char *path;
  FILE *stream;
  char *header;
  int rows;      ///< added so far
  Faults faults; ///< after an error, no more is written
} RowFile;

/// Adds a line of cells. A new file gets `header` first, and any other has to begin with it.
void row_file_add(RowFile *file, const char *header, const char *row);

/// Adds what went wrong to `faults`, and a warning if a file was named and no row came.
void row_file_close(RowFile *file, Faults *faults);
