#include "app/route/picture.h"

#include "render/lettering.h"

#include <SDL_image.h>
#include <SDL_ttf.h>

enum {
  TILE_PIXELS = 24,
  PICTURE_PIXELS = 24 << 20,
  SKY_ROWS = 3,
  LEGEND_WIDTH = 230,
  LEGEND_HEIGHT = 28,
  TEXT_SIZE = 13
};

static const Argb SKY = 0xff11162b, ROCK = 0xff4a5578, BODY = 0xb0ffd166, PLATFORM = 0xff7fd1c7;
static const Argb STROKE_COLORS[] = {[STROKE_ROUTE] = 0xff8ce99a,
                                     [STROKE_ARC] = 0xffff5d5d,
                                     [STROKE_LINECAST] = 0xc0ffffff,
                                     [STROKE_NORMAL] = 0xff66d9ff};

/// How a kind of cell is drawn: the part of it that is filled.
static const struct {
  uint8_t flag;
  Box part;
  Argb color;
} LOOKS[] = {
    {CELL_FORBIDDEN, {0, 0, 1, 1}, 0x50b065ff},      {CELL_LADDER, {0.35, 0, 0.65, 1}, 0xffa07b4f},
    {CELL_ONE_WAY, {0, 0, 1, 0.2}, 0xff9aa7cf},      {CELL_HAZARD, {0.1, 0.3, 0.9, 1}, 0xffff922b},
    {CELL_SPRING, {0.15, 0.7, 0.85, 1}, 0xff66d9ff},
};

typedef struct {
  Canvas canvas;
  double scale;
  SDL_Surface *surface; ///< on the same pixels
  TTF_Font *font;       ///< or NULL
} Sheet;

static void paint(const Sheet *sheet, ShapeKind kind, Vec2 *points, int count, double radius, Argb color) {
  for (int i = 0; i < count; i++) points[i] = vec_scale(points[i], sheet->scale);
  canvas_paint(&sheet->canvas, &(Shape){kind, points, count, radius, radius, color, color});
}

