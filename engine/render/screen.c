#include "render/screen_parts.h"

enum { GLOW_SIDE = 128 };

void paint_light(const Canvas *canvas, Argb color) {
  SDL_Rect area = canvas->area;
  const Vec2 wide[] = {{area.x, area.y}, {area.x + area.w, area.y + area.h}};
  const Vec2 core[] = {vec_lerp(wide[0], wide[1], 0.28), vec_lerp(wide[0], wide[1], 0.72)};
  Argb faint = argb_faded(color, 0.44);
  canvas_paint(canvas, &(Shape){SHAPE_HAZE, wide, 2, .top = faint, .bottom = faint});
  canvas_paint(canvas, &(Shape){SHAPE_HAZE, core, 2, .top = color, .bottom = color});
}

static Picture paint_glow(Screen *screen) {
  Canvas canvas = canvas_new((SDL_Rect){0, 0, GLOW_SIDE, GLOW_SIDE});
  paint_light(&canvas, ARGB_WHITE);
  Picture picture = picture_new(screen, &canvas);
  free(canvas.pixels);
  return picture;
}

Screen *screen_new(SDL_Renderer *renderer) {
  Screen *screen = memory_new(1, sizeof *screen);
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  screen->renderer = screen->effects.renderer = renderer;
  SDL_GetRendererOutputSize(renderer, &screen->area.w, &screen->area.h);
  screen->longest_side =
      info.max_texture_width ? lesser_int(info.max_texture_width, info.max_texture_height) : 16384;
  screen->sheet = canvas_new(WHOLE_SHEET);
  screen->sheet_texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                            SHEET_SIDE, SHEET_SIDE);
  screen->begun = true;
  screen->glow = paint_glow(screen);
  SDL_SetTextureScaleMode(screen->sheet_texture, SDL_ScaleModeLinear); // it is scaled only as light
  screen->accelerated = info.flags & SDL_RENDERER_ACCELERATED;
  if (screen->accelerated) SDL_SetTextureScaleMode(screen->glow.texture, SDL_ScaleModeLinear);
  return screen;
}

void screen_free(Screen *screen) {
  if (!screen) return;
  picture_free(screen, &screen->glow);
  screen_finish(screen);
  effects_free(&screen->effects);
  SDL_DestroyTexture(screen->sheet_texture);
  free(screen->sheet.pixels);
  ARRAY_FREE(screen->copies);
  ARRAY_FREE(screen->due);
  ARRAY_FREE(screen->retired);
  free(screen);
}

static void forget_list(Screen *screen) {
  EACH (texture, screen->retired) SDL_DestroyTexture(*texture);
  screen->copies.count = screen->retired.count = screen->due.count = 0;
  screen->retired_pixels = 0;
  screen->shelf = (SDL_Rect){0};
}

void screen_begin(Screen *screen) {
  SDL_GetRendererOutputSize(screen->renderer, &screen->area.w, &screen->area.h);
  screen->quality = screen->next_quality;
  screen->gathers_light = effect_shows_at(EFFECT_BLOOM, screen->quality);
  screen->begun = false;
  forget_list(screen);
  screen->covered = 0;
}

void screen_set_quality(Screen *screen, Quality quality) {
  screen->next_quality = quality;
}

bool screen_shine(Screen *screen, bool on) {
  bool was_on = screen->shines;
  screen->shines = on;
  return was_on;
}

static SDL_BlendMode blending_of(const Copy *copy) {
  if (copy->ink.light) return SDL_BLENDMODE_ADD;
  return copy->opaque && copy->ink.tint >> 24 == 255 && copy->ink.angle == 0 ? SDL_BLENDMODE_NONE
                                                                             : SDL_BLENDMODE_BLEND;
}

/// `last` is the copy that was submitted just before, if that is known.
static void submit(SDL_Renderer *renderer, const Copy *copy, const Copy *last) {
  Argb tint = copy->ink.tint;
  Uint8 alpha = tint >> 24, red = tint >> 16 & 255, green = tint >> 8 & 255, blue = tint & 255;
  SDL_BlendMode mode = blending_of(copy);
  if (!copy->texture) {
    SDL_SetRenderDrawBlendMode(renderer, mode);
    SDL_SetRenderDrawColor(renderer, red, green, blue, alpha);
    SDL_RenderFillRect(renderer, &copy->to);
    return;
  }
  if (!last || last->texture != copy->texture || last->ink.tint != tint || blending_of(last) != mode) {
    SDL_SetTextureBlendMode(copy->texture, mode);
    SDL_SetTextureColorMod(copy->texture, red, green, blue);
    SDL_SetTextureAlphaMod(copy->texture, alpha);
  }
  SDL_RenderCopyEx(renderer, copy->texture, &copy->from, &copy->to, copy->ink.angle * 180 / M_PI,
                   &copy->pivot, SDL_FLIP_NONE);
}

