/// A line on standard error that says how far a long job has got. It shows only on a terminal.
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

/// Replaces the line.
__attribute__((format(printf, 1, 2))) static inline void progress_show(const char *format, ...) {
  if (!isatty(STDERR_FILENO)) return;
  va_list arguments;
  va_start(arguments, format);
  fputs("\r", stderr);
  vfprintf(stderr, format, arguments);
  fputs("\033[K", stderr);
  va_end(arguments);
}

static inline void progress_clear(void) {
  progress_show("%s", "");
}
