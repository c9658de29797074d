// Linalg ops with a body of their own, and those that only rearrange dimensions.
#include "dialects/linalg/body.h"
#include "dialects/linalg/payload.h"

enum { MAX_GEN_OPERANDS = 5, MAX_GEN_LOOPS = 4 };

static void gen_destination(Gen *gen, Op *op, Elem elem, const Mixed *loops, Dims map,
                            bool accumulates) {
  const Value *destination = gen_loop_operand(gen, op, elem, loops, map, !accumulates);
  if (accumulates)
    gen_result(gen, op, destination->type);
}

static Elem gen_related_elem(Gen *gen, const Value *value) {
  return gen_percent(gen, 20) ? gen_elem(gen, CLASS_ARITH) : value->type->elem;
}

// yield and index

static bool shape_yield(Check *check, const Op *op) {
  const Op *parent = op_parent(op);
  REQUIRE(parent && text_starts_with(parent->name, "linalg."), DIAG_STRUCTURE, NULL,
          "expected to end the body of a linalg op");
  return true;
}

static bool shape_index(Check *check, const Op *op) {
  const Op *parent = op_parent(op);
  REQUIRE(parent && text_starts_with(parent->name, "linalg."), DIAG_STRUCTURE, NULL,
          "expected to be in the body of a linalg op");
  int loop_count = count_loops(check->arena, parent);
  TRY(loop_count < 0 || check_below(check, "dim", DIMS(op_int(op, "dim")), loop_count, NULL));
  return check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

static void evaluate_index(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  const Tensor *position = eval_loop_position(eval, op_parent(op));
  out[0] = eval_filled(eval, result_type(op, 0), position->lanes[op_int(op, "dim")]);
}

// generic

static const AttrSpec iterator_spec = {"iterator_types", SPEC_ENUM, false, "#linalg.iterator_type<",
                                       CASES("parallel", "reduction")};

static const Attr *iterator_attr(Arena *arena, const char *name) {
  return spec_attr(arena, &iterator_spec, name);
}

// The custom form writes iterator types as strings, and the generic form as enums.
static const Attr *respell_iterators(Arena *arena, const Attr *list, AttrKind from,
                                     const Attr *(*respell)(Arena *, const char *)) {
  const Attr **items = NEW_ARRAY(arena, const Attr *, list->count);
  for (int64_t i = 0; i < list->count; i++)
    items[i] = list->items[i]->kind == from ? respell(arena, list->items[i]->text) : list->items[i];
  return attr_list(arena, items, list->count);
}

static void read_generic(Reader *reader, Op *op) {
  const Attr *alias = read_peek(reader) == '#' ? read_attr(reader) : NULL;
  if (alias && alias->kind != ATTR_DICT)
    read_fail(reader, DIAG_SYNTAX, "expected the alias of a dictionary");
  for (int i = 0; alias && i < alias->fields.count; i++)
    op_set_attr(reader->module, op, alias->fields.at[i].name, alias->fields.at[i].value);
  read_attr_dict(reader, op);
  const Attr *iterators = op_attr(op, "iterator_types");
  if (iterators && iterators->kind == ATTR_LIST)
    op_set_attr(reader->module, op, "iterator_types",
                respell_iterators(reader->arena, iterators, ATTR_STRING, iterator_attr));
  int destinations = read_ins_outs(reader, op);
  if (try_literal(reader, "attrs ="))
    read_attr_dict(reader, op);
  read_region(reader, op, (RegionArgs){0});
  read_arrow_types(reader, op);
  op_set_segments(reader->module, op, DIMS(op->operands.count - destinations, destinations));
}

static bool print_generic(Printer *printer, const Op *op) {
  print_take_attr(printer, op, SEGMENTS);
  print_text(printer, " {indexing_maps = ");
  spell_attr(printer->out, print_take_attr(printer, op, "indexing_maps"));
  print_text(printer, ", iterator_types = ");
  const Attr *iterators = print_take_attr(printer, op, "iterator_types");
  spell_attr(printer->out,
             respell_iterators(printer->out->arena, iterators, ATTR_ENUM, attr_string));
  print_text(printer, "}");
  print_ins_outs(printer, op);
  print_attr_dict(printer, op, " attrs = ");
  print_text(printer, " ");
  print_region(printer, op->regions[0], true);
  print_arrow_types(printer, op);
  return true;
}

static bool shape_generic(Check *check, const Op *op) {
  REQUIRE(destination_count(op), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows this op with destinations only");
  TRY(check_segments(check, op_segments(op)) && check_loops(check, op));
  const Attr *iterators = op_attr(op, "iterator_types");
  int loop_count = count_loops(check->arena, op);
  bool valid = iterators->count == loop_count;
  for (int64_t i = 0; i < iterators->count; i++)
    valid &= iterators->items[i]->kind == ATTR_ENUM &&
             spec_case(&iterator_spec, iterators->items[i]->text) >= 0;
  REQUIRE(valid, DIAG_INVALID_ATTRIBUTE, NULL,
          "iterator_types: expected parallel or reduction for each of %d loops, got %s", loop_count,
          attr_text(check->arena, iterators));
  return true;
}

// Adds an input that slides along two loops, as that of a convolution does, and returns its map.
static const Attr *gen_window_input(Gen *gen, Op *op, Elem elem, const Mixed *loops) {
  int count = loops->numbers.count;
  Dims pair = gen_subset(gen, count, 2, false), sizes = dims_pick(loops->numbers, pair);
  if (pair.count < 2 || sizes.at[0] < 1 || sizes.at[1] < 1)
    return NULL;
  int stride = gen_between(gen, 1, 2);
  int64_t size = (sizes.at[0] - 1) * stride + sizes.at[1] + gen_percent(gen, 20);
  gen_operand_of(gen, op, type_tensor(gen->arena, elem, DIMS(size)));
  return affine_map_from_text(
      gen->arena, count, 0,
      arena_printf(gen->arena, "d%" PRId64 " * %d + d%" PRId64, pair.at[0], stride, pair.at[1]));
}

// Adds an input that is a scalar, or a tensor over some of the loops, and returns its map.
static const Attr *gen_further_input(Gen *gen, Op *op, Elem elem, const Mixed *loops) {
  int count = loops->numbers.count;
  const Attr *window = gen_percent(gen, 8) ? gen_window_input(gen, op, elem, loops) : NULL;
  if (window)
    return window;
  Dims map = {0};
  if (gen_percent(gen, 10)) {
    gen_operand_of(gen, op, type_scalar(gen->arena, elem));
  } else {
    int rank = gen_percent(gen, 60) ? count : gen_between(gen, 0, count);
    map = gen_subset(gen, count, rank, gen_percent(gen, 65));
    if (rank && gen_percent(gen, 10))
      map.at[gen_below(gen, rank)] = AFFINE_ZERO;
    gen_loop_operand(gen, op, elem, loops, map, false);
  }
  return affine_map_from_dims(gen->arena, count, map);
}

static void set_iterators(Gen *gen, Op *op, int loop_count, Dims parallel) {
  const Attr **items = NEW_ARRAY(gen->arena, const Attr *, loop_count);
  for (int i = 0; i < loop_count; i++)
    items[i] = iterator_attr(gen->arena, dims_contain(parallel, i) ? "parallel" : "reduction");
  op_set_attr(gen->module, op, "iterator_types", attr_list(gen->arena, items, loop_count));
}

static bool generate_generic(Gen *gen, Op *op) {
  Value *first = gen_tensor_operand(gen, op, (Want){.max_rank = MAX_GEN_LOOPS});
  int rank = type_rank(first->type);
  Dims order = gen_subset(gen, rank, rank, gen_percent(gen, 70));
  Mixed shape = mixed_shape_of(&gen->place.builder, first);
  Mixed loops = mixed_pick(&shape, dims_inverse(order));
  if (rank < MAX_GEN_LOOPS && gen_percent(gen, 25))
    gen_push_size(gen, &loops);
  int count = loops.numbers.count;
  // Only loops of the first input are reduced, so each loop has an operand that sizes it.
  Dims reduced = gen_subset(gen, rank, gen_percent(gen, 30) ? gen_between(gen, 1, 2) : 0, true);
  Dims parallel = dims_complement(count, reduced);
  bool accumulates = reduced.count || gen_percent(gen, 15);

  const Attr **maps = NEW_ARRAY(gen->arena, const Attr *, MAX_GEN_OPERANDS);
  maps[0] = affine_map_from_dims(gen->arena, count, order);
  for (int i = 1, inputs = gen_between(gen, 1, 3); i < inputs; i++)
    maps[i] = gen_further_input(gen, op, gen_related_elem(gen, first), &loops);
  for (int results = 1 + gen_percent(gen, 15); results > 0; results--) {
    Dims map =
        dims_pick(parallel, gen_subset(gen, parallel.count, parallel.count, gen_percent(gen, 75)));
    maps[op->operands.count] = affine_map_from_dims(gen->arena, count, map);
    gen_destination(gen, op, gen_related_elem(gen, first), &loops, map, accumulates);
  }
  op_set_attr(gen->module, op, "indexing_maps", attr_list(gen->arena, maps, op->operands.count));
  set_iterators(gen, op, count, parallel);
  op_set_segments(gen->module, op, op_segments(op));
  gen_linalg_body(gen, op, count, accumulates);
  return true;
}

// map and reduce

// The short form names the body's one op: `{ arith.addf }`.
static Op *read_short_body(Reader *reader) {
  if (!try_literal(reader, "{"))
    return NULL;
  Op *payload = op_new_named(reader->module, read_name(reader));
  read_attr_dict(reader, payload);
  read_literal(reader, "}");
  return payload;
}

static void add_short_body(Reader *reader, Op *op, Op *payload, int destinations) {
  if (destinations != 1)
    read_fail(reader, DIAG_OPERAND_COUNT, "expected 1 destination, got %d", destinations);
  Builder builder = start_body(reader->module, op);
  Values args = builder.block->args;
  Value *destination = args.at[args.count - 1];
  if (op_is(op, "linalg.reduce"))
    op_add_operand(reader->module, payload, destination);
  op_add_operands(reader->module, payload, values_slice(args, 0, args.count - 1));
  finish_body(&builder, build_finish(&builder, payload, destination->type));
}

static void read_with_body(Reader *reader, Op *op) {
  Op *payload = read_short_body(reader);
  int destinations = read_ins_outs(reader, op);
  read_syntax(reader, op, op->row->syntax);
  if (payload) {
    add_short_body(reader, op, payload, destinations);
    return;
  }
  RegionArgs args = {0};
  read_literal(reader, "(");
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")"))
    PUSH(reader->arena, args.at, args.count, read_region_arg(reader));
  read_region(reader, op, args);
}

