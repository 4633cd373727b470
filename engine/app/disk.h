/// Writing the files that commands make. Each function returns false after a fault.
#pragma once

#include "content/files.h"

/// Records that `path` could not be written, with the cause in `errno`.
bool disk_failed(const char *path, Faults *faults);

/// The path of `name` in Tobi's part of the user's data folder; NULL after a fault.
const char *disk_data_path(Arena *arena, const char *name, Faults *faults);

/// Makes the folders that lead to the file at `path`.
bool disk_make_way(const char *path, Faults *faults);

/// These make the folders too.
bool disk_write(const char *path, Bytes bytes, Faults *faults);
bool disk_write_text(const char *path, const char *text, Faults *faults);
bool disk_copy(const char *path, File source, Faults *faults);

/// Whether `path` is free for a new folder: nothing is there, or an empty folder is.
bool disk_claim_folder(const char *path, Faults *faults);

/// Whether there is no link on the way from `folder` to `path`, which begins with `folder` and a slash.
bool disk_stays_inside(const char *folder, const char *path, Faults *faults);

/// Whether both paths lead to one file or folder. It adds no fault.
bool disk_is_same(const char *a, const char *b);
