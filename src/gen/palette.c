#include "gen/palette.h"

#include "ir/spell.h"
#include "support/strings.h"

enum { DEFAULT_ROW_WEIGHT = 10 };

Palette palette_new(Arena *arena, const OpTable *table, const Language *language,
                    bool with_guests) {
  Palette palette = {table,
                     language,
                     NEW_ARRAY(arena, int, table->count),
                     table->count,
                     .features = language->features,
                     .size = DEFAULT_PROGRAM_SIZE};
  for (int i = 0; i < table->count; i++) {
    const OpRow *row = table->rows[i];
    if ((row->generate || row->generate_on_buffers) &&
        (row->languages | (with_guests ? row->guest_of : 0)) & language->bit)
      palette.row_weights[i] = row->weight ? row->weight : DEFAULT_ROW_WEIGHT;
  }
  WeightedElems elems = language->elems(arena);
  for (; palette.elem_count < elems.count && palette.elem_count < MAX_ELEMS; palette.elem_count++) {
    palette.elems[palette.elem_count] = elems.at[palette.elem_count].elem;
    palette.elem_weights[palette.elem_count] = elems.at[palette.elem_count].weight;
  }
  return palette;
}

Palette palette_copy(Arena *arena, const Palette *palette) {
  Palette copy = *palette;
  copy.row_weights = arena_copy(arena, copy.row_weights, sizeof(int) * (size_t)copy.row_count);
  return copy;
}

static bool names_op(const char *word, const char *name) {
  const char *dot = strchr(name, '.');
  return text_equal(word, name) || text_equal(word, dot + 1) ||
         span_equal(name, (size_t)(dot - name), word);
}

bool palette_keep_ops(Palette *palette, Arena *arena, const char *list, Diag *diag) {
  const OpTable *table = palette->table;
  Strings words = text_split(arena, list, ", ");
  bool *kept = NEW_ARRAY(arena, bool, table->count);
  for (int word = 0; word < words.count; word++) {
    bool known = false;
    for (int i = 0; i < table->count; i++)
      if (names_op(words.at[word], table->rows[i]->name))
        known = kept[i] = true;
    if (!known)
      return diag_usage(diag, "unknown op '%s'; `hlofuzz ops` lists them", words.at[word]);
  }
  for (int i = 0; i < palette->row_count; i++)
    palette->row_weights[i] *= kept[i];
  return true;
}

bool palette_keep_types(Palette *palette, Arena *arena, const char *list, Diag *diag) {
  Strings words = text_split(arena, list, ", "), known = {0};
  for (int i = 0; i < palette->elem_count; i++) {
    strings_push(arena, &known, elem_text(arena, palette->elems[i]));
    palette->elem_weights[i] *= strings_contain(words, known.at[i]);
  }
  for (int language = 0; language < palette->table->language_count; language++) {
    WeightedElems others = palette->table->languages[language]->elems(arena);
    for (int i = 0; i < others.count; i++)
      if (!strings_contain(known, elem_text(arena, others.at[i].elem)))
        strings_push(arena, &known, elem_text(arena, others.at[i].elem));
  }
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
  return any_positive(palette->row_weights, palette->row_count) &&
         any_positive(palette->elem_weights, palette->elem_count);
}
