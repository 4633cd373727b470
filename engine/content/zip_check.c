#include "content/zip_check.h"

#include <string.h>
#include <sys/stat.h>
#include <unzip.h>

/// How many files and folders `name` adds, after the name `before` it.
static int count_new(const char *name, const char *before) {
  size_t shared = 0;
  while (name[shared] && name[shared] == before[shared]) shared++;
  int count = 1;
  for (const char *each = name + shared; *each; each++) count += *each == '/' && each[1];
  return count;
}

bool zip_check(const char *path, Place place, Faults *faults) {
  struct stat status = {0};
  if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) return true;
  unzFile zip = S_ISREG(status.st_mode) ? unzOpen64(path) : NULL;
  if (!zip) return fault(faults, place, "cannot open this as a folder or zip");
  char name[ZIP_NAME_LIMIT + 1] = "", before[sizeof name] = "";
  unz_file_info64 entry = {0};
  int count = 0, step = unzGoToFirstFile(zip);
  for (; step == UNZ_OK && count <= ZIP_ENTRY_LIMIT && entry.size_filename <= ZIP_NAME_LIMIT;
       step = unzGoToNextFile(zip)) {
    unzGetCurrentFileInfo64(zip, &entry, name, ZIP_NAME_LIMIT, NULL, 0, NULL, 0);
    count += count_new(name, before);
    memcpy(before, name, sizeof name);
  }
  unzClose(zip);
  if (entry.size_filename > ZIP_NAME_LIMIT)
    return fault(faults, place, "a name in this zip is longer than the limit of %d bytes", ZIP_NAME_LIMIT);
  if (count > ZIP_ENTRY_LIMIT)
    return fault(faults, place, "this zip has more files and folders than the limit of %d", ZIP_ENTRY_LIMIT);
  return step == UNZ_END_OF_LIST_OF_FILE ||
         fault(faults, place, "cannot open this as a folder or zip: it is damaged or empty");
}
