/// Text, set in the DejaVu fonts, or in Nanum if it has Korean letters. A text that was shown lately is not
/// set again.
#pragma once

#include "base/faults.h"
#include "render/screen.h"

typedef enum { FACE_PLAIN, FACE_BOLD, FACE_TITLE, FACE_CODE, FACE_COUNT } Face;
typedef enum { FAMILY_USUAL, FAMILY_KOREAN, FAMILY_COUNT } Family;

typedef struct {
  Face face;
  int size; ///< in pixels, from 1 to `LETTER_SIZE_LIMIT`
  int wrap; ///< the width in pixels at which lines break, or 0
} Style;

enum { LETTER_SIZE_LIMIT = 1000, LETTER_COUNT_LIMIT = 4000 };

typedef struct Lettering Lettering;

/// In the system's folder of these fonts, or in the one that `TOBI_FONTS` names.
const char *lettering_font_path(Arena *arena, Family family, Face face);

/// NULL after a fault. `screen` has to outlive the result.
Lettering *lettering_new(Screen *screen, Faults *faults);
void lettering_free(Lettering *lettering);

/// False when the font that `text` needs is not installed.
bool lettering_can_set(Lettering *lettering, const char *text);

/// `text` in white, anchored at its top left. It is good until the next call.
const Picture *lettering_set(Lettering *lettering, const char *text, Style style);

/// Paints `text` on a canvas, with its top left at `corner`.
void lettering_paint(Lettering *lettering, const char *text, Style style, const Canvas *canvas,
                     SDL_Point corner, Argb color);
