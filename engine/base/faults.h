/// What is wrong with a user's files, and where. Readers collect faults and carry on; commands print them.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>

/// A place in a file. Lines and columns count from 1; 0 means that it is not known.
typedef struct {
  const char *file;
  int line, column;
} Place;

typedef struct {
  Place place;
  const char *message;
  bool warning;
} Fault;

/// Starts zeroed. It keeps its own copy of every text.
typedef struct {
  ARRAY(Fault) list; ///< the first `FAULTS_KEPT` of them
  int errors;        ///< how many were not warnings, kept or not
  Arena arena;
} Faults;

enum { FAULTS_KEPT = 200, FAULT_BYTES_KEPT = 8192 };

/// Records an error. Returns false, so that a reader can `return fault(...)`.
bool fault(Faults *faults, Place place, const char *format, ...) __attribute__((format(printf, 3, 4)));

/// Records something that deserves a message but does not stop the command.
void warn(Faults *faults, Place place, const char *format, ...) __attribute__((format(printf, 3, 4)));

/// Records each of `others` again.
void faults_add_all(Faults *faults, const Faults *others);

/// Prints each as `file:line:column: message`, the form that editors jump to.
void faults_print(const Faults *faults, FILE *stream);

/// Forgets all faults; `faults` can be used again.
void faults_free(Faults *faults);

/// Whether one has the same file, line and cause. A traceback does not count, as it depends on the caller.
bool faults_have(const Faults *faults, const Fault *like);
