/// What is done to a frame as a whole. It uses render targets and SDL's built-in blends alone, so the same
/// code runs on a GPU and in software. Everything here is measured in pixels.
#pragma once

#include "render/canvas.h"

#include <SDL_render.h>

typedef enum { QUALITY_LOW, QUALITY_MID, QUALITY_HIGH, QUALITY_COUNT } Quality;

/// It ends with NULL.
extern const char *const QUALITY_NAMES[QUALITY_COUNT + 1];

typedef enum {
  EFFECT_BLOOM,      ///< blurs the gathered light, and adds it
  EFFECT_VIGNETTE,   ///< darkens the edges
  EFFECT_SHOCK_WAVE, ///< bends the picture in a ring
  EFFECT_ABERRATION, ///< pulls red, green and blue apart, most at the edges
  EFFECT_RAYS,       ///< adds beams that fan out from a point
} EffectKind;

typedef struct {
  EffectKind kind;
  double strength; ///< from 0 to 1
  Vec2 middle;     ///< of a wave or rays
  double radius;
  double turn; ///< of rays, in radians
  Argb color;  ///< of rays
} Effect;

/// Light is gathered on a frame that is this many times smaller, and blurred by halving that again and again.
enum { LIGHT_SHRINK = 4, LIGHT_LEVELS = 4 };

/// The frame is cut into this many patches each way, and bloom is added only to those that light reaches.
enum { PATCHES = 32 };

/// Starts zeroed, apart from `renderer`. Textures are made when they are first needed.
typedef struct {
  SDL_Renderer *renderer;
  SDL_Point size;
  SDL_Texture *frame, *spare, *lights[LIGHT_LEVELS], *vignette;
  SDL_Texture *target; ///< where the frame is being drawn: `frame` or `outer`
  double vignette_strength;
  bool lit;                  ///< `lights` holds light of this frame
  uint32_t reached[PATCHES]; ///< a bit for each patch
  SDL_Texture *outer;        ///< where the renderer was drawing when the frame began; NULL for its own output
} Effects;

void effects_free(Effects *effects);

bool effect_shows_at(EffectKind kind, Quality quality);

/// How much of a light of this colour and alpha blooms, from 0 to 1: only what is above 0.4 of white.
double bloom_share(Argb color);

/// Points the renderer at where the frame is to be drawn, and later shows the frame from there.
void effects_begin(Effects *effects, SDL_Point size, Quality quality);
void effects_end(Effects *effects);

/// Between these the renderer draws the light that is to bloom, and each one's area on the frame is noted.
/// False when it cannot.
bool effects_begin_light(Effects *effects);
void effects_note_light(Effects *effects, SDL_Rect area);
void effects_end_light(Effects *effects);

/// Acts on what has been drawn so far.
void effects_apply(Effects *effects, const Effect *effect);
