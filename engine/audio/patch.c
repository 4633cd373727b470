#include "audio/patch.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <xxhash.h>

enum { LONGEST = 600, HIGHEST = 20000 };

static const char *const WAVES[] = {"sine", "triangle", "saw", "square", "noise", NULL};

// A row of type ANY that has a range is a `Formula`.

static const Field FM_FIELDS[] = {
    {FIELD(Modulator, ratio, ANY), "The modulator's pitch, in times the layer's.", NULL, 0, 64, 1},
    {FIELD(Modulator, depth, ANY), "The index of modulation.", "radians", 0, 64},
    {0},
};

static const Field VIBRATO_FIELDS[] = {
    {FIELD(Vibrato, rate, ANY), "How fast the pitch wavers.", "Hz", 0, 100, 5},
    {FIELD(Vibrato, depth, ANY), "How far it goes each way.", "semitones", 0, 24},
    {0},
};

static const Field PARTIAL_FIELDS[] = {
    {FIELD(Partial, ratio, NUMBER), "Its pitch, in times the layer's.", NULL, 0.01, 64, 1, true},
    {FIELD(Partial, gain, NUMBER), "Its share of the layer's gain.", NULL, 0, 4, 1},
    {FIELD(Partial, decay, NUMBER), "Time in which it dies away; 0 for never.", "s", 0, LONGEST},
    {0},
};

const Field LAYER_FIELDS[] = {
    {FIELD(Layer, wave, CHOICE), "The oscillator's shape.", .choices = WAVES},
    {FIELD(Layer, file, TEXT), "A WAV or Ogg file in content/sounds/, to play in place of a wave."},
    {FIELD(Layer, pitch, ANY), "Of the wave; by default the note's.", "Hz", 0, HIGHEST},
    {FIELD(Layer, speed, ANY), "Of the file; 2 is an octave up.", NULL, 0, 8, 1},
    {FIELD(Layer, partials, ANY), "Oscillators that sound together: a list of ratios, or of maps."},
    {FIELD(Layer, fm, GROUP), "A sine that modulates the wave.", .group = FM_FIELDS},
    {FIELD(Layer, vibrato, GROUP), "A wavering pitch.", .group = VIBRATO_FIELDS},
    {FIELD(Layer, lowpass, ANY), "Keeps what is below this.", "Hz", 10, HIGHEST},
    {FIELD(Layer, highpass, ANY), "Keeps what is above this.", "Hz", 10, HIGHEST},
    {FIELD(Layer, bandpass, ANY), "Keeps what is near this.", "Hz", 10, HIGHEST},
    {FIELD(Layer, resonance, NUMBER), "The filter's Q.", NULL, 0.3, 30, 0.707},
    {FIELD(Layer, gain, ANY), "Its loudness; 1 is full scale.", NULL, 0, 8, 1},
    {FIELD(Layer, pan, ANY), "From left to right.", NULL, -1, 1},
    {FIELD(Layer, delay, NUMBER), "Time before it begins.", "s", 0, LONGEST},
    {FIELD(Layer, attack, NUMBER), "Time in which it rises.", "s", 0, LONGEST},
    {FIELD(Layer, decay, NUMBER), "Time in which it then falls to `sustain`; 0 for never.", "s", 0, LONGEST},
    {FIELD(Layer, sustain, NUMBER), "The share of its gain that the decay leaves.", NULL, 0, 1},
    {FIELD(Layer, length, NUMBER), "Time until its release; 0 for its note's end, or a stop.", "s", 0,
     LONGEST},
    {FIELD(Layer, release, NUMBER), "Time in which it then dies away.", "s", 0.01, LONGEST, 0.1},
    {FIELD(Layer, notes, ANY), "A word for each step: a note, notes joined by +, x, - to hold or . to rest."},
    {FIELD(Layer, step, NUMBER), "The length of a step.", "beats", 0.0625, 64, 1},
    {0},
};

static const Field PARAM_FIELDS[] = {
    {FIELD(Param, value, NUMBER), "What it is until a script sets it.", NULL, -PARAM_VALUE_LIMIT,
     PARAM_VALUE_LIMIT},
    {FIELD(Param, rise, NUMBER), "The time constant with which it goes up.", "s", 0, LONGEST, 0.02},
    {FIELD(Param, fall, NUMBER), "The time constant with which it goes down.", "s", 0, LONGEST, 0.02},
    {0},
};

