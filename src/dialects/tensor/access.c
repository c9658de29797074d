// Ops of the tensor dialect that read or write elements and slices.
#include "dialects/tensor/access.h"

#include "dialects/tensor/generate.h"

// extract, insert and from_elements

// The operand at `position` is a tensor, and all after it are an index into it.
static bool check_element_access(Check *check, const Op *op, int position) {
  return check_kind(check, op->operands.at[position], TYPE_TENSOR, NULL) &&
         check_operand_count(check, position + 1 + type_rank(operand_type(op, position)), NULL) &&
         check_indices(check, values_slice(op->operands, position + 1, op->operands.count));
}

static bool shape_extract(Check *check, const Op *op) {
  return check_element_access(check, op, 0) &&
         check_result_exactly(check, 0, type_scalar(check->arena, operand_type(op, 0)->elem));
}

static bool shape_insert(Check *check, const Op *op) {
  const Type *destination = operand_type(op, 1);
  return check_element_access(check, op, 1) &&
         check_equal(check, op->operands.at[0], type_scalar(check->arena, destination->elem),
                     NULL) &&
         check_result_exactly(check, 0, destination);
}

static Value *gen_index_into(Gen *gen, Value *tensor, int dim) {
  int64_t size = foresee_size(gen, tensor, dim);
  Value *any = gen_percent(gen, 50) ? gen_counter(gen) : NULL;
  if (!any && !gen_percent(gen, 20))
    return gen_index_near(gen, size > 0 ? gen_below(gen, size) : 0);
  any = any ? any : gen_small_index(gen);
  if (!gen_allows(gen, "arith.remui"))
    return any;
  Builder *builder = &gen->place.builder;
  return build_op(builder, "arith.remui", VALUES(any, build_size(builder, tensor, dim)), any->type);
}

// Adds the tensor and an index into it, which is often the one that was just written.
static void gen_element_access(Gen *gen, Op *op, Value *tensor) {
  bool again = op_is(tensor->op, "tensor.insert") && gen_percent(gen, 50);
  op_add_operand(gen->module, op, tensor);
  for (int i = 0; i < type_rank(tensor->type); i++)
    op_add_operand(gen->module, op,
                   again ? tensor->op->operands.at[2 + i] : gen_index_into(gen, tensor, i));
}

static bool generate_extract(Gen *gen, Op *op) {
  gen_element_access(gen, op, gen_tensor(gen, (Want){.nonempty = true}, 30));
  return true;
}

static bool generate_insert(Gen *gen, Op *op) {
  Value *tensor = gen_tensor(gen, (Want){.nonempty = true}, 15);
  gen_operand_of(gen, op, type_scalar(gen->arena, tensor->type->elem));
  gen_element_access(gen, op, tensor);
  return true;
}

static Lane *eval_element(Eval *eval, const Tensor *tensor, const Tensor *const *indices) {
  Dims index = {0};
  for (int i = 0; i < type_rank(tensor->type); i++)
    dims_push(&index, eval_decide(eval, indices[i], 0));
  if (!index_in_bounds(&tensor->type->shape, &index))
    eval_stop(eval, DIAG_UNDEFINED, "the index %s is outside a %s", dims_text(eval->arena, index),
              type_text(eval->arena, tensor->type));
  return tensor_at(tensor, &index);
}

static void evaluate_extract(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  out[0] = eval_filled(eval, result_type(op, 0), *eval_element(eval, in[0], in + 1));
}

static void evaluate_insert(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)op;
  out[0] = eval_copy(eval, in[1]);
  *eval_element(eval, out[0], in + 2) = in[0]->lanes[0];
}

static bool shape_from_elements(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  TRY(result->type && check_kind(check, result, TYPE_TENSOR, NULL));
  TRY(check_static(check, result, NULL));
  int64_t count = dims_product(result->type->shape);
  REQUIRE(count == op->operands.count, DIAG_OPERAND_COUNT, NULL,
          "expected %" PRId64 " operands, got %d", count, op->operands.count);
  for (int i = 0; i < op->operands.count; i++)
    TRY(check_equal(check, op->operands.at[i], type_scalar(check->arena, result->type->elem),
                    NULL));
  return true;
}

static bool generate_from_elements(Gen *gen, Op *op) {
  const Type *element = gen_operand(gen, op, (Want){TYPE_SCALAR})->type;
  int64_t count = gen_size(gen, false);
  for (int64_t i = 1; i < count; i++)
    gen_operand_of(gen, op, element);
  Dims shape = gen_factors(gen, count, gen_between(gen, count != 1, 2));
  gen_result(gen, op, type_tensor(gen->arena, element->elem, shape));
  return true;
}

