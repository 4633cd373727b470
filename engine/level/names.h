/// From the name of a level, as a command, content or a script gives it, to its file and format.
#pragma once

#include "level/level.h"

typedef enum { LEVEL_TEXT, LEVEL_TILED, LEVEL_TILED_WORLD, LEVEL_LDTK } LevelFormat;

/// By the ending of its file's `name`, or by how its `text` begins.
LevelFormat level_format(const char *name, const char *text);

/// The file that `level_load` reads for `name`, and the `#NAME` that is chosen in it or NULL. A path that
/// leads nowhere is left for `file_read` to report.
bool level_locate(const Content *content, Arena *arena, const char *name, File *file, const char **chosen,
                  Faults *faults);

/// Finds the level of that name in `content/levels/`; its ending may be left out.
bool level_find(const Content *content, Arena *arena, const char *name, File *file);

/// The name for `level_load` of a level that content or a script names, which is never a file on disk.
const char *level_of_content(const Content *content, Arena *arena, const char *name);

/// Whether `name` ends as that of a level's file does.
bool level_is_named(const char *name);

/// The name for `level_load` of what `level` means by `target`: a file that it names, `#NAME` in its project,
/// or a level of the content. NULL when there is no such file. A level of a mod leads only to the content.
const char *level_resolve(const Level *level, const Content *content, Arena *arena, const char *target);
