// Stands in for libFuzzer in an ordinary build: it runs each file that is named, once.
#include "content/files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int count, char **paths) {
  for (int i = 1; i < count; i++) {
    Arena arena = {0};
    fprintf(stderr, "Running: %s\n", paths[i]);
    Bytes input = file_read(&arena, file_on_disk(paths[i]), &(Faults){0});
    if (!input.data) return EXIT_FAILURE;
    LLVMFuzzerTestOneInput((const uint8_t *)input.data, input.size);
    arena_free(&arena);
  }
  return EXIT_SUCCESS;
}
