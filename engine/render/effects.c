#include "render/effects.h"

#include <stdlib.h>
#include <string.h>

const char *const QUALITY_NAMES[] = {
    [QUALITY_LOW] = "low", [QUALITY_MID] = "mid", [QUALITY_HIGH] = "high", NULL};

static const double BLOOM_THRESHOLD = 0.4;

/// The vignette leaves this share of the width and of the height alone, in the middle.
static const double CLEAR_SHARE = 0.62;

void effects_free(Effects *effects) {
  SDL_Texture *others[] = {effects->frame, effects->spare, effects->vignette};
  for (size_t i = 0; i < SDL_arraysize(others); i++)
    if (others[i]) SDL_DestroyTexture(others[i]);
  for (int i = 0; i < LIGHT_LEVELS; i++)
    if (effects->lights[i]) SDL_DestroyTexture(effects->lights[i]);
  *effects = (Effects){effects->renderer};
}

bool effect_shows_at(EffectKind kind, Quality quality) {
  return quality >= (kind == EFFECT_BLOOM || kind == EFFECT_VIGNETTE ? QUALITY_MID : QUALITY_HIGH);
}

double bloom_share(Argb color) {
  int brightest = greater_int(greater_int(color >> 16 & 255, color >> 8 & 255), color & 255);
  double brightness = brightest * (color >> 24) / (255.0 * 255);
  return greater(brightness - BLOOM_THRESHOLD, 0) / (1 - BLOOM_THRESHOLD);
}

/// Makes `*texture`, `shrink` times smaller than the frame, unless it is there. False when it cannot.
static bool have_target(const Effects *effects, SDL_Texture **texture, int shrink) {
  if (*texture) return true;
  *texture =
      SDL_CreateTexture(effects->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                        greater_int(effects->size.x / shrink, 1), greater_int(effects->size.y / shrink, 1));
  if (*texture && shrink > 1) SDL_SetTextureScaleMode(*texture, SDL_ScaleModeLinear);
  return *texture;
}

/// Lays the part `from` of `source`, or all of it, over the whole of `target`.
static void lay(const Effects *effects, SDL_Texture *target, SDL_Texture *source, const SDL_Rect *from,
                SDL_BlendMode mode, Argb tint) {
  SDL_SetRenderTarget(effects->renderer, target);
  SDL_SetTextureBlendMode(source, mode);
  SDL_SetTextureColorMod(source, tint >> 16 & 255, tint >> 8 & 255, tint & 255);
  SDL_RenderCopy(effects->renderer, source, from, NULL);
}

void effects_begin(Effects *effects, SDL_Point size, Quality quality) {
  if (size.x != effects->size.x || size.y != effects->size.y) effects_free(effects);
  effects->size = size;
  effects->lit = false;
  memset(effects->reached, 0, sizeof effects->reached);
  bool readable = quality == QUALITY_HIGH && have_target(effects, &effects->frame, 1) &&
                  have_target(effects, &effects->spare, 1);
  effects->outer = SDL_GetRenderTarget(effects->renderer);
  effects->target = readable ? effects->frame : effects->outer;
  SDL_SetRenderTarget(effects->renderer, effects->target);
}

void effects_end(Effects *effects) {
  if (effects->target != effects->outer)
    lay(effects, effects->outer, effects->target, NULL, SDL_BLENDMODE_NONE, ARGB_WHITE);
  effects->target = effects->outer = NULL;
}

bool effects_begin_light(Effects *effects) {
  for (int i = 0; i < LIGHT_LEVELS; i++)
    if (!have_target(effects, &effects->lights[i], LIGHT_SHRINK << i)) return false;
  SDL_SetRenderTarget(effects->renderer, effects->lights[0]);
  SDL_SetRenderDrawColor(effects->renderer, 0, 0, 0, 255);
  if (!effects->lit) SDL_RenderClear(effects->renderer);
  return effects->lit = true;
}

static int patch_at(int pixel, int length) {
  return (int)clamp((double)pixel * PATCHES / length, 0, PATCHES - 1);
}

void effects_note_light(Effects *effects, SDL_Rect area) {
  enum { REACH = 5 * (LIGHT_SHRINK << (LIGHT_LEVELS - 1)) / 4 };
  SDL_Point size = effects->size;
  int first = patch_at(area.x - REACH, size.x), last = patch_at(area.x + area.w + REACH, size.x);
  for (int row = patch_at(area.y - REACH, size.y); row <= patch_at(area.y + area.h + REACH, size.y); row++)
    effects->reached[row] |= (uint32_t)((2ULL << last) - (1ULL << first));
}

