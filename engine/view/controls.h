/// Keys, the mouse and gamepads, turned into the named controls of `content/controls.yaml`.
/// Gamepads may come and go at any time, and all of them act as one, except for a control with a `pad`.
#pragma once

#include "content/fields.h"

#include <SDL_events.h>

enum { GAMEPAD_LIMIT = 8, INPUT_NAME_SIZE = 64 };

typedef enum { SOURCE_KEY, SOURCE_BUTTON, SOURCE_AXIS } SourceKind;

typedef struct {
  int control; ///< an index into `Controls.list`
  SourceKind kind;
  int code;         ///< SDL's scancode, button or axis; the mouse's buttons follow the scancodes
  int direction;    ///< along an axis: -1 or 1
  unsigned holders; ///< a bit for each device that holds it down
} Binding;

typedef struct {
  const char *name;
  int pad;      ///< 1 + the slot of the only gamepad that works it, or 0
  int held;     ///< by how many bindings and devices
  int presses;  ///< that no tick has taken yet
  bool taken;   ///< whether it was down in the last tick
  bool claimed; ///< by the view, so ticks take it as up until it is pressed again
} Control;

typedef struct {
  ARRAY(Control) list;
  ARRAY(Binding) bindings;
  SDL_GameController *gamepads[GAMEPAD_LIMIT];
  bool tilted[SDL_CONTROLLER_AXIS_MAX];
  bool on_gamepad;   ///< the last press came from one
  SDL_Point pointer; ///< where the mouse is, in the frame's pixels; whoever has the window sets it
} Controls;

/// Reads `map`, which has to outlive it. Returns whether it added no fault; either way `controls_free`
/// releases it.
bool controls_read(Controls *controls, const Node *map, Faults *faults);
void controls_free(Controls *controls);

/// Reads the name of a key or gamepad input, as content/controls.yaml has it. False when there is none such.
bool binding_parse(Binding *binding, bool gamepad, const char *name);

/// The name of its key as printed on this keyboard, or SDL's name for its button or axis.
const char *binding_label(const Binding *binding);

/// Replaces the control's keys, or its gamepad inputs. One that it keeps stays held.
void controls_rebind(Controls *controls, const Control *control, bool gamepad, Binding *bindings, int count);

/// Call it with every event. If that presses anything, bound or not, it writes a name such as "keys Space" or
/// "gamepad -leftx" and returns true.
bool controls_name_input(Controls *controls, const SDL_Event *event, char name[INPUT_NAME_SIZE]);

/// Hears of a control that has gone down or up. Returning true for a press claims the key or button: the game
/// sees none of the controls that it is bound to.
typedef bool ControlListener(void *context, const char *name, bool down);

/// Takes in any event.
void controls_handle(Controls *controls, const SDL_Event *event, ControlListener *listener, void *context);

/// Takes over the gamepads of `former`, and holds what it holds.
void controls_inherit(Controls *controls, Controls *former);

/// NULL when there is none of that name.
const Control *controls_find(const Controls *controls, const char *name);

/// Whether the control is down in the coming tick; call it once a tick. Every press is down for at least one
/// tick, and up for one before the next, however quick the fingers were.
bool control_take(Control *control);

/// Forgets the presses that no tick has taken, such as those made while paused.
void controls_settle(Controls *controls);

/// The name of the control's first key, as printed on this keyboard, or SDL's name for its first gamepad
/// input when a gamepad is in use. NULL when it has none.
const char *controls_label(const Controls *controls, const char *name);

/// The keys of each control in `content/controls.yaml`.
extern const Field CONTROL_FIELDS[];
