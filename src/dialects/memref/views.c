// Views that keep each element's neighbours: parts, casts and transposes.
#include "dialects/memref/views.h"

#include "dialects/memref/rules.h"
#include "dialects/tensor/access.h"
#include "dialects/tensor/generate.h"
#include "dialects/vector/common.h"
#include "text/affine_map.h"

// subview

static int64_t checked_sum(int64_t a, int64_t b) {
  int64_t sum;
  return a == DYNAMIC || b == DYNAMIC || __builtin_add_overflow(a, b, &sum) ? DYNAMIC : sum;
}

// As upstream, a factor of 0 gives 0 even beside a dynamic one.
static int64_t scaled(int64_t a, int64_t b) { return a && b ? size_times(a, b) : 0; }

static Layout part_layout(Layout whole, Dims offsets, Dims strides) {
  for (int i = 0; i < offsets.count; i++) {
    whole.offset = checked_sum(whole.offset, scaled(offsets.at[i], whole.strides.at[i]));
    whole.strides.at[i] = scaled(whole.strides.at[i], strides.at[i]);
  }
  return whole;
}

static Layout subview_layout(const Op *op) {
  return part_layout(memref_layout(operand_type(op, 0)), op_dims(op, "static_offsets"),
                     op_dims(op, "static_strides"));
}

// Which sizes of 1 are dropped matters to nothing but the strides that the result states.
Dims subview_kept_dims(const Op *op) {
  Dims sizes = op_dims(op, "static_sizes"), shape = result_type(op, 0)->shape, kept = {0};
  for (int i = 0; i < sizes.count; i++) {
    if (kept.count < shape.count && sizes.at[i] == shape.at[kept.count])
      dims_push(&kept, i);
    else if (sizes.at[i] != 1)
      return (Dims){-1};
  }
  return kept.count == shape.count ? kept : (Dims){-1};
}

static bool shape_subview(Check *check, const Op *op) {
  const Value *source = op->operands.at[0], *result = op->results.at[0];
  TRY(check_ranked(check, source) && check_ranked(check, result) &&
      check_same_elements(check, source, result));
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    TRY(check_count(check, spec->name, op_dims(op, spec->name), type_rank(source->type), NULL));
  TRY(check_mixed_operands(check, 1) && check_segments(check, mixed_segments(op)));
  REQUIRE(subview_kept_dims(op).count >= 0, DIAG_SHAPE, NULL,
          "%s: expected the shape %s, or that without some sizes of 1, got %s",
          check_value_text(check, result), DIMS_TEXT(op_dims(op, "static_sizes")),
          TYPE_TEXT(result->type));
  return true;
}

static void gen_push_entry(Gen *gen, Mixed *mixed, int64_t number, int value_percent) {
  if (gen_percent(gen, value_percent))
    mixed_push_value(mixed, gen_index(gen, number));
  else
    dims_push(&mixed->numbers, number);
}

// The part has the size `size` in a dimension of the size `end`.
static void gen_push_range(Gen *gen, Slice *slice, int64_t size, int64_t end, bool is_static) {
  int value_percent = is_static ? 0 : gen_dynamic_percent(gen) / 2;
  int64_t stride = !is_static && 2 * size - 1 <= end && gen_percent(gen, 25) ? 2 : 1,
          starts = end - (size - 1) * stride;
  if (starts > 1 && gen_percent(gen, 25))
    mixed_push_value(&slice->offsets, gen_index_below(gen, starts));
  else
    dims_push(&slice->offsets.numbers, gen_below(gen, starts));
  gen_push_entry(gen, &slice->sizes, size, value_percent);
  gen_push_entry(gen, &slice->strides, stride, value_percent);
}

