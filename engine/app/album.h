/// The pictures that a view's scripts ask for, which go to the user's data folder.
#pragma once

#include "view/view.h"

/// If one is asked for, draws the view at its size, saves that, and tells the scripts how it went.
void album_tend(View *view, SDL_Renderer *renderer, double blend);