static void evaluate_from_elements(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  for (int i = 0; i < op->operands.count; i++)
    result->lanes[i] = in[i]->lanes[0];
}

// extract_slice and insert_slice

// The positions in `sizes` that remain in `reduced`, which lacks some sizes of 1. If it is no such
// shape, the count is -1.
static Dims kept_dims(Dims sizes, Dims reduced) {
  Dims kept = {0};
  for (int i = 0; i < sizes.count; i++) {
    if (kept.count < reduced.count && sizes.at[i] == reduced.at[kept.count])
      dims_push(&kept, i);
    else if (sizes.at[i] != 1)
      return (Dims){-1};
  }
  return kept.count == reduced.count ? kept : (Dims){-1};
}

static bool range_fits(int64_t offset, int64_t size, int64_t stride, int64_t end) {
  return size == 0 || (size > 0 && dims_below(DIMS(offset, offset + (size - 1) * stride), end));
}

// `range` holds an offset, a size and a stride. Only later versions of MLIR verify the bounds, and
// those want even an empty range to start within them.
static bool check_range(Check *check, int dim, Dims range, int64_t end) {
  int64_t offset = range.at[0], size = range.at[1], stride = range.at[2];
  bool starts_within = offset == DYNAMIC || (offset >= 0 && (end == DYNAMIC || offset < end));
  bool ends_within =
      end == DYNAMIC || count_dynamic(range) || range_fits(offset, size, stride, end);
  REQUIRE(starts_within && ends_within, tolerated_mismatch(check), NULL,
          "dimension %d: expected a slice within %s, got the offset, size and stride %s", dim,
          DIMS_TEXT(DIMS(end)), DIMS_TEXT(range));
  return true;
}

static bool check_slice(Check *check, const Op *op, int leading, const Value *slice) {
  const Value *whole = op->operands.at[leading - 1];
  Dims offsets = op_dims(op, "static_offsets"), sizes = op_dims(op, "static_sizes");
  Dims strides = op_dims(op, "static_strides"), shape = whole->type->shape;
  TRY(slice->type && check_kind(check, slice, TYPE_TENSOR, NULL));
  TRY(check_kind(check, whole, TYPE_TENSOR, NULL));
  TRY(check_elem(check, slice, whole->type->elem, NULL));
  TRY(check_count(check, "static_offsets", offsets, shape.count, NULL));
  TRY(check_count(check, "static_sizes", sizes, shape.count, NULL));
  TRY(check_count(check, "static_strides", strides, shape.count, NULL));
  TRY(check_mixed_operands(check, leading) && check_segments(check, mixed_segments(op)));
  REQUIRE(kept_dims(sizes, slice->type->shape).count >= 0, DIAG_SHAPE, NULL,
          "%s: expected the shape %s, or that without some sizes of 1, got %s",
          check_value_text(check, slice), DIMS_TEXT(sizes), TYPE_TEXT(slice->type));
  for (int i = 0; i < shape.count; i++)
    TRY(check_range(check, i, DIMS(offsets.at[i], sizes.at[i], strides.at[i]), shape.at[i]));
  return true;
}

static bool shape_extract_slice(Check *check, const Op *op) {
  return check_slice(check, op, 1, op->results.at[0]);
}

static bool shape_insert_slice(Check *check, const Op *op) {
  return check_slice(check, op, 2, op->operands.at[0]) &&
         check_result_exactly(check, 0, operand_type(op, 1));
}

static bool shape_parallel_insert_slice(Check *check, const Op *op) {
  REQUIRE(op_is(op_parent(op), "scf.forall.in_parallel"), DIAG_STRUCTURE, NULL,
          "expected to be in scf.forall.in_parallel");
  return check_slice(check, op, 2, op->operands.at[0]);
}

Slice op_slice(const Op *op) {
  return (Slice){op_mixed(op, "static_offsets"), op_mixed(op, "static_sizes"),
                 op_mixed(op, "static_strides")};
}

static void gen_push_range(Gen *gen, Slice *slice, Value *whole, int dim, int value_percent) {
  int64_t end = foresee_size(gen, whole, dim), offset = 0, size = end, stride = 1;
  if (end > 0 && gen_percent(gen, 70)) {
    offset = gen_below(gen, end);
    stride = gen_percent(gen, 25) ? gen_between(gen, 2, 3) : 1;
    size = gen_between(gen, !gen_has(gen, FEATURE_EMPTY), (end - 1 - offset) / stride + 1);
  } else if (end < 0 && gen_percent(gen, 45)) {
    // All but an empty tensor has room for one element, and most have room for more.
    size = 1 + gen_percent(gen, 15);
    offset = gen_percent(gen, 15);
  }
  // Upstream rejects even the offset 0 in a dimension of size 0, unless it is a value.
  gen_push_number(gen, &slice->offsets, offset,
                  whole->type->shape.at[dim] == 0 ? 100 : value_percent);
  if (size < 0)
    mixed_push_value(&slice->sizes, build_size(&gen->place.builder, whole, dim));
  else
    gen_push_number(gen, &slice->sizes, size, gen_has(gen, FEATURE_DYNAMIC) ? value_percent : 0);
  gen_push_number(gen, &slice->strides, stride, value_percent / 2);
}

