/// Lines, words and numbers of plain text files, and suggestions for misspelt names.
#pragma once

#include <stdbool.h>
#include <string.h>

/// Cuts text into lines, in place. Start it as `(Lines){text}`.
typedef struct {
  char *rest;
  int number; ///< of the line last returned, from 1
} Lines;

/// The next line without its ending (LF, CRLF or CR) or trailing blanks; NULL after the last.
char *lines_next(Lines *lines);

/// The same, but it skips blank lines.
char *lines_next_filled(Lines *lines);

/// Cuts `line`, in place, at blanks, commas and semicolons; `#` begins a comment.
/// Stores at most `most` words, and returns how many there are in all.
int text_words(char *line, char **words, int most);

/// Whether the whole of `text` is a finite number.
bool text_to_number(const char *text, double *number);

/// Whether the whole of `text` is a whole number that fits an int.
bool text_to_int(const char *text, int *number);

/// Whether `text` ends with `ending`, in any letter case.
bool text_ends_with(const char *text, const char *ending);

/// Replaces, in place, the characters that a terminal would obey, except for tabs and line ends.
char *text_tamed(char *text);

/// Finds the known name nearest to a wrong one. Start it as `(Suggestion){wrong}`.
typedef struct {
  const char *wrong;
  int edits, compared;
  char hint[96]; ///< "; did you mean 'NAME'?", or empty when nothing offered was near
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *known);

/// For a search through many texts, most of which differ at once.
static inline bool text_same(const char *a, const char *b) {
  return *a == *b && !strcmp(a, b);
}
