#include "view/controls.h"

#include "base/geometry.h"
#include "base/text.h"
#include "content/fields.h"
#include "world/buttons.h"

#include <string.h>

/// A stick is down past the first of these, and up again within the second, so that it does not flutter.
enum { AXIS_PRESS = 16000, AXIS_RELEASE = 12000 };

/// Presses past this many are dropped, so that a stall is not followed by a burst of stale ones.
enum { PRESSES_KEPT = 2 };

/// The mouse's buttons, in SDL's order, and its wheel count as keys that come after the keyboard's.
static const char *const MOUSE_NAMES[] = {"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4",
                                          "Mouse 5",    "Wheel Up",     "Wheel Down"};
enum { KEY_MOUSE = SDL_NUM_SCANCODES, KEY_WHEEL_UP = KEY_MOUSE + SDL_BUTTON_X2, KEY_WHEEL_DOWN, KEY_COUNT };

static const char *key_name(int code) {
  return code < KEY_MOUSE ? SDL_GetScancodeName(code) : MOUSE_NAMES[code - KEY_MOUSE];
}

static int key_called(const char *name) {
  for (int code = KEY_MOUSE; code < KEY_COUNT; code++)
    if (!SDL_strcasecmp(name, key_name(code))) return code;
  return SDL_GetScancodeFromName(name);
}

typedef struct {
  const Node *keys, *gamepad;
  int pad;
} ControlFile;

const Field CONTROL_FIELDS[] = {
    {FIELD(ControlFile, keys, NAMES),
     "Keys, by their place on a US keyboard: A, Space, Left Shift, F1. Also Mouse Left, Mouse Middle, "
     "Mouse Right, Mouse 4, Mouse 5, Wheel Up and Wheel Down."},
    {FIELD(ControlFile, gamepad, NAMES),
     "Buttons, such as a and dpleft, and axes, such as -leftx and +righttrigger."},
    {FIELD(ControlFile, pad, INTEGER), "Only this gamepad works it; 0 is any.", NULL, 0, GAMEPAD_LIMIT},
    {0},
};

bool binding_parse(Binding *binding, bool gamepad, const char *name) {
  SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
  if (!gamepad)
    *binding = (Binding){.kind = SOURCE_KEY, key_called(name)};
  else if (button != SDL_CONTROLLER_BUTTON_INVALID)
    *binding = (Binding){.kind = SOURCE_BUTTON, button};
  else
    *binding =
        (Binding){.kind = SOURCE_AXIS, SDL_GameControllerGetAxisFromString(name), *name == '-' ? -1 : 1};
  return binding->code != (gamepad ? SDL_CONTROLLER_AXIS_INVALID : SDL_SCANCODE_UNKNOWN);
}

static void report_unknown(const Node *name, bool gamepad, Faults *faults) {
  Suggestion near = {name->text};
  for (int known = 0; !gamepad && known < KEY_COUNT; known++)
    if (*key_name(known)) suggestion_offer(&near, key_name(known));
  for (int known = 0; gamepad && known < SDL_CONTROLLER_BUTTON_MAX; known++)
    suggestion_offer(&near, SDL_GameControllerGetStringForButton(known));
  for (int known = 0; gamepad && known < SDL_CONTROLLER_AXIS_MAX; known++)
    suggestion_offer(&near, SDL_GameControllerGetStringForAxis(known));
  fault(faults, name->place, "%s '%.60s'%s", gamepad ? "a gamepad has no" : "there is no key called",
        name->text, near.hint);
}

/// Binds them to the last control.
static void bind_names(Controls *controls, const Node *names, bool gamepad, Faults *faults) {
  for (const Node *name = names ? names->first : NULL; name; name = name->next) {
    Binding binding;
    bool known = binding_parse(&binding, gamepad, name->text);
    binding.control = controls->list.count - 1;
    if (known)
      ARRAY_PUSH(controls->bindings, binding);
    else
      report_unknown(name, gamepad, faults);
  }
}

bool controls_read(Controls *controls, const Node *map, Faults *faults) {
  int errors_before = faults->errors;
  *controls = (Controls){0};
  if (!map || !fields_read_some((Field[]){{0}}, map, NULL, faults)) return !map;
  for (const Node *node = map->first; node; node = node->next) {
    ControlFile file;
    ARRAY_PUSH(controls->list, (Control){node->key});
    if (strlen(node->key) > BUTTON_NAME_LIMIT)
      fault(faults, node->key_place, "a control's name has at most %d bytes", BUTTON_NAME_LIMIT);
    if (!fields_read(CONTROL_FIELDS, node, &file, faults)) continue;
    controls->list.items[controls->list.count - 1].pad = file.pad;
    bind_names(controls, file.keys, false, faults);
    bind_names(controls, file.gamepad, true, faults);
  }
  return faults->errors == errors_before;
}

