// What the rows of TOSA share. They follow the pseudocode of its specification, version 1.0.
//
// Before MLIR 21 many operands were attributes. A row takes either form, and keeps it as written.
#ifndef HLOFUZZ_DIALECTS_TOSA_TOSA_H
#define HLOFUZZ_DIALECTS_TOSA_TOSA_H

#include "dialects/common/accuracy.h"
#include "dialects/common/family.h"
#include "dialects/common/lanes.h"

// The element types that an op is specified for. MLIR also takes i64 for i32, and f64 for f32.
enum {
  ON_BOOL = 1 << 0,
  ON_I8 = 1 << 1,
  ON_I16 = 1 << 2,
  ON_I32 = 1 << 3,
  ON_I48 = 1 << 4,
  ON_FLOAT = 1 << 5,
  ON_FP8 = 1 << 6,
  ON_INTS = ON_I8 | ON_I16 | ON_I32,
  ON_NUMBERS = ON_I32 | ON_FLOAT,
  ON_SAMPLES = ON_I8 | ON_I16 | ON_FLOAT | ON_FP8,
  ON_DATA = ON_BOOL | ON_INTS | ON_FLOAT | ON_FP8,
};

// The `detail` of a row.
typedef struct {
  unsigned types;
  int variant; // for functions that serve several ops
  Lane (*rule)(const LaneCall *call);
  RealFunction real;
} TosaOp;

static inline const TosaOp *tosa_op(const Op *op) { return op->row->detail; }

#define TOSA_OP(...) .detail = (&(const TosaOp){__VA_ARGS__})
#define TOSA_ROW(op_name, operand_count, result_count)                                             \
  .name = "tosa." op_name, .languages = IN_TOSA, .operands = (operand_count),                      \
  .results = (result_count), .read = read_tosa
// Before MLIR 22 an enum was a string.
#define TOSA_ENUM(attr, mnemonic, ...)                                                             \
  { attr, SPEC_ANY, OPTIONAL, "#tosa." mnemonic "<", CASES(__VA_ARGS__) }
#define NAN_MODE TOSA_ENUM("nan_mode", "nan_mode", "PROPAGATE", "IGNORE")

// Custom forms differ in every version, so ops are only printed in generic form (syntax.c).
void read_tosa(Reader *reader, Op *op);
void read_tosa_if(Reader *reader, Op *op);
void read_tosa_while(Reader *reader, Op *op);
void read_tosa_variable(Reader *reader, Op *op);
void read_tosa_variable_use(Reader *reader, Op *op);

// Rules (rules.c)

bool elem_is_among(Elem elem, unsigned types);
// DIAG_UNSUPPORTED where the op has no meaning on such elements, whatever their width.
bool check_specified(Check *check, const Value *value);
bool check_axis(Check *check, const Op *op, int *axis);
// The operands from `first` on, where there are any, have one element each.
bool check_single_elements(Check *check, const Op *op, int first);
// The result keeps its declared elements, and has this shape.
bool check_result_shape(Check *check, int result, Dims shape);
bool has_case(const Op *op, const char *attr, const char *name);

// Shape operands (extents.c)

// False unless constants and static sizes give them.
bool known_extents(const Value *value, Dims *extents);
// Of the attribute if the op has it, or else of the operand. Unknown ones are `count` of DYNAMIC.
Dims shape_operand(const Op *op, const char *attr, int operand, int count);
// Stops the run unless all are known.
Dims eval_shape_operand(Eval *eval, const Op *op, const char *attr, int operand);
// Adds an operand with these extents: a constant, or now and then an expression.
void gen_constant_extents(Gen *gen, Op *op, Dims extents);
void gen_shape_operand(Gen *gen, Op *op, Dims extents);

// Arithmetic (arithmetic.c)

typedef __int128 Wide;

// "tosa_unpredictable": a failed REQUIRE leaves every result of the graph open.
void require(Eval *eval, bool holds, LaneState state, const char *what);
// REQUIREs that the value fits.
Lane checked_lane(Eval *eval, Elem elem, Wide value, LaneState state);
Lane clipped_lane(Elem elem, Wide value, bool is_unsigned, LaneState state);
// The operand, or else the older attribute of that name, or else 0. It is sign-extended.
int64_t zero_point(Eval *eval, const Op *op, const Tensor *const *in, int operand,
                   const char *attr);
Wide apply_scale_32(Eval *eval, Wide value, int64_t multiplier, int64_t shift, bool rounds_twice,
                    LaneState state);
// "Subnormal values may be flushed to zero", before and after each calculation.
Lane maybe_flushed(Elem elem, Lane lane);
const Tensor *flushable(Eval *eval, const Tensor *tensor);
// Likewise, and a zero may have either sign, since results are checked by their distance.
Lane float_result(Elem elem, Lane lane);
Lane extreme_lane(const Op *op, Elem elem, Lane a, Lane b, bool is_maximum);
// Whether a lane may be NaN or infinite.
bool may_be_wild(const Tensor *tensor);

// Generators (operands.c)

Elem gen_tosa_elem(Gen *gen, unsigned types);
// `want` gives the ranks, and the row the element types.
Value *gen_tosa_operand(Gen *gen, Op *op, Want want);
// A batch of images of so many dimensions, with channels last. Only its batch may be dynamic.
Value *gen_image(Gen *gen, Op *op, int dimensions);
// Adds a constant operand of rank 1.
void gen_numbers(Gen *gen, Op *op, Elem elem, Dims numbers);
void gen_zero_point(Gen *gen, Op *op, Elem elem);
void gen_enum(Gen *gen, Op *op, const char *attr, const char *name);
void gen_nan_mode(Gen *gen, Op *op);
void gen_flag(Gen *gen, Op *op, const char *attr, bool value);
void gen_axis(Gen *gen, Op *op, int axis);
// Gives the op a result of these elements, whose shape the rule then infers.
bool gen_result_of(Gen *gen, Op *op, Elem elem);

#endif