const Field PATCH_FIELDS[] = {
    {FIELD(Patch, extends, TEXT), "Another file of its folder, whose keys it starts from."},
    {FIELD(Patch, file, TEXT), "A WAV or Ogg file in content/sounds/, to play in place of layers."},
    {FIELD(Patch, layers, ANY), "What sounds together, each under a name."},
    {FIELD(Patch, params, ANY), "Numbers that scripts change and formulas read, each under a name."},
    {FIELD(Patch, gain, ANY), "Multiplies the gain of every layer.", NULL, 0, 8, 1},
    {FIELD(Patch, tempo, ANY), "Of its layers' notes.", "beats a minute", 0, 2000, 120},
    {FIELD(Patch, loop, FLAG), "Its notes and files repeat until it is stopped."},
    {FIELD(Patch, reverb, NUMBER), "How much of it echoes.", NULL, 0, 1},
    {FIELD(Patch, vary, NUMBER), "Each playing is up to this much higher or lower.", "semitones", 0, 24},
    {FIELD(Patch, most, INTEGER), "How many can play at once; a new one ends the oldest.", NULL, 1, 32, 4},
    {0},
};

typedef struct {
  PatchReader from;
  Patch *patch;
  const char *names[INPUT_LIMIT + 1];
} Reading;

static void compile_formulas(Reading *reading, const Field *fields, void *out) {
  for (const Field *field = fields; field->name; field++) {
    void *member = (char *)out + field->offset;
    if (field->type == FIELD_GROUP) compile_formulas(reading, field->group, member);
    if (field->type == FIELD_ANY && field->min < field->max)
      formula_compile(member, field, reading->names, reading->from.arena, reading->from.faults);
  }
}

/// Reads a map, or a scalar that stands for the first of `fields`.
static void read_short_or_long(const Field *fields, const Node *node, void *out, Faults *faults) {
  Node value = *node, map = {NODE_MAP, node->place, .count = 1, .first = &value, .last = &value};
  value.key = fields->name, value.next = NULL;
  fields_read(fields, node->kind == NODE_SCALAR ? &map : node, out, faults);
}

/// Whether `node`, which may be NULL, is there and is a `kind` with at most `limit` children.
static bool holds(const Reading *reading, const Node *node, NodeKind kind, int limit) {
  if (!node) return false;
  if (node->kind != kind)
    return fault(reading->from.faults, node->place, "'%s' must be %s", node->key,
                 kind == NODE_MAP ? "names, each with its keys" : "a list in square brackets");
  return node->count <= limit ||
         fault(reading->from.faults, node->place, "'%s' is past the limit of %d", node->key, limit);
}

static bool is_free_name(const Reading *reading, const char *name) {
  static const char *const KNOBS[] = {"x", "y", "gain", "pitch", "pan"};
  for (int i = 0; i < COUNT_OF(KNOBS); i++)
    if (!strcmp(KNOBS[i], name)) return false;
  for (const char *const *taken = reading->names; *taken; taken++)
    if (!strcmp(*taken, name)) return false;
  if (isdigit((unsigned char)*name) || note_parse(name, &(float){0})) return false;
  while (isalnum((unsigned char)*name) || *name == '_') name++;
  return !*name;
}

static void read_params(Reading *reading) {
  Patch *patch = reading->patch;
  if (!holds(reading, patch->params, NODE_MAP, PARAM_LIMIT)) return;
  for (const Node *node = patch->params->first; node; node = node->next) {
    if (node->kind == NODE_NULL) continue;
    if (!is_free_name(reading, node->key))
      fault(reading->from.faults, node->key_place,
            "a param cannot be called '%s': use letters, digits and _, and no name that formulas or scripts "
            "already use",
            node->key);
    Param *param = &patch->param_list[patch->param_count];
    read_short_or_long(PARAM_FIELDS, node, param, reading->from.faults);
    param->name = arena_text(reading->from.arena, node->key);
    reading->names[INPUT_PARAMS + patch->param_count++] = param->name;
  }
}

/// Faults those of `keys` that would do nothing.
static void refuse_keys(const Reading *reading, const Node *layer, const char *const *keys, const char *why) {
  for (; *keys; keys++)
    if (node_given(layer, *keys))
      fault(reading->from.faults, node_given(layer, *keys)->key_place, "'%s' does nothing %s", *keys, why);
}

