#include "content/files.h"

#include "content/zip_check.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <physfs.h>
#include <string.h>
#include <sys/stat.h>

/// PhysFS mounts a path once only, so everyone who opens the same mod shares its mount.
typedef struct {
  char *real_path;
  int users;
} Mount;

static ARRAY(Mount) mounts;

static FileObserver *read_observer;
static void *observer_context;

void files_observe(FileObserver *observer, void *context) {
  read_observer = observer, observer_context = context;
}

static const char *physfs_error(void) {
  return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

/// Resolves `.` and `..` in place. A `..` that would leave the top stays, and PhysFS refuses it.
static void tidy_path(char *path) {
  char *out = path, *floor = path, *rest = NULL;
  for (char *part = strtok_r(path, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
    bool up = !strcmp(part, "..");
    if (up && out > floor) {
      do out--;
      while (out > floor && *out != '/');
    } else if (strcmp(part, ".") != 0) {
      size_t length = strlen(part);
      if (out > path) *out++ = '/';
      out = (char *)memmove(out, part, length) + length;
      if (up) floor = out;
    }
  }
  *out = '\0';
}

static char *sibling(Arena *arena, const char *path, const char *relative) {
  const char *slash = strrchr(path, '/');
  char *joined =
      arena_format(arena, "%.*s%s", slash && *relative != '/' ? (int)(slash - path) + 1 : 0, path, relative);
  for (char *each = joined + strlen(joined) - strlen(relative); (each = strchr(each, '\\'));) *each = '/';
  return joined;
}

File file_in_mod(Arena *arena, const Mod *mod, const char *inside) {
  return (File){arena_format(arena, "%s%s", mod->prefix, inside), mod->mount, arena_text(arena, inside)};
}

File file_beside(Arena *arena, File file, const char *relative) {
  if (!file.mount) return file_on_disk(sibling(arena, file.name, relative));
  char *inside = sibling(arena, file.inside, relative);
  tidy_path(inside);
  int prefix = (int)(strlen(file.name) - strlen(file.inside));
  return (File){arena_format(arena, "%.*s%s", prefix, file.name, inside), file.mount, inside};
}

/// To refuse links, PhysFS looks at each folder of each path that it is given. That is most of the time that
/// loading takes, so it is left out where the way is `known`. A link at the path's end is never followed.
static bool look_up(const char *mounted_path, bool known, PHYSFS_Stat *status) {
  PHYSFS_permitSymbolicLinks(known);
  bool found = PHYSFS_stat(mounted_path, status);
  PHYSFS_permitSymbolicLinks(false);
  return found;
}

/// The size of a plain file, or -1 with `why` set.
static long long size_of(File file, const char *mounted_path, const char **why) {
  if (file.mount) {
    PHYSFS_Stat status;
    bool found = look_up(mounted_path, file.listed, &status);
    *why = found ? "not a plain file" : physfs_error();
    return found && status.filetype == PHYSFS_FILETYPE_REGULAR ? status.filesize : -1;
  }
  struct stat status;
  bool found = stat(file.name, &status) == 0;
  *why = found ? "not a plain file" : strerror(errno);
  return found && S_ISREG(status.st_mode) ? status.st_size : -1;
}

static const char *mounted_path_of(Arena *arena, File file) {
  return file.mount ? arena_format(arena, "%s/%s", file.mount, file.inside) : NULL;
}

long long file_size(File file) {
  Arena scratch = {0};
  const char *why = NULL;
  long long size = size_of(file, mounted_path_of(&scratch, file), &why);
  arena_free(&scratch);
  return size;
}

bool file_exists(File file) {
  return file_size(file) >= 0;
}

/// Returns why it failed, or NULL.
static const char *fill_from_mod(Bytes bytes, const char *path) {
  PHYSFS_permitSymbolicLinks(true); // `size_of` has just found none
  PHYSFS_File *stream = PHYSFS_openRead(path);
  PHYSFS_permitSymbolicLinks(false);
  if (!stream) return physfs_error();
  bool whole = PHYSFS_readBytes(stream, bytes.data, bytes.size) == (PHYSFS_sint64)bytes.size;
  PHYSFS_close(stream);
  return whole ? NULL : "it is damaged or cut short";
}

static const char *fill_from_disk(Bytes bytes, const char *path) {
  FILE *stream = fopen(path, "rb");
  if (!stream) return strerror(errno);
  bool whole = fread(bytes.data, 1, bytes.size, stream) == bytes.size;
  fclose(stream);
  return whole ? NULL : "it is damaged or cut short";
}

Bytes file_read(Arena *arena, File file, Faults *faults) {
  if (read_observer && !file.mount && !file.unwatched) read_observer(observer_context, file.name, false);
  const char *path = mounted_path_of(arena, file), *why = NULL;
  long long size = size_of(file, path, &why);
  if (size > FILE_SIZE_LIMIT) {
    why = arena_format(arena, "it is larger than the limit of %d MiB", FILE_SIZE_LIMIT >> 20);
  } else if (size >= 0) {
    Bytes bytes = {arena_new(arena, (size_t)size + 1, 1), (size_t)size};
    why = file.mount ? fill_from_mod(bytes, path) : fill_from_disk(bytes, file.name);
    if (!why) return bytes;
  }
  fault(faults, (Place){file.name}, "cannot read this file: %s", why);
  return (Bytes){0};
}

Bytes file_read_text(Arena *arena, File file, Faults *faults) {
  Bytes text = file_read(arena, file, faults);
  if (text.data && strlen(text.data) < text.size) {
    fault(faults, (Place){file.name}, "this is not UTF-8 text: it holds zero bytes; save it as UTF-8");
    return (Bytes){0};
  }
  if (text.data && !strncmp(text.data, "\xEF\xBB\xBF", 3)) return (Bytes){text.data + 3, text.size - 3};
  return text;
}

static Mount *mount_of(const char *real_path) {
  EACH (mount, mounts) {
    if (!strcmp(mount->real_path, real_path)) return mount;
  }
  ARRAY_PUSH(mounts, (Mount){strdup(real_path)});
  return &mounts.items[mounts.count - 1];
}

bool mod_mount(Mod *mod, Arena *arena, const char *path, Faults *faults) {
  if (read_observer) read_observer(observer_context, path, true);
  char real_path[PATH_MAX];
  if (!realpath(path, real_path))
    return fault(faults, (Place){path}, "cannot open this mod: %s", strerror(errno));
  // Without /proc, PhysFS fails unless it is given a path for the program. Nothing here depends on which.
  if (!PHYSFS_isInit() && !PHYSFS_init("/tobi"))
    return fault(faults, (Place){path}, "cannot open this mod: %s", physfs_error());
  if (!zip_check(real_path, (Place){path}, faults)) return false;
  Mount *mount = mount_of(real_path);
  const char *point = arena_format(arena, "%d", (int)(mount - mounts.items));
  if (!PHYSFS_mount(real_path, point, true)) {
    return fault(faults, (Place){path}, "cannot open this as a folder or zip: %s", physfs_error());
  }
  mount->users++;
  *mod = (Mod){arena_text(arena, path),
               arena_format(arena, "%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/"), point};
  return true;
}

void mod_unwrap(Mod *mod, Arena *arena, const char *marker) {
  if (file_exists(file_in_mod(arena, mod, marker))) return;
  Mod inner = *mod;
  int found = 0;
  char **names = PHYSFS_enumerateFiles(mod->mount);
  for (char **name = names; name && *name; name++) {
    if (!file_exists(file_in_mod(arena, mod, arena_format(arena, "%s/%s", *name, marker)))) continue;
    inner.prefix = arena_format(arena, "%s%s/", mod->prefix, *name);
    inner.mount = arena_format(arena, "%s/%s", mod->mount, *name);
    found++;
  }
  PHYSFS_freeList(names);
  if (found == 1) *mod = inner;
}

void mod_unmount(const Mod *mod) {
  Mount *mount = &mounts.items[strtol(mod->mount, NULL, 10)];
  if (--mount->users == 0) PHYSFS_unmount(mount->real_path);
}

static void list_folder(const Mod *mod, Arena *arena, const char *folder, FileList *list, int depth) {
  PHYSFS_permitSymbolicLinks(depth > 0);
  char **names = PHYSFS_enumerateFiles(arena_format(arena, "%s/%s", mod->mount, folder));
  PHYSFS_permitSymbolicLinks(false);
  for (char **name = names; name && *name; name++) {
    if (**name == '.') continue;
    File file = file_in_mod(arena, mod, arena_format(arena, "%s%s%s", folder, *folder ? "/" : "", *name));
    PHYSFS_Stat status;
    file.listed = look_up(mounted_path_of(arena, file), true, &status);
    if (file.listed && status.filetype == PHYSFS_FILETYPE_REGULAR) {
      ARRAY_PUSH(*list, file);
    } else if (file.listed && status.filetype == PHYSFS_FILETYPE_DIRECTORY && depth < FOLDER_DEPTH_LIMIT) {
      list_folder(mod, arena, file.inside, list, depth + 1);
    }
  }
  PHYSFS_freeList(names);
}

void file_list_beside(Arena *arena, File file, Strings *names) {
  File folder = file_beside(arena, file, ".");
  if (file.mount) {
    char **found = PHYSFS_enumerateFiles(mounted_path_of(arena, folder));
    for (char **name = found; name && *name; name++) ARRAY_PUSH(*names, arena_text(arena, *name));
    PHYSFS_freeList((void *)found);
    return;
  }
  struct dirent **found = NULL;
  for (int i = 0, count = scandir(folder.name, &found, NULL, alphasort); i < count; i++) {
    ARRAY_PUSH(*names, arena_text(arena, found[i]->d_name));
    free(found[i]);
  }
  free((void *)found);
}

void mod_list(const Mod *mod, Arena *arena, const char *folder, FileList *list) {
  list_folder(mod, arena, folder, list, 0);
}
