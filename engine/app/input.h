/// What the player does in the window: keys, typed text, the mouse, gamepads and focus.
#pragma once

#include "app/window.h"
#include "view/controls.h"
#include "view/view.h"

/// Tells the view of the event, and works the controls with what the view does not use.
void input_handle(const SDL_Event *event, const Window *window, View *view, Controls *controls);
