#include "dialects/vector/elements.h"

// The most scalars that a generated op takes or gives, and that one line of text may declare.
enum { MAX_GEN_ELEMENTS = 8, MAX_READ_ELEMENTS = 1 << 12 };

static bool check_element_count(Check *check, const Value *vector, int count) {
  TRY(check_fixed_length(check, vector));
  int64_t expected = dims_product(vector->type->shape);
  REQUIRE(count == expected, DIAG_OPERAND_COUNT, NULL, "expected %" PRId64 " elements, got %d",
          expected, count);
  return true;
}

// from_elements

bool shape_vector_from_elements(Check *check, const Op *op) {
  TRY(result_type(op, 0) && check_element_count(check, op->results.at[0], op->operands.count));
  const Type *scalar = type_scalar(check->arena, result_type(op, 0)->elem);
  for (int i = 0; i < op->operands.count; i++)
    TRY(check_equal(check, op->operands.at[i], scalar, NULL));
  return true;
}

// A run of the vector's elements in row-major order, each from an extract of its own.
static Values gen_extracted_run(Gen *gen, Value *vector) {
  const Type *scalar = type_scalar(gen->arena, vector->type->elem);
  int64_t total = dims_product(vector->type->shape);
  int64_t count = total <= MAX_GEN_ELEMENTS && gen_percent(gen, 50)
                      ? total
                      : gen_between(gen, 1, total < MAX_GEN_ELEMENTS ? total : MAX_GEN_ELEMENTS);
  int64_t skipped = gen_between(gen, 0, total - count);
  Values run = {0};
  FOR_EACH_INDEX (index, vector->type->shape)
    if (skipped-- <= 0 && run.count < count)
      values_push(gen->arena, &run,
                  build_op_with_dims(&gen->place.builder, "vector.extract", VALUES(vector),
                                     "static_position", index, scalar));
  return run;
}

// Whole, or shuffled and mixed with other scalars.
static Values gen_taken_apart(Gen *gen, const Op *to_elements) {
  Values parts = to_elements->results, elements = {0};
  if (gen_percent(gen, 35))
    return parts;
  for (int i = gen_between(gen, 1, MAX_GEN_ELEMENTS); i > 0; i--)
    values_push(gen->arena, &elements,
                gen_percent(gen, 85) ? parts.at[gen_below(gen, parts.count)]
                                     : gen_value(gen, parts.at[0]->type));
  return elements;
}

static Values gen_elements(Gen *gen) {
  const OpRow *extract = op_table_find(gen->palette->table, "vector.extract");
  if (palette_has_row(gen->palette, extract) && gen_percent(gen, 25))
    return gen_extracted_run(gen, gen_pick(gen, (Want){TYPE_VECTOR, CLASS_ARITH}));
  if (gen_percent(gen, 25))
    gen_named(gen, "vector.to_elements");
  Value *first = gen_pick(gen, (Want){TYPE_SCALAR, CLASS_ARITH});
  if (op_is(first->op, "vector.to_elements"))
    return gen_taken_apart(gen, first->op);
  Values elements = {0};
  bool splat = gen_percent(gen, 20);
  for (int64_t i = gen_size(gen, false); i > 0; i--)
    values_push(gen->arena, &elements,
                splat || !elements.count ? first : gen_value(gen, first->type));
  return elements;
}

bool generate_vector_from_elements(Gen *gen, Op *op) {
  Values elements = gen_elements(gen);
  TRY(elements.at);
  op_add_operands(gen->module, op, elements);
  int rank = gen_percent(gen, 50) ? 1 : gen_between(gen, elements.count > 1, 3);
  gen_result(gen, op,
             type_vector(gen->arena, elements.at[0]->type->elem,
                         gen_factors(gen, elements.count, rank), 0));
  return true;
}

void evaluate_vector_from_elements(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] = in[i]->lanes[0];
}

// to_elements

void read_to_elements(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  const Type *vector = operand_type(op, 0), *scalar = type_scalar(reader->arena, vector->elem);
  int64_t count = dims_product(vector->shape);
  if (count > MAX_READ_ELEMENTS || type_has_opaque(vector))
    read_fail(reader, DIAG_UNSUPPORTED, "%s: cannot take apart %s", op->name,
              type_text(reader->arena, vector));
  while (op->results.count < count)
    op_add_result(reader->module, op, scalar);
}

bool shape_to_elements(Check *check, const Op *op) {
  TRY(check_element_count(check, op->operands.at[0], op->results.count));
  const Type *scalar = type_scalar(check->arena, operand_type(op, 0)->elem);
  for (int i = 0; i < op->results.count; i++)
    TRY(check_result_exactly(check, i, scalar));
  return true;
}