static bool print_without_body(Printer *printer, const Op *op) {
  print_ins_outs(printer, op);
  return print_syntax(printer, op, op->row->syntax);
}

static bool print_with_body(Printer *printer, const Op *op) {
  TRY(print_without_body(printer, op));
  print_text(printer, " (");
  for (int i = 0; i < op->regions[0]->args.count; i++) {
    print_text(printer, i ? ", " : "");
    print_region_arg(printer, op->regions[0]->args.at[i]);
  }
  print_text(printer, ") ");
  print_region(printer, op->regions[0], false);
  return true;
}

static bool generate_map(Gen *gen, Op *op) {
  Value *first = gen_tensor(gen, (Want){.classes = op->row->classes}, 20);
  Mixed loops = mixed_shape_of(&gen->place.builder, first);
  Dims all = dims_range(0, type_rank(first->type));
  if (!gen_percent(gen, 8))
    op_add_operand(gen->module, op, first);
  if (gen_percent(gen, 50))
    gen_loop_operand(gen, op, gen_related_elem(gen, first), &loops, all, false);
  gen_destination(gen, op, gen_related_elem(gen, first), &loops, all, false);
  gen_linalg_body(gen, op, all.count, false);
  return true;
}

static Dims map_reduce(const Op *op, int operand) {
  Dims dropped = operand < input_count(op) ? (Dims){0} : op_dims(op, "dimensions");
  return dims_complement(type_rank(operand_type(op, 0)), dropped);
}

