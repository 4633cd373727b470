/// Reading files: those named on the command line, and those of mods (folders and zips, through PhysFS).
#pragma once

#include "base/faults.h"

#include <stdint.h>

enum { FILE_SIZE_LIMIT = 256 << 20, FOLDER_DEPTH_LIMIT = 16 };

typedef struct {
  const char *name;   ///< what messages call it; for a file on disk, also its path
  const char *mount;  ///< where its mod is mounted, or NULL for a file on disk
  const char *inside; ///< its path within that mod
  bool unwatched;     ///< the observer does not hear of it
  bool listed;        ///< `mod_list` found it, so no folder on the way to it is a link
} File;

/// A file's contents, with a zero byte after them. `data` is NULL when reading failed.
typedef struct {
  char *data;
  size_t size;
} Bytes;

/// A mounted folder or zip.
typedef struct {
  const char *path;   ///< as it was given
  const char *prefix; ///< what messages put before the paths inside it
  const char *mount;
  const char *name, *version; ///< from its `mod.yaml`; the version may be NULL
  bool stock, standalone;
  uint64_t builds_on; ///< a bit for each mod, by its place in the order of loading, that it means to change
} Mod;

typedef ARRAY(File) FileList;
typedef ARRAY(const char *) Strings;

static inline File file_on_disk(const char *path) {
  return (File){.name = path};
}

/// The file at `inside` in `mod`, which need not exist.
File file_in_mod(Arena *arena, const Mod *mod, const char *inside);

/// The file that `file` means by `relative`. One in a mod cannot lead out of it: the result does not exist.
File file_beside(Arena *arena, File file, const char *relative);

/// Appends the names of what is in the folder of `file`, in alphabetical order.
void file_list_beside(Arena *arena, File file, Strings *names);

bool file_exists(File file);

/// In bytes; -1 when there is no such file.
long long file_size(File file);

Bytes file_read(Arena *arena, File file, Faults *faults);

/// Reads UTF-8 text, without its byte order mark.
Bytes file_read_text(Arena *arena, File file, Faults *faults);

typedef void FileObserver(void *context, const char *path, bool is_mod);

/// From now on `observer` hears of each attempt to read a file on disk or to mount a mod. NULL ends that.
void files_observe(FileObserver *observer, void *context);

bool mod_mount(Mod *mod, Arena *arena, const char *path, Faults *faults);
void mod_unmount(const Mod *mod);

/// Zipping a mod's folder puts everything one folder down. When the file `marker` is not at the top but in
/// just one of the top's folders, this makes that folder the top.
void mod_unwrap(Mod *mod, Arena *arena, const char *marker);

/// Appends every file under `folder` of `mod` ("" for its top), at any depth, in alphabetical order. Hidden
/// ones are left out.
void mod_list(const Mod *mod, Arena *arena, const char *folder, FileList *list);