static void gather_light(Screen *screen) {
  bool gathering = false;
  EACH (copy, screen->copies) {
    if (copy->bloom <= 0) continue;
    if (!gathering && !(gathering = effects_begin_light(&screen->effects))) return;
    effects_note_light(&screen->effects, copy->to);
    Copy light = *copy;
    light.ink.light = true;
    light.ink.tint = argb_faded(copy->ink.tint | 0xff000000, copy->bloom);
    light.to = (SDL_Rect){copy->to.x / LIGHT_SHRINK, copy->to.y / LIGHT_SHRINK,
                          (copy->to.w - 1) / LIGHT_SHRINK + 1, (copy->to.h - 1) / LIGHT_SHRINK + 1};
    light.pivot = (SDL_Point){copy->pivot.x / LIGHT_SHRINK, copy->pivot.y / LIGHT_SHRINK};
    submit(screen->renderer, &light, NULL);
  }
  if (gathering) effects_end_light(&screen->effects);
}

static void begin_rendering(Screen *screen) {
  effects_begin(&screen->effects, (SDL_Point){screen->area.w, screen->area.h}, screen->quality);
  SDL_SetRenderDrawColor(screen->renderer, 0, 0, 0, 255);
  SDL_RenderClear(screen->renderer);
  screen->begun = true;
}

void screen_flush(Screen *screen) {
  if (!screen->begun) begin_rendering(screen);
  SDL_Rect used = {0, 0, screen->shelf.y ? SHEET_SIDE : screen->shelf.w, screen->shelf.y + screen->shelf.h};
  if (used.h)
    SDL_UpdateTexture(screen->sheet_texture, &used, screen->sheet.pixels, SHEET_PITCH * sizeof(Argb));
  gather_light(screen);
  EACH (copy, screen->copies) {
    if (copy->effect)
      effects_apply(&screen->effects, &screen->due.items[copy->effect - 1]);
    else
      submit(screen->renderer, copy, copy > screen->copies.items ? copy - 1 : NULL);
  }
  forget_list(screen);
}

bool screen_drop_excess(Screen *screen) {
  if (screen->covered <= (int64_t)OVERDRAW_LIMIT * screen->area.w * screen->area.h) return false;
  screen->covered = screen->copies.count = screen->due.count = 0;
  return true;
}

void screen_finish(Screen *screen) {
  screen_flush(screen);
  effects_end(&screen->effects);
}

SDL_Rect screen_area(const Screen *screen) {
  return screen->area;
}

ALWAYS_INLINE void enlist(Screen *screen, Copy copy) {
  enum { LONGEST_LIST = 1 << 14 };
  if (!(copy.ink.tint >> 24)) return;
  SDL_Rect seen = rect_common(screen->area, copy.to);
  screen->covered += (int64_t)seen.w * seen.h;
  // Member by member: copying the whole of what was just written in pieces stalls the processor.
  ARRAY_RESERVE(screen->copies, screen->copies.count + 1);
  Copy *next = &screen->copies.items[screen->copies.count++];
  next->texture = copy.texture, next->from = copy.from, next->to = copy.to, next->pivot = copy.pivot;
  next->ink.tint = copy.ink.tint, next->ink.light = copy.ink.light, next->ink.angle = copy.ink.angle;
  next->opaque = copy.opaque, next->bloom = copy.bloom, next->effect = copy.effect;
  if (screen->copies.count == LONGEST_LIST) screen_flush(screen);
}

static float bloom_of(const Screen *screen, Argb color, bool light) {
  return screen->gathers_light && (light || screen->shines) ? (float)bloom_share(color) : 0;
}

void screen_apply(Screen *screen, Effect effect) {
  enum { EFFECT_LIMIT = 16 };
  if (!effect_shows_at(effect.kind, screen->quality) || effect.strength <= 0 ||
      screen->due.count == EFFECT_LIMIT)
    return;
  screen->gathers_light &= effect.kind != EFFECT_BLOOM;
  ARRAY_PUSH(screen->due, effect);
  enlist(screen, (Copy){.ink = {ARGB_WHITE}, .effect = screen->due.count});
}

/// Along one axis, keeps of a picture (`from`) that is stretched (`to`) the pixels that lie within `reach` of
/// `middle`. One that is wider than that is squeezed.
static void crop(int *from, int *from_size, int *to, int *to_size, double middle, double reach) {
  if (*to_size <= 4 * reach) return;
  double scale = (double)*to_size / *from_size;
  int first = floor_int(clamp((middle - reach - *to) / scale, 0, *from_size - 1));
  int end = ceil_int(clamp((middle + reach - *to) / scale, first + 1, *from_size));
  double start = greater(*to + first * scale, middle - 2 * reach);
  *to_size = (int)greater(lesser(*to + end * scale, middle + 2 * reach) - start, 0);
  *to = (int)start, *from += first, *from_size = end - first;
}

