#include "decide/cells.h"

#include "base/text.h"

#include <csv.h>
#include <jansson.h>
#include <string.h>
#include <strings.h>

enum { COLUMN_LIMIT = TERMS_FACTOR_LIMIT + 2 };

typedef struct {
  Cells *cells;
  ColumnFilter *filter;
  const void *context;
  Faults *faults;
  Place place;        ///< of the row
  bool within_row;    ///< a quoted cell goes on in the next line
  bool stopped;       ///< by a fault that every further row would repeat
  ARRAY(char) texts;  ///< of the row's cells, each with its zero byte
  ARRAY(int) offsets; ///< in `texts`
  int filled;         ///< how many cells the row has, up to the last that is not empty
} Reader;

static const char *cell_at(const Reader *reader, int index) {
  return index < reader->filled ? reader->texts.items + reader->offsets.items[index] : "";
}

static void end_cell(void *bytes, size_t size, void *context) {
  Reader *reader = context;
  const char *text = bytes;
  while (size && text[size - 1] == ' ') size--;
  while (size && *text == ' ') text++, size--;
  if (reader->offsets.count > COLUMN_LIMIT) {
    if (size) reader->filled = COLUMN_LIMIT + 1;
    return;
  }
  ARRAY_PUSH(reader->offsets, reader->texts.count);
  ARRAY_RESERVE(reader->texts, reader->texts.count + (int)size + 1);
  for (size_t i = 0; i < size; i++) reader->texts.items[reader->texts.count++] = text[i];
  reader->texts.items[reader->texts.count++] = '\0';
  if (size) reader->filled = reader->offsets.count;
}

/// A copy of a name; NULL after a fault.
static const char *keep_name(Reader *reader, const char *text) {
  json_t *valid = json_string(text);
  const char *problem = !valid                     ? "is not UTF-8 text; save the table as CSV UTF-8"
                        : strpbrk(text, "\r\n")    ? "has a line break in it"
                        : strstr(text, "\xC2\xA0") ? "has a no-break space in it; type a plain one"
                                                   : NULL;
  json_decref(valid);
  if (problem)
    fault(reader->faults, reader->place, "a cell of this row %s", problem);
  else if (strlen(text) > TERMS_NAME_LIMIT)
    fault(reader->faults, reader->place, "a cell of this row has over %d bytes", TERMS_NAME_LIMIT);
  else
    return arena_text(&reader->cells->arena, text);
  return NULL;
}

static bool take_header(Reader *reader) {
  Cells *cells = reader->cells;
  cells->header = reader->place;
  if (reader->filled > COLUMN_LIMIT)
    return fault(reader->faults, reader->place, "a table has at most %d columns", COLUMN_LIMIT);
  for (int i = 0; i < reader->filled; i++) {
    const char *name = keep_name(reader, cell_at(reader, i));
    if (!name) return false;
    bool wanted = *name && reader->filter(reader->context, name);
    EACH (other, cells->columns) {
      if (wanted && !strcasecmp(other->name, name))
        return fault(reader->faults, reader->place, "two columns are named '%s'", name);
    }
    ARRAY_PUSH(cells->columns, (CellColumn){name, wanted});
  }
  return true;
}

static uint32_t hash_of(const char *text) {
  uint32_t hash = 0;
  for (; *text; text++) hash = hash * 251 + ((unsigned char)*text | 0x20);
  return hash;
}

/// Its place in the column's words; -1 after a fault.
static int word_of(Reader *reader, CellColumn *column, const char *text) {
  uint32_t hash = hash_of(text);
  for (int i = 0; i < column->words.count; i++) {
    const Word *word = &column->words.items[i];
    if (word->hash == hash &&
        ((*text == *word->text && !text[1] && !word->text[1]) || !strcasecmp(word->text, text)))
      return i;
  }
  if (column->words.count == TERMS_VALUE_LIMIT) {
    reader->stopped = true;
    fault(reader->faults, reader->place,
          "the column '%s' has over %d different values; leave it out, or sort numbers into a few classes",
          column->name, TERMS_VALUE_LIMIT);
    return -1;
  }
  if (!(text = keep_name(reader, text))) return -1;
  ARRAY_PUSH(column->words, (Word){text, hash, reader->place.line});
  return column->words.count - 1;
}

