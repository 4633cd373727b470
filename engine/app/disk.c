#include "app/disk.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool disk_failed(const char *path, Faults *faults) {
  return fault(faults, (Place){path}, "cannot write this: %s", strerror(errno));
}

bool disk_make_way(const char *path, Faults *faults) {
  char *folder = strdup(path);
  bool made = true;
  for (char *slash = folder; made && *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    made = mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST || disk_failed(folder, faults);
  }
  free(folder);
  return made;
}

bool disk_stays_inside(const char *folder, const char *path, Faults *faults) {
  char *way = strdup(path);
  bool stays = true;
  for (char *slash = way + strlen(way); stays && slash > way + strlen(folder); slash = strrchr(way, '/')) {
    *slash = '\0';
    struct stat status;
    if (lstat(way, &status) == 0 && S_ISLNK(status.st_mode))
      stays = fault(faults, (Place){way}, "this is a link, which could lead out of the mod; remove it");
  }
  free(way);
  return stays;
}

bool disk_is_same(const char *a, const char *b) {
  struct stat first, second;
  return !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

bool disk_write(const char *path, Bytes bytes, Faults *faults) {
  if (!disk_make_way(path, faults)) return false;
  FILE *stream = fopen(path, "wb");
  if (!stream) return disk_failed(path, faults);
  bool whole = fwrite(bytes.data, 1, bytes.size, stream) == bytes.size;
  return (fclose(stream) == 0 && whole) || disk_failed(path, faults);
}

bool disk_write_text(const char *path, const char *text, Faults *faults) {
  return disk_write(path, (Bytes){(char *)text, strlen(text)}, faults);
}

bool disk_copy(const char *path, File source, Faults *faults) {
  Arena arena = {0};
  Bytes bytes = file_read(&arena, source, faults);
  bool copied = bytes.data && disk_write(path, bytes, faults);
  arena_free(&arena);
  return copied;
}

bool disk_claim_folder(const char *path, Faults *faults) {
  DIR *folder = opendir(path);
  if (!folder) return errno == ENOENT || disk_failed(path, faults);
  int entries = 0;
  for (const struct dirent *entry; (entry = readdir(folder));)
    entries += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
  closedir(folder);
  return !entries ||
         fault(faults, (Place){path}, "this folder is not empty; move it, or choose another name");
}
