#include "support/damage.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
  const char *start;
  size_t length;
} Span;

static Span span_of(const char *text) {
  return (Span){text, strlen(text)};
}

/// Does nothing if there is no room. `added` may lie in `text`.
static void splice(char *text, size_t room, Span removed, Span added) {
  if (strlen(text) - removed.length + added.length >= room) return;
  char *at = text + (removed.start - text), *copy = strndup(added.start, added.length);
  memmove(at + added.length, at + removed.length, strlen(at + removed.length) + 1);
  memcpy(at, copy, added.length);
  free(copy);
}

static bool in_number(char character) {
  return isdigit((unsigned char)character) || character == '.' || character == '-';
}

static bool in_word(char character) {
  return isalpha((unsigned char)character) || character == '_';
}

static bool in_line(char character) {
  return character && character != '\n';
}

static const char *anywhere(const char *text, Random *random) {
  return text + random_below(random, (int)strlen(text) + 1);
}

/// A run of such characters.
static Span any_run(const char *text, bool (*inside)(char), Random *random) {
  Span run = {anywhere(text, random)};
  while (*run.start && !inside(*run.start)) run.start++;
  while (run.start > text && inside(run.start[-1])) run.start--;
  while (inside(run.start[run.length])) run.length++;
  return run;
}

/// From an opening bracket to the one that closes it.
static Span any_group(const char *text, Random *random) {
  Span group = {anywhere(text, random)};
  group.start += strcspn(group.start, "[{<");
  for (int depth = 0; group.start[group.length] && (depth || !group.length); group.length++)
    depth += !!strchr("[{<", group.start[group.length]) - !!strchr("]}>", group.start[group.length]);
  return group;
}

static Span any_piece(const Pieces *pieces, Span otherwise, Random *random) {
  return pieces->count && random_below(random, 4)
             ? span_of(pieces->items[random_below(random, pieces->count)])
             : otherwise;
}

void damage_lines(char *text, size_t room, const Vocabulary *vocabulary, Random *random) {
  Span line = any_run(text, in_line, random);
  Span other = any_piece(&vocabulary->lines, any_run(text, in_line, random), random);
  int kind = random_below(random, 5);
  if (kind == 0) {
    line.length += line.start[line.length] == '\n';
    other.length = 0;
  } else if (kind > 1 && strlen(text) + other.length + 1 < room) {
    splice(text, room, (Span){line.start}, other);
    line = (Span){line.start + other.length}, other = span_of("\n");
  }
  splice(text, room, line, other);
}

void damage(char *text, size_t room, const Vocabulary *vocabulary, Random *random) {
  static const char *const VALUES[] = {
      "0",    "-1",    "1",        "2",        "3",          "0.5",        "0.1",         "1e-300",
      "16",   "64",    "200",      "999",      "4096",       "65536",      "1e9",         "-1e9",
      "1e99", "1e308", "-9999999", "10000000", "2147483647", "2147483648", "-2147483648", "4294967295",
      "null", "[]",    "{}",       "[[1]]",    "true",       "nan",        "\"\"",        ""};
  Span value = span_of(VALUES[random_below(random, COUNT_OF(VALUES))]);
  int kind = random_below(random, 20);
  if (kind < 9) {
    splice(text, room, any_run(text, in_number, random), value);
  } else if (kind < 13) {
    Span word = any_piece(&vocabulary->words, any_run(text, in_word, random), random);
    splice(text, room, any_run(text, in_word, random), word);
  } else if (kind < 16) {
    damage_lines(text, room, vocabulary, random);
  } else if (kind < 19) {
    Span group = kind == 16 ? value : any_group(text, random);
    splice(text, room, any_group(text, random), group);
  } else {
    char byte[2] = {(char)random_below(random, 256)};
    const char *at = anywhere(text, random);
    splice(text, room, (Span){at, strnlen(at, (size_t)random_below(random, 20))}, span_of(byte));
  }
}