static bool repeats_header(const Reader *reader) {
  const Cells *cells = reader->cells;
  for (int i = 0; i < cells->columns.count; i++)
    if (strcasecmp(cell_at(reader, i), cells->columns.items[i].name) != 0) return false;
  return true;
}

static bool take_row(Reader *reader) {
  Cells *cells = reader->cells;
  int width = cells->columns.count;
  if (width == 1 && reader->filled > 1) {
    reader->stopped = true;
    return fault(reader->faults, cells->header,
                 "the first row has to name the columns, but it has one cell and line %d has %d",
                 reader->place.line, reader->filled);
  }
  if (reader->filled > width || reader->offsets.count < width)
    return fault(reader->faults, reader->place, "this row has %d cells, but the header in line %d has %d",
                 reader->filled > width ? reader->filled : reader->offsets.count, cells->header.line, width);
  if (repeats_header(reader)) return true;
  for (int i = 0; i < width; i++) {
    CellColumn *column = &cells->columns.items[i];
    const char *text = cell_at(reader, i);
    if (!*column->name && *text) {
      reader->stopped = true;
      return fault(reader->faults, reader->place, "column %d has no name in the header, in line %d", i + 1,
                   cells->header.line);
    }
    if (!column->wanted) continue;
    if (!*text) return fault(reader->faults, reader->place, "the cell of '%s' is empty", column->name);
    int word = word_of(reader, column, text);
    if (word < 0) return false;
    column->words.items[word].count++;
    ARRAY_PUSH(column->rows, (uint8_t)word);
  }
  cells->rows++;
  return true;
}

static void end_row(int ending, void *context) {
  (void)ending;
  Reader *reader = context;
  if (reader->filled && !reader->cells->header.line)
    reader->stopped = !take_header(reader);
  else if (reader->filled)
    take_row(reader);
  reader->texts.count = reader->offsets.count = reader->filled = 0;
  reader->within_row = false;
}

static unsigned char separator_of(const char *text) {
  int counts[256] = {0};
  bool quoted = false, begun = false;
  for (; *text && (!begun || !strchr("\r\n", *text)); text++) {
    quoted ^= *text == '"';
    begun |= !strchr(",;\t \"\r\n", *text);
    counts[(unsigned char)*text] += !quoted;
  }
  unsigned char best = counts[';'] > counts[','] ? ';' : ',';
  return counts['\t'] > counts[best] ? '\t' : best;
}

bool cells_read(Cells *cells, const char *name, const char *text, ColumnFilter *filter, const void *context,
                Faults *faults) {
  *cells = (Cells){{name}};
  Reader reader = {cells, filter, context, faults, {name}};
  int errors = faults->errors;
  struct csv_parser parser;
  csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
  csv_set_delim(&parser, separator_of(text));
  for (int line = 1; *text && !reader.stopped && faults->errors - errors < FAULTS_KEPT; line++) {
    size_t length = strcspn(text, "\r\n");
    if (!reader.within_row) reader.place.line = line;
    reader.within_row = true;
    if (csv_parse(&parser, text, length, end_cell, end_row, &reader) == length)
      csv_parse(&parser, "\n", 1, end_cell, end_row, &reader);
    else
      reader.stopped = !fault(faults, reader.place, "a quotation mark is out of place in this row");
    text += length;
    text += (*text != '\0') + (text[0] == '\r' && text[1] == '\n');
  }
  if (reader.within_row && !reader.stopped)
    fault(faults, reader.place, "a quotation mark in this row is never closed");
  if (!cells->header.line && faults->errors == errors) fault(faults, (Place){name}, "this table is empty");
  csv_free(&parser);
  ARRAY_FREE(reader.texts);
  ARRAY_FREE(reader.offsets);
  return faults->errors == errors;
}

void cells_free(Cells *cells) {
  EACH (column, cells->columns) {
    ARRAY_FREE(column->words);
    ARRAY_FREE(column->rows);
  }
  ARRAY_FREE(cells->columns);
  arena_free(&cells->arena);
}

const CellColumn *cells_column(const Cells *cells, const char *name, Faults *faults) {
  Suggestion near = {name};
  EACH (column, cells->columns) {
    if (*name && !strcasecmp(column->name, name)) return column;
    if (*column->name) suggestion_offer(&near, column->name);
  }
  fault(faults, cells->header, "this header has no column '%.100s'%s", name, near.hint);
  return NULL;
}
