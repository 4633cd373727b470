#include "app/balance/sheet.h"

#include "app/disk.h"
#include "base/text.h"

#include <csv.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { SHEET_VERSION = 1 };

enum { ENCOUNTER, LEVEL, KEY, VALUE, BOT, SEED, OUTCOME, SECONDS, HEALTH, X, Y, SETUP, VERSION, FIXED_COUNT };

static const char *const COLUMNS[] = {"encounter", "level",  "key", "value", "bot",   "seed",   "outcome",
                                      "seconds",   "health", "x",   "y",     "setup", "version"};

/// A column of damage is named by one of these and its cause.
static const char *const PREFIXES[] = {"dealt:", "taken:"};

/// A text that a spreadsheet would run as a formula gets an apostrophe first; so does one that has one.
static void put_text(FILE *stream, const char *prefix, const char *text) {
  Arena arena = {0};
  bool risky = !*prefix && *text && strchr("=+-@\t\r'", *text) && !text_to_number(text, &(double){0});
  const char *cell = arena_format(&arena, "%s%s", risky ? "'" : prefix, text);
  if (strpbrk(cell, ",;\"\r\n"))
    csv_fwrite(stream, cell, strlen(cell));
  else
    fputs(cell, stream);
  arena_free(&arena);
}

static void put_fight(FILE *stream, const Study *study, const Group *group, const Fight *fight) {
  const char *names[] = {group->encounter, group->level, group->key, group->value, group->bot};
  for (int i = 0; i < COUNT_OF(names); i++) {
    put_text(stream, "", names[i]);
    fputc(',', stream);
  }
  fprintf(stream, "%" PRIu64 ",%s,%.15g,%.15g,%.15g,%.15g,", fight->seed, FIGHT_OUTCOMES[fight->outcome],
          fight->seconds, fight->health, fight->end.x, fight->end.y);
  put_text(stream, "", group->setup);
  fprintf(stream, ",%d", SHEET_VERSION);
  for (int i = 0; i < study->causes.count; i++) fprintf(stream, ",%.15g", fight->damage[i]);
  fputc('\n', stream);
}

bool sheet_write(const Study *study, const char *path, Faults *faults) {
  Bytes text = {0};
  FILE *stream = open_memstream(&text.data, &text.size);
  for (int i = 0; i < FIXED_COUNT; i++) fprintf(stream, "%s%s", i ? "," : "", COLUMNS[i]);
  EACH (cause, study->causes) {
    fputc(',', stream);
    put_text(stream, PREFIXES[cause->taken], cause->name);
  }
  fputc('\n', stream);
  EACH (group, study->groups) {
    EACH (fight, group->fights) put_fight(stream, study, group, fight);
  }
  fclose(stream);
  bool written = disk_write(path, text, faults);
  free(text.data);
  return written;
}

enum { COLUMN_LIMIT = 256, NO_COLUMN = -1 };

typedef struct {
  Study *study;
  Faults *faults;
  Place place;
  bool failed;
  Arena row_arena;
  Strings row;
  int width;                ///< of the heading; 0 until it is read
  int columns[FIXED_COUNT]; ///< where each is
  int causes[COLUMN_LIMIT]; ///< the cause of each column, or `NO_COLUMN`
} Reader;

static bool read_heading(Reader *reader) {
  reader->width = reader->row.count;
  if (reader->width > COLUMN_LIMIT)
    return fault(reader->faults, reader->place, "more columns than the limit of %d", COLUMN_LIMIT);
  for (int i = 0; i < FIXED_COUNT; i++) {
    int *at = &reader->columns[i];
    while (*at < reader->width && strcasecmp(reader->row.items[*at], COLUMNS[i]) != 0) ++*at;
    if (*at == reader->width)
      return fault(reader->faults, reader->place,
                   "the column '%s' is missing; expected a file from 'tobi balance --csv', with commas "
                   "between its columns",
                   COLUMNS[i]);
  }
  for (int i = 0; i < reader->width; i++) {
    reader->causes[i] = NO_COLUMN;
    for (int taken = 0; taken < 2; taken++) {
      size_t length = strlen(PREFIXES[taken]);
      if (!strncasecmp(reader->row.items[i], PREFIXES[taken], length))
        reader->causes[i] = study_cause(reader->study, (Cause){reader->row.items[i] + length, taken});
    }
  }
  return true;
}

static const char *cell(const Reader *reader, int column) {
  return reader->row.items[reader->columns[column]];
}