/// Adds the blurred light to each run of patches that it reaches.
static void add_light(const Effects *effects) {
  SDL_Texture *light = effects->lights[0];
  SDL_Point size = {effects->size.x / LIGHT_SHRINK, effects->size.y / LIGHT_SHRINK};
  SDL_SetRenderTarget(effects->renderer, effects->target);
  SDL_SetTextureBlendMode(light, SDL_BLENDMODE_ADD);
  for (int row = 0; row < PATCHES; row++) {
    for (int first = 0, end = 0; first < PATCHES; first = ++end) {
      while (end < PATCHES && effects->reached[row] >> end & 1) end++;
      SDL_Rect from = {first * size.x / PATCHES, row * size.y / PATCHES};
      from.w = end * size.x / PATCHES - from.x, from.h = (row + 1) * size.y / PATCHES - from.y;
      SDL_Rect to = {from.x * LIGHT_SHRINK, from.y * LIGHT_SHRINK, from.w * LIGHT_SHRINK,
                     from.h * LIGHT_SHRINK};
      if (!SDL_RectEmpty(&from)) SDL_RenderCopy(effects->renderer, light, &from, &to);
    }
  }
}

void effects_end_light(Effects *effects) {
  SDL_SetRenderTarget(effects->renderer, effects->target);
}

static void bloom(Effects *effects, double strength) {
  if (!effects->lit) return;
  SDL_Texture **lights = effects->lights;
  for (int i = 1; i < LIGHT_LEVELS; i++)
    lay(effects, lights[i], lights[i - 1], NULL, SDL_BLENDMODE_NONE, ARGB_WHITE);
  for (int i = LIGHT_LEVELS - 1; i > 1; i--)
    lay(effects, lights[i - 1], lights[i], NULL, SDL_BLENDMODE_ADD, ARGB_WHITE);
  lay(effects, lights[0], lights[1], NULL, SDL_BLENDMODE_NONE, 0x010101 * (Argb)(strength * 255));
  add_light(effects);
  effects->lit = false;
}

/// How far a pixel is from the clear middle toward the edge of an axis, squared.
static double edge_share(int pixel, int length) {
  double share = greater(fabs(2 * (pixel + 0.5) / length - 1) - CLEAR_SHARE, 0) / (1 - CLEAR_SHARE);
  return share * share;
}

/// The strength is painted in, because software blends quickest with nothing to multiply by.
static void paint_vignette(Effects *effects, double strength) {
  SDL_Point size = effects->size;
  if (!effects->vignette)
    effects->vignette = SDL_CreateTexture(effects->renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, size.x, size.y);
  Canvas canvas = canvas_new((SDL_Rect){0, 0, size.x, size.y});
  for (int y = 0; y < size.y; y++) {
    double down = 1 - 0.6 * edge_share(y, size.y);
    for (int x = 0; x < size.x; x++)
      *canvas_at(&canvas, x, y) =
          argb_faded(0xff000000, strength * (1 - down * (1 - 0.6 * edge_share(x, size.x))));
  }
  SDL_UpdateTexture(effects->vignette, NULL, canvas.pixels, size.x * (int)sizeof(Argb));
  SDL_SetTextureBlendMode(effects->vignette, SDL_BLENDMODE_BLEND);
  effects->vignette_strength = strength;
  free(canvas.pixels);
}

static void vignette(Effects *effects, double strength) {
  if (strength != effects->vignette_strength) paint_vignette(effects, strength);
  int width = effects->size.x, height = effects->size.y;
  int side = (int)(width * (1 - CLEAR_SHARE) / 2), band = (int)(height * (1 - CLEAR_SHARE) / 2);
  const SDL_Rect edges[] = {{0, 0, width, band},
                            {0, height - band, width, band},
                            {0, band, side, height - 2 * band},
                            {width - side, band, side, height - 2 * band}};
  for (size_t i = 0; i < SDL_arraysize(edges); i++)
    SDL_RenderCopy(effects->renderer, effects->vignette, &edges[i], &edges[i]);
}

static void aberration(Effects *effects, double strength) {
  static const Argb CHANNELS[] = {0x0000ff, 0x00ff00, 0xff0000};
  SDL_Point size = effects->size;
  lay(effects, effects->spare, effects->frame, NULL, SDL_BLENDMODE_NONE, ARGB_WHITE);
  for (int i = 0; i < 3; i++) {
    SDL_Point inset = {(int)(size.x * i * strength * 0.006), (int)(size.y * i * strength * 0.006)};
    SDL_Rect from = {inset.x, inset.y, size.x - 2 * inset.x, size.y - 2 * inset.y};
    lay(effects, effects->frame, effects->spare, &from, i ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_NONE,
        CHANNELS[i]);
  }
}

