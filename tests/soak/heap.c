#include "heap.h"

#ifdef TOBI_SANITIZE
// gcc has the function, but not its header.
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT(bugprone-reserved-identifier)

double heap_in_use(void) {
  return (double)__sanitizer_get_current_allocated_bytes() / 1024;
}
#else
#include <malloc.h>

double heap_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return (double)(heap.uordblks + heap.hblkhd) / 1024;
}
#endif