bool generate_to_elements(Gen *gen, Op *op) {
  int64_t count = dims_product(gen_vector_operand(gen, op, (Want){.is_static = true})->type->shape);
  TRY(count <= MAX_GEN_ELEMENTS);
  gen_inferred_results(gen, op, (int)count);
  return true;
}

void evaluate_to_elements(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  for (int i = 0; i < op->results.count; i++)
    out[i] = eval_filled(eval, result_type(op, i), in[0]->lanes[i]);
}

// step and vscale

bool shape_step(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  return result->type && check_rank(check, result, 1, NULL) &&
         check_elem(check, result, ELEM_IDX, NULL);
}

bool generate_step(Gen *gen, Op *op) {
  gen_result(gen, op, gen_vector_type(gen, ELEM_IDX, 1));
  return true;
}

void evaluate_step(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i].bits = (uint64_t)i;
}

bool shape_vscale(Check *check, const Op *op) {
  (void)op;
  return check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

bool generate_vscale(Gen *gen, Op *op) {
  (void)op;
  return gen_has(gen, FEATURE_SCALABLE);
}

void evaluate_vscale(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  if (eval->options.vscale < 1)
    eval_stop(eval, DIAG_UNSUPPORTED, "the scale is not known");
  eval_result(eval, op, 0, out)->lanes[0].bits = (uint64_t)eval->options.vscale;
}

// create_mask and constant_mask

// A 0-d mask is described as if it had one element.
static Dims mask_shape(const Type *type) { return type_rank(type) ? type->shape : DIMS(1); }

static bool check_mask_result(Check *check, const Value *result) {
  return result->type && check_vector(check, result, 0) &&
         check_elem(check, result, ELEM_BOOL, NULL);
}

static void fill_mask(Tensor *mask, Dims sizes) {
  Dims shape = mask_shape(mask->type);
  Lane *lane = mask->lanes;
  FOR_EACH_INDEX (index, shape)
    lane++->bits = index_in_bounds(&sizes, &index);
}

static const Type *gen_mask_result(Gen *gen, Op *op) {
  gen_result(gen, op, gen_vector_type(gen, ELEM_BOOL, gen_between(gen, gen_percent(gen, 80), 3)));
  return result_type(op, 0);
}

bool shape_create_mask(Check *check, const Op *op) {
  return check_mask_result(check, op->results.at[0]) &&
         check_operand_count(check, mask_shape(result_type(op, 0)).count, NULL) &&
         check_indices(check, op->operands);
}

bool generate_create_mask(Gen *gen, Op *op) {
  const Type *type = gen_mask_result(gen, op);
  for (int i = 0; i < mask_shape(type).count; i++)
    op_add_operand(gen->module, op, gen_mask_size(gen, type, i));
  return true;
}

void evaluate_create_mask(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims sizes = {0};
  for (int i = 0; i < op->operands.count; i++)
    dims_push(&sizes, lane_int(ELEM_IDX, in[i]->lanes[0]));
  fill_mask(eval_result(eval, op, 0, out), sizes);
}

bool shape_constant_mask(Check *check, const Op *op) {
  TRY(check_mask_result(check, op->results.at[0]));
  const Type *type = result_type(op, 0);
  Dims sizes = op_dims(op, "mask_dim_sizes"), shape = mask_shape(type);
  TRY(check_count(check, "mask_dim_sizes", sizes, shape.count, NULL));
  if (dims_equal(sizes, dims_filled(sizes.count, 0)))
    return true;
  for (int i = 0; i < sizes.count; i++) {
    int64_t least = dim_is_scalable(type, i) ? shape.at[i] : 1;
    REQUIRE(sizes.at[i] >= least && sizes.at[i] <= shape.at[i], DIAG_INDEX_OUT_OF_BOUNDS, NULL,
            "mask_dim_sizes: expected all zeros, or entry %d in [%" PRId64 ", %" PRId64 "], got %s",
            i, least, shape.at[i], DIMS_TEXT(sizes));
  }
  return true;
}

bool generate_constant_mask(Gen *gen, Op *op) {
  op_set_dims(gen->module, op, "mask_dim_sizes",
              gen_constant_mask_sizes(gen, gen_mask_result(gen, op)));
  return true;
}

void evaluate_constant_mask(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  Dims sizes = op_dims(op, "mask_dim_sizes");
  for (int i = 0; i < sizes.count; i++)
    if (dim_is_scalable(result_type(op, 0), i))
      sizes.at[i] *= eval->options.vscale;
  fill_mask(eval_result(eval, op, 0, out), sizes);
}