void screen_stretch(Screen *screen, const Picture *picture, SDL_Point anchor, SDL_Rect area, Ink ink) {
  SDL_Rect to = {anchor.x + area.x, anchor.y + area.y, area.w, area.h};
  int reach = abs(area.x) + abs(area.y) + area.w + area.h;
  SDL_Rect swept = ink.angle == 0 ? to : (SDL_Rect){anchor.x - reach, anchor.y - reach, 2 * reach, 2 * reach};
  if (!picture->texture || !rect_common(swept, screen->area).w) return;
  SDL_Rect from = {picture->corner.x, picture->corner.y, picture->area.w, picture->area.h};
  // The software renderer scales all of a picture before it clips it, which can take terabytes.
  Vec2 half = {screen->area.w / 2.0, screen->area.h / 2.0},
       middle = vec_sub(half, (Vec2){anchor.x, anchor.y});
  if (greater_int(area.w, area.h) > 4 * half.x) {
    double sine = sin(ink.angle), cosine = cos(ink.angle);
    crop(&from.x, &from.w, &area.x, &area.w, middle.x * cosine + middle.y * sine, vec_length(half));
    crop(&from.y, &from.h, &area.y, &area.h, middle.y * cosine - middle.x * sine, vec_length(half));
    to = (SDL_Rect){anchor.x + area.x, anchor.y + area.y, area.w, area.h};
    if (SDL_RectEmpty(&to)) return;
  }
  enlist(screen, (Copy){picture->texture,
                        from,
                        to,
                        {-area.x, -area.y},
                        ink,
                        picture->opaque,
                        bloom_of(screen, ink.tint, ink.light)});
}

void screen_lay(Screen *screen, const Picture *picture, SDL_Rect to) {
  SDL_Rect from = {picture->corner.x, picture->corner.y, picture->area.w, picture->area.h};
  if (from.w != to.w || from.h != to.h)
    screen_stretch(screen, picture, (SDL_Point){0}, to, (Ink){ARGB_WHITE});
  else if (picture->texture && rect_common(to, screen->area).w)
    enlist(screen, (Copy){picture->texture, from, to, .ink = {ARGB_WHITE}, picture->opaque,
                          bloom_of(screen, ARGB_WHITE, false)});
}

void screen_show(Screen *screen, const Picture *picture, SDL_Point anchor, Ink ink) {
  screen_stretch(screen, picture, anchor, picture->area, ink);
}

void screen_fill(Screen *screen, SDL_Rect area, Argb color) {
  area = rect_common(screen->area, area);
  if (area.w)
    enlist(screen, (Copy){.to = area, .ink = {color}, .opaque = true, bloom_of(screen, color, false)});
}

static void paint_piece(Screen *screen, const Shape *shape, SDL_Rect piece) {
  SDL_Rect place = {.w = lanes_for(piece.w), .h = piece.h};
  while (!shelve(&screen->shelf, &place)) screen_flush(screen);
  place.w = piece.w;
  canvas_stamp(&(Canvas){canvas_at(&screen->sheet, place.x, place.y), SHEET_PITCH, piece}, shape);
  enlist(screen, (Copy){screen->sheet_texture, place, piece, .ink = {ARGB_WHITE},
                        .bloom = bloom_of(screen, shape->top, false)});
}

/// A large line is halved until its pieces are small, so that it costs its length and not the box round it.
static void paint_within(Screen *screen, const Shape *shape, SDL_Rect area) {
  enum { SMALL_PIECE = 96 * 96 };
  area = shape_area_within(shape, area);
  bool sparse = shape->kind == SHAPE_STROKE && shape->count > 1 && area.w * area.h > SMALL_PIECE;
  if (!sparse && greater_int(area.w, area.h) <= SHEET_SIDE) {
    if (area.w) paint_piece(screen, shape, area);
    return;
  }
  SDL_Rect first = area, second = area;
  if (area.w > area.h)
    second.x = (area.x + area.w / 2) & -LIGHT_SHRINK, first.w = second.x - area.x, second.w -= first.w;
  else
    second.y = (area.y + area.h / 2) & -LIGHT_SHRINK, first.h = second.y - area.y, second.h -= first.h;
  paint_within(screen, shape, first);
  paint_within(screen, shape, second);
}

void screen_paint(Screen *screen, const Shape *shape) {
  if ((shape->top | shape->bottom) >> 24) paint_within(screen, shape, screen->area);
}

void screen_glow(Screen *screen, SDL_Rect area, Argb color) {
  screen_stretch(screen, &screen->glow, (SDL_Point){0}, area, (Ink){color, .light = true});
}
