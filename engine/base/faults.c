#include "base/faults.h"

#include "base/text.h"

#include <string.h>

__attribute__((format(printf, 4, 0))) static void record(Faults *faults, Place place, bool warning,
                                                         const char *format, va_list arguments) {
  faults->errors += !warning;
  bool first_error = !warning && faults->errors == 1;
  if (faults->list.count >= FAULTS_KEPT && !first_error) return;
  place.file = text_tamed(arena_format(&faults->arena, "%s", place.file ? place.file : "tobi"));
  char message[FAULT_BYTES_KEPT];
  vsnprintf(message, sizeof message, format, arguments);
  ARRAY_PUSH(faults->list,
             (Fault){place, text_tamed(arena_copy(&faults->arena, message, strlen(message))), warning});
}

bool fault(Faults *faults, Place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record(faults, place, false, format, arguments);
  va_end(arguments);
  return false;
}

void warn(Faults *faults, Place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record(faults, place, true, format, arguments);
  va_end(arguments);
}

void faults_add_all(Faults *faults, const Faults *others) {
  int errors = faults->errors + others->errors;
  EACH (each, others->list) {
    if (each->warning)
      warn(faults, each->place, "%s", each->message);
    else
      fault(faults, each->place, "%s", each->message);
  }
  faults->errors = errors;
}

bool faults_have(const Faults *faults, const Fault *like) {
  size_t length = strcspn(like->message, "\n");
  EACH (each, faults->list) {
    if (each->place.line == like->place.line && !strcmp(each->place.file, like->place.file) &&
        strcspn(each->message, "\n") == length && !strncmp(each->message, like->message, length))
      return true;
  }
  return false;
}

void faults_print(const Faults *faults, FILE *stream) {
  int unshown = faults->errors;
  EACH (each, faults->list) {
    fputs(each->place.file, stream);
    if (each->place.line) fprintf(stream, ":%d", each->place.line);
    if (each->place.line && each->place.column) fprintf(stream, ":%d", each->place.column);
    fprintf(stream, ": %s%s\n", each->warning ? "warning: " : "", each->message);
    unshown -= !each->warning;
  }
  if (unshown) fprintf(stream, "and %d more errors\n", unshown);
}

void faults_free(Faults *faults) {
  ARRAY_FREE(faults->list);
  arena_free(&faults->arena);
  faults->errors = 0;
}
