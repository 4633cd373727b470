#include "app/window.h"

#include "base/clock.h"
#include "render/image.h"

#include <SDL_opengl.h>
#include <string.h>

static bool failed(Faults *faults, const char *what) {
  return fault(faults, (Place){0}, "cannot %s: %s", what, SDL_GetError());
}

/// With no display, SDL does not fail: it picks a driver that shows nothing.
static bool start_video(Faults *faults) {
  const char *chosen = SDL_getenv("SDL_VIDEODRIVER"), *sockets = SDL_getenv("XDG_RUNTIME_DIR");
  // Wayland's library prints an error if it is tried where it has no place to look.
  bool wayland =
      (sockets && *sockets == '/') || SDL_getenv("WAYLAND_DISPLAY") || SDL_getenv("WAYLAND_SOCKET");
  if (!wayland && !(chosen && *chosen))
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,kmsdrm", SDL_HINT_OVERRIDE);
  bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  if (chosen && *chosen) return started || failed(faults, "start the driver that SDL_VIDEODRIVER names");
  const char *driver = SDL_GetCurrentVideoDriver();
  if (started && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0) return true;
  return fault(faults, (Place){0},
               "there is no display to open a window on. 'tobi sim LEVEL' runs the game without one, and "
               "'tobi play --screenshot FILE.png' saves a picture of it");
}

/// A machine without a GPU may still offer OpenGL, at half the speed of SDL's own software renderer.
static bool gpu_is_emulated(void) {
  const GLubyte *(APIENTRY * describe)(GLenum) = NULL;
  if (SDL_GL_GetCurrentContext()) *(void **)&describe = SDL_GL_GetProcAddress("glGetString");
  const char *name = describe ? (const char *)describe(GL_RENDERER) : NULL;
  return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static bool create(Window *window, SDL_Point size, Uint32 renderer_flags, Faults *faults) {
  window->window = SDL_CreateWindow("Tobi", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (!window->window) return failed(faults, "open a window");
  window->renderer = SDL_CreateRenderer(window->window, -1, renderer_flags);
  return window->renderer || failed(faults, "draw in the window");
}

bool window_open(Window *window, SDL_Point size, Faults *faults) {
  *window = (Window){0};
  if (!start_video(faults)) return false;
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); // or naming a renderer would turn it off
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
    warn(faults, (Place){0}, "gamepads are off: %s", SDL_GetError());
  if (!create(window, size, SDL_RENDERER_PRESENTVSYNC, faults)) return false;
  // Only under X11 can SDL show its software frames without OpenGL.
  if (gpu_is_emulated() && !SDL_GetHint(SDL_HINT_RENDER_DRIVER) &&
      !strcmp(SDL_GetCurrentVideoDriver(), "x11")) {
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->window);
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!create(window, size, SDL_RENDERER_SOFTWARE, faults)) return false;
  }
  SDL_StopTextInput(); // an input method would swallow the keys
  SDL_ShowCursor(SDL_DISABLE);
  return true;
}

bool window_open_in_memory(Window *window, SDL_Point size, Faults *faults) {
  *window =
      (Window){.surface = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)};
  window->renderer = window->surface ? SDL_CreateSoftwareRenderer(window->surface) : NULL;
  return window->renderer || failed(faults, "make a picture");
}

void window_set_icon(Window *window, Bytes image) {
  SDL_Surface *icon = image_decode(image);
  if (icon) SDL_SetWindowIcon(window->window, icon);
  SDL_FreeSurface(icon);
}

void window_close(Window *window) {
  if (window->renderer) SDL_DestroyRenderer(window->renderer);
  if (window->window) SDL_DestroyWindow(window->window);
  SDL_FreeSurface(window->surface);
  SDL_Quit();
}

double window_present(Window *window) {
  SDL_RenderPresent(window->renderer);
  // A driver may ignore vsync, as most do for a hidden window. Resting for less than a refresh keeps that
  // from spinning, and never delays one that honours it.
  SDL_DisplayMode mode = {0};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
  window->refresh_seconds = 1.0 / (mode.refresh_rate ? mode.refresh_rate : 60);
  double spare = 0.8 * window->refresh_seconds * 1000 - (clock_wall_ms() - window->shown_at);
  if (spare > 0) SDL_Delay((Uint32)spare);
  double now = clock_wall_ms(), seconds = window->shown_at > 0 ? (now - window->shown_at) / 1000 : 0;
  window->shown_at = now;
  return seconds;
}

SDL_Point window_pixel(const Window *window, int x, int y) {
  SDL_Point points = {1, 1}, pixels = {0};
  SDL_GetWindowSize(window->window, &points.x, &points.y);
  SDL_GetRendererOutputSize(window->renderer, &pixels.x, &pixels.y);
  return (SDL_Point){x * pixels.x / points.x, y * pixels.y / points.y};
}

void window_fill_screen(Window *window, bool full) {
  if (full != window->full) SDL_SetWindowFullscreen(window->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  window->full = full;
}

bool window_save(Window *window, const char *path, Faults *faults) {
  SDL_RenderFlush(window->renderer);
  return image_save(window->surface, path, faults);
}