void controls_free(Controls *controls) {
  for (int i = 0; i < GAMEPAD_LIMIT; i++)
    if (controls->gamepads[i]) SDL_GameControllerClose(controls->gamepads[i]);
  ARRAY_FREE(controls->list);
  ARRAY_FREE(controls->bindings);
}

/// The first slot that holds `gamepad`, which may be NULL; `GAMEPAD_LIMIT` when none does.
static int slot_of(const Controls *controls, const SDL_GameController *gamepad) {
  int slot = 0;
  while (slot < GAMEPAD_LIMIT && controls->gamepads[slot] != gamepad) slot++;
  return slot;
}

static int slot_of_id(const Controls *controls, SDL_JoystickID id) {
  const SDL_GameController *gamepad = SDL_GameControllerFromInstanceID(id);
  return gamepad ? slot_of(controls, gamepad) : GAMEPAD_LIMIT;
}

/// Returns whether this pressed or released the control.
static bool hold(Controls *controls, Binding *binding, int device, bool down) {
  Control *control = &controls->list.items[binding->control];
  if (control->pad && binding->kind != SOURCE_KEY && device != control->pad - 1) return false;
  if (down == (binding->holders >> device & 1)) return false;
  binding->holders ^= 1U << device;
  control->held += down ? 1 : -1;
  if (!down || control->held > 1) return !control->held;
  control->claimed = false;
  control->presses = lesser_int(control->presses + 1, PRESSES_KEPT);
  controls->on_gamepad = binding->kind != SOURCE_KEY;
  return true;
}

static void plug(Controls *controls, int index) {
  int slot = slot_of(controls, NULL);
  if (slot < GAMEPAD_LIMIT && slot_of_id(controls, SDL_JoystickGetDeviceInstanceID(index)) == GAMEPAD_LIMIT)
    controls->gamepads[slot] = SDL_GameControllerOpen(index);
}

static void unplug(Controls *controls, int slot) {
  if (slot == GAMEPAD_LIMIT) return;
  EACH (binding, controls->bindings) hold(controls, binding, slot, false);
  SDL_GameControllerClose(controls->gamepads[slot]);
  controls->gamepads[slot] = NULL;
  controls->on_gamepad = false;
}

/// What an event says of one input. The keyboard is the device after the gamepads.
typedef struct {
  SourceKind kind;
  int code, device, value;
} Change;

static Change change_of(const Controls *controls, const SDL_Event *event) {
  switch (event->type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    return (Change){SOURCE_KEY, event->key.keysym.scancode, GAMEPAD_LIMIT, event->type == SDL_KEYDOWN};
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    if (event->button.button > SDL_BUTTON_X2) return (Change){.code = -1};
    return (Change){SOURCE_KEY, KEY_MOUSE + event->button.button - SDL_BUTTON_LEFT, GAMEPAD_LIMIT,
                    event->type == SDL_MOUSEBUTTONDOWN};
  case SDL_MOUSEWHEEL:
    return (Change){SOURCE_KEY, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, GAMEPAD_LIMIT,
                    event->wheel.y != 0};
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    return (Change){SOURCE_BUTTON, event->cbutton.button, slot_of_id(controls, event->cbutton.which),
                    event->cbutton.state};
  case SDL_CONTROLLERAXISMOTION:
    return (Change){SOURCE_AXIS, event->caxis.axis, slot_of_id(controls, event->caxis.which),
                    event->caxis.value};
  default: return (Change){.code = -1};
  }
}

static void claim(Controls *controls, Change change) {
  EACH (binding, controls->bindings) {
    if (binding->kind != change.kind || binding->code != change.code || !binding->holders) continue;
    Control *control = &controls->list.items[binding->control];
    control->claimed = true, control->presses = 0;
  }
}

static void apply(Controls *controls, Change change, ControlListener *listener, void *context) {
  bool claimed = false;
  EACH (binding, controls->bindings) {
    if (binding->kind != change.kind || binding->code != change.code) continue;
    int threshold = binding->holders >> change.device & 1 ? AXIS_RELEASE : AXIS_PRESS;
    bool down = change.kind == SOURCE_AXIS ? change.value * binding->direction > threshold : change.value;
    if (hold(controls, binding, change.device, down) && !claimed)
      claimed = listener(context, controls->list.items[binding->control].name, down) && down;
  }
  if (claimed) claim(controls, change);
}

