// The loads and stores of the vector dialect.
#include "dialects/vector/memory.h"

#include "dialects/common/flow.h"
#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/memref/subscripts.h"
#include "dialects/tensor/generate.h"
#include "dialects/vector/common.h"

bool check_moved_vector(Check *check, const Value *vector, const Value *buffer) {
  TRY(vector->type && check_vector(check, vector, 0) &&
      check_elem(check, vector, buffer->type->elem, NULL));
  if (memref_form(buffer->type)->vector)
    return check_element_of(check, vector, buffer->type);
  REQUIRE(type_rank(vector->type) <= type_rank(buffer->type), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows no vector of a higher rank than its buffer");
  return true;
}

const Type *gen_vector_within(Gen *gen, const Value *buffer, int most) {
  Dims sizes = least_sizes(buffer);
  int rank =
      gen_percent(gen, 70) ? 1 : gen_between(gen, 1, most < sizes.count ? most : sizes.count);
  Dims shape = dims_slice(sizes, sizes.count - rank, sizes.count);
  for (int i = 0; i < rank; i++)
    shape.at[i] = gen_percent(gen, 35) ? shape.at[i] : gen_between(gen, 1, shape.at[i]);
  return type_vector(gen->arena, buffer->type->elem, shape, 0);
}

// Into the buffer's contents.
static Dims index_of_lane(const Tensor *buffer, Dims start, Dims lane) {
  if (memref_form(buffer->type)->vector)
    return dims_concat(start, lane);
  for (int i = 1; i <= lane.count; i++)
    start.at[start.count - i] += lane.at[lane.count - i];
  return start;
}

void eval_load_vector(Eval *eval, const Tensor *buffer, Dims start, Tensor *vector,
                      const Tensor *mask) {
  FOR_EACH_INDEX (lane, vector->type->shape) {
    Dims index = index_of_lane(buffer, start, lane);
    if (eval_lane_enabled(eval, mask, index_offset(&vector->type->shape, &lane)))
      *tensor_at(vector, &lane) = eval_load(eval, buffer, &index, REACH_ONWARD);
  }
}

void eval_store_vector(Eval *eval, const Tensor *buffer, Dims start, const Tensor *vector,
                       const Tensor *mask) {
  FOR_EACH_INDEX (lane, vector->type->shape) {
    Dims index = index_of_lane(buffer, start, lane);
    if (eval_lane_enabled(eval, mask, index_offset(&vector->type->shape, &lane)))
      eval_store(eval, buffer, &index, REACH_ONWARD, *tensor_at(vector, &lane));
  }
}

static Dims eval_start(Eval *eval, const Tensor *const *buffer) {
  return eval_start_indices(eval, buffer + 1, type_rank(buffer[0]->type));
}

// Adds the buffer and its indices, after the vector if that is stored first. Returns its type.
static const Type *gen_access(Gen *gen, Op *op, int most_rank, bool has_leading_vector) {
  Value *buffer = gen_buffer(
      gen, (BufferWant){.min_rank = 1, .is_only_read = op->row->results, .has_unit_stride = true});
  const Type *vector = gen_vector_within(gen, buffer, most_rank);
  if (has_leading_vector)
    gen_operand_of(gen, op, vector);
  op_add_operand(gen->module, op, buffer);
  gen_indices(gen, op, ends_for_vector(least_sizes(buffer), vector->shape));
  return vector;
}

// load and store

static bool shape_load(Check *check, const Op *op) {
  return check_subscripted(check, 0, 0) &&
         check_moved_vector(check, op->results.at[0], op->operands.at[0]);
}

static bool generate_load(Gen *gen, Op *op) {
  gen_result(gen, op, gen_access(gen, op, 3, false));
  return true;
}

static void evaluate_load(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  eval_load_vector(eval, in[0], eval_start(eval, in), eval_result(eval, op, 0, out), NULL);
}

static bool shape_store(Check *check, const Op *op) {
  return check_subscripted(check, 1, 0) &&
         check_moved_vector(check, op->operands.at[0], op->operands.at[1]);
}

static bool generate_store(Gen *gen, Op *op) { return gen_access(gen, op, 3, true); }

static void evaluate_store(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)op, (void)out;
  eval_store_vector(eval, in[1], eval_start(eval, in + 1), in[0], NULL);
}

// The masked forms end with a mask and a vector, which a load passes through. Those that expand
// and compress move the enabled lanes from or to consecutive elements.

static Values last_two(const Op *op) {
  return values_slice(op->operands, op->operands.count - 2, op->operands.count);
}

static void read_masked(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}], {%}, {%}{attrs} : {type0},");
  read_match_types(reader, last_two(op), read_types(reader));
  if (op->row->results)
    read_syntax(reader, op, "into {result}");
}

static bool print_masked(Printer *printer, const Op *op) {
  print_indexed(printer, op, "], {%}, {%}{attrs} : {type0}, ");
  print_value_types(printer, last_two(op));
  return print_syntax(printer, op, "{if} into {result}{end}");
}

