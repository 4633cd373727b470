// Changes to an input that leave its syntax whole. libFuzzer's own seldom get past a parser of JSON, XML or
// YAML, into which it cannot see.
#include "base/text.h"
#include "content/files.h"
#include "support/damage.h"

#include <string.h>
#include <time.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/// The lines of the file that an environment variable names.
static Pieces read_pieces(const char *variable) {
  static Arena arena;
  Pieces pieces = {0};
  Lines lines = {getenv(variable) ? file_read(&arena, file_on_disk(getenv(variable)), &(Faults){0}).data
                                  : NULL};
  for (const char *line; lines.rest && (line = lines_next_filled(&lines));) ARRAY_PUSH(pieces, line);
  return pieces;
}

/// libFuzzer's own limit goes by the clock, so a busy machine would fuzz less. It takes an exit from within a
/// target for a finding, which is why this is called between inputs.
static void stop_after_processor_seconds(const char *seconds) {
  if (seconds && clock() / CLOCKS_PER_SEC >= strtol(seconds, NULL, 10)) exit(EXIT_SUCCESS);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  stop_after_processor_seconds(getenv("TOBI_SECONDS"));
  static Vocabulary vocabulary;
  if (!vocabulary.words.count)
    vocabulary = (Vocabulary){read_pieces("TOBI_WORDS"), read_pieces("TOBI_LINES")};
  Random random = {seed};
  bool is_script = !strcmp(getenv("TOBI_FUZZ"), "lua");
  if (!is_script && (!random_below(&random, 4) || memchr(data, 0, size)))
    return LLVMFuzzerMutate(data, size, room);
  char *text = memcpy(memory_new(room + 1, 1), data, size);
  for (int changes = random_below(&random, is_script ? 8 : 2); changes >= 0; changes--)
    (is_script ? damage_lines : damage)(text, room + 1, &vocabulary, &random);
  size = strlen(text);
  memcpy(data, text, size); // NOLINT(bugprone-not-null-terminated-result)
  free(text);
  return size;
}
