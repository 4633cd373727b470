/// Time for measuring. Nothing in the simulation reads it.
#pragma once

#include <time.h>

/// The processor time that this thread has used, in milliseconds; other programs do not add to it.
static inline double clock_work_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
