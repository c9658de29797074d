// Views that read the same memory in another shape, or as another type.
#include "dialects/tensor/reshape.h"
#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/tensor/access.h"
#include "dialects/tensor/generate.h"

static bool check_view_of_first(Check *check, const Op *op) {
  return check_ranked(check, op->operands.at[0]) && check_ranked(check, op->results.at[0]) &&
         check_same_elements(check, op->operands.at[0], op->results.at[0]);
}

static bool finish_view(Gen *gen, Op *op, Dims shape, const Layout *layout) {
  gen_result(gen, op, memref_like(gen->arena, operand_type(op, 0), shape, layout));
  gen_hide_unless_pooled(gen, op->operands.at[0]);
  return shape.count <= MAX_GEN_RANK;
}

// collapse_shape and expand_shape

static int group_count(const Op *op) { return (int)op_attr(op, "reassociation")->count; }

// False if the elements of some group are not evenly spaced.
static bool collapse_layout(const Op *op, Dims shape, Layout *layout) {
  Dims strides = {0};
  bool is_even = true;
  for (int i = 0; i < group_count(op); i++) {
    Dims group = group_of(op, i);
    int64_t last = group.at[group.count - 1];
    while (last > group.at[0] && shape.at[last] == 1)
      last--;
    int64_t expected = layout->strides.at[last];
    dims_push(&strides, expected);
    for (int64_t dim = last; dim >= group.at[0]; expected = size_times(expected, shape.at[dim--]))
      is_even &= shape.at[dim] == 1 ||
                 (layout->strides.at[dim] == expected && (expected != DYNAMIC || dim == last));
  }
  layout->strides = strides;
  return is_even || dims_contain(shape, 0);
}

static Layout expanded_layout(const Op *op, Dims shape, Layout layout) {
  Layout expanded = {dims_filled(shape.count, 1), layout.offset};
  for (int i = 0; i < group_count(op); i++) {
    Dims group = group_of(op, i);
    int64_t stride = layout.strides.at[i];
    for (int j = group.count - 1; j >= 0; stride = size_times(stride, shape.at[group.at[j--]]))
      expanded.strides.at[group.at[j]] = stride;
  }
  return expanded;
}

static bool check_groups(Check *check, const Op *op, const Value *expanded,
                         const Value *collapsed) {
  return check_view_of_first(check, op) && check_reassociation(check, op, expanded->type->shape) &&
         check_shape(check, collapsed, collapsed_shape(op, expanded->type->shape), NULL);
}

static bool shape_collapse(Check *check, const Op *op) {
  return check_groups(check, op, op->operands.at[0], op->results.at[0]);
}

static bool generate_collapse(Gen *gen, Op *op) {
  const Type *type = gen_buffer_operand(gen, op, (BufferWant){.min_rank = 2})->type;
  Dims lengths = {0};
  for (int i = 0; i < type_rank(type); i++) {
    if (i == 0 || gen_percent(gen, 30))
      dims_push(&lengths, 0);
    lengths.at[lengths.count - 1]++;
  }
  set_reassociation(gen, op, lengths);
  Layout layout = memref_layout(type);
  TRY(memref_is_identity(type) ||
      (type_is_static(type) && collapse_layout(op, type->shape, &layout)));
  return finish_view(gen, op, collapsed_shape(op, type->shape),
                     memref_is_identity(type) ? NULL : &layout);
}

static void evaluate_collapse(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  out[0] = eval_unless_strided(eval, op, in[0]);
  if (out[0])
    return;
  View view = *in[0]->view;
  out[0] = collapse_layout(op, in[0]->type->shape, &view.layout)
               ? eval_memref(eval, in[0]->type, collapsed_shape(op, in[0]->type->shape), view)
               : eval_faulty_view(eval, result_type(op, 0),
                                  "it collapses dimensions that are not contiguous");
}

static bool shape_expand(Check *check, const Op *op) {
  return check_mixed_operands(check, 1) &&
         check_groups(check, op, op->results.at[0], op->operands.at[0]) &&
         check_count(check, "static_output_shape", op_dims(op, "static_output_shape"),
                     type_rank(result_type(op, 0)), NULL);
}

