/// A CSV file as a spreadsheet saves it, read into columns of words.
#pragma once

#include "base/faults.h"
#include "decide/terms.h"

/// One of the different words of a column, as it was first spelt. Letter case does not tell words apart.
typedef struct {
  const char *text;
  uint32_t hash;
  int line;  ///< where it first stands
  int count; ///< of its cells
} Word;

typedef struct {
  const char *name; ///< empty where the header's cell is
  bool wanted;
  ARRAY(Word) words;
  ARRAY(uint8_t) rows; ///< each a place in `words`
} CellColumn;

typedef struct {
  Place header;
  int rows;
  ARRAY(CellColumn) columns;
  Arena arena;
} Cells;

/// Whether to read the column of that name.
typedef bool ColumnFilter(const void *context, const char *name);

/// Reads `text`, which messages call `name`. Cells are parted by commas, semicolons or tabs, whichever the
/// header has most of. Empty rows and repeats of the header are left out. Returns whether it added no error;
/// either way, `cells_free` releases it.
bool cells_read(Cells *cells, const char *name, const char *text, ColumnFilter *filter, const void *context,
                Faults *faults);
void cells_free(Cells *cells);

/// The column of that name, in any letter case; NULL after a fault.
const CellColumn *cells_column(const Cells *cells, const char *name, Faults *faults);
