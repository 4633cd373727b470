/// The cells of tile layers: listed, or packed in base64 with or without compression; whole or in chunks.
#include "level/tiled/reader.h"

#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

/// What unpacking gives in place of a size.
enum { DAMAGED = -1, TOO_LONG = -2 };

/// No library that is linked has a decoder. The inner loop takes four digits at once.
static long from_base64(const char *text, size_t length, uint8_t *bytes, size_t room) {
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  enum { NO_DIGIT = 64 };
  uint8_t values[UINT8_MAX + 1];
  memset(values, NO_DIGIT, sizeof values);
  for (int i = 0; DIGITS[i]; i++) values[(uint8_t)DIGITS[i]] = (uint8_t)i;
  size_t size = 0;
  unsigned bits = 0, held = 0;
  for (const uint8_t *at = (const uint8_t *)text, *end = at + length; at < end; at++) {
    for (; !held && end - at > 4 && room - size >= 3; at += 4) {
      unsigned a = values[at[0]], b = values[at[1]], c = values[at[2]], d = values[at[3]];
      if ((a | b | c | d) & NO_DIGIT) break;
      bytes[size++] = (uint8_t)(a << 2 | b >> 4);
      bytes[size++] = (uint8_t)(b << 4 | c >> 2);
      bytes[size++] = (uint8_t)(c << 6 | d);
    }
    if (values[*at] == NO_DIGIT) {
      if (*at > ' ' && *at != '=') return DAMAGED;
      continue;
    }
    bits = bits << 6 | values[*at];
    held += 6;
    if (held < 8) continue;
    if (size == room) return TOO_LONG;
    held -= 8;
    bytes[size++] = (uint8_t)(bits >> held);
  }
  return (long)size;
}

static long from_zlib(const uint8_t *packed, long size, void *out, size_t room) {
  enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
  z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
  int result = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
  inflateEnd(&stream);
  if (result == Z_STREAM_END) return (long)stream.total_out;
  return result == Z_BUF_ERROR && stream.avail_in ? TOO_LONG : DAMAGED;
}

static long from_zstd(const uint8_t *packed, long size, void *out, size_t room) {
  size_t result = ZSTD_decompress(out, room, packed, (size_t)size);
  if (!ZSTD_isError(result)) return (long)result;
  return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_LONG : DAMAGED;
}

/// Nothing is unpacked beyond the room that the layer's size gives, which disarms a decompression bomb.
static bool unpack(Draft *draft, const Node *data, const char *compression, uint32_t *gids, size_t count) {
  bool zlib = !strcmp(compression, "zlib") || !strcmp(compression, "gzip"),
       zstd = !strcmp(compression, "zstd");
  if (*compression && !zlib && !zstd)
    return fault(draft->faults, data->place, "unknown compression '%.60s'; use zlib, gzip or zstd",
                 compression);
  size_t room = count * sizeof *gids, length = strlen(data->text);
  uint8_t *packed = *compression ? memory_new(length, 1) : NULL;
  long size = from_base64(data->text, length, packed ? packed : (uint8_t *)gids, packed ? length : room);
  if (size >= 0 && packed) size = (zlib ? from_zlib : from_zstd)(packed, size, gids, room);
  free(packed);
  if (size == DAMAGED)
    return fault(draft->faults, data->place, "the %s data is damaged", *compression ? compression : "base64");
  if (size != (long)room) {
    return fault(draft->faults, data->place,
                 "the data unpacks to %s than the %zu cells that the size calls for",
                 size == TOO_LONG ? "more" : "fewer", count);
  }
  for (size_t i = 0; i < count; i++) {
    const uint8_t *bytes = (const uint8_t *)&gids[i];
    gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
  }
  return true;
}