static bool generate_expand(Gen *gen, Op *op) {
  const Value *source =
      gen_buffer_operand(gen, op, (BufferWant){.min_rank = 1, .has_known_sizes = true});
  Dims known = known_sizes(source), lengths = {0};
  Mixed sizes = {0};
  for (int i = 0; i < known.count; i++) {
    dims_push(&lengths, gen_percent(gen, 65) ? 2 + gen_percent(gen, 15) : 1);
    Dims factors = gen_factors(gen, known.at[i], (int)lengths.at[i]);
    int dynamic = source->type->shape.at[i] == DYNAMIC ? gen_below(gen, factors.count) : -1;
    for (int j = 0; j < factors.count; j++) {
      if (j == dynamic)
        mixed_push_value(&sizes, gen_index(gen, factors.at[j]));
      else
        dims_push(&sizes.numbers, factors.at[j]);
    }
  }
  set_reassociation(gen, op, lengths);
  op_add_mixed(gen->module, op, "static_output_shape", &sizes);
  Layout layout = expanded_layout(op, sizes.numbers, memref_layout(source->type));
  // Upstream takes one stride of 1 for the identity.
  bool is_plain = memref_is_identity(source->type) ||
                  (!layout.offset && dims_equal(memref_layout(source->type).strides, DIMS(1)));
  return finish_view(gen, op, sizes.numbers, is_plain ? NULL : &layout);
}

static void evaluate_expand(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *source = *in++;
  Dims shape = eval_mixed(eval, op, "static_output_shape", &in);
  out[0] = eval_unless_strided(eval, op, source);
  if (out[0])
    return;
  View view = *source->view;
  view.layout = expanded_layout(op, shape, view.layout);
  out[0] =
      dims_below(shape, INT64_MAX) && dims_equal(collapsed_shape(op, shape), source->type->shape)
          ? eval_memref(eval, source->type, shape, view)
          : eval_faulty_view(eval, result_type(op, 0),
                             "the groups of %s do not multiply to the sizes of a %s",
                             dims_text(eval->arena, shape), type_text(eval->arena, source->type));
}

// reshape

static bool shape_reshape(Check *check, const Op *op) {
  const Value *sizes = op->operands.at[1];
  return check_same_elements(check, op->operands.at[0], op->results.at[0]) &&
         check_ranked(check, sizes) && check_rank(check, sizes, 1, NULL) &&
         check_class(check, sizes, CLASS_ARITH_INT, NULL);
}

static bool generate_reshape(Gen *gen, Op *op) {
  TRY(gen_allows(gen, "memref.get_global"));
  const Value *source =
      gen_buffer_operand(gen, op, (BufferWant){.has_known_sizes = true, .is_identity = true});
  Dims shape = gen_factors(gen, dims_product(known_sizes(source)), gen_between(gen, 1, 3));
  Tensor *sizes =
      tensor_new(gen->arena, type_tensor(gen->arena, gen_percent(gen, 50) ? ELEM_IDX : ELEM_I(32),
                                         DIMS(shape.count)));
  for (int i = 0; i < shape.count; i++) {
    sizes->lanes[i].bits = (uint64_t)shape.at[i];
    shape.at[i] = gen_percent(gen, gen_dynamic_percent(gen)) ? DYNAMIC : shape.at[i];
  }
  const Type *type = type_new(gen->arena, TYPE_MEMREF, sizes->type->elem, sizes->type->shape);
  Op *global = op_new_named(gen->module, "memref.get_global");
  gen_global_for(gen, global, type, attr_from_tensor(gen->arena, sizes), true);
  op_add_operand(gen->module, op, build_finish(&gen->place.builder, global, type));
  return finish_view(gen, op, shape, NULL);
}

static void evaluate_reshape_view(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  Dims shape = eval_decide_dims(eval, eval_contents(eval, in[1]));
  out[0] = eval_unless_strided(eval, op, in[0]);
  if (out[0])
    return;
  View view = *in[0]->view;
  view.layout.strides = row_major_layout(shape).strides;
  out[0] =
      dims_below(shape, MAX_EXTENT) && dims_product(shape) == dims_product(in[0]->type->shape)
          ? eval_memref(eval, in[0]->type, shape, view)
          : eval_faulty_view(eval, result_type(op, 0), "a %s cannot have the shape %s",
                             type_text(eval->arena, in[0]->type), dims_text(eval->arena, shape));
}

// reinterpret_cast

static bool shape_reinterpret(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  TRY(check_ranked(check, result) && check_same_elements(check, op->operands.at[0], result));
  return check_count(check, "offset", op_dims(op, "static_offsets"), 1, NULL) &&
         check_count(check, "strides", op_dims(op, "static_strides"), type_rank(result->type),
                     NULL) &&
         check_shape(check, result, op_dims(op, "static_sizes"), NULL) &&
         check_mixed_operands(check, 1) && check_segments(check, mixed_segments(op));
}

static Mixed gen_loosened(Gen *gen, Dims numbers, int value_percent) {
  Mixed mixed = mixed_from_dims(numbers);
  for (int i = 0; i < numbers.count; i++) {
    mixed.values[i] = gen_percent(gen, value_percent) ? gen_index(gen, numbers.at[i]) : NULL;
    mixed.numbers.at[i] = mixed.values[i] ? DYNAMIC : numbers.at[i];
  }
  return mixed;
}

