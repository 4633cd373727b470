/// Where frames go: a window on the display, or pixels in memory that can be saved.
#pragma once

#include "content/files.h"

#include <SDL.h>

typedef struct {
  SDL_Renderer *renderer;
  SDL_Window *window;     ///< NULL when it is in memory
  SDL_Surface *surface;   ///< NULL when it is on the display
  double shown_at;        ///< `clock_wall_ms` at the last frame
  double refresh_seconds; ///< of its display
  bool full;
} Window;

/// Both return false after a fault. Either way, `window_close` releases it.
bool window_open(Window *window, SDL_Point size, Faults *faults);
bool window_open_in_memory(Window *window, SDL_Point size, Faults *faults);
void window_close(Window *window);

/// One that does not decode is ignored.
void window_set_icon(Window *window, Bytes image);

/// Shows the frame, waits until the display can take another, and returns the seconds since the last one.
double window_present(Window *window);

/// The pixel of the frame at a place that a mouse event gives.
SDL_Point window_pixel(const Window *window, int x, int y);

void window_fill_screen(Window *window, bool full);

/// Writes the frame of a window in memory as a PNG file.
bool window_save(Window *window, const char *path, Faults *faults);
