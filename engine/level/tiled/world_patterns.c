#include "level/tiled/world_patterns.h"

#include "level/map/values.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

/// With these, and without counted repeats of groups, compiling and matching are quick.
enum { PATTERN_LIMIT = 16, LENGTH_LIMIT = 200, GROUP_LIMIT = 4, REPEAT_LIMIT = 16 };

static bool is_short_count(const char *brace) {
  char *end = NULL;
  long least = strtol(brace + 1, &end, 10), most = *end == ',' ? strtol(end + 1, &end, 10) : least;
  return *end == '}' && least <= REPEAT_LIMIT && most <= REPEAT_LIMIT;
}

/// Tiled's expressions are Perl's. Returns the POSIX form, or NULL for one that has none or is past the
/// limits.
static const char *as_posix(Arena *arena, const char *perl) {
  const char *posix = "";
  bool in_set = false, repeated = false;
  int groups = 0;
  if (strlen(perl) > LENGTH_LIMIT) return NULL;
  for (const char *at = perl; *at; at++) {
    const char *piece = arena_copy(arena, at, 1);
    bool repeats = !in_set && strchr("*+?{", *at);
    if (*at == '\\') {
      const char *set = *++at == 'd' ? "0-9" : *at == 'w' ? "A-Za-z0-9_" : *at == 's' ? " " : NULL;
      if (!set && !ispunct((unsigned char)*at)) return NULL;
      piece = set ? arena_format(arena, in_set ? "%s" : "[%s]", set)
                  : arena_format(arena, in_set || !strchr(".[()*+?{|^$\\", *at) ? "%c" : "\\%c", *at);
    } else if (repeats && repeated && *at == '?') {
      piece = "";
    } else if (repeats &&
               (repeated || (*at == '{' && (!is_short_count(at) || (at > perl && at[-1] == ')'))))) {
      return NULL;
    } else if (repeats && *at == '{') {
      piece = arena_copy(arena, at, strcspn(at, "}") + 1);
      at += strlen(piece) - 1;
    } else {
      groups += !in_set && *at == '(';
      in_set = in_set ? *at != ']' : *at == '[';
    }
    repeated = repeats;
    posix = arena_format(arena, "%s%s", posix, piece);
  }
  return groups >= 2 && groups <= GROUP_LIMIT ? posix : NULL;
}

static void add_matches(Draft *draft, const Node *pattern, const Strings *names, WorldMaps *maps) {
  const char *perl = value_text(draft, pattern, "regexp"), *posix = as_posix(&draft->scratch, perl);
  regex_t compiled;
  if (!posix || regcomp(&compiled, posix, REG_EXTENDED)) {
    fault(draft->faults, pattern->place,
          "cannot use the 'regexp' '%.60s'; write a plain one with a group for x and one for y, such as "
          "\"map_(-?\\\\d+)_(-?\\\\d+)\\\\.tmx\", of at most %d characters and %d groups, and with counts up "
          "to %d",
          perl, LENGTH_LIMIT, GROUP_LIMIT, REPEAT_LIMIT);
    return;
  }
  Vec2 step = value_point(draft, pattern, "multiplierX", "multiplierY", 1),
       offset = value_point(draft, pattern, "offsetX", "offsetY", 0),
       size = {value_number(draft, pattern, "mapWidth", fabs(step.x)),
               value_number(draft, pattern, "mapHeight", fabs(step.y))};
  EACH (name, *names) {
    regmatch_t found[3];
    if (regexec(&compiled, *name, COUNT_OF(found), found, 0) || found[1].rm_so < 0 || found[2].rm_so < 0)
      continue;
    double numbers[2];
    for (int i = 0; i < 2; i++) {
      const char *digits = arena_copy(&draft->scratch, *name + found[i + 1].rm_so,
                                      (size_t)(found[i + 1].rm_eo - found[i + 1].rm_so));
      numbers[i] = clamp((double)strtol(digits, NULL, 10), -VALUE_LIMIT, VALUE_LIMIT);
    }
    ARRAY_PUSH(*maps, (WorldMap){*name,
                                 {numbers[0] * step.x + offset.x, numbers[1] * step.y + offset.y},
                                 size,
                                 pattern->place});
  }
  regfree(&compiled);
}

void world_patterns_read(Draft *draft, File file, const Node *world, WorldMaps *maps) {
  const Node *pattern = value_items(draft, world, "patterns");
  Strings names = {0};
  if (pattern) file_list_beside(&draft->scratch, file, &names);
  for (int count = 0; pattern && draft_ok(draft); pattern = pattern->next) {
    if (++count > PATTERN_LIMIT)
      fault(draft->faults, pattern->place, "more patterns than the limit of %d", PATTERN_LIMIT);
    else
      add_matches(draft, pattern, &names, maps);
  }
  ARRAY_FREE(names);
}
