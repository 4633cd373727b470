#include "render/lettering.h"

#include <SDL_ttf.h>
#include <string.h>

enum { TEXTS_KEPT = 128 };

static const char *const FONT_FILES[FACE_COUNT] = {
    [FACE_PLAIN] = "DejaVuSans.ttf",
    [FACE_BOLD] = "DejaVuSans-Bold.ttf",
    [FACE_TITLE] = "DejaVuSerif-Bold.ttf",
    [FACE_CODE] = "DejaVuSansMono.ttf",
};

typedef struct {
  char *text; ///< NULL while the entry is unused
  Style style;
  Picture picture;
  uint64_t last_use;
} Setting;

struct Lettering {
  Screen *screen;
  TTF_Font *fonts[FACE_COUNT];
  Setting settings[TEXTS_KEPT];
  uint64_t uses;
};

const char *lettering_font_path(Arena *arena, Face face) {
  const char *folder = getenv("TOBI_FONTS");
  return arena_format(arena, "%s/%s", folder && *folder ? folder : TOBI_FONT_FOLDER, FONT_FILES[face]);
}

Lettering *lettering_new(Screen *screen, Faults *faults) {
  Lettering *lettering = memory_new(1, sizeof *lettering);
  lettering->screen = screen;
  TTF_Init();
  for (int face = 0; face < FACE_COUNT; face++) {
    Arena arena = {0};
    const char *path = lettering_font_path(&arena, face);
    lettering->fonts[face] = TTF_OpenFont(path, 12);
    if (!lettering->fonts[face])
      fault(faults, (Place){path}, "cannot open the font (Debian's fonts-dejavu-core has it): %s",
            TTF_GetError());
    arena_free(&arena);
    if (lettering->fonts[face]) continue;
    lettering_free(lettering);
    return NULL;
  }
  return lettering;
}

static void forget(Lettering *lettering, Setting *setting) {
  free(setting->text);
  picture_free(lettering->screen, &setting->picture);
}

void lettering_free(Lettering *lettering) {
  if (!lettering) return;
  for (int i = 0; i < TEXTS_KEPT; i++) forget(lettering, &lettering->settings[i]);
  for (int face = 0; face < FACE_COUNT; face++) TTF_CloseFont(lettering->fonts[face]);
  TTF_Quit();
  free(lettering);
}

static Picture render(Lettering *lettering, const char *text, Style style) {
  TTF_Font *font = lettering->fonts[style.face];
  TTF_SetFontSize(font, style.size);
  SDL_Surface *surface =
      TTF_RenderUTF8_Blended_Wrapped(font, text, (SDL_Color){255, 255, 255, 255}, (Uint32)style.wrap);
  if (!surface) return (Picture){0};
  Canvas canvas = {surface->pixels, surface->pitch / (int)sizeof(Argb), {0, 0, surface->w, surface->h}};
  Picture picture = picture_new(lettering->screen, &canvas);
  SDL_FreeSurface(surface);
  return picture;
}

const Picture *lettering_set(Lettering *lettering, const char *text, Style style) {
  Setting *stalest = lettering->settings;
  for (Setting *setting = stalest; setting < lettering->settings + TEXTS_KEPT; setting++) {
    if (setting->text && !memcmp(&setting->style, &style, sizeof style) &&
        !strncmp(setting->text, text, LETTER_COUNT_LIMIT)) {
      setting->last_use = ++lettering->uses;
      return &setting->picture;
    }
    if (setting->last_use < stalest->last_use) stalest = setting;
  }
  forget(lettering, stalest);
  size_t length = strnlen(text, LETTER_COUNT_LIMIT);
  char *kept = memcpy(memory_new(length + 1, 1), text, length);
  *stalest = (Setting){kept, style, render(lettering, kept, style), ++lettering->uses};
  return &stalest->picture;
}
