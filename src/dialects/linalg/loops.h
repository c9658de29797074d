// A structured linalg op is a nest of loops, a map from those into each operand, and a body that
// computes on elements. One shape rule and one evaluator serve all such ops.
#ifndef HLOFUZZ_DIALECTS_LINALG_LOOPS_H
#define HLOFUZZ_DIALECTS_LINALG_LOOPS_H

#include "dialects/tensor/generate.h"
#include "text/affine_map.h"

// What a named op computes: an op on floats and one on integers. NULL where it takes none.
typedef struct {
  const char *on_floats, *on_integers, *on_bools;
  int arity;
} Payload;

// The `detail` of a structured row. An `indexing_maps` attribute goes before `map`.
typedef struct {
  // The loops that index an operand.
  Dims (*map)(const Op *op, int operand);
  const char *indices; // for a contraction, a digit for each such loop: "02,21,01"
  Payload payload;
  bool exact_shapes; // a dynamic size does not match a static one
  bool casts_unsigned;
  // For an op whose first operand is indexed by sums of loops, in place of `map`.
  AffineMap (*image_map)(Arena *arena, const Op *op);
} Structured;

#define STRUCTURED(...) (&(const Structured){__VA_ARGS__})
#define STRUCTURED_ROW(op_name)                                                                    \
  .name = (op_name), .languages = IN_UPSTREAM,                                                     \
  .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_TAKES_BUFFERS,                                    \
  .generate_on_buffers = generate_loops_on_buffers, .regions = 1, .terminator = "linalg.yield",    \
  .evaluate = evaluate_loops, .reify = reify_loops

static inline const Structured *op_structured(const Op *op) { return op->row->detail; }
// The destinations are the last operands: a tensor for each result, or else buffers.
int destination_count(const Op *op);
static inline int input_count(const Op *op) { return op->operands.count - destination_count(op); }
static inline Dims op_segments(const Op *op) {
  return DIMS(input_count(op), destination_count(op));
}
// One for each operand, all over the same loops. NULL if the attribute does not give that.
const AffineMap *op_maps(Arena *arena, const Op *op);

Types element_types(Arena *arena, Values values);
// The map of an operand whose dimensions are the loops.
Dims map_identity(const Op *op, int operand);
// That of the last operand, for every operand but a scalar that the op repeats.
Dims map_elementwise(const Op *op, int operand);

// The operands are inputs and then destinations, and each result has the type of its own.
bool check_destinations(Check *check, const Op *op);
// Likewise, and the maps, the sizes and the body's types fit them.
bool check_loops(Check *check, const Op *op);
// -1 unless the op is a structured one whose maps can be read.
int count_loops(Arena *arena, const Op *op);

void evaluate_loops(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
// The position in the loops of a running op, as a tensor of indices.
const Tensor *eval_loop_position(Eval *eval, const Op *op);
Value *reify_loops(Builder *builder, const Op *op, int result, int dim);

// ` ins(...) outs(...)`. Reading adds a result for each tensor among the destinations, and
// returns how many destinations there are.
int read_ins_outs(Reader *reader, Op *op);
void print_ins_outs(Printer *printer, const Op *op);
// ` -> types`, which repeats those of the destinations.
void read_arrow_types(Reader *reader, Op *op);
void print_arrow_types(Printer *printer, const Op *op);

// The row's op on tensors, with buffers in their place.
bool generate_loops_on_buffers(Gen *gen, Op *op);
// Adds an operand whose dimensions have the sizes of the loops in `map`.
Value *gen_loop_operand(Gen *gen, Op *op, Elem elem, const Mixed *loops, Dims map,
                        bool is_destination);

#endif
