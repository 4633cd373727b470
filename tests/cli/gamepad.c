// Loaded into `tobi` with LD_PRELOAD, this plugs in a virtual gamepad of SDL's, and works it by the lines
// that are written to the pipe that TOBI_GAMEPAD names: `plug`, `unplug`, or a button or axis and its value.
#define _GNU_SOURCE // NOLINT: for RTLD_NEXT
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

enum { LINE_SIZE = 32 }; ///< each line is padded to this

static void carry_out(char *line) {
  static SDL_Joystick *joystick;
  static int device;
  char *rest = line + strcspn(line, " ");
  *rest++ = '\0';
  long value = strtol(rest, NULL, 10);
  SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(line);
  if (!strcmp(line, "plug")) {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    joystick = SDL_JoystickOpen(device);
  } else if (!strcmp(line, "unplug")) {
    SDL_JoystickClose(joystick);
    SDL_JoystickDetachVirtual(device);
  } else if (button != SDL_CONTROLLER_BUTTON_INVALID) {
    SDL_JoystickSetVirtualButton(joystick, button, (Uint8)value);
  } else {
    SDL_JoystickSetVirtualAxis(joystick, SDL_GameControllerGetAxisFromString(line), (Sint16)value);
  }
}

/// One line in each frame, so that a press and its release are both seen.
void SDL_RenderPresent(SDL_Renderer *renderer) {
  static void (*present)(SDL_Renderer *);
  static int lines;
  if (!present) {
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    const char *path = getenv("TOBI_GAMEPAD");
    lines = path ? open(path, O_RDONLY | O_NONBLOCK) : -1;
  }
  char line[LINE_SIZE + 2] = "";
  if (lines >= 0 && read(lines, line, LINE_SIZE) == LINE_SIZE) carry_out(line);
  present(renderer);
}