static void choose_filter(const Reading *reading, Layer *layer) {
  const Formula *cutoffs[] = {NULL, &layer->lowpass, &layer->highpass, &layer->bandpass};
  for (FilterKind kind = FILTER_LOWPASS; kind <= FILTER_BANDPASS; kind++) {
    if (!cutoffs[kind]->source) continue;
    if (layer->filter)
      fault(reading->from.faults, cutoffs[kind]->source->key_place,
            "a layer has one filter: lowpass, highpass or bandpass");
    layer->filter = kind, layer->cutoff = *cutoffs[kind];
  }
}

/// `owner` is the map that may name a file: the layer's own, or its patch's.
static void read_layer(Reading *reading, const Node *node, const Node *owner) {
  Faults *faults = reading->from.faults;
  Layer *layer = &reading->patch->layer_list[reading->patch->layer_count++];
  fields_read(LAYER_FIELDS, node, layer, faults);
  static const Node OWN_NOTE = {NODE_SCALAR, .text = "note"};
  if (!layer->pitch.source) layer->pitch.source = &OWN_NOTE;
  compile_formulas(reading, LAYER_FIELDS, layer);
  choose_filter(reading, layer);
  if (layer->notes) score_read(&layer->score, layer->notes, reading->from.arena, faults);
  if (holds(reading, layer->partials, NODE_LIST, PARTIAL_LIMIT))
    for (const Node *item = layer->partials->first; item; item = item->next)
      read_short_or_long(PARTIAL_FIELDS, item, &layer->series[layer->partial_count++], faults);
  if (!layer->partial_count) layer->series[layer->partial_count++] = (Partial){1, 1};
  const Node *file = node_given(owner, "file");
  if (file && file->text) {
    layer->clip = reading->from.open(reading->from.context, file->text, file->place);
    if (layer->clip) reading->patch->digest += layer->clip->digest;
    refuse_keys(reading, node, (const char *[]){"wave", "pitch", "partials", "fm", NULL}, "to a file");
  } else {
    refuse_keys(reading, node, (const char *[]){"speed", NULL}, "without a file");
  }
  if (layer->wave == WAVE_NOISE)
    refuse_keys(reading, node, (const char *[]){"pitch", "partials", "fm", "vibrato", NULL},
                "to noise; give it a bandpass");
  if (layer->decay == 0) refuse_keys(reading, node, (const char *[]){"sustain", NULL}, "without a decay");
  bool loop = reading->patch->loop;
  reading->patch->endless |= layer->score.steps ? loop : !layer_ends_itself(layer) && (loop || !layer->clip);
}

static uint64_t digest_of(const Node *node, uint64_t digest) {
  if (node->key) digest = XXH3_64bits_withSeed(node->key, strlen(node->key), digest);
  if (node->text) digest = XXH3_64bits_withSeed(node->text, strlen(node->text), digest);
  for (const Node *child = node->first; child; child = child->next) digest = digest_of(child, digest);
  return digest;
}

void patch_read(Patch *patch, const Node *node, const PatchReader *reader) {
  *patch = (Patch){arena_text(reader->arena, node->key), .digest = digest_of(node, 0)};
  Reading reading = {*reader, patch, {INPUT_NAMES}};
  int errors_before = reader->faults->errors;
  fields_read(PATCH_FIELDS, node, patch, reader->faults);
  read_params(&reading);
  compile_formulas(&reading, PATCH_FIELDS, patch);
  // A mod's file replaces the layers of the mods before it.
  if (patch->file && (!patch->layers || node_given(node, "file")->mod > patch->layers->mod)) {
    patch->layer_list = arena_new(reader->arena, 1, sizeof(Layer));
    read_layer(&reading, NULL, node);
  } else if (holds(&reading, patch->layers, NODE_MAP, LAYER_LIMIT)) {
    patch->layer_list = arena_new(reader->arena, (size_t)patch->layers->count, sizeof(Layer));
    for (const Node *layer = patch->layers->first; layer; layer = layer->next)
      if (layer->kind != NODE_NULL) read_layer(&reading, layer, layer);
  }
  if (!patch->layer_count && reader->faults->errors == errors_before)
    fault(reader->faults, node->place, "the sound '%s' needs 'layers' or a 'file'", patch->name);
}

int patch_find_param(const Patch *patch, const char *name, char *why, size_t size) {
  Suggestion near = {name};
  for (int i = 0; i < patch->param_count; i++) {
    if (!strcmp(patch->param_list[i].name, name)) return i;
    suggestion_offer(&near, patch->param_list[i].name);
  }
  snprintf(why, size, "the sound '%s' has no param '%.60s'%s", patch->name, name, near.hint);
  return -1;
}
