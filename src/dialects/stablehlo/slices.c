// StableHLO ops that cut tensors into pieces and put pieces together.
#include "dialects/stablehlo/shapes.h"

static void prepend_dims(Builder *builder, Op *op, const char *name, Dims prefix) {
  op_set_dims(builder->module, op, name, dims_concat(prefix, op_dims(op, name)));
}

// slice

static SliceRanges slice_ranges(const Op *op) {
  return (SliceRanges){op_dims(op, "start_indices"), op_dims(op, "limit_indices"),
                       op_dims(op, "strides")};
}

static void set_slice_ranges(Module *module, Op *op, const SliceRanges *ranges) {
  op_set_dims(module, op, "start_indices", ranges->start);
  op_set_dims(module, op, "limit_indices", ranges->limit);
  op_set_dims(module, op, "strides", ranges->stride);
}

static void read_slice(Reader *reader, Op *op) {
  SliceRanges ranges = {0};
  read_syntax(reader, op, " {%} [");
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]")) {
    dims_push(&ranges.start, read_int(reader));
    read_literal(reader, ":");
    dims_push(&ranges.limit, read_int(reader));
    dims_push(&ranges.stride, try_literal(reader, ":") ? read_int(reader) : 1);
  }
  set_slice_ranges(reader->module, op, &ranges);
  read_syntax(reader, op, "{attrs} : {signature}");
}

static bool print_slice(Printer *printer, const Op *op) {
  SliceRanges ranges = slice_ranges(op);
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    print_take_attr(printer, op, spec->name);
  TRY(print_syntax(printer, op, " {%} ["));
  for (int i = 0; i < ranges.start.count; i++) {
    print_text(printer, i ? ", " : "");
    buffer_int(printer->out, ranges.start.at[i]);
    print_text(printer, ":");
    buffer_int(printer->out, ranges.limit.at[i]);
    if (ranges.stride.at[i] != 1) {
      print_text(printer, ":");
      buffer_int(printer->out, ranges.stride.at[i]);
    }
  }
  return print_syntax(printer, op, "]{attrs} : {signature}");
}

static bool shape_slice(Check *check, const Op *op) {
  SliceRanges ranges = slice_ranges(op);
  Dims shape;
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_slice(check, &ranges, &shape));
  return check_moved_result(check, type_with_shape(check->arena, operand_type(op, 0), shape), "C1",
                            "C5");
}

static bool generate_slice(Gen *gen, Op *op) {
  SliceRanges ranges =
      gen_slice(gen, gen_operand(gen, op, (Want){.min_rank = gen_percent(gen, 95)}));
  set_slice_ranges(gen->module, op, &ranges);
  return true;
}

static void evaluate_slice(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  SliceRanges ranges = slice_ranges(op);
  copy_window(eval_result(eval, op, 0, out), (Window){0}, in[0],
              (Window){ranges.start, ranges.stride}, result_type(op, 0)->shape);
}

static bool batch_slice(Builder *builder, Op *op, Dims batch) {
  prepend_dims(builder, op, "start_indices", dims_filled(batch.count, 0));
  prepend_dims(builder, op, "limit_indices", batch);
  prepend_dims(builder, op, "strides", dims_filled(batch.count, 1));
  return true;
}

static Value *reify_slice(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  SliceRanges ranges = slice_ranges(op);
  return build_index(builder, sliced_shape(&ranges).at[dim]);
}

// pad

static Padding padding_of(const Op *op) {
  return (Padding){op_dims(op, "edge_padding_low"), op_dims(op, "edge_padding_high"),
                   op_dims(op, "interior_padding")};
}

static bool shape_pad(Check *check, const Op *op) {
  Padding padding = padding_of(op);
  const Type *type;
  return check_padding_value(check) && check_padding(check, &padding, &type) &&
         check_moved_result(check, type, "C1", "C4");
}

static bool generate_pad(Gen *gen, Op *op) {
  Padding padding = gen_padding(gen, op);
  op_set_dims(gen->module, op, "edge_padding_low", padding.low);
  op_set_dims(gen->module, op, "edge_padding_high", padding.high);
  op_set_dims(gen->module, op, "interior_padding", padding.interior);
  return true;
}

static void evaluate_pad(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Padding padding = padding_of(op);
  out[0] = eval_padded(eval, in, &padding, result_type(op, 0));
}

// One pad serves the batch only if every slice has the same padding value.
static bool batch_pad(Builder *builder, Op *op, Dims batch) {
  const Attr *value = value_constant(op->operands.at[1]);
  TRY(value && value->kind == ATTR_DENSE && value->count == 1);
  const Type *scalar = type_with_shape(builder->arena, value->type, (Dims){0});
  op->operands.at[1] = build_constant(builder, "stablehlo.constant",
                                      attr_splat(builder->arena, scalar, value->lanes[0]));
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    prepend_dims(builder, op, spec->name, dims_filled(batch.count, 0));
  return true;
}