static bool check_dimensions(Check *check, const Op *op, int rank) {
  Dims dimensions = op_dims(op, "dimensions");
  return check_below(check, "dimensions", dimensions, rank, NULL) &&
         check_unique(check, "dimensions", dimensions, NULL);
}

static bool shape_reduce(Check *check, const Op *op) {
  TRY(check_operand_count(check, 2 * destination_count(op), NULL));
  TRY(check_dimensions(check, op, type_rank(operand_type(op, 0))));
  REQUIRE(dims_sorted(op_dims(op, "dimensions")), DIAG_INVALID_ATTRIBUTE, NULL,
          "dimensions: expected increasing values, got %s", DIMS_TEXT(op_dims(op, "dimensions")));
  return check_loops(check, op);
}

static bool generate_reduce(Gen *gen, Op *op) {
  Value *first = gen_tensor_operand(gen, op, (Want){.min_rank = 1});
  Mixed loops = mixed_shape_of(&gen->place.builder, first);
  int rank = type_rank(first->type), count = 1 + gen_percent(gen, 12);
  Dims dimensions = gen_subset(gen, rank, gen_between(gen, gen_percent(gen, 95), rank), true);
  op_set_dims(gen->module, op, "dimensions", dimensions);
  if (count > 1)
    gen_loop_operand(gen, op, first->type->elem, &loops, dims_range(0, rank), false);
  for (int i = 0; i < count; i++)
    gen_destination(gen, op, gen_related_elem(gen, first), &loops,
                    dims_complement(rank, dimensions), true);
  gen_linalg_body(gen, op, rank, true);
  return true;
}

