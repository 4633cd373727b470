#include "app/log.h"

#include "app/command.h"

#include <inttypes.h>

/// What each kind of event calls its members. Those without a name here are left out.
static const struct {
  const char *other, *name, *vector_x, *vector_y, *amount;
} KEYS[EVENT_KIND_COUNT] = {
    [EVENT_SPAWN] = {.name = "kind"},
    [EVENT_SKILL] = {.name = "skill"},
    [EVENT_INTERRUPT] = {.name = "skill"},
    [EVENT_PROJECTILE] = {"owner", "skill"},
    [EVENT_LAUNCH] = {NULL, NULL, "vx", "vy"},
    [EVENT_IMPACT] = {"on", NULL, "nx", "ny"},
    [EVENT_HIT] = {"by", .amount = "damage"},
    [EVENT_STATE] = {.name = "state"},
    [EVENT_SIGNAL] = {.name = "signal"},
    [EVENT_OUTCOME] = {.name = "outcome"},
    [EVENT_SOUND] = {.name = "sound", .amount = "gain"},
    [EVENT_NOISE] = {.name = "noise", .amount = "radius"},
    [EVENT_HEARD] = {"by", "noise", .amount = "distance"},
    [EVENT_LIT] = {"by"},
};

/// Prints `line` and releases it.
static void print_line(json_t *line, bool json) {
  if (json) {
    print_json(line);
    return;
  }
  printf("%6d  %-10s", (int)json_integer_value(json_object_get(line, "tick")),
         json_string_value(json_object_get(line, "event")));
  json_object_del(line, "tick");
  json_object_del(line, "event");
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(line, key, value) {
    if (json_is_number(value)) printf(" %s=%.10g", key, round(json_number_value(value) * 100) / 100);
    if (json_is_string(value)) printf(" %s=%s", key, json_string_value(value));
  }
  putchar('\n');
  json_decref(line);
}

static void print_event(const Event *event, bool json) {
  json_t *line =
      json_pack("{sisssi}", "tick", event->tick, "event", EVENT_NAMES[event->kind], "id", event->id);
  __typeof__(&*KEYS) keys = &KEYS[event->kind];
  if (keys->other) json_object_set_new(line, keys->other, json_integer(event->other));
  if (keys->name) json_object_set_new(line, keys->name, event->name ? json_string(event->name) : json_null());
  if (keys->amount) json_object_set_new(line, keys->amount, json_real(event->amount));
  if (event->cause) json_object_set_new(line, "cause", json_string(event->cause));
  if (event->kind != EVENT_OUTCOME)
    json_object_update_new(line, json_pack("{sfsf}", "x", event->at.x, "y", event->at.y));
  if (keys->vector_x)
    json_object_update_new(
        line, json_pack("{sfsf}", keys->vector_x, event->vector.x, keys->vector_y, event->vector.y));
  if (!event->id) json_object_del(line, "id");
  print_line(line, json);
}

void log_tick(const World *world, bool json, bool trace) {
  EACH (event, world->events) print_event(event, json);
  for (int i = 0; trace && i < world->actors.count; i++) {
    const Actor *actor = world->actors.items[i];
    print_line(json_pack("{sisssisfsf}", "tick", world->tick - 1, "event", "at", "id", actor->id, "x",
                         actor->mover.position.x, "y", actor->mover.position.y),
               json);
  }
}

void log_end(const World *world, bool json) {
  char hash[17];
  snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(world));
  print_line(json_pack("{sissss}", "tick", world->tick, "event", "end", "hash", hash), json);
}
