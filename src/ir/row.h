// Everything that hlofuzz knows about one op is one row. CONTRIBUTING.md walks through it.
#ifndef HLOFUZZ_IR_ROW_H
#define HLOFUZZ_IR_ROW_H

#include "ir/attr.h"
#include "support/version.h"

typedef struct Builder Builder;
typedef struct Check Check;
typedef struct Dialect Dialect;
typedef struct Eval Eval;
typedef struct Gen Gen;
typedef struct Language Language;
typedef struct Op Op;
typedef struct OpRow OpRow;
typedef struct Printer Printer;
typedef struct Reader Reader;
typedef struct Value Value;

typedef enum {
  OP_TERMINATOR = 1 << 0,
  OP_CONSTANT = 1 << 1,    // its result is its attribute: see constant_attr_name
  OP_EFFECTS = 1 << 2,     // it may do more than return results, so it is never folded or dropped
  OP_ELEMENTWISE = 1 << 3, // it needs no rule for batching or reification
  OP_ISOLATED = 1 << 4,    // its regions use no value from outside
  // Without one of the next two, each result lane gets the worst state of all operand lanes.
  OP_TRACKS_LANES = 1 << 5, // the evaluator sets the state of each lane
  OP_MOVES_DATA = 1 << 6,   // likewise, and it computes nothing, so relaxed floats stay exact
  OP_INEXACT = 1 << 7,      // its floating-point results are at best LANE_INEXACT
  OP_SIZES_ITSELF = 1 << 8, // the evaluator gets the declared types, not the run-time ones
  OP_ANY_TYPES = 1 << 9,    // its shape rule copes with opaque types
  OP_MANY_BLOCKS = 1 << 10, // its regions may be empty, or hold several blocks
  OP_HAS_SUCCESSORS = 1 << 11,
  OP_TAKES_SIZES = 1 << 12, // operands give its sizes, so they can be wrong whatever its types
  // What the op is. The core asks for these, and never for a name.
  OP_FUNCTION = 1 << 13,
  OP_RETURN = 1 << 14,
  OP_CALL = 1 << 15,         // of the function that its `callee` names
  OP_SYMBOL_TABLE = 1 << 16, // its region holds functions, and has no terminator
  OP_POISON = 1 << 17,
  OP_JUMP = 1 << 18,       // to its one successor
  OP_BATCHES = 1 << 19,    // it maps a function over the leading dimensions `batch_shape`
  OP_GIVES_SIZE = 1 << 20, // of a tensor's dimension
  OP_READS_VSCALE = 1 << 21,
  OP_RECORDS_SIZES = 1 << 22,  // that reification gave
  OP_ORDERS_EFFECTS = 1 << 23, // its own, and those in its regions, come in one order
  // Declared `Pure`, so a pass may hoist it out of its guard. What would stop it gives poison.
  OP_SPECULATABLE = 1 << 24,
  OP_TAKES_BUFFERS = 1 << 25, // to any other op, but for OP_ANY_TYPES, a memref is opaque
  OP_GLOBAL = 1 << 26,        // a symbol with a `type`, and perhaps `initial_value` and `constant`
  OP_ON_STACK = 1 << 27,      // its result is gone once the function returns
  OP_OWN_ELEMS = 1 << 28,     // its results have element types that only its relatives are given
  OP_SCRIPT = 1 << 29,        // it tells a pass what to do, and is kept as its `text`
} OpTrait;

typedef enum {
  SPEC_ANY,
  SPEC_UNIT,
  SPEC_BOOL,
  SPEC_INT,      // an i64 within MAX_EXTENT
  SPEC_INT32,    // an i32
  SPEC_FLOAT,    // of any format
  SPEC_STRING,   //
  SPEC_SYMBOL,   //
  SPEC_TYPE,     //
  SPEC_DIMS,     // `array<i64: ...>`, at most MAX_RANK entries, each within MAX_EXTENT
  SPEC_MIXED,    // likewise, with DYNAMIC where an operand gives the entry: `[%i, 4]`
  SPEC_INTS,     // `array<i64: ...>` of any length
  SPEC_INT_LIST, // `[0, 1]`, bounded like SPEC_DIMS
  SPEC_LIST,     //
  SPEC_VALUE,    // a scalar or dense attribute
  SPEC_ENUM,     // `prefix` and one of `cases`
  SPEC_FLAGS,    // `prefix` and several of `cases`
  SPEC_CASE,     // an i64 that is a position in `cases`, written as that name in custom form
  SPEC_STRUCT,   // `prefix` and fields, which are all among `cases` where that is given
} SpecKind;

typedef struct {
  const char *name;
  SpecKind kind;
  bool optional;
  const char *prefix;
  const char *const *cases; // ends with NULL
  bool is_read_only;        // too new for most compilers, so it is never generated
} AttrSpec;

#define ATTRS(...) ((const AttrSpec[]){__VA_ARGS__, {NULL}})
#define CASES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OPTIONAL true
// A count of operands, results or regions that the shape rule narrows further.
#define AT_LEAST(count) (-1 - (count))

struct OpRow {
  const char *name;
  unsigned languages; // the bits of those that it is generated in
  unsigned guest_of;  // and of those that get it only in a campaign whose target accepts it
  unsigned traits;
  int operands, results, regions;
  const AttrSpec *attrs;  // others are allowed and ignored
  unsigned kinds;         // the TypeKind bits of every operand and result, or 0 for any
  unsigned classes;       // the element classes of its main operand, for the rule and generator
  const char *terminator; // the op that ends its regions
  const void *detail;     // for functions that several rows share

  // The custom form: a format as in text/syntax.h, or two functions. Neither means generic only.
  const char *syntax;
  void (*read)(Reader *reader, Op *op);
  bool (*print)(Printer *printer, const Op *op); // false falls back to the generic form

  // Checks every constraint, and states the result types. See verify/check.h.
  bool (*shape)(Check *check, const Op *op);
  // Fills in the new op's operands and attributes. False gives up. See gen/gen.h.
  bool (*generate)(Gen *gen, Op *op);
  bool (*generate_on_buffers)(Gen *gen, Op *op); // likewise, where effects on memory are welcome
  int weight;                                    // of the generators, where 0 means 10
  // See eval/eval.h.
  void (*evaluate)(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

  // The op's operands and results have gained the leading dimensions `batch`. Makes the op fit
  // them, or changes nothing and returns false, and the op is then applied to each slice.
  bool (*batch)(Builder *builder, Op *op, Dims batch);
  // The first StableHLO version that has the op as it is, and its rewrite for older ones.
  Version (*since)(const Op *op);
  void (*expand)(Builder *builder, Op *op);
  // Builds the run-time size, an index, of a dynamic dimension of a result. NULL if it cannot.
  Value *(*reify)(Builder *builder, const Op *op, int result, int dim);

  // The generator tends to draw the ops of a program from few families. NULL for that of its list.
  const char *family;

  // The table fills these in.
  int position;
  const Language *language; // NULL unless it is in exactly one
  const OpRow *first_relative, *next_relative;
};

const AttrSpec *row_attr_spec(const OpRow *row, const char *name);
// The position of the name among the spec's cases, or -1.
int spec_case(const AttrSpec *spec, const char *name);
int spec_case_count(const AttrSpec *spec);
// The attribute for a SPEC_ENUM or SPEC_CASE name, or for SPEC_FLAGS names joined by commas.
const Attr *spec_attr(Arena *arena, const AttrSpec *spec, const char *name);

#endif
