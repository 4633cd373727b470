#include "app/input.h"

static bool tell_control(void *view, const char *name, bool down) {
  return view_tell(view, down ? "press" : "release", name);
}

/// While text is typed, only the function keys and the one that opens the console act as controls.
static bool is_typed(View *view, SDL_Keysym key) {
  return view_wishes(view)->typing && key.sym != SDLK_BACKQUOTE && (key.sym < SDLK_F1 || key.sym > SDLK_F12);
}

static void type_key(View *view, SDL_Keysym key) {
  if (key.sym != SDLK_v || !(key.mod & KMOD_CTRL)) {
    view_tell(view, "key", SDL_GetKeyName(key.sym));
    return;
  }
  char *pasted = SDL_GetClipboardText();
  view_tell(view, "text", pasted);
  SDL_free(pasted);
}

/// Returns whether the view has used a click or a turn of the wheel, which then works no control.
static bool tell_mouse(View *view, const SDL_Event *event) {
  if (event->type == SDL_MOUSEWHEEL && event->wheel.y)
    return view_tell(view, "scroll", event->wheel.y > 0 ? "up" : "down");
  if (event->type != SDL_MOUSEBUTTONDOWN) return false;
  if (event->button.button == SDL_BUTTON_LEFT) return view_tell(view, "click", "left");
  return event->button.button == SDL_BUTTON_RIGHT && view_tell(view, "click", "right");
}

void input_handle(const SDL_Event *event, const Window *window, View *view, Controls *controls) {
  switch (event->type) {
  case SDL_QUIT: view_wishes(view)->quit = true; break;
  case SDL_TEXTINPUT: view_tell(view, "text", event->text.text); break;
  case SDL_CONTROLLERDEVICEREMOVED: view_tell(view, "away", "gamepad"); break;
  case SDL_WINDOWEVENT:
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) view_tell(view, "away", NULL);
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) view_tell(view, "back", NULL);
    break;
  case SDL_MOUSEMOTION:
    if (!event->motion.xrel && !event->motion.yrel) break; // the window has opened under it
    SDL_ShowCursor(SDL_ENABLE);
    controls->pointer = window_pixel(window, event->motion.x, event->motion.y);
    view_tell(view, "point", NULL);
    if (event->motion.state & SDL_BUTTON_LMASK) view_tell(view, "drag", NULL);
    break;
  case SDL_MOUSEBUTTONDOWN: controls->pointer = window_pixel(window, event->button.x, event->button.y); break;
  case SDL_KEYDOWN:
    SDL_ShowCursor(SDL_DISABLE);
    if (!is_typed(view, event->key.keysym)) break;
    type_key(view, event->key.keysym);
    return;
  default: break;
  }
  char input[INPUT_NAME_SIZE];
  if (controls_name_input(controls, event, input) && view_tell(view, "input", input)) return;
  if (!tell_mouse(view, event)) controls_handle(controls, event, tell_control, view);
}