static Value *reify_pad(Builder *builder, const Op *op, int result, int dim) {
  Padding padding = padding_of(op);
  Value *size = reify_like_operand(builder, op, result, dim);
  Value *edges = build_index(builder, padding.low.at[dim] + padding.high.at[dim]);
  return build_padded_size(builder, size, edges, build_index(builder, padding.interior.at[dim]));
}

// concatenate

static const Type *with_size(Arena *arena, const Type *type, int dim, int64_t size, int64_t bound) {
  Dims shape = type->shape, bounds = type_bounds(type);
  shape.at[dim] = size;
  bounds.at[dim] = bound;
  return type_with_bounds(arena, type_with_shape(arena, type, shape), bounds);
}

static bool shape_concatenate(Check *check, const Op *op) {
  REQUIRE(op->operands.count > 0, DIAG_OPERAND_COUNT, "C3", "expected at least 1 operand, got 0");
  const Type *first = operand_type(op, 0);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_dimension(check, "dimension", type_rank(first), "C4"));
  int dim = (int)op_int(op, "dimension");
  const Type *common = with_size(check->arena, first, dim, DYNAMIC, DYNAMIC);
  int64_t size = 0, bound = 0;
  for (int i = 0; i < op->operands.count; i++) {
    const Type *type = operand_type(op, i);
    TRY(check_elem(check, op->operands.at[i], first->elem, "C1"));
    TRY(check_compatible(check, op->operands.at[i], common, "C2"));
    common = type_merge(check->arena, common, with_size(check->arena, type, dim, DYNAMIC, DYNAMIC));
    size = size_add(size, type->shape.at[dim]);
    bound = size_add(bound, size_merge(type->shape.at[dim], type_bounds(type).at[dim]));
  }
  return check_moved_result(check, with_size(check->arena, common, dim, size, bound), "C5", "C6");
}

// Neighbouring slices of one value, which join to a part of it, or to a rotation when swapped.
static void add_neighbours(Gen *gen, Op *op, Value *whole, int dim) {
  Dims shape = whole->type->shape;
  int64_t cut = gen_between(gen, 1, shape.at[dim] - 1);
  const int64_t ends[] = {gen_percent(gen, 30) ? gen_below(gen, cut) : 0, cut, shape.at[dim]};
  int first = gen_percent(gen, 25);
  for (int i = 0; i < 2; i++) {
    SliceRanges ranges = {dims_filled(shape.count, 0), shape, dims_filled(shape.count, 1)};
    ranges.start.at[dim] = ends[i ^ first];
    ranges.limit.at[dim] = ends[(i ^ first) + 1];
    Op *slice = build_start(&gen->place.builder, "stablehlo.slice", VALUES(whole));
    set_slice_ranges(gen->module, slice, &ranges);
    op_add_operand(gen->module, op, build_finish(&gen->place.builder, slice, NULL));
  }
}

static bool fits_beside(const Type *type, const Type *other, int dim) {
  Dims shape = type->shape;
  shape.at[dim] = other->shape.at[dim];
  return other->kind == TYPE_TENSOR && elem_equal(type->elem, other->elem) &&
         dims_equal(shape, other->shape);
}

// A value that can be concatenated with `known`.
static Value *gen_piece(Gen *gen, Value *known, int dim) {
  const Type *type = known->type;
  Dims across = dims_pick(type->shape, dims_complement(type_rank(type), DIMS(dim)));
  // Nothing else is sure to have the dynamic sizes of an op's result.
  if (gen_percent(gen, 20) || (known->op && dims_contain(across, DYNAMIC)))
    return known;
  Value *other = gen->place.pool.at[gen_below(gen, gen->place.pool.count)];
  if (fits_beside(type, other->type, dim) && !dims_contain(across, DYNAMIC))
    return other;
  if (gen_has(gen, FEATURE_DYNAMIC) && gen->place.open_function && gen_percent(gen, 40)) {
    bool bounded = gen_has(gen, FEATURE_BOUNDS) && gen_percent(gen, 60);
    int64_t bound = bounded ? gen_between(gen, 3, 6) : DYNAMIC;
    return gen_leaf(gen, with_size(gen->arena, type, dim, DYNAMIC, bound));
  }
  return gen_leaf(gen, with_size(gen->arena, type, dim, gen_size(gen, true), DYNAMIC));
}

