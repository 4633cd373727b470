#define _GNU_SOURCE // NOLINT: for dl_iterate_phdr
#include "app/pack/bundle.h"

#include "app/disk.h"
#include "app/pack/archive.h"
#include "render/lettering.h"

#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/// These have to match the player's system or its drivers, and every Linux desktop has them.
static const char *const SYSTEM_LIBRARIES[] = {
    "ld-",       "libc.",     "libm.",      "libdl.",    "librt.",     "libpthread.", "libresolv.",
    "libgcc_s.", "libstdc++", "libz.",      "libdrm.",   "libgbm.",    "libGL",       "libEGL",
    "libX11",    "libxcb",    "libwayland", "libexpat.", "libasound.",
};

#define START_SCRIPT                                                                                         \
  "#!/bin/sh\n"                                                                                              \
  "here=$(dirname \"$(realpath \"$0\")\")\n"                                                                 \
  "export TOBI_HOME=\"$here/engine/stock.zip\" TOBI_FONTS=\"$here/engine/fonts\"\n"                          \
  "export LD_LIBRARY_PATH=\"$here/engine/lib\"\n"                                                            \
  "exec \"$here/" BUNDLE_ENGINE "\" play%s \"$@\"\n"

#define NOTICE                                                                                               \
  "This is the Tobi engine " TOBI_VERSION ", under the MIT licence in LICENSE.\n"                            \
  "The fonts in fonts/ and the libraries in lib/ are unchanged copies, each under its own licence.\n"

static int note_library(struct dl_phdr_info *library, size_t size, void *paths) {
  (void)size;
  const char *slash = strrchr(library->dlpi_name, '/');
  for (int i = 0; slash && i < COUNT_OF(SYSTEM_LIBRARIES); i++)
    if (!strncmp(slash + 1, SYSTEM_LIBRARIES[i], strlen(SYSTEM_LIBRARIES[i]))) return 0;
  if (slash) ARRAY_PUSH(*(Strings *)paths, library->dlpi_name);
  return 0;
}

static bool copy_into(Arena *arena, const char *folder, const char *part, const char *path, Faults *faults) {
  return disk_copy(arena_format(arena, "%s/engine%s%s", folder, part, strrchr(path, '/')), file_on_disk(path),
                   faults);
}

static bool make_runnable(const char *path, Faults *faults) {
  return chmod(path, S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH) == 0 || disk_failed(path, faults);
}

static bool write_engine(Arena *arena, const char *folder, Faults *faults) {
  const char *program = arena_format(arena, "%s/" BUNDLE_ENGINE, folder);
  bool whole = disk_copy(program, file_on_disk("/proc/self/exe"), faults) && make_runnable(program, faults) &&
               copy_into(arena, folder, "", arena_format(arena, "%s/LICENSE", mods_home()), faults) &&
               disk_write_text(arena_format(arena, "%s/engine/README", folder), NOTICE, faults);
  Strings libraries = {0};
  dl_iterate_phdr(note_library, &libraries);
  EACH (path, libraries) whole = whole && copy_into(arena, folder, "/lib", *path, faults);
  ARRAY_FREE(libraries);
  for (int font = 0; font < FAMILY_COUNT * FACE_COUNT; font++) {
    const char *path = lettering_font_path(arena, font / FACE_COUNT, font % FACE_COUNT);
    if (access(path, R_OK) == 0 || font / FACE_COUNT == FAMILY_USUAL)
      whole = whole && copy_into(arena, folder, "/fonts", path, faults);
  }
  return whole;
}

bool bundle_write(const char *folder, const char *name, const Content *content, Faults *faults) {
  Arena arena = {0};
  bool whole = disk_claim_folder(folder, faults) && write_engine(&arena, folder, faults);
  const char *flags = "";
  EACH (mod, content->mods) {
    // Numbers, not names, so that no text of a mod's reaches the script.
    const char *zip = mod->stock ? "engine/stock.zip"
                                 : arena_format(&arena, "mods/%d.zip", (int)(mod - content->mods.items));
    if (!mod->stock) flags = arena_format(&arena, "%s --mod \"$here/%s\"", flags, zip);
    whole = whole && archive_write(arena_format(&arena, "%s/%s", folder, zip), mod, faults);
  }
  const char *script = arena_format(&arena, "%s/play-%s", folder, name);
  whole = whole && disk_write_text(script, arena_format(&arena, START_SCRIPT, flags), faults) &&
          make_runnable(script, faults);
  arena_free(&arena);
  return whole;
}
