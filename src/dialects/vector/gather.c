#include "dialects/vector/gather.h"

static Values gather_vectors(const Op *op) {
  return values_slice(op->operands, op->operands.count - GATHER_VECTORS, op->operands.count);
}

void read_gather(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}] [{%}], {%}, {%}{attrs} : {type0},");
  read_match_types(reader, gather_vectors(op), read_types(reader));
  read_syntax(reader, op, " into {result}");
}

bool print_gather(Printer *printer, const Op *op) {
  print_indexed(printer, op, "] [{%}], {%}, {%}{attrs} : {type0}, ");
  print_value_types(printer, gather_vectors(op));
  return print_syntax(printer, op, " into {result}");
}

const Type *gather_mask_type(Arena *arena, const Op *op) {
  return type_with_elem(arena, gather_vectors(op).at[GATHER_OFFSETS]->type, ELEM_BOOL);
}

bool shape_gather(Check *check, const Op *op) {
  const Type *tensor = operand_type(op, 0);
  Value **vectors = gather_vectors(op).at;
  TRY(check_kind(check, op->operands.at[0], TYPE_TENSOR, NULL));
  TRY(check_operand_count(check, 1 + type_rank(tensor) + GATHER_VECTORS, NULL));
  TRY(check_indices(check, values_slice(op->operands, 1, 1 + type_rank(tensor))));
  TRY(check_vector(check, vectors[GATHER_OFFSETS], 1));
  TRY(check_class(check, vectors[GATHER_OFFSETS], CLASS_ANY & ~CLASS_INEXACT, NULL));
  const Type *type = type_with_elem(check->arena, vectors[GATHER_OFFSETS]->type, tensor->elem);
  return check_equal(check, vectors[GATHER_MASK], gather_mask_type(check->arena, op), NULL) &&
         check_equal(check, vectors[GATHER_PASS_THRU], type, NULL) &&
         check_result_exactly(check, 0, type);
}

// Offsets in [0, end): consecutive ones, which make the gather a load, or random ones.
static Value *gen_gather_offsets(Gen *gen, const Type *vector, int64_t end) {
  static const int widths[] = {8, 16, 32, 64};
  Elem elem = gen_percent(gen, 50) ? ELEM_IDX : ELEM_I(CHOOSE(gen->choices, widths));
  const Type *type =
      type_with_elem(gen->arena, vector, palette_has_elem(gen->palette, elem) ? elem : ELEM_IDX);
  if (type->scalable)
    return gen_splat(gen, type, gen_below(gen, end));
  Tensor *offsets = tensor_new(gen->arena, type);
  bool consecutive = gen_percent(gen, 30);
  for (int64_t i = 0; i < offsets->count; i++)
    offsets->lanes[i].bits = (uint64_t)(consecutive ? i % end : gen_below(gen, end)) & INT8_MAX;
  return gen_constant(gen, attr_from_tensor(gen->arena, offsets));
}

bool generate_gather(Gen *gen, Op *op) {
  const Type *tensor =
      gen_operand(gen, op, (Want){TYPE_TENSOR, CLASS_ARITH, 1, .nonempty = true})->type;
  int last = type_rank(tensor) - 1;
  for (int i = 0; i < last; i++)
    op_add_operand(gen->module, op, gen_start_index(gen, tensor->shape.at[i]));
  int64_t size = tensor->shape.at[last] == DYNAMIC ? 1 : tensor->shape.at[last];
  int64_t start = gen_percent(gen, 60) ? 0 : gen_below(gen, size);
  const Type *vector = gen_vector_type(gen, tensor->elem, 1 + gen_percent(gen, 30));
  op_add_operand(gen->module, op, gen_index(gen, start));
  op_add_operand(gen->module, op, gen_gather_offsets(gen, vector, size - start));
  op_add_operand(gen->module, op, gen_mask(gen, vector));
  gen_operand_of(gen, op, vector);
  return true;
}

static Lane gathered_lane(Eval *eval, const Tensor *tensor, Dims at, const Tensor *offsets,
                          int64_t lane) {
  int64_t offset = eval_decide(eval, offsets, lane);
  // Whether an offset is signed is not documented.
  eval->outcome->undecided |= offset < 0;
  bool inside = at.count
                    ? !__builtin_add_overflow(at.at[at.count - 1], offset, &at.at[at.count - 1])
                    : offset == 0;
  if (!inside || !index_in_bounds(&tensor->type->shape, &at))
    eval_stop(eval, DIAG_UNDEFINED, "lane %" PRId64 " is out of bounds", lane);
  return *tensor_at(tensor, &at);
}

void evaluate_gather(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims start = eval_start_indices(eval, in + 1, type_rank(in[0]->type));
  const Tensor *const *vectors = in + 1 + start.count, *outer = eval_enclosing_mask(eval, op);
  Tensor *result = eval_copy(eval, vectors[GATHER_PASS_THRU]);
  for (int64_t i = 0; i < result->count; i++) {
    if (!eval_lane_enabled(eval, outer, i))
      result->lanes[i] = lane_degrade(result->lanes[i], LANE_UNSPECIFIED);
    else if (eval_lane_enabled(eval, vectors[GATHER_MASK], i))
      result->lanes[i] = gathered_lane(eval, in[0], start, vectors[GATHER_OFFSETS], i);
  }
  out[0] = result;
}