static const Type *fill_subview(Gen *gen, Op *op, Value *source, const Slice *slice, Dims kept) {
  op_add_operand(gen->module, op, source);
  op_add_slice(gen->module, op, slice);
  Layout layout = subview_layout(op);
  layout.strides = dims_pick(layout.strides, kept);
  return memref_like(gen->arena, source->type, dims_pick(slice->sizes.numbers, kept), &layout);
}

static bool generate_subview(Gen *gen, Op *op) {
  Value *source = gen_buffer(gen, (BufferWant){.min_rank = 1});
  Dims ends = least_sizes(source), kept = {0};
  Slice slice = {0};
  bool reduces = gen_percent(gen, 50);
  for (int i = 0; i < ends.count; i++) {
    gen_push_range(gen, &slice, gen_percent(gen, 35) ? ends.at[i] : gen_between(gen, 1, ends.at[i]),
                   ends.at[i], false);
    if (!reduces || slice.sizes.numbers.at[i] != 1 || gen_percent(gen, 25))
      dims_push(&kept, i);
  }
  // MLIR finds the dropped sizes by matching strides, and fails where several could be meant.
  int units = 0;
  for (int i = 0; i < ends.count; i++)
    units += slice.sizes.numbers.at[i] == 1;
  if (units > 1 && kept.count > 1 && kept.count > ends.count - units)
    kept = dims_range(0, ends.count);
  gen_result(gen, op, fill_subview(gen, op, source, &slice, kept));
  gen_hide_unless_pooled(gen, source);
  return true;
}

Value *gen_view_of_shape(Gen *gen, BufferWant want) {
  Dims shape = *want.shape, larger = shape;
  for (int i = 0; i < larger.count; i++)
    larger.at[i] += dims_product(larger) < MAX_GEN_LANES / 4 ? gen_below(gen, 3) : 0;
  want.shape = &larger;
  want.may_have_map = false;
  Value *source = gen_new_buffer(gen, want);
  Slice slice = {0};
  for (int i = 0; i < shape.count; i++)
    gen_push_range(gen, &slice, shape.at[i], larger.at[i], want.has_unit_stride);
  Op *op = op_new_named(gen->module, "memref.subview");
  return build_finish(&gen->place.builder, op,
                      fill_subview(gen, op, source, &slice, dims_range(0, shape.count)));
}

static void evaluate_subview(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  const Tensor *source = *in++;
  Dims offsets = eval_mixed(eval, op, "static_offsets", &in),
       sizes = eval_mixed(eval, op, "static_sizes", &in);
  Dims strides = eval_mixed(eval, op, "static_strides", &in), kept = subview_kept_dims(op);
  out[0] = eval_unless_strided(eval, op, source);
  for (int i = 0; !out[0] && i < sizes.count; i++)
    if (sizes.at[i] < 0 ||
        (sizes.at[i] &&
         !dims_below(DIMS(offsets.at[i], offsets.at[i] + (sizes.at[i] - 1) * strides.at[i]),
                     source->type->shape.at[i])))
      out[0] = eval_faulty_view(eval, result_type(op, 0), "the subview leaves dimension %d of a %s",
                                i, type_text(eval->arena, source->type));
  if (out[0])
    return;
  View view = *source->view;
  view.layout = part_layout(view.layout, offsets, strides);
  view.layout.strides = dims_pick(view.layout.strides, kept);
  out[0] = eval_memref(eval, source->type, dims_pick(sizes, kept), view);
}

// cast and memory_space_cast

static bool shape_cast(Check *check, const Op *op) {
  return check_same_elements(check, op->operands.at[0], op->results.at[0]) &&
         check_same_contents(check, op->operands.at[0], op->results.at[0]);
}

