#include "gen/palette.h"

#include "ir/spell.h"
#include "support/strings.h"

enum { DEFAULT_ROW_WEIGHT = 10 };

static void add_elem(Palette *palette, Elem elem, int weight) {
  palette->elems[palette->elem_count] = elem;
  palette->elem_weights[palette->elem_count++] = weight;
}

static void add_elems(Palette *palette) {
  static const int float_weights[FORMAT_COUNT] = {
      [FORMAT_F32] = 40, [FORMAT_F64] = 15, [FORMAT_F16] = 8, [FORMAT_BF16] = 8};
  static const struct {
    uint8_t width, weight;
  } integers[] = {{2, 2}, {4, 3}, {8, 15}, {16, 8}, {32, 30}, {64, 20}};
  static const uint8_t odd_widths[] = {3, 7, 13, 24, 33, 63};
  bool hlo = palette->dialect == IN_HLO;
  add_elem(palette, ELEM_BOOL, 12);
  for (int format = 0; format < FORMAT_COUNT; format++)
    add_elem(palette, elem_float(format), float_weights[format] ? float_weights[format] : 1);
  for (int i = 0; i < COUNT_OF(integers); i++) {
    add_elem(palette, ELEM_I(integers[i].width), integers[i].weight);
    if (hlo)
      add_elem(palette, ELEM_UI(integers[i].width), integers[i].weight / 3 + 1);
  }
  if (hlo) {
    add_elem(palette, elem_complex(ELEM_F32), 12);
    add_elem(palette, elem_complex(ELEM_F64), 6);
    return;
  }
  add_elem(palette, ELEM_IDX, 25);
  for (int i = 0; i < COUNT_OF(odd_widths); i++)
    add_elem(palette, ELEM_I(odd_widths[i]), 1);
}

void palette_init(Palette *palette, const OpTable *table, Dialect dialect, bool with_guests) {
  *palette = (Palette){table, dialect, .size = DEFAULT_PROGRAM_SIZE};
  palette->features =
      FEATURES_ALL &
      ~(dialect == IN_HLO ? FEATURE_SCALABLE : FEATURE_BOUNDS | FEATURE_LOOSE_RESULTS);
  for (int i = 0; i < table->count; i++) {
    const OpRow *row = &table->rows[i];
    if (row->generate && (row->languages | (with_guests ? row->guest_of : 0)) & dialect)
      palette->row_weights[i] = row->weight ? row->weight : DEFAULT_ROW_WEIGHT;
  }
  add_elems(palette);
}

static bool names_op(const char *word, const char *name) {
  const char *dot = strchr(name, '.');
  return text_equal(word, name) || text_equal(word, dot + 1) ||
         span_equal(name, (size_t)(dot - name), word);
}

bool palette_keep_ops(Palette *palette, Arena *arena, const char *list, Diag *diag) {
  const OpTable *table = palette->table;
  Strings words = text_split(arena, list, ", ");
  bool kept[MAX_ROWS] = {0};
  for (int word = 0; word < words.count; word++) {
    bool known = false;
    for (int i = 0; i < table->count; i++)
      if (names_op(words.at[word], table->rows[i].name))
        known = kept[i] = true;
    if (!known)
      return diag_usage(diag, "unknown op '%s'; `hlofuzz ops` lists them", words.at[word]);
  }
  for (int i = 0; i < table->count; i++)
    palette->row_weights[i] *= kept[i];
  return true;
}

bool palette_keep_types(Palette *palette, Arena *arena, const char *list, Diag *diag) {
  Palette other;
  palette_init(&other, palette->table, IN_ANY & ~palette->dialect, false);
  Strings words = text_split(arena, list, ", "), known = {0};
  for (int i = 0; i < palette->elem_count; i++) {
    strings_push(arena, &known, elem_text(arena, palette->elems[i]));
    palette->elem_weights[i] *= strings_contain(words, known.at[i]);
  }
  for (int i = 0; i < other.elem_count; i++)
    if (!strings_contain(known, elem_text(arena, other.elems[i])))
      strings_push(arena, &known, elem_text(arena, other.elems[i]));
  for (int i = 0; i < words.count; i++)
    if (!strings_contain(known, words.at[i]))
      return diag_usage(diag, "unknown type '%s'; the choices are %s", words.at[i],
                        strings_join(arena, known, ", "));
  return true;
}

bool palette_has_elem(const Palette *palette, Elem elem) {
  for (int i = 0; i < palette->elem_count; i++)
    if (elem_equal(palette->elems[i], elem))
      return palette->elem_weights[i] > 0;
  return false;
}

static bool any_positive(const int *weights, int count) {
  for (int i = 0; i < count; i++)
    if (weights[i] > 0)
      return true;
  return false;
}

bool palette_is_usable(const Palette *palette) {
  return any_positive(palette->row_weights, palette->table->count) &&
         any_positive(palette->elem_weights, palette->elem_count);
}
