/// Time for measuring. Nothing in the simulation reads it.
#pragma once

#include <sys/resource.h>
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

/// The processor time that `usage` tells of, in milliseconds.
static inline double clock_used_ms(const struct rusage *usage) {
  return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1e3 +
         (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e3;
}
