// What was learned from a project's tests: the tests, and templates of the ops in them. Such an op
// gets no row, so that `check`, which has learned nothing, judges a case as a campaign does.
//
// Its modules last, so clone one before any walk that allocates.
#ifndef HLOFUZZ_DIALECTS_LEARNED_LEARNED_H
#define HLOFUZZ_DIALECTS_LEARNED_LEARNED_H

#include "ir/op.h"
#include "ir/table.h"
#include "support/choices.h"
#include "support/strings.h"

enum { MAX_LOWERINGS = 8 };

// The ways in which a program is varied with the tool's verifier as judge.
typedef enum {
  VARY_ELEMENT_TYPE,
  VARY_SIZE,
  VARY_RANK,
  VARY_PARAMETER,
  VARY_ONE_TYPE,
  VARY_CONSTANT,
  VARY_ATTRIBUTE,
  VARY_ATTRIBUTE_SET,
  VARY_OPERAND_COUNT,
  VARIATIONS
} Variation;

// One function of a test, with all that it needs.
typedef struct {
  const char *text;
  Strings pipelines;
  unsigned lowerings; // the bits of those that make it a program that hlofuzz runs
  const Module *module;
} LearnedTest;

// A function that ends with one op, after the constants and producers that it had in a test.
typedef struct {
  const char *text;
  bool is_faithful;   // nothing was varied that the op's meaning may tie to its types
  unsigned lowerings; // as of a test
  const Module *module;
  const Op *op;
  struct LearnedOp *of;
} Template;

// Of tests, templates, ops, types or attributes.
typedef struct {
  const void **at;
  int count;
} Pool;

typedef struct LearnedOp {
  const char *name;
  Pool templates;
  bool has_row;
  unsigned lowerings; // of any of its templates
  int tried[VARIATIONS], accepted[VARIATIONS];
} LearnedOp;

// The tests of one pipeline, pass or dialect, and the ops in them.
typedef struct {
  Pool tests, ops;
} TestGroup;

typedef struct Learned {
  Arena *arena;
  const OpTable *table;
  Strings chunks; // a hash of each that was read
  Strings lowerings;
  Strings pipelines; // of the tests, each once
  Pool templates;
  TestGroup all;
  Map ops, groups, pools, texts;
} Learned;

Learned *learned_new(Arena *arena, const OpTable *table);
// Each returns NULL for a text that cannot be read, and what it has already for one that it has.
LearnedTest *learned_add_test(Learned *learned, const char *text, Strings pipelines);
Template *learned_add_template(Learned *learned, const char *text, bool is_faithful);
void template_set_lowerings(Template *template, unsigned lowerings);
// Files the test under the name of a pass too.
void learned_add_to_group(Learned *learned, const char *key, const LearnedTest *test);
// Makes it at the first call.
LearnedOp *learned_op(Learned *learned, const char *name);

// NULL where there is none. A key is a pipeline, the name of a pass, or a dialect's with its dot.
const LearnedOp *learned_find_op(const Learned *learned, const char *name);
const TestGroup *learned_group(const Learned *learned, const char *key);
// Whether the verifier took every change of one type. It then judges nothing of the kind, and such
// a change would only give a program that means nothing.
static inline bool verifier_ignores_types(const LearnedOp *op) {
  return op->tried[VARY_ONE_TYPE] && op->accepted[VARY_ONE_TYPE] == op->tried[VARY_ONE_TYPE];
}
// How many ops without a row have a template.
int learned_op_count(const Learned *learned);

// Templates, by a type that they take, by the types of their op, and for constants by the outline
// of their type.
Pool templates_taking(const Learned *learned, Arena *arena, const Type *type);
Pool templates_like(const Learned *learned, Arena *arena, const Op *op);
Pool constants_like(const Learned *learned, Arena *arena, const Type *type);
// The types of the same name, and the values that an attribute of this name had.
Pool types_like(const Learned *learned, Arena *arena, const Type *type);
Pool values_of_attribute(const Learned *learned, Arena *arena, const Op *op, const char *name);

// NULL from an empty one.
static inline const void *pool_draw(Pool pool, Choices *choices) {
  return pool.count ? pool.at[choose_below(choices, pool.count)] : NULL;
}
bool pool_has(Pool pool, const void *item);

#endif
