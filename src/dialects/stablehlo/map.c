// Ops that run a region on each element, or on each slice, of their inputs.
#include "dialects/stablehlo/values.h"

// map

static Types element_types(Arena *arena, Values tensors) {
  Types types = {0};
  for (int i = 0; i < tensors.count; i++)
    types_push(arena, &types, type_tensor(arena, tensors.at[i]->type->elem, (Dims){0}));
  return types;
}

static bool shape_map(Check *check, const Op *op) {
  REQUIRE(op->operands.count > 0, DIAG_OPERAND_COUNT, "C2", "expected at least 1 operand, got 0");
  TRY(check_hlo_values(check, op->operands, TYPE_TENSOR, "I1"));
  const Type *common;
  TRY(check_one_shape(check, op->operands, "C1", &common));
  Dims dimensions = op_dims(op, "dimensions"), all = dims_range(0, type_rank(common));
  REQUIRE(dims_equal(dimensions, all), DIAG_INVALID_ATTRIBUTE, "C3",
          "dimensions: expected %s, got %s", DIMS_TEXT(all), DIMS_TEXT(dimensions));
  TRY(check_region_of_tensors(check, 0, "C4"));
  Values returned = op->regions[0]->last->operands;
  REQUIRE(returned.count == 1, DIAG_OPERAND_COUNT, "C4", "region 0: expected 1 result, got %d",
          returned.count);
  TRY(check_region(check, 0, element_types(check->arena, op->operands),
                   element_types(check->arena, returned), "C4"));
  Elem elem = returned.at[0]->type->elem;
  TRY(!result_type(op, 0) || check_elem(check, op->results.at[0], elem, "C4"));
  return check_result(check, 0, type_with_elem(check->arena, common, elem), "C1");
}

static bool generate_map(Gen *gen, Op *op) {
  const Type *type = gen_operand(gen, op, (Want){0})->type;
  for (int i = gen_below(gen, 3); i > 0; i--)
    gen_operand_of(gen, op,
                   gen_percent(gen, 25) ? type_with_elem(gen->arena, type, gen_elem(gen, CLASS_HLO))
                                        : type);
  op_set_dims(gen->module, op, "dimensions", dims_range(0, type_rank(type)));
  GenPlace outer = gen_enter_region(gen, op, element_types(gen->arena, op->operands), true);
  gen_ops(gen, gen_between(gen, 1, 2), OP_ELEMENTWISE);
  Value *result = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .max_rank = RANK_0});
  gen_leave_region(gen, outer, VALUES(result));
  return true;
}

static void evaluate_map(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  Lane *args = NEW_ARRAY(eval->arena, Lane, op->operands.count);
  for (int64_t lane = 0; lane < result->count; lane++) {
    for (int i = 0; i < op->operands.count; i++)
      args[i] = in[i]->lanes[lane];
    eval_region_on_lanes(eval, op, 0, args, &result->lanes[lane]);
  }
}

static bool batch_map(Builder *builder, Op *op, Dims batch) {
  op_set_dims(builder->module, op, "dimensions",
              dims_range(0, batch.count + op_dims(op, "dimensions").count));
  return true;
}

