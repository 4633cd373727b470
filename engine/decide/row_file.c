#include "decide/row_file.h"

#include "base/text.h"
#include "content/files.h"

#include <errno.h>
#include <string.h>

static bool failed(RowFile *file) {
  return fault(&file->faults, (Place){file->path}, "cannot write this: %s", strerror(errno));
}

static bool begin(RowFile *file, const char *header) {
  Arena arena = {0};
  File old = file_on_disk(file->path);
  Bytes text = file_size(old) > 0 ? file_read_text(&arena, old, &file->faults) : (Bytes){0};
  bool ends_line = !text.size || text.data[text.size - 1] == '\n';
  file->header = strdup(text.size ? lines_next(&(Lines){text.data}) : header);
  if (!file->faults.errors && !(file->stream = fopen(file->path, "ab"))) failed(file);
  if (file->stream && !text.size) fprintf(file->stream, "%s\n", header);
  if (file->stream && !ends_line && !strcmp(file->header, header)) fputc('\n', file->stream);
  arena_free(&arena);
  return file->stream;
}

void row_file_add(RowFile *file, const char *header, const char *row) {
  if (!file->path || file->faults.errors || (!file->stream && !begin(file, header))) return;
  Place place = {file->path, 1};
  if (strcmp(file->header, header) != 0)
    fault(&file->faults, place, "no row is added: this table's first line is not '%.200s'; name another file",
          header);
  else if (ftell(file->stream) + (long)strlen(row) >= FILE_SIZE_LIMIT)
    fault(&file->faults, place, "this table has reached the limit of %d MiB", FILE_SIZE_LIMIT >> 20);
  else if (fprintf(file->stream, "%s\n", row) < 0 || fflush(file->stream) != 0)
    failed(file);
  else
    file->rows++;
}

void row_file_close(RowFile *file, Faults *faults) {
  if (file->stream) fclose(file->stream);
  if (file->path && !file->rows && !file->faults.errors && !faults->errors)
    warn(faults, (Place){file->path}, "no script wrote a row");
  faults_add_all(faults, &file->faults);
  faults_free(&file->faults);
  free(file->header);
}
