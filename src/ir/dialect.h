// What the core asks of a dialect, and of the language that its programs are generated in.
#ifndef HLOFUZZ_IR_DIALECT_H
#define HLOFUZZ_IR_DIALECT_H

#include "ir/row.h"
#include "support/diag.h"

typedef struct Module Module;
typedef struct OpTable OpTable;
typedef struct ValueMap ValueMap;

// Rows that the generator tends to draw together. `name` is for those that state no `family`.
typedef struct {
  const char *name;
  const OpRow *rows;
  int count;
} OpFamily;

#define FAMILIES(...) ((const OpFamily *const[]){__VA_ARGS__, NULL})

// All but the name is optional.
struct Dialect {
  const char *name;
  const OpFamily *const *families;

  // Adds a group of ops that rewrites look for, to a program in one of these languages.
  void (*idiom)(Gen *gen);
  unsigned idiom_languages;

  // For an element type with parameters, such as `!toy.fixed<8>`: how its lanes are held.
  ElemStorage *storage_of;

  // For a dialect without rows that mirrors another: whether a compiler's output has its ops, and
  // that output with the other's in their place. A case must reach the compiler as it was written.
  bool (*is_in_output)(const char *text);
  Module *(*read_output)(Arena *arena, const OpTable *table, const char *text, Diag *diag);
};

typedef struct {
  Elem elem;
  int weight;
} WeightedElem;

typedef struct {
  WeightedElem *at;
  int count;
} WeightedElems;

#define ALL_LANGUAGES (~0U)

// Dialects that are used together. It is what `--dialect` names.
struct Language {
  const char *name;
  unsigned bit;                       // in a row's `languages`
  const char *constant;               // its plain constant op
  const char *const *other_constants; // drawn now and then, where the target has them
  const char *effect;                 // an op that gives a callee a side effect, or NULL

  // Small programs, one for each main dialect. A tool that reads any of them has the language.
  const char *const *samples;
  unsigned kinds, features; // the TypeKind and Feature bits of its programs
  WeightedElems (*elems)(Arena *arena);
  int weight;                        // among the languages of one target
  bool comes_with_framework;         // so a tool that has it need not have passes for it
  int rank_0_percent, idiom_percent; // of programs

  bool lacks_poison;     // what its ops compute from poison is only unspecified
  bool has_loose_passes; // one of a sequence may follow any pass, and not only the one before it
  bool regions_capture;  // generated regions use values from outside
  // Optional: these stand in for a row's own where an op has interned elements.
  bool (*shape_interned)(Check *check, const Op *op);
  void (*evaluate_interned)(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
  // Optional: a whole program like those of its front ends, or NULL.
  Module *(*model)(Gen *gen);
  // Optional: gives an op in generic form the attributes that today's version would have printed.
  void (*upgrade)(Module *module, Op *op);

  // Sizes that disagree at run time are undefined behaviour, which a pass may expose as invalid
  // output. These say whether the op may hide such a mismatch, and whether a run rules that out.
  bool (*may_hide_mismatch)(const Op *op);
  bool (*run_shows_sizes)(const Op *op, const ValueMap *values);
};

#endif
