// Vector ops that older versions of MLIR emit, and that `extract` and `insert` have replaced.
#include "dialects/vector/common.h"

// The vector is this operand, and the position follows it unless the vector has rank 0.
static bool check_element(Check *check, const Op *op, int operand) {
  TRY(check_kind(check, op->operands.at[operand], TYPE_VECTOR, NULL));
  bool has_position = op->operands.count > operand + 1;
  TRY(check_operand_count(check, operand + 1 + has_position, NULL) &&
      check_rank(check, op->operands.at[operand], has_position, NULL));
  return !has_position || (check_kind(check, op->operands.at[operand + 1], TYPE_SCALAR, NULL) &&
                           check_class(check, op->operands.at[operand + 1], CLASS_ARITH_INT, NULL));
}

// -1 for a position that is out of bounds, which gives poison as in the newer ops.
static int64_t eval_position(Eval *eval, const Tensor *const *in) {
  int64_t position = type_rank(in[0]->type) ? eval_decide(eval, in[1], 0) : 0;
  return position >= 0 && position < in[0]->count ? position : -1;
}

static bool shape_extractelement(Check *check, const Op *op) {
  return check_element(check, op, 0) &&
         check_result_exactly(check, 0, type_scalar(check->arena, operand_type(op, 0)->elem));
}

static void evaluate_extractelement(Eval *eval, const Op *op, const Tensor *const *in,
                                    const Tensor **out) {
  int64_t position = eval_position(eval, in);
  out[0] =
      eval_filled(eval, result_type(op, 0), position < 0 ? POISON_LANE : in[0]->lanes[position]);
}

static bool shape_insertelement(Check *check, const Op *op) {
  const Type *vector = operand_type(op, 1);
  return check_element(check, op, 1) &&
         check_equal(check, op->operands.at[0], type_scalar(check->arena, vector->elem), NULL) &&
         check_result_exactly(check, 0, vector);
}

static void evaluate_insertelement(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  int64_t position = eval_position(eval, in + 1);
  Tensor *result =
      position < 0 ? eval_filled(eval, result_type(op, 0), POISON_LANE) : eval_copy(eval, in[1]);
  if (position >= 0)
    result->lanes[position] = in[0]->lanes[0];
  out[0] = result;
}

static const OpRow rows[] = {
    {VECTOR_ROW("vector.extractelement"), .traits = OP_MOVES_DATA, .operands = AT_LEAST(1),
     .results = 1, .syntax = " {%}[{if}{%} : {type1}{end}]{attrs} : {type0}{infer}",
     .shape = shape_extractelement, .evaluate = evaluate_extractelement},
    {VECTOR_ROW("vector.insertelement"), .traits = OP_MOVES_DATA, .operands = AT_LEAST(2),
     .results = 1, .syntax = " {%}, {%}[{if}{%} : {type2}{end}]{attrs} : {type1}{infer}",
     .shape = shape_insertelement, .evaluate = evaluate_insertelement},
};

DEFINE_FAMILY(vector_older);