/// The point at `distance` from the effect's middle, kept on the frame.
static SDL_FPoint point_round(const Effects *effects, const Effect *effect, double angle, double distance) {
  return (SDL_FPoint){(float)clamp(effect->middle.x + cos(angle) * distance, 0, effects->size.x),
                      (float)clamp(effect->middle.y + sin(angle) * distance, 0, effects->size.y)};
}

/// A ring of triangles whose rims show what is under them, and whose middle shows what is further in.
static void shock_wave(Effects *effects, const Effect *wave) {
  enum { SPOKES = 48, RINGS = 4 };
  static const double PULLS[RINGS] = {0, -0.35, 0.45, 0};
  SDL_Vertex corners[SPOKES * RINGS];
  int order[SPOKES * (RINGS - 1) * 6], *next = order;
  double width = lesser(wave->radius * 0.6, effects->size.y * 0.13);
  for (int at = 0; at < SPOKES * RINGS; at++) {
    int spoke = at / RINGS, ring = at % RINGS, beside = (at + RINGS) % (SPOKES * RINGS);
    double angle = spoke * 2 * M_PI / SPOKES, distance = wave->radius - width * (1 - ring / (RINGS - 1.0));
    SDL_FPoint shown = point_round(effects, wave, angle, distance - PULLS[ring] * width * wave->strength);
    corners[at] = (SDL_Vertex){point_round(effects, wave, angle, distance),
                               {255, 255, 255, 255},
                               {shown.x / (float)effects->size.x, shown.y / (float)effects->size.y}};
    const int quad[] = {at, at + 1, beside, beside, at + 1, beside + 1};
    for (int i = 0; ring < RINGS - 1 && i < 6; i++) *next++ = quad[i];
  }
  lay(effects, effects->spare, effects->frame, NULL, SDL_BLENDMODE_NONE, ARGB_WHITE);
  SDL_SetRenderTarget(effects->renderer, effects->frame);
  SDL_SetTextureBlendMode(effects->spare, SDL_BLENDMODE_NONE);
  SDL_RenderGeometry(effects->renderer, effects->spare, corners, SPOKES * RINGS, order, (int)(next - order));
}

/// Each beam is a kite that is bright on its spine, and clear at its sides and tip.
static void rays(const Effects *effects, const Effect *fan) {
  enum { BEAMS = 13, CORNERS = 5 };
  static const struct {
    double aside, out, light;
  } KITE[CORNERS] = {{0, 0.2, 1}, {0, 0, 0.6}, {-1, 0.6, 0}, {0, 1, 0}, {1, 0.6, 0}};
  static const int ORDER[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1};
  if (fan->radius > 2 * greater_int(effects->size.x, effects->size.y)) return;
  SDL_SetRenderDrawBlendMode(effects->renderer, SDL_BLENDMODE_ADD);
  for (int beam = 0; beam < BEAMS; beam++) {
    double angle = fan->turn + (beam + 0.35 * sin(beam * 7.3)) * 2 * M_PI / BEAMS;
    double width = 0.1 + 0.05 * sin(beam * 3.1),
           length = fan->radius * (0.8 + 0.2 * sin(beam * 5.7 + fan->turn * 9));
    SDL_Vertex corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
      Argb color = argb_faded(fan->color, fan->strength * KITE[i].light);
      double way = angle + KITE[i].aside * width, out = KITE[i].out * length;
      corners[i] =
          (SDL_Vertex){{(float)(fan->middle.x + cos(way) * out), (float)(fan->middle.y + sin(way) * out)},
                       {color >> 16 & 255, color >> 8 & 255, color & 255, color >> 24}};
    }
    SDL_RenderGeometry(effects->renderer, NULL, corners, CORNERS, ORDER, SDL_arraysize(ORDER));
  }
}

static bool is_in_sight(const Effects *effects, const Effect *effect) {
  Vec2 at = effect->middle;
  return boxes_overlap(box_round(at, effect->radius), (Box){0, 0, effects->size.x, effects->size.y});
}

void effects_apply(Effects *effects, const Effect *effect) {
  if (effect->kind == EFFECT_BLOOM) bloom(effects, effect->strength);
  if (effect->kind == EFFECT_VIGNETTE) vignette(effects, effect->strength);
  if (effect->kind == EFFECT_RAYS && is_in_sight(effects, effect)) rays(effects, effect);
  if (effects->target == effects->outer) return;
  if (effect->kind == EFFECT_SHOCK_WAVE && is_in_sight(effects, effect)) shock_wave(effects, effect);
  if (effect->kind == EFFECT_ABERRATION) aberration(effects, effect->strength);
}
