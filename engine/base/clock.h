/// Time for measuring. Nothing in the simulation reads it.
#pragma once

#include <time.h>

static inline double clock_ms(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/// Milliseconds since some fixed moment.
static inline double clock_wall_ms(void) {
  return clock_ms(CLOCK_MONOTONIC);
}

/// The processor time that this thread has used, in milliseconds; other programs do not add to it.
static inline double clock_work_ms(void) {
  return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}
