#include "app/pack/archive.h"

#include "app/disk.h"
#include "app/pack/bundle.h"
#include "base/text.h"
#include "content/zip_check.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

enum { ZIP_FILE_LIMIT = ZIP_ENTRY_LIMIT / 2 }; ///< which leaves room for folders
enum { MADE_ON_UNIX = 3 << 8, UTF8_NAMES = 1 << 11 };

static bool belongs(const Mod *mod, Arena *arena, const char *path) {
  static const char *const LEFT_OUT[] = {"~", ".bak", ".swp", ".tiled-session", ".replay", ".zip"};
  for (int i = 0; i < COUNT_OF(LEFT_OUT); i++)
    if (text_ends_with(path, LEFT_OUT[i])) return false;
  for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
    const char *engine = arena_format(arena, "%.*s/" BUNDLE_ENGINE, (int)(slash - path), path);
    if (file_exists(file_in_mod(arena, mod, engine))) return false;
  }
  return true;
}

static bool add_file(zipFile zip, File file, const char *path, Faults *faults) {
  Arena arena = {0};
  Bytes bytes = file_read(&arena, file, faults);
  zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                       .external_fa = (uLong)(S_IFREG | S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) << 16};
  bool added = bytes.data &&
               zipOpenNewFileInZip4(zip, file.inside, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                    Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                    NULL, 0, MADE_ON_UNIX, UTF8_NAMES) == ZIP_OK &&
               zipWriteInFileInZip(zip, bytes.data, (unsigned)bytes.size) == ZIP_OK &&
               zipCloseFileInZip(zip) == ZIP_OK;
  if (bytes.data && !added) disk_failed(path, faults);
  arena_free(&arena);
  return added;
}

static bool write_zip(const char *path, const char *draft, const FileList *files, Faults *faults) {
  if (files->count > ZIP_FILE_LIMIT)
    return fault(faults, (Place){path}, "a zip holds at most %d files", ZIP_FILE_LIMIT);
  if (!disk_make_way(path, faults)) return false;
  zipFile zip = zipOpen64(draft, APPEND_STATUS_CREATE);
  if (!zip) return disk_failed(path, faults);
  bool whole = true;
  EACH (file, *files) whole = whole && add_file(zip, *file, path, faults);
  bool closed = zipClose(zip, NULL) == ZIP_OK;
  if (whole && ((closed && rename(draft, path) == 0) || disk_failed(path, faults))) return true;
  remove(draft);
  return false;
}

bool archive_write(const char *path, const Mod *mod, Faults *faults) {
  Arena arena = {0};
  FileList all = {0}, files = {0};
  if (mod->stock) {
    mod_list(mod, &arena, "content", &all);
    mod_list(mod, &arena, "scripts", &all);
  } else {
    mod_list(mod, &arena, "", &all);
  }
  EACH (file, all)
    if (belongs(mod, &arena, file->inside)) ARRAY_PUSH(files, *file);
  const char *draft = arena_format(&arena, "%s.%d.tmp", path, (int)getpid());
  bool written = write_zip(path, draft, &files, faults);
  ARRAY_FREE(all);
  ARRAY_FREE(files);
  arena_free(&arena);
  return written;
}
