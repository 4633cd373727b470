/// The last lines that scripts have printed and that the console has run. Like standard error, there is one
/// for the whole program, and nothing in a game can read it.
#pragma once

typedef enum { SAID_OUTPUT, SAID_INPUT, SAID_ERROR } SaidKind;

enum { TRANSCRIPT_LIMIT = 200, SAID_LIMIT = 1000 };

typedef struct {
  SaidKind kind;
  char text[SAID_LIMIT + 1];
} Said;

/// Longer text is cut short.
void transcript_add(SaidKind kind, const char *text);

int transcript_count(void);

/// The oldest is at 0.
const Said *transcript_at(int index);
