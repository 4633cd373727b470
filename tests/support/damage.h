/// Random changes to a text file. Most leave its syntax whole, so that they reach the reader behind a parser.
#pragma once

#include "base/memory.h"
#include "base/random.h"

typedef ARRAY(const char *) Pieces;

/// What is put in besides pieces of the text itself. Either list may be empty.
typedef struct {
  Pieces words, lines;
} Vocabulary;

/// Changes a number, word, line or bracketed part. `text` has room for `room` bytes.
void damage(char *text, size_t room, const Vocabulary *vocabulary, Random *random);

/// Adds, drops or replaces one whole line.
void damage_lines(char *text, size_t room, const Vocabulary *vocabulary, Random *random);