static Value *reify_map(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

// scan: (inputs..., inits...) -> (outputs..., carries...)

static void set_segments(Module *module, Op *op, int carry_count) {
  Arena *arena = module->arena;
  op_set_attr(
      module, op, "operandSegmentSizes",
      attr_array(arena, ELEM_I(32), (int64_t[]){op->operands.count - carry_count, carry_count}, 2));
  op_set_attr(
      module, op, "resultSegmentSizes",
      attr_array(arena, ELEM_I(32), (int64_t[]){op->results.count - carry_count, carry_count}, 2));
}

static int input_count(const Op *op) { return (int)op_dims(op, "operandSegmentSizes").at[0]; }
static int output_count(const Op *op) { return (int)op_dims(op, "resultSegmentSizes").at[0]; }

static void read_scan(Reader *reader, Op *op) {
  read_syntax(reader, op, "({%*}) inits (");
  int carry_count = read_operands(reader, op);
  read_syntax(reader, op, ") dimension={$dimension}");
  if (try_literal(reader, "attributes"))
    read_attr_dict(reader, op);
  read_syntax(reader, op, " {region} : {signature}");
  set_segments(reader->module, op, carry_count);
}

static bool print_scan(Printer *printer, const Op *op) {
  print_take_attr(printer, op, "operandSegmentSizes");
  print_take_attr(printer, op, "resultSegmentSizes");
  print_text(printer, "(");
  print_values(printer, values_slice(op->operands, 0, input_count(op)));
  print_text(printer, ") inits (");
  print_values(printer, values_slice(op->operands, input_count(op), op->operands.count));
  print_syntax(printer, op, ") dimension={$dimension}");
  print_attr_dict(printer, op, " attributes ");
  return print_syntax(printer, op, " {region} : {signature}");
}

static Dims without_dimension(Dims shape, int dim) {
  return dims_concat(dims_slice(shape, 0, dim), dims_slice(shape, dim + 1, shape.count));
}

static const Type *slice_type(Arena *arena, const Type *type, int dim) {
  return type_with_shape(arena, type, without_dimension(type->shape, dim));
}

// What the body takes: a slice of each input, and then the carries.
static Types step_types(Arena *arena, const Op *op, int inputs) {
  Types types = values_types(arena, op->operands);
  for (int i = 0; i < inputs; i++)
    types.at[i] = slice_type(arena, types.at[i], (int)op_int(op, "dimension"));
  return types;
}

static int64_t scan_length(const Op *op) {
  int64_t length = op_attr(op, "scan_dim_size") ? op_int(op, "scan_dim_size") : DYNAMIC;
  for (int i = 0; i < input_count(op); i++)
    length = size_merge(length, operand_type(op, i)->shape.at[op_int(op, "dimension")]);
  return length;
}

static bool check_segments(Check *check, const Op *op) {
  Dims in = op_dims(op, "operandSegmentSizes"), out = op_dims(op, "resultSegmentSizes");
  REQUIRE(in.count == 2 && out.count == 2 && dims_below(dims_concat(in, out), MAX_EXTENT) &&
              in.at[0] + in.at[1] == op->operands.count &&
              out.at[0] + out.at[1] == op->results.count && in.at[1] == out.at[1],
          DIAG_OPERAND_COUNT, NULL, "expected a carry for each init, got the segments %s -> %s",
          DIMS_TEXT(in), DIMS_TEXT(out));
  REQUIRE(in.at[0] + out.at[0] > 0, DIAG_OPERAND_COUNT, NULL, "expected an input or an output");
  return true;
}

static bool shape_scan(Check *check, const Op *op) {
  TRY(check_segments(check, op) && check_hlo_values(check, op->operands, TYPE_TENSOR, NULL) &&
      check_region_of_tensors(check, 0, NULL));
  int dim = (int)op_int(op, "dimension");
  TRY(check_at_least(check, "dimension", DIMS(dim), 0, NULL) &&
      check_at_least(check, "scan_dim_size", DIMS(op_int(op, "scan_dim_size")), 0, NULL));
  for (int i = 0; i < input_count(op); i++)
    TRY(check_below(check, "dimension", DIMS(dim), type_rank(operand_type(op, i)), NULL));
  int64_t length = scan_length(op);
  for (int i = 0; i < input_count(op); i++) {
    Dims shape = operand_type(op, i)->shape;
    shape.at[dim] = length;
    TRY(check_shape(check, op->operands.at[i], shape, NULL));
  }
  Types results = region_result_types(check, 0);
  TRY(check_region(check, 0, step_types(check->arena, op, input_count(op)), results, NULL));
  for (int i = 0; i < output_count(op) && i < results.count; i++) {
    const Type *slice = results.at[i];
    TRY(check_below(check, "dimension", DIMS(dim), type_rank(slice) + 1, NULL));
    results.at[i] = type_with_shape(check->arena, slice, dims_inserted(slice->shape, dim, length));
  }
  return check_results(check, results, NULL);
}

static bool generate_scan(Gen *gen, Op *op) {
  static const char *const combiners[] = {"stablehlo.add", "stablehlo.multiply",
                                          "stablehlo.maximum"};
  const Type *type = gen_operand(gen, op, (Want){.min_rank = 1, .is_static = true})->type;
  int dim = gen_below(gen, type_rank(type)), inputs = gen_percent(gen, 20) ? 2 : 1;
  const Type *slice = slice_type(gen->arena, type, dim);
  if (inputs == 2)
    gen_operand_of(gen, op, type);
  gen_operand_of(gen, op, slice);
  op_set_int(gen->module, op, "dimension", dim);
  if (gen_percent(gen, 25))
    op_set_int(gen->module, op, "scan_dim_size", type->shape.at[dim]);
  gen_optional_flag(gen, op, "is_reverse", 35);

  GenPlace outer = gen_enter_region(gen, op, step_types(gen->arena, op, inputs), true);
  Values args = op->regions[0]->args;
  Value *carry = build_op(&gen->place.builder, CHOOSE(gen->choices, combiners),
                          VALUES(args.at[0], args.at[inputs]), slice);
  Value *output = carry;
  if (inputs == 1 && gen_percent(gen, 40)) {
    gen_optional_flag(gen, op, "is_associative", 50);
  } else {
    values_push(gen->arena, &gen->place.pool, carry);
    gen_ops(gen, gen_below(gen, 3), OP_ELEMENTWISE);
    output = gen_returned(gen, slice);
  }
  gen_leave_region(gen, outer, VALUES(output, carry));
  gen_inferred_results(gen, op, 2);
  set_segments(gen->module, op, 1);
  return true;
}

static const Tensor *slice_at(Eval *eval, const Tensor *whole, int dim, int64_t position) {
  Tensor *slice = eval_new(eval, slice_type(eval->arena, whole->type, dim));
  FOR_EACH_INDEX (index, slice->type->shape) {
    Dims from = dims_inserted(index, dim, position);
    *tensor_at(slice, &index) = *tensor_at(whole, &from);
  }
  return slice;
}

static void store_slice(Eval *eval, const Tensor *whole, const Tensor *slice, int dim,
                        int64_t position) {
  if (!dims_equal(without_dimension(whole->type->shape, dim), slice->type->shape))
    eval_stop(eval, DIAG_UNDEFINED, "the slices of an output differ in shape");
  eval_spend(eval, slice->count);
  FOR_EACH_INDEX (index, slice->type->shape) {
    Dims to = dims_inserted(index, dim, position);
    *tensor_at(whole, &to) = *tensor_at(slice, &index);
  }
}

static const Tensor *made_unspecified(Eval *eval, const Tensor *tensor) {
  Tensor *copy = eval_copy(eval, tensor);
  for (int64_t i = 0; i < copy->count; i++)
    copy->lanes[i].state = LANE_UNSPECIFIED;
  return copy;
}

static void evaluate_scan(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int dim = (int)op_int(op, "dimension"), inputs = input_count(op), outputs = output_count(op);
  int carries = op->operands.count - inputs;
  for (int i = 0; i < outputs; i++)
    eval_result(eval, op, i, out);
  for (int i = 0; i < carries; i++)
    out[outputs + i] = in[inputs + i];
  int64_t length = inputs ? scan_length(op) : out[0]->type->shape.at[dim];
  Tensors args = {NEW_ARRAY(eval->arena, const Tensor *, op->operands.count), op->operands.count};
  eval_spend(eval, length);
  for (int64_t step = 0; step < length; step++) {
    int64_t position = op_flag(op, "is_reverse") ? length - 1 - step : step;
    for (int i = 0; i < args.count; i++)
      args.at[i] = i < inputs ? slice_at(eval, in[i], dim, position) : out[outputs + i - inputs];
    Tensors results = eval_region(eval, op, 0, args);
    for (int i = 0; i < outputs; i++)
      store_slice(eval, out[i], results.at[i], dim, position);
    for (int i = outputs; i < results.count; i++)
      out[i] = results.at[i];
  }
  // The attribute lets a compiler group the steps in any way, whatever the body computes.
  for (int i = 0; op_flag(op, "is_associative") && i < op->results.count; i++)
    out[i] = made_unspecified(eval, out[i]);
}

static const OpRow rows[] = {
    {HLO_ROW("stablehlo.map"), .traits = OP_MOVES_DATA, .operands = AT_LEAST(0), .results = 1,
     .regions = 1, .terminator = "stablehlo.return", .attrs = ATTRS({"dimensions", SPEC_DIMS}),
     .classes = CLASS_HLO, .shape = shape_map, .generate = generate_map, .weight = 8,
     .evaluate = evaluate_map, .batch = batch_map, .reify = reify_map},
    {HLO_ROW("chlo.scan"), .traits = OP_MOVES_DATA | OP_ISOLATED, .operands = AT_LEAST(0),
     .results = AT_LEAST(0), .regions = 1, .terminator = "stablehlo.return",
     .attrs = ATTRS({"dimension", SPEC_INT}, {"scan_dim_size", SPEC_INT, OPTIONAL},
                    {"is_reverse", SPEC_BOOL, OPTIONAL}, {"is_associative", SPEC_BOOL, OPTIONAL},
                    {"operandSegmentSizes", SPEC_ANY}, {"resultSegmentSizes", SPEC_ANY}),
     .classes = CLASS_HLO, .read = read_scan, .print = print_scan, .shape = shape_scan,
     .generate = generate_scan, .weight = 4, .evaluate = evaluate_scan},
};

DEFINE_FAMILY(hlo_map);
