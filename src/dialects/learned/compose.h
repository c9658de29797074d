// Makes programs of learned ops: new ones that chain templates, and tests with a part changed.
#ifndef HLOFUZZ_DIALECTS_LEARNED_COMPOSE_H
#define HLOFUZZ_DIALECTS_LEARNED_COMPOSE_H

#include "dialects/learned/learned.h"

typedef struct {
  const Learned *learned;
  const TestGroup *group; // that most tests and ops are drawn from
  Arena *arena;
  Choices *choices;
  // With bits set here, the program stays faithful, and has ops that all those lowerings take.
  unsigned lowerings;
  Strings only; // the ops and dialects to draw, or none for all
  // Optional: from 0 to 1, how much the pass at hand is known to act on the op.
  double (*favour)(const void *data, const char *op_name);
  const void *data;
} Composer;

// Each returns a program that our verifier has no objection to, or NULL if a few tries gave none.

// A new body for a function of one of the tests, whose module and arguments keep their attributes.
Module *compose_program(const Composer *composer);
// A copy with one to three changes.
Module *compose_mutant(const Composer *composer, const Module *parent);
// Mostly a small one, and one that the composer's lowerings take.
const LearnedTest *draw_test(const Composer *composer);

// Whether the list has the op's name, with or without its dialect, or the dialect alone.
bool list_names_op(Strings list, const char *op_name);

// For mutate.c

// Where ops are added. `end` is NULL if the function's signature must stay.
typedef struct {
  const Composer *composer;
  Module *module;
  Op *function, *end, *before;
} Place;

// The values that an op before `place->before` may use, the newest last.
Values values_in_scope(const Place *place);
// One of them, mostly a recent one. Otherwise a new argument, or NULL where there can be none.
Value *value_of_type(const Place *place, const Type *type);
// A constant of this type, after one that a test has. NULL if none has its like.
Value *constant_of_type(const Place *place, const Type *type);
bool may_draw(const Composer *composer, const Template *template);
// One that takes a value in scope, more often than not. NULL if none was found.
const Template *draw_template(const Place *place);
// Copies the body of the donor's last function. Returns false, or sets what that returned.
bool insert_body(const Place *place, const Module *donor, Values *results);
// Returns the results that nothing uses, and updates the function's type.
void finish_function(const Place *place);

#endif
