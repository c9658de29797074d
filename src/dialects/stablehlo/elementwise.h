// What the elementwise ops of StableHLO and CHLO share.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_ELEMENTWISE_H
#define HLOFUZZ_DIALECTS_STABLEHLO_ELEMENTWISE_H

#include "dialects/common/accuracy.h"
#include "dialects/common/family.h"

#include <complex.h>
#include <math.h>

// A row's `detail`. The function for the operand's element type is used, or else `lane`.
typedef struct {
  Lane (*lane)(const LaneCall *call);
  double (*real1)(double x);
  double (*real2)(double x, double y);
  double complex (*complex1)(double complex x);
  double complex (*complex2)(double complex x, double complex y);
  bool (*in_domain)(double x, double y); // elsewhere a real result is a matter of convention
  Curve curve;                           // of real1 or real2
  Accuracy accuracy;                     // likewise
  bool is_partwise;                      // a complex result is real1 or real2 of each part
  bool tracks_bounds;  // `lane` gives the state and the bound where the operands are bounded
  unsigned undefined;  // element classes that verify but have no meaning, so are not generated
  const char *partner; // a unary op that this one undoes or absorbs
} Elementwise;

#define ELEMENTWISE(...) .detail = (&(const Elementwise){__VA_ARGS__})

#define ELEMENTWISE_ROW(op_name, operand_count, element_classes)                                   \
  HLO_ROW(op_name), .traits = OP_ELEMENTWISE | OP_TRACKS_LANES, .operands = (operand_count),       \
                    .results = 1, .classes = (element_classes), .evaluate = evaluate_elementwise
#define UNARY_SYNTAX " {%}{attrs} : {same}"
#define BINARY_SYNTAX " {%}, {%}{attrs} : {same}"
#define CHLO_UNARY_SYNTAX " {%}{attrs} : {type0} -> {result}"
#define UNARY_ROW(op_name, element_classes)                                                        \
  ELEMENTWISE_ROW(op_name, 1, element_classes), .syntax = UNARY_SYNTAX, .shape = shape_same_type,  \
                                                .generate = generate_unary
#define BINARY_ROW(op_name, element_classes)                                                       \
  ELEMENTWISE_ROW(op_name, 2, element_classes), .syntax = BINARY_SYNTAX, .shape = shape_same_type, \
                                                .generate = generate_binary

// The label for a StableHLO op, and NULL for a CHLO op, which has no specification.
const char *hlo_label(const Op *op, const char *label);
// Each operand has one of the row's element classes.
bool check_operand_classes(Check *check, const Op *op);
// The first operand, a float, can be part of a complex number.
bool check_complex_part(Check *check, const Op *op);
// The result has the shape of `like`, and the element type `elem`.
bool check_result_like(Check *check, const Type *like, Elem elem, const char *shape_label,
                       const char *elem_label);
bool shape_same_type(Check *check, const Op *op);
// For an op that gives a real result for a complex operand.
bool shape_real_result(Check *check, const Op *op);
bool shape_predicate(Check *check, const Op *op);

// A constant of the value's type, and for a dynamic one a `chlo.constant_like`.
Value *build_splat_like(Builder *builder, Value *like, double number);
// Applies a unary op to the value, if the op is on and keeps the value's type.
Value *gen_applied(Gen *gen, const char *name, Value *value);
// A value of the same type that is likely to make a rewrite fire beside `value`.
Value *gen_companion(Gen *gen, Value *value);
bool generate_unary(Gen *gen, Op *op);
bool generate_binary(Gen *gen, Op *op);

static inline Lane lane_unspecified_if(bool condition, Lane lane) {
  return condition ? lane_degrade(lane, LANE_UNSPECIFIED) : lane;
}
// Rounds a computed number. It is unspecified if the format has nothing to round it to.
Lane lane_rounded(Elem elem, double value);
// For `minimum` and `maximum`, which take a constant infinity as it is, even under relaxed floats.
void evaluate_extremum(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
void evaluate_elementwise(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

#endif