static bool generate_concatenate(Gen *gen, Op *op) {
  Value *known = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .min_rank = 1});
  TRY(!gen->stuck);
  bool nest = op_is(known->op, op->name) && gen_percent(gen, 50);
  int dim = nest ? (int)op_int(known->op, "dimension") : gen_below(gen, type_rank(known->type));
  op_set_int(gen->module, op, "dimension", dim);
  if (type_is_static(known->type) && known->type->shape.at[dim] > 1 && gen_percent(gen, 15)) {
    add_neighbours(gen, op, known, dim);
    return true;
  }
  static const int counts[] = {2, 2, 3, 2, 1, 3, 2, 4};
  int count = CHOOSE(gen->choices, counts), position = gen_below(gen, count);
  for (int i = 0; i < count; i++)
    op_add_operand(gen->module, op, i == position ? known : gen_piece(gen, known, dim));
  return true;
}

static void evaluate_concatenate(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  copy_concatenated(eval_result(eval, op, 0, out), in, op->operands.count,
                    (int)op_int(op, "dimension"));
}

static Value *reify_concatenate(Builder *builder, const Op *op, int result, int dim) {
  Value *size = reify_like_operand(builder, op, result, dim);
  for (int i = 1; i < op->operands.count && dim == op_int(op, "dimension"); i++)
    size =
        build_index_op(builder, "arith.addi", size, build_size(builder, op->operands.at[i], dim));
  return size;
}

// dynamic_slice and dynamic_update_slice

static bool check_starts(Check *check, int first, const char *kind_constraint,
                         const char *count_constraint, const char *type_constraint) {
  Values operands = check->op->operands;
  TRY(check_class(check, operands.at[0], CLASS_HLO, "I1"));
  TRY(check_operand_count(check, first + type_rank(operands.at[0]->type), count_constraint));
  for (int i = first; i < operands.count; i++) {
    TRY(check_rank(check, operands.at[i], 0, kind_constraint));
    TRY(check_class(check, operands.at[i], CLASS_INT, kind_constraint));
    TRY(check_elem(check, operands.at[i], operands.at[first]->type->elem, type_constraint));
  }
  return true;
}

static Dims gen_window_sizes(Gen *gen, const Value *operand) {
  return gen_part_shape(gen, gen_least_shape(gen, operand));
}

static void add_starts(Gen *gen, Op *op, Dims sizes) {
  Dims shape = gen_least_shape(gen, op->operands.at[0]);
  const Type *type = type_tensor(gen->arena, gen_index_elem(gen, (Dims){0}), (Dims){0});
  int constant_percent = gen_percent(gen, 50) ? 100 : 40;
  for (int i = 0; i < sizes.count; i++) {
    Lane start = gen_start_lane(gen, type->elem, shape.at[i] - sizes.at[i]);
    op_add_operand(gen->module, op,
                   gen_percent(gen, constant_percent)
                       ? gen_constant(gen, attr_splat(gen->arena, type, start))
                       : gen_value(gen, type));
  }
}

static Values starts_of(const Op *op) {
  return values_slice(op->operands, op->operands.count - type_rank(operand_type(op, 0)),
                      op->operands.count);
}

// The update that made the operand, where the new op is to use the same place, or else NULL.
static const Op *gen_earlier_update(Gen *gen, const Value *operand) {
  bool again = op_is(operand->op, "stablehlo.dynamic_update_slice") &&
               type_is_static(operand_type(operand->op, 1)) && gen_percent(gen, 40);
  return again ? operand->op : NULL;
}

static Window clamped_window(Eval *eval, const Tensor *const *starts, Dims shape, Dims sizes) {
  Window window = {0};
  for (int i = 0; i < shape.count; i++) {
    int64_t start = eval_decide(eval, starts[i], 0), last = shape.at[i] - sizes.at[i];
    dims_push(&window.start, start < 0 ? 0 : start > last ? last : start);
  }
  return window;
}

static bool shape_dynamic_slice(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims sizes = op_dims(op, "slice_sizes");
  TRY(check_starts(check, 1, "I2", "C2", "C3"));
  TRY(check_count(check, "slice_sizes", sizes, type_rank(from), "C2"));
  TRY(check_at_least(check, "slice_sizes", sizes, 0, "C4"));
  TRY(check_within_operand(check, "slice_sizes", sizes, "C4"));
  return check_moved_result(check, type_with_shape(check->arena, from, sizes), "C1", "C5");
}

static bool generate_dynamic_slice(Gen *gen, Op *op) {
  // StableHLO cannot read back what it prints for rank 0.
  const Value *operand = gen_operand(gen, op, (Want){.min_rank = 1});
  const Op *earlier = gen_earlier_update(gen, operand);
  Dims sizes = earlier && gen_percent(gen, 70) ? operand_type(earlier, 1)->shape
                                               : gen_window_sizes(gen, operand);
  if (earlier)
    op_add_operands(gen->module, op, starts_of(earlier));
  else
    add_starts(gen, op, sizes);
  op_set_dims(gen->module, op, "slice_sizes", sizes);
  return true;
}