static void paint_box(const Sheet *sheet, Box box, Argb color) {
  Vec2 corners[] = {
      {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
  paint(sheet, SHAPE_POLYGON, corners, COUNT_OF(corners), 0, color);
}

/// `at` is its top left corner, or with `above` the middle of its bottom.
static void paint_text(const Sheet *sheet, const char *text, Vec2 at, bool above) {
  SDL_Surface *set =
      sheet->font ? TTF_RenderUTF8_Blended(sheet->font, text, (SDL_Color){232, 236, 248, 255}) : NULL;
  if (!set) return;
  SDL_Rect to = {(int)clamp(at.x * sheet->scale - above * set->w / 2.0, 0, sheet->surface->w - set->w),
                 (int)clamp((at.y + SKY_ROWS) * sheet->scale - above * (set->h + 2), 0, sheet->surface->h)};
  SDL_BlitSurface(set, NULL, sheet->surface, &to);
  SDL_FreeSurface(set);
}

static void paint_patch(const Sheet *sheet, const Patch *patch, bool framed) {
  Box box = patch->box;
  Vec2 frame[] = {{box.left, box.top},
                  {box.right, box.top},
                  {box.right, box.bottom},
                  {box.left, box.bottom},
                  {box.left, box.top}};
  Vec2 cross[] = {frame[0], frame[2], frame[1], frame[3]};
  paint_box(sheet, box, argb_faded(patch->color, framed ? 0.2 : 1));
  if (framed) paint(sheet, SHAPE_STROKE, frame, COUNT_OF(frame), 1, patch->color);
  if (patch->crossed) paint(sheet, SHAPE_STROKE, cross, COUNT_OF(cross), 1, patch->color);
}

/// A row of like things gets one label.
static void paint_labels(const Sheet *sheet, const Diagram *diagram) {
  EACH (patch, diagram->patches) {
    const Patch *before = patch > diagram->patches.items ? patch - 1 : NULL;
    bool repeats =
        before && before->label == patch->label && boxes_overlap(box_grown(before->box, 1), patch->box);
    if (patch->label && !repeats)
      paint_text(sheet, patch->label, (Vec2){box_centre(patch->box).x, patch->box.top}, true);
  }
}

static void paint_legend(const Sheet *sheet, const Diagram *diagram, int columns, double top) {
  double pixel = 1 / sheet->scale;
  paint_box(sheet, (Box){0, top, sheet->canvas.area.w * pixel, top + sheet->canvas.area.h * pixel}, SKY);
  for (int i = 0; i < diagram->legend.count; i++) {
    int row = i / columns;
    Patch patch = diagram->legend.items[i];
    Vec2 at = {(8 + i % columns * LEGEND_WIDTH) * pixel, top + (6 + row * LEGEND_HEIGHT) * pixel};
    patch.box = box_moved((Box){0, 0, 16 * pixel, 16 * pixel}, at);
    paint_patch(sheet, &patch, patch.crossed);
    paint_text(sheet, patch.label, (Vec2){at.x + 22 * pixel, at.y}, false);
  }
}

static void paint_cell(const Sheet *sheet, Cell cell, int x, int y) {
  Vec2 rock[] = {
      {x, y + 1 - cell_fill(cell, 0)}, {x + 1, y + 1 - cell_fill(cell, 1)}, {x + 1, y + 1}, {x, y + 1}};
  if (cell.flags & CELL_SOLID) paint(sheet, SHAPE_POLYGON, rock, COUNT_OF(rock), 0, ROCK);
  if (cell.cost) paint_box(sheet, (Box){x, y, x + 1, y + 1}, argb_faded(BODY, 0.3));
  for (int i = 0; i < COUNT_OF(LOOKS); i++)
    if (cell.flags & LOOKS[i].flag) paint_box(sheet, box_moved(LOOKS[i].part, (Vec2){x, y}), LOOKS[i].color);
}

static void paint_terrain(const Sheet *sheet, const Terrain *terrain) {
  const Tilemap *tiles = terrain->tiles;
  for (int y = 0; y < tiles->height; y++)
    for (int x = 0; x < tiles->width; x++) paint_cell(sheet, tilemap_at(tiles, x, y), x, y);
  for (int i = 0; i < 2 * terrain->platform_count; i++) {
    const Platform *platform = &terrain->platforms[i / 2];
    Vec2 top = i % 2 ? platform->to : platform->from;
    paint_box(sheet, (Box){top.x - platform->width / 2, top.y, top.x + platform->width / 2, top.y + 0.3},
              PLATFORM);
  }
}

bool route_picture_save(const Diagram *diagram, const Terrain *terrain, const char *path, Faults *faults) {
  int width = terrain->tiles->width, height = terrain->tiles->height + SKY_ROWS;
  int scale = floor_int(clamp(sqrt(PICTURE_PIXELS / ((double)width * height)), 1, TILE_PIXELS));
  int columns = greater_int(width * scale / LEGEND_WIDTH, 1),
      rows = (diagram->legend.count + columns - 1) / columns;
  SDL_Rect area = {0, -SKY_ROWS * scale, greater_int(width * scale, rows ? LEGEND_WIDTH : 0),
                   height * scale + rows * LEGEND_HEIGHT};
  Sheet sheet = {canvas_new(area), scale};
  sheet.surface =
      SDL_CreateRGBSurfaceWithFormatFrom(sheet.canvas.pixels, area.w, area.h, 32,
                                         sheet.canvas.pitch * (int)sizeof(Argb), SDL_PIXELFORMAT_ARGB8888);
  SDL_FillRect(sheet.surface, NULL, SKY);
  Arena arena = {0};
  if (rows && sheet.surface && TTF_Init() == 0)
    sheet.font = TTF_OpenFont(lettering_font_path(&arena, FAMILY_USUAL, FACE_PLAIN), TEXT_SIZE);
  arena_free(&arena);
  paint_terrain(&sheet, terrain);
  EACH (body, diagram->bodies) paint_box(&sheet, *body, BODY);
  EACH (stroke, diagram->sketch) {
    bool thin = stroke->kind == STROKE_LINECAST || (diagram->faint && stroke->kind == STROKE_ARC);
    paint(&sheet, SHAPE_STROKE, (Vec2[]){stroke->from, stroke->to}, 2, thin ? 0.6 : 1.4,
          argb_faded(STROKE_COLORS[stroke->kind], thin ? 0.5 : 1));
  }
  EACH (patch, diagram->patches) paint_patch(&sheet, patch, patch->label);
  paint_labels(&sheet, diagram);
  paint_legend(&sheet, diagram, columns, terrain->tiles->height);
  bool saved = sheet.surface && IMG_SavePNG(sheet.surface, path) == 0;
  TTF_CloseFont(sheet.font);
  SDL_FreeSurface(sheet.surface);
  free(sheet.canvas.pixels);
  return saved || fault(faults, (Place){path}, "cannot write the picture: %s", SDL_GetError());
}