/// Reads the data of `holder`, which is `layer` or one of its chunks.
static bool read_data(Tiled *tiled, const Node *layer, const Node *holder, ArtCell *cells, size_t count) {
  Draft *draft = tiled->draft;
  const char *encoding = value_text(draft, layer, "encoding");
  const Node *data = node_get(holder, "data");
  if (!data || data->kind != NODE_SCALAR)
    return !count || fault(draft->faults, holder->place, "'data' is missing");
  if (*encoding && strcmp(encoding, "csv") != 0 && strcmp(encoding, "base64") != 0)
    return fault(draft->faults, holder->place, "unknown encoding '%.60s'; use csv or base64", encoding);
  if (!(*encoding == 'b' ? unpack(draft, data, value_text(draft, layer, "compression"), cells, count)
                         : value_cells(draft, data, cells, count)))
    return false;
  for (size_t i = 0; i < count; i++) {
    uint32_t gid = cells[i];
    KnownGid *known = &tiled->known[gid % COUNT_OF(tiled->known)];
    if (known->gid != gid) {
      const TilesetUse *use = gid & ~ART_FLIPS ? tiled_tileset_of(tiled, gid, data->place) : NULL;
      *known = (KnownGid){gid, use ? tiled_tile(tiled, use, gid, data->place) : 0};
      if (!draft_ok(draft)) return false;
    }
    cells[i] = known->cell;
  }
  return true;
}

static Box chunk_box(Draft *draft, const Node *chunk) {
  int x = value_int(draft, chunk, "x", -VALUE_LIMIT, 0), y = value_int(draft, chunk, "y", -VALUE_LIMIT, 0);
  return (Box){x, y, x + value_int(draft, chunk, "width", 0, -1),
               y + value_int(draft, chunk, "height", 0, -1)};
}

Box tiled_layer_bounds(Draft *draft, const Node *node) {
  const Node *first = value_items(draft, node, "chunks");
  Box bounds = first ? chunk_box(draft, first) : (Box){0};
  for (const Node *chunk = first; chunk; chunk = chunk->next)
    bounds = box_union(bounds, chunk_box(draft, chunk));
  return bounds;
}

static void read_chunks(Tiled *tiled, DraftLayer *layer, const Node *node) {
  Draft *draft = tiled->draft;
  Box bounds = tiled_layer_bounds(draft, node);
  ArtCell *cells = draft_add_grid(draft, layer, bounds.right - bounds.left, bounds.bottom - bounds.top);
  layer->art.offset = vec_add(layer->art.offset, (Vec2){bounds.left, bounds.top});
  for (const Node *chunk = value_items(draft, node, "chunks"); chunk && cells; chunk = chunk->next) {
    Box box = chunk_box(draft, chunk);
    size_t width = (size_t)(box.right - box.left), height = (size_t)(box.bottom - box.top);
    if (!draft_spend(draft, COST_CELLS, (double)(width * height), chunk->place)) return;
    ArtCell *part = memory_new(width * height, sizeof *part);
    read_data(tiled, node, chunk, part, width * height);
    size_t stride = (size_t)layer->art.grid.width;
    ArtCell *corner = cells + (size_t)(box.top - bounds.top) * stride + (size_t)(box.left - bounds.left);
    for (size_t y = 0; y < height; y++) memcpy(corner + y * stride, part + y * width, width * sizeof *part);
    free(part);
  }
}

void tiled_read_cells(Tiled *tiled, DraftLayer *layer, const Node *node) {
  Draft *draft = tiled->draft;
  layer->art.grid.cell_size = (Vec2){1, 1};
  const char *data = value_text(draft, node, "data");
  if (node_get(node, "chunks") || (tiled->infinite && !data[strspn(data, " \t\r\n")])) {
    read_chunks(tiled, layer, node);
    return;
  }
  int width = value_int(draft, node, "width", 0, draft->width);
  int height = value_int(draft, node, "height", 0, draft->height);
  ArtCell *cells = draft_add_grid(draft, layer, width, height);
  if (cells) read_data(tiled, node, node, cells, (size_t)width * (size_t)height);
}