static void evaluate_dynamic_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  Dims sizes = op_dims(op, "slice_sizes");
  copy_window(eval_result(eval, op, 0, out), (Window){0}, in[0],
              clamped_window(eval, in + 1, in[0]->type->shape, sizes), sizes);
}

static Value *reify_dynamic_slice(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_index(builder, op_dims(op, "slice_sizes").at[dim]);
}

static bool shape_dynamic_update_slice(Check *check, const Op *op) {
  const Type *into = operand_type(op, 0);
  const Value *update = op->operands.at[1];
  TRY(check_elem(check, update, into->elem, "C2"));
  TRY(check_rank(check, update, type_rank(into), "C3"));
  TRY(check_starts(check, 2, "I3", "C4", "C5"));
  TRY(check_within_operand(check, "the shape of the update", update->type->shape, "C6"));
  return check_result(check, 0, into, "C1");
}

static bool generate_dynamic_update_slice(Gen *gen, Op *op) {
  Value *value = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .min_rank = gen_percent(gen, 95)});
  if (op_is(value->op, "stablehlo.dynamic_slice") && gen_percent(gen, 40)) {
    // Writes a slice back to where it was read.
    op_add_operands(gen->module, op, VALUES(value->op->operands.at[0], value));
    op_add_operands(gen->module, op, starts_of(value->op));
    return true;
  }
  const Op *earlier = gen_earlier_update(gen, value);
  Dims sizes = earlier && gen_percent(gen, 70) ? operand_type(earlier, 1)->shape
                                               : gen_window_sizes(gen, value);
  op_add_operand(gen->module, op, value);
  if (!type_is_static(value->type) && gen_percent(gen, 25))
    op_add_operand(gen->module, op, value);
  else
    gen_operand_of(gen, op, type_with_shape(gen->arena, value->type, sizes));
  if (earlier)
    op_add_operands(gen->module, op, starts_of(earlier));
  else
    add_starts(gen, op, sizes);
  return true;
}

static void evaluate_dynamic_update_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                          const Tensor **out) {
  (void)op;
  Tensor *result = eval_copy(eval, in[0]);
  Dims sizes = in[1]->type->shape;
  copy_window(result, clamped_window(eval, in + 2, in[0]->type->shape, sizes), in[1], (Window){0},
              sizes);
  out[0] = result;
}

static const OpRow rows[] = {
    {MOVE_ROW("stablehlo.slice", 1),
     .attrs =
         ATTRS({"start_indices", SPEC_DIMS}, {"limit_indices", SPEC_DIMS}, {"strides", SPEC_DIMS}),
     .read = read_slice, .print = print_slice, .shape = shape_slice, .generate = generate_slice,
     .weight = 40, .evaluate = evaluate_slice, .batch = batch_slice, .reify = reify_slice},
    {MOVE_ROW("stablehlo.pad", 2),
     .attrs = ATTRS({"edge_padding_low", SPEC_DIMS}, {"edge_padding_high", SPEC_DIMS},
                    {"interior_padding", SPEC_DIMS}),
     .syntax = " {%}, {%}, low = {$edge_padding_low}, high = {$edge_padding_high}, "
               "interior = {$interior_padding}{attrs} : {signature}",
     .shape = shape_pad, .generate = generate_pad, .weight = 30, .evaluate = evaluate_pad,
     .batch = batch_pad, .reify = reify_pad},
    {MOVE_ROW("stablehlo.concatenate", AT_LEAST(0)), .attrs = ATTRS({"dimension", SPEC_INT}),
     .syntax = " {%*}, dim = {$dimension}{attrs} : {signature}", .shape = shape_concatenate,
     .generate = generate_concatenate, .weight = 35, .evaluate = evaluate_concatenate,
     .batch = batch_shift_dimensions, .reify = reify_concatenate},
    {MOVE_ROW("stablehlo.dynamic_slice", AT_LEAST(1)), .attrs = ATTRS({"slice_sizes", SPEC_DIMS}),
     .syntax = " {%*}, sizes = {$slice_sizes}{attrs} : {signature}", .shape = shape_dynamic_slice,
     .generate = generate_dynamic_slice, .weight = 20, .evaluate = evaluate_dynamic_slice,
     .reify = reify_dynamic_slice},
    {MOVE_ROW("stablehlo.dynamic_update_slice", AT_LEAST(2)),
     .syntax = " {%*}{attrs} : {signature}", .shape = shape_dynamic_update_slice,
     .generate = generate_dynamic_update_slice, .weight = 25,
     .evaluate = evaluate_dynamic_update_slice, .reify = reify_like_operand},
};

DEFINE_FAMILY(hlo_slices);
