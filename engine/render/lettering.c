#include "render/lettering.h"

#include "render/image.h"

#include <SDL_ttf.h>
#include <string.h>
#include <xxhash.h>

enum { TEXTS_KEPT = 128, TEXT_PIXEL_LIMIT = 64 << 20 };

static const char *const FONT_FILES[FAMILY_COUNT][FACE_COUNT] = {
    [FAMILY_USUAL] = {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSerif-Bold.ttf", "DejaVuSansMono.ttf"},
    [FAMILY_KOREAN] = {"NanumGothic.ttf", "NanumGothicBold.ttf", "NanumMyeongjoBold.ttf", "NanumGothic.ttf"},
};

static const char *const FONT_FOLDERS[FAMILY_COUNT] = {TOBI_FONT_FOLDER, TOBI_KOREAN_FONT_FOLDER};

typedef struct {
  char *text; ///< NULL while the entry is unused
  Style style;
  Picture picture;
  uint64_t last_use;
} Setting;

struct Lettering {
  Screen *screen;
  TTF_Font *fonts[FAMILY_COUNT][FACE_COUNT]; ///< Korean ones are opened when they are first needed
  Setting settings[TEXTS_KEPT];
  uint32_t hashes[TEXTS_KEPT]; ///< of each one's text, so that a search passes over most at a glance
  uint64_t uses;
};

const char *lettering_font_path(Arena *arena, Family family, Face face) {
  const char *folder = getenv("TOBI_FONTS");
  return arena_format(arena, "%s/%s", folder && *folder ? folder : FONT_FOLDERS[family],
                      FONT_FILES[family][face]);
}

/// NULL when it is not installed.
static TTF_Font *font_of(Lettering *lettering, Family family, Face face) {
  TTF_Font **font = &lettering->fonts[family][face];
  Arena arena = {0};
  if (!*font) *font = TTF_OpenFont(lettering_font_path(&arena, family, face), 12);
  arena_free(&arena);
  return *font;
}

/// In UTF-8, the syllables of Hangul begin with one of these bytes.
static Family family_for(const char *text) {
  return strpbrk(text, "\xea\xeb\xec\xed") ? FAMILY_KOREAN : FAMILY_USUAL;
}

bool lettering_can_set(Lettering *lettering, const char *text) {
  return font_of(lettering, family_for(text), FACE_PLAIN);
}

Lettering *lettering_new(Screen *screen, Faults *faults) {
  Lettering *lettering = memory_new(1, sizeof *lettering);
  lettering->screen = screen;
  TTF_Init();
  for (int face = 0; face < FACE_COUNT; face++) {
    if (font_of(lettering, FAMILY_USUAL, face)) continue;
    fault(faults, (Place){0}, "cannot open a font (Debian's fonts-dejavu-core has it): %s", TTF_GetError());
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
  for (int family = 0; family < FAMILY_COUNT; family++)
    for (int face = 0; face < FACE_COUNT; face++) TTF_CloseFont(lettering->fonts[family][face]);
  TTF_Quit();
  free(lettering);
}

/// In white; NULL when it is empty or too large.
static SDL_Surface *typeset(Lettering *lettering, const char *text, Style style) {
  if (strlen(text) * (size_t)(style.size * style.size) > TEXT_PIXEL_LIMIT) return NULL;
  TTF_Font *font = font_of(lettering, family_for(text), style.face);
  if (!font) font = lettering->fonts[FAMILY_USUAL][style.face];
  TTF_SetFontSize(font, style.size);
  if (font != lettering->fonts[FAMILY_USUAL][style.face])
    TTF_SetFontHinting(font, TTF_HINTING_NONE); // it loses thin strokes
  return TTF_RenderUTF8_Blended_Wrapped(font, text, (SDL_Color){255, 255, 255, 255}, (Uint32)style.wrap);
}

static Picture render(Lettering *lettering, const char *text, Style style) {
  SDL_Surface *surface = typeset(lettering, text, style);
  if (!surface) return (Picture){0};
  Canvas canvas = image_canvas(surface);
  Picture picture = picture_new(lettering->screen, &canvas);
  SDL_FreeSurface(surface);
  return picture;
}

void lettering_paint(Lettering *lettering, const char *text, Style style, const Canvas *canvas,
                     SDL_Point corner, Argb color) {
  char kept[LETTER_COUNT_LIMIT + 1];
  snprintf(kept, sizeof kept, "%s", text);
  SDL_Surface *surface = typeset(lettering, kept, style);
  if (!surface) return;
  Canvas stencil = image_canvas(surface);
  stencil.area.x = corner.x, stencil.area.y = corner.y;
  canvas_stencil(canvas, &stencil, color);
  SDL_FreeSurface(surface);
}

const Picture *lettering_set(Lettering *lettering, const char *text, Style style) {
  size_t length = strnlen(text, LETTER_COUNT_LIMIT);
  uint32_t hash = (uint32_t)XXH3_64bits(text, length);
  for (int i = 0; i < TEXTS_KEPT; i++) {
    Setting *setting = &lettering->settings[i];
    if (lettering->hashes[i] == hash && setting->text && !memcmp(&setting->style, &style, sizeof style) &&
        !strncmp(setting->text, text, LETTER_COUNT_LIMIT)) {
      setting->last_use = ++lettering->uses;
      return &setting->picture;
    }
  }
  Setting *stalest = lettering->settings;
  for (Setting *setting = stalest; setting < lettering->settings + TEXTS_KEPT; setting++)
    if (setting->last_use < stalest->last_use) stalest = setting;
  forget(lettering, stalest);
  lettering->hashes[stalest - lettering->settings] = hash;
  char *kept = memcpy(memory_new(length + 1, 1), text, length);
  *stalest = (Setting){kept, style, render(lettering, kept, style), ++lettering->uses};
  return &stalest->picture;
}
