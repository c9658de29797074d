// What the elementwise ops of arith, index and math share.
#ifndef HLOFUZZ_DIALECTS_COMMON_POINTWISE_H
#define HLOFUZZ_DIALECTS_COMMON_POINTWISE_H

#include "dialects/common/accuracy.h"
#include "dialects/common/family.h"

typedef enum { WIDTH_ANY, WIDTH_WIDER, WIDTH_NARROWER, WIDTH_SAME, WIDTH_INDEX } CastWidth;

// The `detail` of a row.
typedef struct {
  Lane (*rule)(const LaneCall *call);
  bool is_signed;
  int variant; // for a rule that serves several ops
  double (*unary)(double), (*binary)(double, double);
  Curve curve;
  Accuracy accuracy;
  bool tracks_bounds; // `rule` gives the state and the bound where the operands are bounded
  unsigned to;        // the element classes of a cast's result
  CastWidth width;    // of a cast's result. WIDTH_INDEX: exactly one side is an index
} Pointwise;

static inline const Pointwise *pointwise_of(const Op *op) { return op->row->detail; }

#define POINTWISE(...) .detail = (&(const Pointwise){__VA_ARGS__})
#define POINTWISE_ROW(op_name, operand_count, result_count)                                        \
  .name = (op_name), .languages = IN_UPSTREAM,                                                     \
  .traits = OP_ELEMENTWISE | OP_TRACKS_LANES | OP_SPECULATABLE, .operands = (operand_count),       \
  .results = (result_count), .evaluate = evaluate_pointwise
// `extras` is the syntax of its attributes.
#define CAST_ROW(op_name, from, extras)                                                            \
  POINTWISE_ROW(op_name, 1, 1), .classes = (from),                                                 \
                                .syntax = " {%}" extras "{attrs} : {type0} to {result}",           \
                                .shape = shape_pointwise_cast, .generate = generate_pointwise_cast

// Operands and results of one type.
bool shape_pointwise(Check *check, const Op *op);
// Likewise, but the last result has i1 elements.
bool shape_pointwise_test(Check *check, const Op *op);
bool shape_pointwise_cast(Check *check, const Op *op);

// Reads a format that names the type of the first operand only, and infers the rest.
void read_pointwise(Reader *reader, Op *op);
bool print_pointwise(Printer *printer, const Op *op);

// Sets some of the row's attributes.
void gen_pointwise_attrs(Gen *gen, Op *op);
// A value of the type of `first`, often one that lets a rewrite fire.
Value *gen_partner(Gen *gen, Value *first);
bool generate_pointwise(Gen *gen, Op *op);
bool generate_pointwise_cast(Gen *gen, Op *op);

void evaluate_pointwise(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
// The result of an op that gives poison under a condition on its operands. Where they are not
// exact, another run could decide that condition otherwise.
Lane poison_if(const LaneCall *call, bool condition, Lane result);

#endif