void controls_handle(Controls *controls, const SDL_Event *event, ControlListener *listener, void *context) {
  if (event->type == SDL_CONTROLLERDEVICEADDED) plug(controls, event->cdevice.which);
  if (event->type == SDL_CONTROLLERDEVICEREMOVED)
    unplug(controls, slot_of_id(controls, event->cdevice.which));
  Change change = change_of(controls, event);
  apply(controls, change, listener, context);
  if (event->type != SDL_MOUSEWHEEL) return;
  change.value = false; // a notch of the wheel is a press and its release
  apply(controls, change, listener, context);
}

static bool same_input(const Binding *a, const Binding *b) {
  return a->kind == b->kind && a->code == b->code && a->direction == b->direction;
}

void controls_rebind(Controls *controls, const Control *control, bool gamepad, Binding *bindings, int count) {
  int index = (int)(control - controls->list.items), kept = 0;
  EACH (was, controls->bindings) {
    if (was->control != index || (was->kind != SOURCE_KEY) != gamepad) {
      controls->bindings.items[kept++] = *was;
      continue;
    }
    int same = 0;
    while (same < count && (bindings[same].holders || !same_input(was, &bindings[same]))) same++;
    if (same < count) bindings[same].holders = was->holders;
    for (int device = 0; same == count && device <= GAMEPAD_LIMIT; device++)
      hold(controls, was, device, false);
  }
  controls->bindings.count = kept;
  for (int i = 0; i < count; i++) {
    bindings[i].control = index;
    ARRAY_PUSH(controls->bindings, bindings[i]);
  }
}

bool controls_name_input(Controls *controls, const SDL_Event *event, char name[INPUT_NAME_SIZE]) {
  Change change = change_of(controls, event);
  if (change.code < 0 || (event->type == SDL_KEYDOWN && event->key.repeat)) return false;
  const char *sign = "", *known = change.kind == SOURCE_KEY
                                      ? key_name(change.code)
                                      : SDL_GameControllerGetStringForButton(change.code);
  if (change.kind == SOURCE_AXIS) {
    if (change.code >= SDL_CONTROLLER_AXIS_MAX) return false;
    bool *tilted = &controls->tilted[change.code], was_tilted = *tilted;
    *tilted = abs(change.value) > (was_tilted ? AXIS_RELEASE : AXIS_PRESS);
    sign = change.value < 0 ? "-" : "+", known = SDL_GameControllerGetStringForAxis(change.code);
    change.value = *tilted && !was_tilted;
  }
  if (!change.value || !known || !*known) return false;
  snprintf(name, INPUT_NAME_SIZE, "%s %s%s", change.kind == SOURCE_KEY ? "keys" : "gamepad", sign, known);
  return true;
}

const char *binding_label(const Binding *binding) {
  if (binding->kind == SOURCE_BUTTON) return SDL_GameControllerGetStringForButton(binding->code);
  if (binding->kind == SOURCE_AXIS) return SDL_GameControllerGetStringForAxis(binding->code);
  const char *printed =
      binding->code < KEY_MOUSE ? SDL_GetKeyName(SDL_GetKeyFromScancode(binding->code)) : "";
  return *printed ? printed : key_name(binding->code);
}

void controls_inherit(Controls *controls, Controls *former) {
  EACH (binding, controls->bindings) {
    EACH (was, former->bindings) {
      if (!same_input(was, binding)) continue;
      for (int device = 0; device <= GAMEPAD_LIMIT; device++)
        hold(controls, binding, device, was->holders >> device & 1);
      controls->list.items[binding->control].claimed |=
          was->holders && former->list.items[was->control].claimed;
    }
  }
  EACH (control, controls->list) {
    const Control *was = controls_find(former, control->name);
    control->presses = 0, control->taken = was && was->taken;
  }
  memcpy(controls->gamepads, former->gamepads, sizeof controls->gamepads);
  memset(former->gamepads, 0, sizeof former->gamepads);
  controls->on_gamepad = former->on_gamepad, controls->pointer = former->pointer;
}

const Control *controls_find(const Controls *controls, const char *name) {
  EACH (control, controls->list)
    if (!strcmp(control->name, name)) return control;
  return NULL;
}

bool control_take(Control *control) {
  control->taken = control->presses ? !control->taken : control->held > 0 && !control->claimed;
  if (control->presses && control->taken) control->presses--;
  return control->taken;
}

void controls_settle(Controls *controls) {
  EACH (control, controls->list) control->presses = 0;
}

const char *controls_label(const Controls *controls, const char *name) {
  const Control *control = controls_find(controls, name);
  EACH (binding, controls->bindings) {
    if (&controls->list.items[binding->control] == control &&
        (binding->kind != SOURCE_KEY) == controls->on_gamepad)
      return binding_label(binding);
  }
  return NULL;
}
