// How often the generator and the mutator do what they do, in percent. A row's own odds are in its
// generator, and a language's in its descriptor.
#ifndef HLOFUZZ_GEN_ODDS_H
#define HLOFUZZ_GEN_ODDS_H

// Of programs
enum {
  ODDS_OF_FEW_ROWS = 30,        // so that an op meets itself or one partner again and again
  ODDS_OF_MANY_ATTRS = 25,      // a rewrite may need a flag on several ops
  ODDS_OF_MANY_BOUNDARIES = 35, // or an extreme value
  ODDS_OF_TABLE = 20,           // an elementwise op again and again, each time on leaves of its own
  ODDS_OF_CONSTANT_TABLE = 60,
  ODDS_OF_MODEL = 5,
  ODDS_OF_MODEL_TO_RUN = 15,
  ODDS_OF_BUFFERS = 8, // where no row of the program needs them
};

// Of optional attributes, and of the lanes of constants, in those programs and in others
enum {
  ODDS_OF_ATTR = 20,
  ODDS_OF_ATTR_AMONG_MANY = 90,
  ODDS_OF_BOUNDARY = 35,
  ODDS_OF_BOUNDARY_AMONG_MANY = 85,
  ODDS_OF_BOUNDARY_IN_TABLE = 60,
};

// Of the draws of a row or an op
enum {
  ODDS_OF_RELATIVE = 55,
  ODDS_OF_ELEM_FROM_KIN = 30,
  ODDS_OF_IDIOM = 85, // in a program that has idioms
  ODDS_OF_EFFECT_IN_CALLEE = 20,
  ODDS_OF_LOOSE_RESULT = 25,
  ODDS_OF_UNUSED_RESULT = 50,
  ODDS_OF_FORM_ON_BUFFERS = 80, // for a row with both forms, in a program with buffers
  ODDS_OF_RETURNED_BUFFER = 70,
};

// Of operands
enum {
  ODDS_OF_LEAF_FOR_ANY = 12,
  ODDS_OF_LEAF_FOR_STATIC = 60,
  ODDS_OF_LEAF_FOR_DYNAMIC = 25, // two unrelated ones would often differ in size at run time
  ODDS_OF_OLDER_VALUE = 35,
  ODDS_OF_OTHER_CONSTANT = 30,
};

// Of types and their dimensions, where the program has the feature
enum {
  ODDS_OF_PREFERRED_KIND = 85,
  ODDS_OF_EMPTY_SIZE = 20,
  ODDS_OF_DYNAMIC_SIZE = 50,
  ODDS_OF_BOUND = 60,
};

// Of numbers
enum {
  ODDS_OF_IDENTITY = 40,     // 0, 1, -1 or 2, which rewrites look for
  ODDS_OF_ANY_BITS = 25,     // among a float's boundaries
  ODDS_OF_COUNTING = 30,     // a tensor whose lanes count up
  ODDS_OF_ONE_BOUNDARY = 80, // in every lane of an input, as a mask or a fill leaves it
  ODDS_OF_NEGATIVE_ORDINARY = 35,
  ODDS_OF_SMALL_INDEX = 70,
};

// Of mutations
enum {
  ODDS_OF_FEEDING_USER = 50,
  ODDS_OF_ONE_LANE_CHANGED = 50,
  ODDS_OF_NEW_SPLAT = 40,
  ODDS_OF_ATTR_DROPPED = 30,
};

#endif
