// What a row's generator is written with.
//
// A generator adds operands and attributes to the op that it is given, and the types of results
// that the shape rule cannot infer. The op is kept only if the rule then accepts it, and otherwise
// all that was made for it is taken back. No function here returns NULL unless it says so: when a
// request cannot be met it returns a stand-in and the op is dropped.
#ifndef HLOFUZZ_GEN_GEN_H
#define HLOFUZZ_GEN_GEN_H

#include "gen/odds.h"
#include "gen/palette.h"
#include "verify/builder.h"

enum { MAX_ACTIVE_ROWS = 12, MAX_ACTIVE_ELEMS = 3, MAX_GEN_RANK = 5, MAX_GEN_LANES = 256 };

// Where the next op goes, and what it may use.
typedef struct {
  Builder builder;
  Values pool;       // the values in scope, oldest first
  Op *open_function; // the function that may gain arguments, or NULL
  unsigned features;
  int depth;
  const struct Counter *counter; // of the innermost loop whose range is known, or NULL
} GenPlace;

typedef struct Counter {
  Value *value;
  int64_t low, high; // inclusive
  bool is_affine;    // it may be a dimension of an affine map
  const struct Counter *outer;
} Counter;

typedef enum { LEAF_ARGUMENT, LEAF_SPLAT, LEAF_DENSE, LEAF_POISON, LEAF_KINDS } LeafKind;

struct Gen {
  Module *module;
  Arena *arena;
  Choices *choices;
  const Palette *palette;
  GenPlace place;
  bool stuck;
  // This program's part of the palette. Few rows and types make ops meet their relatives.
  const OpRow *rows[MAX_ACTIVE_ROWS];
  int row_count;
  Elem elems[MAX_ACTIVE_ELEMS];
  int elem_count;
  int leaf_weights[LEAF_KINDS];
  int attr_percent;        // of optional attributes that are set
  int boundary_percent;    // of the lanes of constants
  bool prefers_rank_0;     // as in the code that computes sizes, which passes treat apart
  unsigned kind;           // the TypeKind that ops on any kind prefer
  void (*idiom)(Gen *gen); // a dialect's, which most draws of an op then give, or NULL
  Value *next_pick;        // what gen_pick gives next if it fits, or NULL
  // Any op may write a memref of the pool, and hand it on. A generator sets this last, to keep the
  // memrefs that its op gives out of the pool.
  bool hides_buffers;
};

// What an operand must be. A field left 0 asks for nothing.
typedef struct {
  unsigned kinds, classes;
  int min_rank, max_rank; // use RANK_0 for a maximum of 0
  bool is_static;         // no dynamic or scalable dimension
  bool nonempty;          // no dimension of size 0
} Want;

enum { RANK_0 = -1 };

static inline int gen_below(Gen *gen, int64_t count) { return choose_below(gen->choices, count); }
static inline int gen_between(Gen *gen, int64_t low, int64_t high) {
  return choose_between(gen->choices, low, high);
}
static inline bool gen_percent(Gen *gen, int percent) {
  return choose_percent(gen->choices, percent);
}
static inline bool gen_has(const Gen *gen, Feature feature) {
  return gen->place.features & feature;
}

// Types (types.c)
Elem gen_elem(Gen *gen, unsigned classes);
// A small static size, which is 0 only with FEATURE_EMPTY and `may_be_empty`.
int64_t gen_size(Gen *gen, bool may_be_empty);
const Type *gen_type(Gen *gen, Want want);
bool type_is_wanted(const Type *type, Want want);
Dims gen_permutation(Gen *gen, int rank);
// `count` different numbers below `end`, in order or shuffled.
Dims gen_subset(Gen *gen, int end, int count, bool sorted);
// A shape of the given rank with `count` elements. A rank of 0 needs a count of 1.
Dims gen_factors(Gen *gen, int64_t count, int rank);
// The type of the first operand of the op that made the value, or NULL: aim at it for a round trip.
const Type *gen_earlier_type(const Value *value);
// The op that made the value, or that made the first operand of an elementwise op, or NULL.
const Op *gen_origin(const Value *value);

// Values (values.c)
// Most often a recent result, so that ops form chains.
Value *gen_pick(Gen *gen, Want want);
// A value in scope, or a new leaf.
Value *gen_value(Gen *gen, const Type *type);
// A new argument, constant or poison.
Value *gen_leaf(Gen *gen, const Type *type);
// A value that no pass can know: a new argument, where the function may gain one.
Value *gen_unknown(Gen *gen, const Type *type);
// The newest value in scope of this type, or NULL.
Value *gen_newest(const Gen *gen, const Type *type);
// The newest index in scope that a loop or a branch passes in, or NULL.
Value *gen_counter(const Gen *gen);
Value *gen_constant(Gen *gen, const Attr *value);
Value *gen_splat(Gen *gen, const Type *type, double number);
// A rank-1 constant tensor, such as a shape.
Value *gen_constant_dims(Gen *gen, Elem elem, Dims dims);
Value *gen_index(Gen *gen, int64_t value);
// A random splat or dense attribute of a static or scalable type.
const Attr *gen_constant_attr(Gen *gen, const Type *type, bool splat);

// Filling in the op (gen.c). gen_operand takes the row's kinds and classes where `want` has none.
Value *gen_operand(Gen *gen, Op *op, Want want);
Value *gen_operand_of(Gen *gen, Op *op, const Type *type);
void gen_result(Gen *gen, Op *op, const Type *type);
// Adds results whose types the shape rule gives, for a row with no fixed count.
void gen_inferred_results(Gen *gen, Op *op, int count);
// Sets a SPEC_ENUM, SPEC_CASE or SPEC_FLAGS attribute, at random where `name` is NULL.
void gen_case(Gen *gen, Op *op, const char *attr, const char *name);

// More ops (gen.c)
// Any of the palette's, by its weight.
const OpRow *gen_row(const Gen *gen);
// Returns NULL if the row is off or gave up.
Op *gen_op(Gen *gen, const OpRow *row);
Op *gen_named(Gen *gen, const char *name);
// In its form on buffers, where those two give the form on values if there is one.
Op *gen_named_on_buffers(Gen *gen, const char *name);
// In either form.
Op *gen_any_form(Gen *gen, const OpRow *row);
// Likewise, with `value` as the generator's first pick.
Op *gen_named_on(Gen *gen, const char *name, Value *value);
// Adds an op of one result that the caller has filled in. NULL if its row is off or refuses it.
Value *gen_keep(Gen *gen, Op *op);
// Tries for `count` ops of this program's rows that have all of `traits`.
void gen_ops(Gen *gen, int count, unsigned traits);
// Adds a region to the op and moves into it. Returns the place to come back to.
GenPlace gen_enter_region(Gen *gen, Op *op, Types args, bool isolated);
// Ends the block with the row's terminator, which it returns.
Op *gen_leave_region(Gen *gen, GenPlace outer, Values yielded);
// A new private function without the given features.
Op *gen_callee(Gen *gen, unsigned without_features);

// For the mutator (gen.c, program.c)
// Draws the program's rows, types and features. `near`, or NULL, is an op to draw relatives of.
void gen_start(Gen *gen, Module *module, const Palette *palette, Choices *choices, const Op *near);
// Places the generator before an op of a function.
void gen_move_before(Gen *gen, Op *op);
// A program with one `@main`.
Module *gen_program(Arena *arena, const Palette *palette, Choices *choices);

#endif