// The offset counts from the allocation, which an identity layout starts at.
static bool generate_reinterpret(Gen *gen, Op *op) {
  const Value *source =
      gen_buffer_operand(gen, op, (BufferWant){.has_known_sizes = true, .is_identity = true});
  int64_t total = dims_product(known_sizes(source)),
          used = gen_percent(gen, 50) ? total : gen_between(gen, 1, total);
  Dims shape = gen_factors(gen, used, gen_between(gen, 1, 3)),
       order = gen_subset(gen, shape.count, shape.count, gen_percent(gen, 70));
  Slice slice;
  slice.offsets =
      gen_loosened(gen, DIMS(gen_between(gen, 0, total - used)), gen_dynamic_percent(gen));
  slice.sizes = gen_loosened(gen, dims_pick(shape, order), gen_dynamic_percent(gen) / 2);
  slice.strides = gen_loosened(gen, dims_pick(row_major_layout(shape).strides, order),
                               gen_dynamic_percent(gen) / 2);
  op_add_slice(gen->module, op, &slice);
  return finish_view(gen, op, slice.sizes.numbers,
                     &(Layout){slice.strides.numbers, slice.offsets.numbers.at[0]});
}

static void evaluate_reinterpret(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  const Tensor *source = *in++;
  int64_t offset = eval_mixed(eval, op, "static_offsets", &in).at[0];
  Dims shape = eval_mixed(eval, op, "static_sizes", &in),
       strides = eval_mixed(eval, op, "static_strides", &in);
  out[0] = eval_unless_strided(eval, op, source);
  if (out[0])
    return;
  View view = *source->view;
  view.layout = (Layout){strides, offset};
  out[0] = dims_below(shape, INT64_MAX)
               ? eval_memref(eval, source->type, shape, view)
               : eval_faulty_view(eval, result_type(op, 0), "a size is negative");
}

// view

static int lane_bytes(Elem elem) {
  return (elem.kind == ELEM_COMPLEX ? 2 : 1) * ((elem.width + 7) / 8);
}

static bool shape_view(Check *check, const Op *op) {
  const Value *source = op->operands.at[0], *result = op->results.at[0];
  return check_ranked(check, source) && check_ranked(check, result) &&
         check_rank(check, source, 1, NULL) &&
         check_element_of(check, &(Value){type_scalar(check->arena, ELEM_I(8))}, source->type) &&
         check_operand_count(check, 2 + count_dynamic(result->type->shape), NULL) &&
         check_indices(check, values_slice(op->operands, 1, op->operands.count));
}

static bool generate_view(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){.classes = CLASS_SINT | CLASS_FLOAT});
  int64_t bytes = lane_bytes(type->elem), shift = bytes * gen_below(gen, 3);
  const Type *raw =
      type_new(gen->arena, TYPE_MEMREF, ELEM_I(8), DIMS(shift + bytes * dims_product(type->shape)));
  op_add_operand(gen->module, op, gen_allocated(gen, "memref.alloc", raw));
  op_add_operand(gen->module, op, gen_index(gen, shift));
  Mixed sizes = gen_loosened(gen, type->shape, gen_dynamic_percent(gen));
  op_add_mixed(gen->module, op, NULL, &sizes);
  gen_result(gen, op, type_with_shape(gen->arena, type, sizes.numbers));
  return type->elem.width >= 8;
}

static void evaluate_view(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Type *type = eval_sized_type(eval, op, in + 2);
  int64_t shift = eval_decide(eval, in[1], 0);
  out[0] = eval_unless_strided(eval, op, in[0]);
  if (out[0])
    return;
  View view = *in[0]->view;
  Allocation *allocation = view.allocation;
  if (shift < 0 || shift > MAX_EXTENT || !dims_below(type->shape, MAX_EXTENT)) {
    out[0] = eval_faulty_view(eval, result_type(op, 0), "a size or the shift is out of range");
    return;
  }
  view = (View){allocation, view.base + view.layout.offset + shift, row_major_layout(type->shape),
                .lane_bytes = elem_equal(type->elem, ELEM_I(8)) ? 0 : lane_bytes(type->elem)};
  if (!allocation->tags)
    allocation->tags = NEW_ARRAY(eval->arena, uint16_t, allocation->count);
  out[0] = eval_memref(eval, type, type->shape, view);
}

// extract_strided_metadata and extract_aligned_pointer_as_index

static bool shape_metadata(Check *check, const Op *op) {
  const Type *type = operand_type(op, 0);
  TRY(check_ranked(check, op->operands.at[0]));
  Types results = {0};
  types_push(check->arena, &results, memref_like(check->arena, type, (Dims){0}, NULL));
  while (results.count < 2 + 2 * type_rank(type))
    types_push(check->arena, &results, type_scalar(check->arena, ELEM_IDX));
  return check_results(check, results, NULL);
}