// transpose and broadcast

static void read_without_body(Reader *reader, Op *op) {
  read_ins_outs(reader, op);
  read_syntax(reader, op, op->row->syntax);
  if (!add_implied_body(reader->module, op))
    read_fail(reader, DIAG_ELEMENT_TYPE, "%s takes an input and a destination of one element type",
              op->name);
}

static bool check_rearrangement(Check *check, const Op *op) {
  return check_elem(check, op->operands.at[1], operand_type(op, 0)->elem, NULL) &&
         check_loops(check, op) && check_implied_body(check, op);
}

static Dims map_transpose(const Op *op, int operand) {
  Dims permutation = op_dims(op, "permutation");
  bool inverts = operand == 0 && dims_are_permutation(permutation, permutation.count);
  return inverts ? dims_inverse(permutation) : dims_range(0, permutation.count);
}

static bool shape_transpose(Check *check, const Op *op) {
  return check_permutation(check, "permutation", op_dims(op, "permutation"),
                           type_rank(operand_type(op, 0)), NULL) &&
         check_rearrangement(check, op);
}

static bool generate_transpose(Gen *gen, Op *op) {
  // MLIR 22 cannot verify a transpose of rank 0, so no pass would get to see it.
  Value *input = gen_tensor_operand(gen, op, (Want){.min_rank = 1 + gen_percent(gen, 85)});
  bool undo = op_is(input->op, op->name) && gen_percent(gen, 40);
  Dims permutation = undo ? dims_inverse(op_dims(input->op, "permutation"))
                          : gen_permutation(gen, type_rank(input->type));
  Mixed shape = mixed_shape_of(&gen->place.builder, input);
  op_set_dims(gen->module, op, "permutation", permutation);
  gen_loop_operand(gen, op, input->type->elem, &shape, permutation, true);
  return add_implied_body(gen->module, op);
}