// It forgets sizes and strides, or states sizes that are known, perhaps by way of no rank at all.
static bool generate_cast(Gen *gen, Op *op) {
  Value *source = gen_buffer(gen, (BufferWant){0}), *operand = source;
  const Type *type = source->type;
  Dims shape = known_sizes(source);
  Layout layout = memref_layout(type);
  for (int i = 0; i < shape.count; i++) {
    shape.at[i] = gen_percent(gen, 40) ? DYNAMIC : shape.at[i];
    layout.strides.at[i] = gen_percent(gen, 40) ? DYNAMIC : layout.strides.at[i];
  }
  layout.offset = gen_percent(gen, 50) ? DYNAMIC : layout.offset;
  if (gen_percent(gen, 10))
    operand = build_op(
        &gen->place.builder, op->name, VALUES(source),
        memref_with_form(gen->arena, type_with_shape(gen->arena, type, (Dims){0}),
                         (MemrefForm){.space = memref_form(type)->space, .is_unranked = true}));
  op_add_operand(gen->module, op, operand);
  gen_result(gen, op,
             memref_like(gen->arena, type, shape,
                         memref_is_identity(type) && gen_percent(gen, 55) ? NULL : &layout));
  gen_hide_unless_pooled(gen, source);
  return true;
}

static bool generate_space_cast(Gen *gen, Op *op) {
  const Value *source = gen_buffer_operand(gen, op, (BufferWant){0});
  MemrefForm form = *memref_form(source->type);
  form.space = form.space ? NULL : "1";
  gen_result(gen, op, memref_with_form(gen->arena, source->type, form));
  gen_hide_unless_pooled(gen, source);
  return true;
}

static void evaluate_cast(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Type *declared = result_type(op, 0);
  if (in[0]->view && in[0]->view->places && memref_has_strides(declared))
    eval_unless_strided(eval, op, in[0]);
  out[0] = memref_fits(declared, in[0])
               ? in[0]
               : eval_faulty_view(
                     eval, declared, "a %s is cast to a %s",
                     type_text(eval->arena, memref_like(eval->arena, declared, in[0]->type->shape,
                                                        &in[0]->view->layout)),
                     type_text(eval->arena, declared));
}

// transpose

static Dims permutation_of(Arena *arena, const Op *op) {
  AffineMap map;
  return affine_map_parse(arena, op_attr(op, "permutation"), &map) ? affine_map_dims(&map)
                                                                   : DIMS(-1);
}

// The map is written without `affine_map<>`.
static void read_transpose(Reader *reader, Op *op) {
  read_operand(reader, op);
  Cursor start = reader->cursor;
  read_balanced(reader);
  read_literal(reader, "->");
  read_balanced(reader);
  const char *map = arena_printf(reader->arena, "affine_map<%s>", read_since(reader, start));
  op_set_attr(reader->module, op, "permutation",
              attr_new(reader->arena, (Attr){ATTR_OPAQUE, .text = map}));
  read_syntax(reader, op, "{attrs} : {type0} to {result}");
}

static bool print_transpose(Printer *printer, const Op *op) {
  const char *map = print_take_attr(printer, op, "permutation")->text + strlen("affine_map<");
  print_syntax(printer, op, " {%} ");
  buffer_append(printer->out, map, strlen(map) - 1);
  return print_syntax(printer, op, "{attrs} : {type0} to {result}");
}

static bool shape_transpose(Check *check, const Op *op) {
  const Value *source = op->operands.at[0], *result = op->results.at[0];
  Dims order = permutation_of(check->arena, op);
  return check_ranked(check, source) && check_ranked(check, result) &&
         check_same_elements(check, source, result) &&
         check_permutation(check, "permutation", order, type_rank(source->type), NULL) &&
         check_shape(check, result, dims_pick(source->type->shape, order), NULL);
}

static bool generate_transpose(Gen *gen, Op *op) {
  const Value *source = gen_buffer_operand(gen, op, (BufferWant){.min_rank = 2});
  Dims order = gen_permutation(gen, type_rank(source->type));
  Layout layout = memref_layout(source->type);
  layout.strides = dims_pick(layout.strides, order);
  op_set_attr(gen->module, op, "permutation", affine_map_from_dims(gen->arena, order.count, order));
  gen_result(gen, op,
             memref_like(gen->arena, source->type, dims_pick(source->type->shape, order), &layout));
  gen_hide_unless_pooled(gen, source);
  return true;
}

