#include "dialects/vector/gather.h"
#include "dialects/common/flow.h"
#include "dialects/memref/buffers.h"

static Values gather_vectors(const Op *op) {
  return values_slice(op->operands, op->operands.count - GATHER_VECTORS, op->operands.count);
}

static bool is_scatter(const Op *op) { return op_is(op, "vector.scatter"); }

static const char *result_syntax(const Op *op) {
  return is_scatter(op) ? "{if} -> {result}{end}" : " into {result}";
}

void read_gather(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}] [{%}], {%}, {%}{attrs} : {type0},");
  read_match_types(reader, gather_vectors(op), read_types(reader));
  read_syntax(reader, op, result_syntax(op));
}

bool print_gather(Printer *printer, const Op *op) {
  print_indexed(printer, op, "] [{%}], {%}, {%}{attrs} : {type0}, ");
  print_value_types(printer, gather_vectors(op));
  return print_syntax(printer, op, result_syntax(op));
}

const Type *gather_mask_type(Arena *arena, const Op *op) {
  return type_with_elem(arena, gather_vectors(op).at[GATHER_OFFSETS]->type, ELEM_BOOL);
}

bool shape_gather(Check *check, const Op *op) {
  const Type *tensor = operand_type(op, 0);
  Value **vectors = gather_vectors(op).at;
  TRY(check_indexed(check, op->operands.at[0]));
  TRY(check_operand_count(check, 1 + type_rank(tensor) + GATHER_VECTORS, NULL));
  TRY(check_indices(check, values_slice(op->operands, 1, 1 + type_rank(tensor))));
  TRY(check_vector(check, vectors[GATHER_OFFSETS], 1));
  TRY(check_class(check, vectors[GATHER_OFFSETS], CLASS_ANY & ~CLASS_INEXACT, NULL));
  const Type *type = type_with_elem(check->arena, vectors[GATHER_OFFSETS]->type, tensor->elem);
  return check_equal(check, vectors[GATHER_MASK], gather_mask_type(check->arena, op), NULL) &&
         check_equal(check, vectors[GATHER_PASS_THRU], type, NULL) &&
         (is_scatter(op) ? check_written_result(check, 0) : check_result_exactly(check, 0, type));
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

// No two lanes of a scatter may have one offset.
static Value *gen_scatter_offsets(Gen *gen, const Type *vector, int64_t end) {
  Tensor *offsets = tensor_new(
      gen->arena, type_with_elem(gen->arena, vector, gen_percent(gen, 50) ? ELEM_IDX : ELEM_I(32)));
  Dims chosen = gen_subset(gen, (int)end, (int)offsets->count, gen_percent(gen, 30));
  for (int i = 0; i < chosen.count; i++)
    offsets->lanes[i].bits = (uint64_t)chosen.at[i];
  return gen_constant(gen, attr_from_tensor(gen->arena, offsets));
}

static bool gen_on(Gen *gen, Op *op, const Type *tensor) {
  int last = type_rank(tensor) - 1;
  for (int i = 0; i < last; i++)
    op_add_operand(gen->module, op, gen_start_index(gen, tensor->shape.at[i]));
  int64_t size = tensor->shape.at[last] == DYNAMIC ? 1 : tensor->shape.at[last];
  int64_t start = gen_percent(gen, 60) ? 0 : gen_below(gen, size);
  const Type *vector = gen_vector_type(gen, tensor->elem, 1 + gen_percent(gen, 30));
  int64_t end = size - start < MAX_RANK ? size - start : MAX_RANK;
  if (is_scatter(op))
    vector = type_vector(gen->arena, tensor->elem, DIMS(gen_between(gen, 1, end)), 0);
  op_add_operand(gen->module, op, gen_index(gen, start));
  op_add_operand(gen->module, op,
                 (is_scatter(op) ? gen_scatter_offsets : gen_gather_offsets)(gen, vector, end));
  op_add_operand(gen->module, op, gen_mask(gen, vector));
  gen_operand_of(gen, op, vector);
  return true;
}

bool generate_gather(Gen *gen, Op *op) {
  gen_inferred_results(gen, op, 1);
  return gen_on(gen, op,
                gen_operand(gen, op, (Want){TYPE_TENSOR, CLASS_ARITH, 1, .nonempty = true})->type);
}

bool generate_gather_on_buffers(Gen *gen, Op *op) {
  const Value *buffer = gen_buffer_operand(gen, op,
                                           (BufferWant){.min_rank = 1,
                                                        .is_only_read = !is_scatter(op),
                                                        .has_unit_stride = gen_percent(gen, 85)});
  return gen_on(gen, op, type_tensor(gen->arena, buffer->type->elem, least_sizes(buffer)));
}

// The op's description moves the last index only. The vectorizer and the lowering both take an
// offset past its end to go on in row-major order, so an output may have one.
static Dims index_of_lane(Eval *eval, const Tensor *tensor, Dims at, const Tensor *offsets,
                          int64_t lane) {
  const Dims *shape = &tensor->type->shape;
  int64_t offset = eval_decide(eval, offsets, lane);
  // Whether an offset is signed is not documented.
  eval->outcome->undecided |= offset < 0;
  bool inside = at.count
                    ? !__builtin_add_overflow(at.at[at.count - 1], offset, &at.at[at.count - 1])
                    : offset == 0;
  bool goes_on = eval->options.is_output && inside && at.count && at.at[at.count - 1] <= MAX_EXTENT;
  if (goes_on && tensor->type->kind == TYPE_MEMREF)
    return at;
  for (int i = at.count - 1; goes_on && i > 0 && shape->at[i]; i--) {
    at.at[i - 1] += at.at[i] / shape->at[i];
    at.at[i] %= shape->at[i];
  }
  if (!inside || !index_in_bounds(shape, &at))
    eval_stop(eval, DIAG_UNDEFINED, "lane %" PRId64 " is out of bounds", lane);
  return at;
}

void evaluate_scatter(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims start = eval_start_indices(eval, in + 1, type_rank(in[0]->type));
  const Tensor *const *vectors = in + 1 + start.count, *offsets = vectors[GATHER_OFFSETS];
  const Tensor *base = op->results.count ? eval_copy(eval, in[0]) : in[0];
  Map seen = {eval->arena};
  for (int64_t i = 0; i < offsets->count; i++) {
    if (!eval_lane_enabled(eval, vectors[GATHER_MASK], i))
      continue;
    if (map_get(&seen, offsets->lanes[i].bits))
      eval_stop(eval, DIAG_UNDEFINED, "two lanes have one offset");
    map_set(&seen, offsets->lanes[i].bits, op);
    Dims index = index_of_lane(eval, base, start, offsets, i);
    eval_write(eval, base, &index, vectors[GATHER_PASS_THRU]->lanes[i]);
  }
  set_results(out, (Tensors){&base, op->results.count});
}

void evaluate_gather(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims start = eval_start_indices(eval, in + 1, type_rank(in[0]->type));
  const Tensor *const *vectors = in + 1 + start.count, *outer = eval_enclosing_mask(eval, op);
  Tensor *result = eval_copy(eval, vectors[GATHER_PASS_THRU]);
  for (int64_t i = 0; i < result->count; i++) {
    if (!eval_lane_enabled(eval, outer, i)) {
      result->lanes[i] = lane_degrade(result->lanes[i], LANE_UNSPECIFIED);
    } else if (eval_lane_enabled(eval, vectors[GATHER_MASK], i)) {
      Dims index = index_of_lane(eval, in[0], start, vectors[GATHER_OFFSETS], i);
      result->lanes[i] = eval_read(eval, in[0], &index);
    }
  }
  out[0] = result;
}
