#include "base/text.h"

#include "base/geometry.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
  LONGEST_SUGGESTED = 64,
  MOST_COMPARED = 200, ///< or thousands of wrong names among thousands of right ones would take minutes
};

char *lines_next(Lines *lines) {
  char *line = lines->rest;
  if (!*line) return NULL;
  char *end = line + strcspn(line, "\r\n");
  lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
  lines->number++;
  while (end > line && isblank((unsigned char)end[-1])) end--;
  *end = '\0';
  return line;
}

char *lines_next_filled(Lines *lines) {
  char *line = lines_next(lines);
  while (line && !*line) line = lines_next(lines);
  return line;
}

int text_words(char *line, char **words, int most) {
  static const char SEPARATORS[] = " \t,;";
  line[strcspn(line, "#")] = '\0';
  int count = 0;
  char *rest = NULL;
  for (char *word = strtok_r(line, SEPARATORS, &rest); word; word = strtok_r(NULL, SEPARATORS, &rest)) {
    if (count < most) words[count] = word;
    count++;
  }
  return count;
}

bool text_to_number(const char *text, double *number) {
  char *end = NULL;
  *number = strtod(text, &end);
  return end != text && !*end && isfinite(*number);
}

bool text_to_int(const char *text, int *number) {
  double value = 0;
  if (!text_to_number(text, &value) || fabs(value) > INT_MAX || value != floor(value)) return false;
  *number = (int)value;
  return true;
}

bool text_ends_with(const char *text, const char *ending) {
  size_t length = strlen(text), tail = strlen(ending);
  return length >= tail && !strcasecmp(text + length - tail, ending);
}

static bool same_letter(char a, char b) {
  return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/// How many letters have to be added, dropped, replaced or swapped with the next; blind to letter case.
static int edits_between(const char *a, const char *b, int b_length) {
  int edits[LONGEST_SUGGESTED + 1][LONGEST_SUGGESTED + 1], a_length = (int)strlen(a), last = 0;
  for (int i = 0; i <= a_length; i++) {
    for (int j = 0; j <= b_length; j++) {
      last = i + j;
      if (i && j)
        last = lesser_int(edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                          lesser_int(edits[i - 1][j], edits[i][j - 1]) + 1);
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
        last = lesser_int(last, edits[i - 2][j - 2] + 1);
      edits[i][j] = last;
    }
  }
  return last;
}

char *text_tamed(char *text) {
  for (char *each = text; *each; each++)
    if (iscntrl((unsigned char)*each) && *each != '\t' && *each != '\n') *each = '?';
  return text;
}

void suggestion_offer(Suggestion *suggestion, const char *known) {
  if (suggestion->compared == MOST_COMPARED) return;
  int length = (int)strnlen(known, LONGEST_SUGGESTED + 1),
      wrong_length = (int)strnlen(suggestion->wrong, LONGEST_SUGGESTED + 1);
  int most = (length + 3) / 4 + (length > 3);
  if (greater_int(length, wrong_length) > LONGEST_SUGGESTED || abs(length - wrong_length) > most) return;
  suggestion->compared++;
  int edits = edits_between(suggestion->wrong, known, length);
  if (edits > most || (suggestion->hint[0] && edits >= suggestion->edits)) return;
  suggestion->edits = edits;
  snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean '%s'?", known);
}
