#include "app/command.h"

#include "level/level.h"

static int run(const Arguments *arguments, Faults *faults) {
  Content content;
  Level level = {0};
  if (content_load(&content, &arguments->content, faults) &&
      level_load(&level, arguments->operands[0], &content, faults)) {
    printf("%s: %d x %d tiles, %d objects\n", level.name, level.tiles.width, level.tiles.height,
           level.marks.count);
  }
  level_free(&level);
  content_free(&content);
  return STATUS_OK;
}

const Command LEVEL_COMMAND = {
    "level", "FILE", 1, 1, "Read a level and say what it is made of.", (const Flag[]){{0}}, run};
