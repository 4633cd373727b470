/// Where the running program is.
#pragma once

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/auxv.h>

/// Its folder, with links resolved, in `room`; NULL when that cannot be found. Ask before changing folders.
static inline const char *program_folder(char room[PATH_MAX]) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel hands the program's path over as a number
  return realpath((const char *)getauxval(AT_EXECFN), room) ? dirname(room) : NULL;
}