static Dims map_broadcast(const Op *op, int operand) {
  Dims added = operand == 0 ? op_dims(op, "dimensions") : (Dims){0};
  return dims_complement(type_rank(operand_type(op, op->operands.count - 1)), added);
}

static bool shape_broadcast(Check *check, const Op *op) {
  return check_dimensions(check, op, type_rank(operand_type(op, 1))) &&
         check_rearrangement(check, op);
}

static bool generate_broadcast(Gen *gen, Op *op) {
  Value *input = gen_tensor_operand(gen, op, (Want){.max_rank = 3});
  Mixed shape = mixed_shape_of(&gen->place.builder, input), loops = {0};
  int added = gen_between(gen, gen_percent(gen, 90), 2), rank = shape.numbers.count + added;
  Dims dimensions = gen_subset(gen, rank, added, gen_percent(gen, 85));
  for (int i = 0, kept = 0; i < rank; i++) {
    if (dims_contain(dimensions, i))
      gen_push_size(gen, &loops);
    else
      mixed_push_entry(&loops, &shape, kept++);
  }
  op_set_dims(gen->module, op, "dimensions", dimensions);
  gen_loop_operand(gen, op, input->type->elem, &loops, dims_range(0, rank), true);
  return add_implied_body(gen->module, op);
}

#define TENSORS_ROW(op_name, map)                                                                  \
  STRUCTURED_ROW(op_name), .kinds = TYPE_TENSOR | TYPE_MEMREF,                                     \
                           .detail = STRUCTURED(map, .exact_shapes = true)
#define BODY_ROW(op_name, map)                                                                     \
  TENSORS_ROW(op_name, map), .classes = CLASS_ARITH, .read = read_with_body,                       \
                             .print = print_with_body
#define REARRANGING_ROW(op_name, map, attr)                                                        \
  TENSORS_ROW(op_name, map),                                                                       \
      .operands = 2, .results = AT_LEAST(0), .attrs = ATTRS({attr, SPEC_DIMS}),                    \
      .syntax = " " attr " = {$" attr "}{attrs}", .read = read_without_body,                       \
      .print = print_without_body, .weight = 15

static const OpRow rows[] = {
    {STRUCTURED_ROW("linalg.generic"), .operands = AT_LEAST(0), .results = AT_LEAST(0),
     .attrs = ATTRS({"indexing_maps", SPEC_LIST}, {"iterator_types", SPEC_LIST}),
     .classes = CLASS_ARITH, .detail = STRUCTURED(map_identity), .read = read_generic,
     .print = print_generic, .shape = shape_generic, .generate = generate_generic, .weight = 40},
    {"linalg.yield", .traits = OP_TERMINATOR, .operands = AT_LEAST(0),
     .syntax = "{if} {%*}{end}{attrs}{if} : {types}{end}", .shape = shape_yield},
    {"linalg.index", IN_UPSTREAM, .traits = OP_MOVES_DATA, .results = 1,
     .attrs = ATTRS({"dim", SPEC_INT}), .syntax = " {$dim}{attrs} : {result}", .shape = shape_index,
     .evaluate = evaluate_index},
    {BODY_ROW("linalg.map", map_elementwise), .operands = AT_LEAST(1), .results = AT_LEAST(0),
     .syntax = "{attrs}", .shape = check_loops, .generate = generate_map, .weight = 8},
    {BODY_ROW("linalg.reduce", map_reduce), .operands = AT_LEAST(2), .results = AT_LEAST(0),
     .attrs = ATTRS({"dimensions", SPEC_DIMS}), .syntax = " dimensions = {$dimensions}{attrs}",
     .shape = shape_reduce, .generate = generate_reduce, .weight = 8},
    {REARRANGING_ROW("linalg.transpose", map_transpose, "permutation"), .shape = shape_transpose,
     .generate = generate_transpose},
    {REARRANGING_ROW("linalg.broadcast", map_broadcast, "dimensions"), .shape = shape_broadcast,
     .generate = generate_broadcast},
};

DEFINE_FAMILY(linalg);
