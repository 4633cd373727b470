#include "script/transcript.h"

#include <stdio.h>

static Said ring[TRANSCRIPT_LIMIT];
static int oldest, count;

void transcript_add(SaidKind kind, const char *text) {
  Said *said = &ring[(oldest + count) % TRANSCRIPT_LIMIT];
  if (count < TRANSCRIPT_LIMIT)
    count++;
  else
    oldest = (oldest + 1) % TRANSCRIPT_LIMIT;
  said->kind = kind;
  snprintf(said->text, sizeof said->text, "%.*s", SAID_LIMIT, text);
}

int transcript_count(void) {
  return count;
}

const Said *transcript_at(int index) {
  return &ring[(oldest + index) % TRANSCRIPT_LIMIT];
}