static void evaluate_transpose_view(Eval *eval, const Op *op, const Tensor *const *in,
                                    const Tensor **out) {
  out[0] = eval_unless_strided(eval, op, in[0]);
  if (out[0])
    return;
  Dims order = permutation_of(eval->arena, op);
  View view = *in[0]->view;
  view.layout.strides = dims_pick(view.layout.strides, order);
  out[0] = eval_memref(eval, in[0]->type, dims_pick(in[0]->type->shape, order), view);
}

// assume_alignment and distinct_objects

static void read_promise(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  read_add_results(reader, op, values_types(reader->arena, op->operands));
}

// Before MLIR 21, assume_alignment has no result.
static bool shape_promise(Check *check, const Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    TRY(check_ranked(check, op->operands.at[i]));
  return !op->results.count || check_results(check, values_types(check->arena, op->operands), NULL);
}

static bool generate_promise(Gen *gen, Op *op) {
  Value *first = gen_buffer_operand(gen, op, (BufferWant){0});
  gen_hide_unless_pooled(gen, first);
  TRY(!gen->hides_buffers);
  if (op->row->attrs)
    op_set_attr(gen->module, op, "alignment", attr_integer(gen->arena, ELEM_I(32), 1));
  else
    gen_hide_unless_pooled(gen,
                           gen_buffer_operand(gen, op, (BufferWant){.apart_from = VALUES(first)}));
  for (int i = 0; i < op->operands.count; i++)
    gen_result(gen, op, operand_type(op, i));
  return true;
}

#define CAST_ROW(op_name, generator, row_weight)                                                   \
  BUFFER_ROW(op_name, 0), .operands = 1, .results = 1,                                             \
                          .syntax = " {%}{attrs} : {type0} to {result}", .shape = shape_cast,      \
                          .generate_on_buffers = (generator), .weight = (row_weight),              \
                          .evaluate = evaluate_cast
#define PROMISE_ROW(op_name, format)                                                               \
  BUFFER_ROW(op_name, 0), .operands = AT_LEAST(1), .results = AT_LEAST(0), .syntax = (format),     \
                          .read = read_promise, .shape = shape_promise,                            \
                          .generate_on_buffers = generate_promise, .weight = 1,                    \
                          .evaluate = evaluate_same

static const OpRow rows[] = {
    {BUFFER_ROW("memref.subview", 0), .operands = AT_LEAST(1), .results = 1,
     .attrs = ATTRS({"static_offsets", SPEC_MIXED}, {"static_sizes", SPEC_MIXED},
                    {"static_strides", SPEC_MIXED}),
     .syntax =
         " {%}{$static_offsets} {$static_sizes} {$static_strides}{attrs} : {type0} to {result}",
     .read = read_with_segments, .print = print_without_segments, BUFFER_RULES(subview, 8)},
    {CAST_ROW("memref.cast", generate_cast, 4)},
    {CAST_ROW("memref.memory_space_cast", generate_space_cast, 2)},
    {BUFFER_ROW("memref.transpose", 0), .operands = 1, .results = 1,
     .attrs = ATTRS({"permutation"}), .read = read_transpose, .print = print_transpose,
     .shape = shape_transpose, .generate_on_buffers = generate_transpose, .weight = 2,
     .evaluate = evaluate_transpose_view},
    {PROMISE_ROW("memref.assume_alignment", " {%}, {$alignment}{attrs} : {type0}"),
     .attrs = ATTRS({"alignment", SPEC_INT32})},
    {PROMISE_ROW("memref.distinct_objects", " {%*}{attrs} : {types}")},
};

const OpFamily memref_view_family = {"memref_access", rows, COUNT_OF(rows)};
