// Enzyme-JAX's ops for the borders of a stencil, which it finds in StableHLO and lowers back to it.
// Each means the concatenation of slices that its lowering in EnzymeHLOOpt.cpp gives.
#include "dialects/stablehlo/shapes.h"

static bool is_rotate(const Op *op) { return op_is(op, "enzymexla.rotate"); }

// How many elements a `wrap` or an `extend` adds at each end, or a `rotate` moves.
static Dims amounts_of(const Op *op) {
  return is_rotate(op) ? DIMS(op_int(op, "amount")) : DIMS(op_int(op, "lhs"), op_int(op, "rhs"));
}

static bool shape_border(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, NULL));
  TRY(check_static(check, op->operands.at[0], NULL));
  TRY(check_dimension(check, "dimension", type_rank(from), NULL));
  Dims shape = from->shape, amounts = amounts_of(op);
  int64_t *size = &shape.at[op_int(op, "dimension")];
  // No verifier bounds them, and no lowering gives larger ones a meaning.
  REQUIRE(dims_below(amounts, *size + 1), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows amounts from 0 to %" PRId64 " only, got %s", *size, DIMS_TEXT(amounts));
  if (!is_rotate(op))
    *size += amounts.at[0] + amounts.at[1];
  return check_result(check, 0, type_with_shape(check->arena, from, shape), NULL);
}

static bool generate_border(Gen *gen, Op *op) {
  Want want = {.min_rank = 1, .is_static = true, .nonempty = true};
  Dims shape = gen_operand(gen, op, want)->type->shape;
  int dim = gen_below(gen, shape.count);
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++) {
    int64_t value = text_equal(spec->name, "dimension")
                        ? dim
                        : gen_between(gen, gen_percent(gen, 85), shape.at[dim] - 1);
    op_set_attr(gen->module, op, spec->name,
                attr_integer(gen->arena, ELEM_I(spec->kind == SPEC_INT32 ? 32 : 64), value));
  }
  return true;
}

static void evaluate_border(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  int dim = (int)op_int(op, "dimension");
  int64_t size = in[0]->type->shape.at[dim];
  Dims amounts = amounts_of(op);
  bool extends = op_is(op, "enzymexla.extend");
  int64_t shift = is_rotate(op) ? amounts.at[0] : -amounts.at[0];
  FOR_EACH_INDEX (index, result->type->shape) {
    Dims from = index;
    int64_t place = index.at[dim] + shift;
    // `extend` repeats the near end, and the others go on at the far one.
    from.at[dim] = !extends       ? (place + size) % size
                   : place < 0    ? index.at[dim]
                   : place < size ? place
                                  : place - amounts.at[1];
    *tensor_at(result, &index) = in[0]->lanes[index_offset(&in[0]->type->shape, &from)];
  }
}

#define BORDER_ROW(op_name)                                                                        \
  .name = (op_name), .guest_of = IN_HLO, .kinds = TYPE_TENSOR, .classes = CLASS_HLO,               \
  .traits = OP_MOVES_DATA, .operands = 1, .results = 1, .shape = shape_border,                     \
  .generate = generate_border, .weight = 8, .evaluate = evaluate_border
#define BOTH_ENDS ATTRS({"lhs", SPEC_INT}, {"rhs", SPEC_INT}, {"dimension", SPEC_INT})

static const OpRow rows[] = {
    {BORDER_ROW("enzymexla.rotate"),
     .attrs = ATTRS({"amount", SPEC_INT32}, {"dimension", SPEC_INT32})},
    {BORDER_ROW("enzymexla.wrap"), .attrs = BOTH_ENDS},
    {BORDER_ROW("enzymexla.extend"), .attrs = BOTH_ENDS},
};

DEFINE_FAMILY(enzymexla);