static bool shape_masked(Check *check, const Op *op) {
  TRY(check_subscripted(check, 0, 2));
  const Value *vector = last_two(op).at[1];
  return check_moved_vector(check, vector, op->operands.at[0]) && check_vector(check, vector, 1) &&
         check_equal(check, last_two(op).at[0],
                     type_with_elem(check->arena, vector->type, ELEM_BOOL), NULL) &&
         (!op->results.count || check_result_exactly(check, 0, vector->type));
}

static bool generate_masked(Gen *gen, Op *op) {
  const Type *vector = gen_access(gen, op, 1, false);
  op_add_operand(gen->module, op, gen_mask(gen, vector));
  return gen_operand_of(gen, op, vector);
}

static void evaluate_masked(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *mask = in[op->operands.count - 2];
  Tensor *vector = eval_copy(eval, in[op->operands.count - 1]);
  if (op->results.count)
    eval_load_vector(eval, in[0], eval_start(eval, in), vector, mask);
  else
    eval_store_vector(eval, in[0], eval_start(eval, in), vector, mask);
  set_results(out, (Tensors){(const Tensor *[]){vector}, op->results.count});
}

static void evaluate_packed(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *mask = in[op->operands.count - 2];
  Tensor *vector = eval_copy(eval, in[op->operands.count - 1]);
  Dims index = eval_start(eval, in);
  if (type_rank(vector->type) != 1 || memref_form(in[0]->type)->vector)
    eval_stop(eval, DIAG_UNSUPPORTED, "only a vector of one dimension is run");
  for (int64_t i = 0; i < vector->count; i++) {
    if (!eval_lane_enabled(eval, mask, i))
      continue;
    if (op->results.count)
      vector->lanes[i] = eval_load(eval, in[0], &index, REACH_ONWARD);
    else
      eval_store(eval, in[0], &index, REACH_ONWARD, vector->lanes[i]);
    index.at[index.count - 1]++;
  }
  set_results(out, (Tensors){(const Tensor *[]){vector}, op->results.count});
}

// type_cast

static bool shape_type_cast(Check *check, const Op *op) {
  return check_ranked(check, op->operands.at[0]) && check_ranked(check, op->results.at[0]) &&
         check_static(check, op->operands.at[0], NULL) &&
         check_static(check, op->results.at[0], NULL) &&
         check_same_contents(check, op->operands.at[0], op->results.at[0]);
}

// Lowering pads each vector, so only sizes that need no padding keep the elements in place.
static bool generate_type_cast(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){.classes = CLASS_SINT | CLASS_FLOAT,
                                                       .shape = &DIMS(2 << gen_below(gen, 2))});
  TRY(type->elem.width >= 8 && gen_allows(gen, "memref.load"));
  Builder *builder = &gen->place.builder;
  Value *source = gen_private_buffer(gen, type);
  op_set_int(gen->module, source->op, "alignment", 64);
  const Type *whole =
      memref_with_form(gen->arena, type_with_shape(gen->arena, type, (Dims){0}),
                       (MemrefForm){type_vector(gen->arena, type->elem, type->shape, 0)});
  // No other op is generated on such a buffer, so a load of it takes the op's place.
  *op = *build_start(builder, "memref.load",
                     VALUES(build_op(builder, op->name, VALUES(source), whole)));
  return true;
}

static void evaluate_type_cast(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  const Type *type = result_type(op, 0);
  out[0] = eval_unless_strided(eval, op, in[0]);
  if (out[0])
    return;
  View view = *in[0]->view;
  if (!memref_fits(in[0]->type, in[0]))
    eval_stop(eval, DIAG_UNSUPPORTED, "only a buffer with the identity layout is cast");
  view.layout = row_major_layout(type->shape);
  out[0] = eval_memref(eval, type, type->shape, view);
}

#define MASKED_ROW(op_name, result_count, evaluator, row_weight)                                   \
  BUFFER_ROW(op_name, 0), .operands = AT_LEAST(3), .results = (result_count), .read = read_masked, \
                          .print = print_masked, .shape = shape_masked,                            \
                          .generate_on_buffers = generate_masked, .weight = (row_weight),          \
                          .evaluate = (evaluator)

static const OpRow rows[] = {
    {BUFFER_ROW("vector.load", 0), .operands = AT_LEAST(1), .results = 1,
     .syntax = " {%}[{%*}]{attrs} : {type0}, {result}", BUFFER_RULES(load, 7)},
    {BUFFER_ROW("vector.store", 0), .operands = AT_LEAST(2),
     .syntax = " {%}, {%}[{%*}]{attrs} : {type1}, {type0}", BUFFER_RULES(store, 7)},
    {MASKED_ROW("vector.maskedload", 1, evaluate_masked, 3)},
    {MASKED_ROW("vector.maskedstore", 0, evaluate_masked, 3)},
    {MASKED_ROW("vector.expandload", 1, evaluate_packed, 2)},
    {MASKED_ROW("vector.compressstore", 0, evaluate_packed, 2)},
    {BUFFER_ROW("vector.type_cast", 0), .operands = 1, .results = 1,
     .syntax = " {%}{attrs} : {type0} to {result}", BUFFER_RULES(type_cast, 1)},
};

DEFINE_FAMILY(vector_memory);