Slice gen_slice_within(Gen *gen, Value *whole) {
  if (op_is(whole->op, "tensor.insert_slice") && gen_percent(gen, 50))
    return op_slice(whole->op);
  Slice slice = {0};
  int value_percent = gen_percent(gen, 50) ? 40 : 0;
  for (int i = 0; i < type_rank(whole->type); i++)
    gen_push_range(gen, &slice, whole, i, value_percent);
  return slice;
}

Mixed gen_reduced_sizes(Gen *gen, const Slice *slice) {
  Mixed sizes = {0};
  bool reduces = gen_percent(gen, 50);
  for (int i = 0; i < slice->sizes.numbers.count; i++)
    if (!reduces || slice->sizes.numbers.at[i] != 1 || gen_percent(gen, 30))
      mixed_push_entry(&sizes, &slice->sizes, i);
  return sizes;
}

void op_add_slice(Module *module, Op *op, const Slice *slice) {
  op_add_mixed(module, op, "static_offsets", &slice->offsets);
  op_add_mixed(module, op, "static_sizes", &slice->sizes);
  op_add_mixed(module, op, "static_strides", &slice->strides);
  op_set_segments(module, op, mixed_segments(op));
}

static bool generate_extract_slice(Gen *gen, Op *op) {
  Value *whole = gen_tensor(gen, (Want){.min_rank = gen_percent(gen, 95)}, 35);
  Slice slice = gen_slice_within(gen, whole);
  op_add_operand(gen->module, op, whole);
  op_add_slice(gen->module, op, &slice);
  gen_result(gen, op,
             type_with_shape(gen->arena, whole->type, gen_reduced_sizes(gen, &slice).numbers));
  return true;
}

// Writes the tensor into a new one that is at least as large, and may have a higher rank.
static Value *gen_surroundings(Gen *gen, Value *part, Slice *slice) {
  Mixed sizes = mixed_shape_of(&gen->place.builder, part), shape = {0};
  for (int i = 0; i < sizes.numbers.count;) {
    bool added = shape.numbers.count < 3 && gen_percent(gen, 20);
    int64_t size = added ? 1 : foresee_size(gen, part, i), room = size < 0 ? 0 : gen_below(gen, 3);
    gen_push_number(gen, &slice->offsets, gen_between(gen, 0, room), size == 0 ? 100 : 15);
    dims_push(&slice->strides.numbers, 1);
    if (size < 0)
      mixed_push_entry(&shape, &sizes, i);
    else
      dims_push(&shape.numbers, size + room);
    if (added)
      dims_push(&slice->sizes.numbers, 1);
    else
      mixed_push_entry(&slice->sizes, &sizes, i++);
  }
  return gen_sized_tensor(gen, part->type->elem, &shape, true);
}

static bool generate_insert_slice(Gen *gen, Op *op) {
  Value *picked = gen_tensor(gen, (Want){.min_rank = gen_percent(gen, 95)}, 25);
  Value *part = picked, *whole = picked;
  Slice slice = {0};
  const Op *origin = gen_origin(picked);
  if (op_is(origin, "tensor.extract_slice") && gen_percent(gen, 60)) {
    slice = op_slice(origin);
    whole = origin->operands.at[0];
    if (type_is_static(whole->type) && gen_percent(gen, 50))
      whole = gen_value(gen, whole->type);
  } else if (gen_percent(gen, 40)) {
    whole = gen_surroundings(gen, part, &slice);
  } else {
    slice = gen_slice_within(gen, whole);
    Mixed sizes = gen_reduced_sizes(gen, &slice);
    part = gen_sized_tensor(gen, whole->type->elem, &sizes, false);
  }
  op_add_operands(gen->module, op, VALUES(part, whole));
  op_add_slice(gen->module, op, &slice);
  return true;
}

typedef struct {
  Window window;
  const Type *full;    // of the slice, with every dimension
  const Type *reduced; // and with those of `declared`
} SliceAt;