static bool read_number(Reader *reader, const char *text, double *number) {
  return (text_to_number(text, number) && fabs(*number) < 1e15) ||
         fault(reader->faults, reader->place, "expected a number, not '%.60s'", text);
}

static bool read_figures(Reader *reader, Fight *fight) {
  double version = 0;
  if (!read_number(reader, cell(reader, VERSION), &version)) return false;
  if (version > SHEET_VERSION)
    return fault(reader->faults, reader->place, "this file's format is version %g; use a newer tobi",
                 version);
  char *end = NULL;
  errno = 0;
  fight->seed = strtoull(cell(reader, SEED), &end, 10);
  if (errno || *end || !*cell(reader, SEED))
    return fault(reader->faults, reader->place, "the seed must be a whole number, not '%.60s'",
                 cell(reader, SEED));
  while (strcasecmp(cell(reader, OUTCOME), FIGHT_OUTCOMES[fight->outcome]) != 0) {
    if (++fight->outcome == COUNT_OF(FIGHT_OUTCOMES))
      return fault(reader->faults, reader->place, "the outcome must be won, lost or open, not '%.60s'",
                   cell(reader, OUTCOME));
  }
  for (int i = 0; i < reader->width; i++) {
    double damage = 0;
    if (reader->causes[i] == NO_COLUMN) continue;
    if (!read_number(reader, reader->row.items[i], &damage)) return false;
    fight->damage[reader->causes[i]] += damage;
  }
  return read_number(reader, cell(reader, SECONDS), &fight->seconds) &&
         read_number(reader, cell(reader, HEALTH), &fight->health) &&
         read_number(reader, cell(reader, X), &fight->end.x) &&
         read_number(reader, cell(reader, Y), &fight->end.y);
}

static bool read_fight(Reader *reader) {
  if (reader->row.count != reader->width)
    return fault(reader->faults, reader->place, "this row has %d cells, and the heading %d",
                 reader->row.count, reader->width);
  Fight fight = {0};
  if (!read_figures(reader, &fight)) return false;
  Group *group =
      study_group(reader->study, (Group){cell(reader, ENCOUNTER), cell(reader, LEVEL), cell(reader, KEY),
                                         cell(reader, VALUE), cell(reader, BOT), cell(reader, SETUP)});
  if (reader->study->groups.count > GROUP_LIMIT || group->fights.count == STUDY_FIGHT_LIMIT)
    return fault(reader->faults, reader->place, "past the limit of %d groups of %d fights", GROUP_LIMIT,
                 STUDY_FIGHT_LIMIT);
  if (strcasecmp(group->setup, cell(reader, SETUP)) != 0)
    return fault(reader->faults, reader->place,
                 "these fights of '%s' had other content, scripts, level or --seconds than the earlier ones",
                 group->encounter);
  ARRAY_PUSH(group->fights, fight);
  return true;
}

static void end_cell(void *bytes, size_t size, void *data) {
  Reader *reader = data;
  if (reader->row.count > COLUMN_LIMIT) return;
  const char *text = size ? arena_copy(&reader->row_arena, bytes, size) : "";
  ARRAY_PUSH(reader->row, text + (*text == '\''));
}

static void end_row(int ending, void *data) {
  (void)ending;
  Reader *reader = data;
  bool blank = true;
  EACH (text, reader->row) blank &= !**text;
  if (!blank && !reader->failed) reader->failed = !(reader->width ? read_fight : read_heading)(reader);
  reader->row.count = 0;
  arena_free(&reader->row_arena);
}

bool sheet_read(Study *study, const char *path, Faults *faults) {
  Arena arena = {0};
  Lines lines = {file_read_text(&arena, file_on_disk(path), faults).data};
  Reader reader = {study, faults, {path}, !lines.rest};
  struct csv_parser parser;
  csv_init(&parser, 0);
  for (char *line; !reader.failed && lines.rest && (line = lines_next(&lines));) {
    reader.place.line = lines.number;
    csv_parse(&parser, line, strlen(line), end_cell, end_row, &reader);
    csv_parse(&parser, "\n", 1, end_cell, end_row, &reader);
  }
  csv_fini(&parser, end_cell, end_row, &reader);
  csv_free(&parser);
  if (!reader.failed && !reader.width) reader.failed = !fault(faults, reader.place, "the file is empty");
  ARRAY_FREE(reader.row);
  arena_free(&arena);
  return !reader.failed;
}
