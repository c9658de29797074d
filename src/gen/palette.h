// What the generator may use: ops, element types and features.
#ifndef HLOFUZZ_GEN_PALETTE_H
#define HLOFUZZ_GEN_PALETTE_H

#include "ir/op.h"
#include "support/choices.h"
#include "support/diag.h"

// Each program turns on a random subset of those allowed (swarm testing).
typedef enum {
  FEATURE_DYNAMIC = 1 << 0,       // `?` dimensions
  FEATURE_BOUNDS = 1 << 1,        // with #stablehlo.bounds
  FEATURE_LOOSE_RESULTS = 1 << 2, // result types less static than inferred
  FEATURE_SCALABLE = 1 << 3,
  FEATURE_EMPTY = 1 << 4, // dimensions of size 0
  FEATURE_POISON = 1 << 5,
  FEATURE_BOUNDARIES = 1 << 6, // extreme values, NaN and the like
  FEATURE_UNUSED = 1 << 7,     // results that nothing uses
  FEATURE_BUFFERS = 1 << 8,    // ops that read and write memory
  FEATURE_COUNT = 9,
  FEATURES_DYNAMIC = FEATURE_DYNAMIC | FEATURE_BOUNDS | FEATURE_LOOSE_RESULTS,
  FEATURES_ALL = (1 << FEATURE_COUNT) - 1,
} Feature;

enum { MAX_ELEMS = 64, DEFAULT_PROGRAM_SIZE = 9 };

typedef struct {
  const OpTable *table;
  const Language *language;
  int *row_weights; // by position in the table, and 0 for a row that is off
  int row_count;    // a row that joined the table later is off
  Elem elems[MAX_ELEMS];
  int elem_weights[MAX_ELEMS];
  int elem_count;
  unsigned features;
  int size;               // the mean number of ops in a program, constants included
  const OpRow *focus;     // an op that every program should have, or NULL
  const OpRow *companion; // one that is to be drawn beside it, or NULL
  bool is_real_function;  // `@main` takes one value of floats, and gives one
  const Module *kin;      // a program from which most ops and types are to be drawn, or NULL
  bool has_real_sizes;    // some of its models, for a target that runs them
  bool needs_buffers;     // so most rows are to be those that work on them
} Palette;

// Guests are the rows whose `guest_of` has the language.
Palette palette_new(Arena *arena, const OpTable *table, const Language *language, bool with_guests);
// With weights of its own, to change.
Palette palette_copy(Arena *arena, const Palette *palette);
// Each keeps only what a comma-separated list names. An op may be given by its dialect, or
// without it. A name that matches nothing is DIAG_USAGE.
bool palette_keep_ops(Palette *palette, Arena *arena, const char *list, Diag *diag);
bool palette_keep_types(Palette *palette, Arena *arena, const char *list, Diag *diag);

static inline int palette_weight(const Palette *palette, const OpRow *row) {
  return row->position < palette->row_count ? palette->row_weights[row->position] : 0;
}
static inline bool palette_has_row(const Palette *palette, const OpRow *row) {
  return row && palette_weight(palette, row) > 0;
}
bool palette_has_elem(const Palette *palette, Elem elem);
// Whether some op and some type are on.
bool palette_is_usable(const Palette *palette);

#endif