static SliceAt eval_slice(Eval *eval, const Op *op, const Tensor *const *in, const Type *declared) {
  const Type *whole = (*in++)->type;
  Dims offsets = eval_mixed(eval, op, "static_offsets", &in);
  Dims sizes = eval_mixed(eval, op, "static_sizes", &in);
  Dims strides = eval_mixed(eval, op, "static_strides", &in);
  for (int i = 0; i < sizes.count; i++) {
    if (offsets.at[i] < 0 ||
        !range_fits(offsets.at[i], sizes.at[i], strides.at[i], whole->shape.at[i]))
      eval_stop(eval, DIAG_UNDEFINED, "the slice leaves dimension %d of a %s", i,
                type_text(eval->arena, whole));
    if (strides.at[i] < 1 && sizes.at[i] > 1)
      eval_stop(eval, DIAG_UNSUPPORTED, "a stride below 1 has no documented meaning");
  }
  Dims kept = kept_dims(op_dims(op, "static_sizes"), declared->shape);
  return (SliceAt){{offsets, strides},
                   type_with_shape(eval->arena, whole, sizes),
                   type_with_shape(eval->arena, whole, dims_pick(sizes, kept))};
}

static void evaluate_extract_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  SliceAt slice = eval_slice(eval, op, in, result_type(op, 0));
  Tensor *result = eval_new(eval, slice.full);
  copy_window(result, (Window){0}, in[0], slice.window, slice.full->shape);
  result->type = slice.reduced;
  out[0] = result;
}

void eval_insert_into(Eval *eval, const Op *op, const Tensor *const *in, Tensor *whole) {
  SliceAt slice = eval_slice(eval, op, in + 1, operand_type(op, 0));
  if (!type_equal(in[0]->type, slice.reduced))
    eval_stop(eval, DIAG_UNDEFINED, "the slice is a %s, but its source is a %s",
              type_text(eval->arena, slice.reduced), type_text(eval->arena, in[0]->type));
  Tensor part = *in[0];
  part.type = slice.full;
  copy_window(whole, slice.window, &part, (Window){0}, slice.full->shape);
}

static void evaluate_insert_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  Tensor *result = eval_copy(eval, in[1]);
  eval_insert_into(eval, op, in, result);
  out[0] = result;
}

static Value *reify_extract_slice(Builder *builder, const Op *op, int result, int dim) {
  Mixed sizes = op_mixed(op, "static_sizes");
  Dims kept = kept_dims(sizes.numbers, result_type(op, result)->shape);
  return mixed_build(builder, &sizes, (int)kept.at[dim]);
}

#define ACCESS_ROW(op_name, least)                                                                 \
  TENSOR_ROW(op_name), .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,                \
                       .operands = AT_LEAST(least)
#define SLICE_FORM                                                                                 \
  .attrs = ATTRS({"static_offsets", SPEC_MIXED}, {"static_sizes", SPEC_MIXED},                     \
                 {"static_strides", SPEC_MIXED}),                                                  \
  .read = read_with_segments, .print = print_without_segments
#define SLICE_ROW(op_name, least) ACCESS_ROW(op_name, least), SLICE_FORM, .weight = 30
#define SLICE_SYNTAX "{$static_offsets} {$static_sizes} {$static_strides}{attrs} : {type0}"

static const OpRow rows[] = {
    {ACCESS_ROW("tensor.extract", 1), .syntax = " {%}[{%*}]{attrs} : {type0}{infer}",
     .shape = shape_extract, .generate = generate_extract, .weight = 20,
     .evaluate = evaluate_extract},
    {ACCESS_ROW("tensor.insert", 2), .syntax = " {%} into {%}[{%*}]{attrs} : {type1}{infer}",
     .shape = shape_insert, .generate = generate_insert, .evaluate = evaluate_insert,
     .reify = reify_like_destination},
    {ACCESS_ROW("tensor.from_elements", 0), .syntax = "{if} {%*}{end}{attrs} : {result}",
     .shape = shape_from_elements, .generate = generate_from_elements,
     .evaluate = evaluate_from_elements},
    {SLICE_ROW("tensor.extract_slice", 1), .syntax = " {%}" SLICE_SYNTAX " to {result}",
     .shape = shape_extract_slice, .generate = generate_extract_slice,
     .evaluate = evaluate_extract_slice, .reify = reify_extract_slice},
    {SLICE_ROW("tensor.insert_slice", 2), .syntax = " {%} into {%}" SLICE_SYNTAX " into {result}",
     .shape = shape_insert_slice, .generate = generate_insert_slice,
     .evaluate = evaluate_insert_slice, .reify = reify_like_destination},
    // scf.forall generates and runs it.
    {"tensor.parallel_insert_slice", .operands = AT_LEAST(2), SLICE_FORM,
     .syntax = " {%} into {%}" SLICE_SYNTAX " into {type1}", .shape = shape_parallel_insert_slice},
};

DEFINE_FAMILY(tensor_access);