static bool generate_metadata(Gen *gen, Op *op) {
  gen_inferred_results(gen, op,
                       2 + 2 * type_rank(gen_buffer_operand(gen, op, (BufferWant){0})->type));
  gen->hides_buffers = true;
  return true;
}

// A pass may lay out as it likes what stands for a tensor or a clone, and give any stride to a
// dimension that has no second element. An output computes addresses with such numbers.
static void evaluate_metadata(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Dims shape = in[0]->type->shape;
  out[0] = eval_unless_strided(eval, op, in[0]);
  View view = out[0] ? (View){.layout = {shape}} : *in[0]->view;
  Dims numbers = dims_concat(DIMS(view.layout.offset), shape);
  for (int i = 1; i < op->results.count; i++) {
    int stride = i - 1 - numbers.count;
    bool is_size = i > 1 && stride < 0;
    bool is_open = !out[0] && !eval->options.is_output && !is_size &&
                   (view.allocation->is_shared || (stride >= 0 && shape.at[stride] <= 1));
    out[i] = eval_filled(
        eval, result_type(op, i),
        (Lane){(uint64_t)(stride < 0 ? numbers.at[i - 1] : view.layout.strides.at[stride]),
               .state = out[0]    ? LANE_POISON
                        : is_open ? LANE_UNSPECIFIED
                                  : LANE_EXACT});
  }
  view.layout = (Layout){0};
  out[0] = out[0] ? out[0] : eval_memref(eval, in[0]->type, (Dims){0}, view);
}

static bool shape_pointer(Check *check, const Op *op) {
  return check_buffer(check, op->operands.at[0]) &&
         check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

static bool generate_pointer(Gen *gen, Op *op) {
  return gen_buffer_operand(gen, op, (BufferWant){0});
}

// The output of a deallocation compares these to tell aliases.
static void evaluate_pointer(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  bool is_exact = eval->options.is_output && memref_is_usable(in[0]);
  out[0] = eval_filled(eval, result_type(op, 0),
                       is_exact ? (Lane){((uint64_t)in[0]->view->allocation->number << 32) +
                                         (uint64_t)in[0]->view->base}
                                : (Lane){.state = LANE_UNSPECIFIED});
}

#define VIEW_ROW(op_name, least) BUFFER_ROW(op_name, 0), .operands = AT_LEAST(least), .results = 1
#define QUERY_ROW(op_name)                                                                         \
  BUFFER_ROW(op_name, 0), .operands = 1, .syntax = " {%} : {type0} -> {results}{attrs}"

static const OpRow rows[] = {
    {BUFFER_ROW("memref.collapse_shape", 0), .operands = 1, .results = 1,
     .attrs = ATTRS({"reassociation", SPEC_LIST}),
     .syntax = " {%} {$reassociation}{attrs} : {type0} into {result}", BUFFER_RULES(collapse, 4)},
    {VIEW_ROW("memref.expand_shape", 1),
     .attrs = ATTRS({"reassociation", SPEC_LIST}, {"static_output_shape", SPEC_MIXED}),
     .syntax =
         " {%} {$reassociation} output_shape {$static_output_shape}{attrs} : {type0} into {result}",
     BUFFER_RULES(expand, 4)},
    {BUFFER_ROW("memref.reshape", 0), .operands = 2, .results = 1,
     .syntax = " {%}({%}){attrs} : {signature}", .shape = shape_reshape,
     .generate_on_buffers = generate_reshape, .weight = 1, .evaluate = evaluate_reshape_view},
    {VIEW_ROW("memref.reinterpret_cast", 1),
     .attrs = ATTRS({"static_offsets", SPEC_MIXED}, {"static_sizes", SPEC_MIXED},
                    {"static_strides", SPEC_MIXED}),
     .syntax = " {%} to offset: {$static_offsets}, sizes: {$static_sizes}, strides: "
               "{$static_strides}{attrs} : {type0} to {result}",
     .read = read_with_segments, .print = print_without_segments, BUFFER_RULES(reinterpret, 3)},
    {VIEW_ROW("memref.view", 2), .syntax = " {%}[{%}][{%*}]{attrs} : {type0} to {result}",
     BUFFER_RULES(view, 1)},
    {QUERY_ROW("memref.extract_strided_metadata"), .results = AT_LEAST(2),
     BUFFER_RULES(metadata, 3)},
    {QUERY_ROW("memref.extract_aligned_pointer_as_index"), .results = 1, BUFFER_RULES(pointer, 1)},
};

const OpFamily memref_reshape_family = {"memref_access", rows, COUNT_OF(rows)};
