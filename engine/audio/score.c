#include "audio/score.h"

#include "audio/formula.h"

#include <string.h>

static const char BLANKS[] = " \t\r\n|";

typedef ARRAY(Note) Notes;

/// Appends the notes of a word such as `D3+F3`, and returns whether that is what it is.
static bool read_chord(Notes *notes, const char *word, const char *end, int step) {
  for (int count = 0; count < CHORD_LIMIT; count++) {
    Note note = {step, 1, PLAIN_NOTE};
    int length = *word == 'x' || *word == 'X' ? 1 : note_parse(word, &note.hertz);
    if (!length) return false;
    ARRAY_PUSH(*notes, note);
    word += length;
    if (word == end) return true;
    if (*word++ != '+') return false;
  }
  return false;
}

bool score_read(Score *score, const Node *node, Arena *arena, Faults *faults) {
  if (node->kind != NODE_SCALAR)
    return fault(faults, node->place, "'notes' must be words with blanks between, such as: D3 - . F3+A3");
  Notes notes = {0};
  int steps = 0, sounding = 0; // the first of the notes that a `-` would hold
  bool good = true;
  for (const char *word = node->text; good && *(word += strspn(word, BLANKS)); steps++) {
    int length = (int)strcspn(word, BLANKS);
    if (steps == SCORE_STEP_LIMIT) {
      good = fault(faults, node->place, "'notes' is longer than the limit of %d steps", SCORE_STEP_LIMIT);
    } else if (length == 1 && *word == '-') {
      for (int i = sounding; i < notes.count; i++) notes.items[i].length++;
    } else {
      sounding = notes.count;
      good =
          (length == 1 && *word == '.') || read_chord(&notes, word, word + length, steps) ||
          fault(faults, node->place,
                "step %d of 'notes' is '%.*s'; write a note (C#4), up to %d joined by '+', 'x', '-' to hold "
                "or '.' to rest",
                steps + 1, length < 40 ? length : 40, word, CHORD_LIMIT);
    }
    word += length;
  }
  if (good && !notes.count) good = fault(faults, node->place, "'notes' has no note");
  if (good)
    *score = (Score){arena_copy(arena, notes.items, (size_t)notes.count * sizeof(Note)), notes.count, steps};
  ARRAY_FREE(notes);
  return good;
}
