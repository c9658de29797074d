// Linalg ops whose name implies their body: copies, elementwise ops and contractions.
#include "dialects/linalg/named.h"

#include <ctype.h>

Dims map_contraction(const Op *op, int operand) {
  Dims loops = {0};
  for (const char *at = op_structured(op)->indices; *at; at++) {
    operand -= *at == ',';
    if (operand == 0 && isdigit((unsigned char)*at))
      dims_push(&loops, *at - '0');
  }
  return loops;
}

static int count_default_loops(const Op *op, int operand_count) {
  Dims all = {0};
  for (int i = 0; i < operand_count; i++)
    all = dims_concat(all, op_structured(op)->map(op, i));
  return DIMS_CAPACITY - dims_complement(DIMS_CAPACITY, all).count;
}

static const Attr *maps_attr(Arena *arena, int loop_count, const Dims *maps, int count) {
  const Attr **items = NEW_ARRAY(arena, const Attr *, count);
  for (int i = 0; i < count; i++)
    items[i] = affine_map_from_dims(arena, loop_count, maps[i]);
  return attr_list(arena, items, count);
}

static const Attr *default_maps(Arena *arena, const Op *op) {
  Dims *maps = NEW_ARRAY(arena, Dims, op->operands.count);
  for (int i = 0; i < op->operands.count; i++)
    maps[i] = op_structured(op)->map(op, i);
  return maps_attr(arena, count_default_loops(op, op->operands.count), maps, op->operands.count);
}

static bool takes_maps(const Op *op) { return row_attr_spec(op->row, "indexing_maps"); }

bool complete_named(Module *module, Op *op) {
  op_set_segments(module, op, op_segments(op));
  if (takes_maps(op) && !op_attr(op, "indexing_maps"))
    op_set_attr(module, op, "indexing_maps", default_maps(module->arena, op));
  return add_implied_body(module, op);
}

void read_named(Reader *reader, Op *op) {
  read_attr_dict(reader, op);
  if (try_literal(reader, "kind ="))
    op_set_attr(reader->module, op, "kind", read_attr(reader));
  if (try_literal(reader, "indexing_maps ="))
    op_set_attr(reader->module, op, "indexing_maps", read_attr(reader));
  read_attr_dict(reader, op);
  int destinations = read_ins_outs(reader, op);
  read_arrow_types(reader, op);
  if (destinations != 1 || (op->row->operands > 0 && op->operands.count != op->row->operands))
    read_fail(reader, DIAG_OPERAND_COUNT, "%s does not take %d inputs and %d destinations",
              op->name, op->operands.count - destinations, destinations);
  if (!complete_named(reader->module, op))
    read_fail(reader, DIAG_UNSUPPORTED, "hlofuzz does not know %s on these types", op->name);
}

bool print_named(Printer *printer, const Op *op) {
  Arena *arena = printer->out->arena;
  print_take_attr(printer, op, SEGMENTS);
  print_take_attr(printer, op, "linalg.memoized_indexing_maps");
  if (row_attr_spec(op->row, "kind"))
    buffer_printf(printer->out, " kind=%s", attr_text(arena, print_take_attr(printer, op, "kind")));
  const Attr *maps = takes_maps(op) ? print_take_attr(printer, op, "indexing_maps") : NULL;
  if (maps && (op_is(op, "linalg.contract") ||
               !text_equal(attr_text(arena, maps), attr_text(arena, default_maps(arena, op)))))
    buffer_printf(printer->out, " indexing_maps = %s", attr_text(arena, maps));
  print_attr_dict(printer, op, " ");
  print_ins_outs(printer, op);
  print_arrow_types(printer, op);
  return true;
}

bool shape_named(Check *check, const Op *op) {
  TRY(check_segments(check, op_segments(op)) && check_loops(check, op));
  if (op_is(op, "linalg.fill"))
    TRY(check_equal(check, op->operands.at[0], type_scalar(check->arena, operand_type(op, 1)->elem),
                    NULL));
  return check_implied_body(check, op);
}

static bool generate_fill(Gen *gen, Op *op) {
  const Type *like = gen_type(gen, (Want){TYPE_TENSOR, op->row->classes});
  Value *destination;
  if (gen_percent(gen, 50)) {
    destination = gen_tensor(gen, (Want){.classes = op->row->classes}, 30);
  } else {
    Mixed sizes = gen_sizes(gen, type_rank(like));
    destination = gen_sized_tensor(gen, like->elem, &sizes, true);
  }
  gen_operand_of(gen, op, type_scalar(gen->arena, destination->type->elem));
  op_add_operand(gen->module, op, destination);
  gen_result(gen, op, destination->type);
  return complete_named(gen->module, op);
}

// The element type of the result, which for an op with a `cast` may be another.
static Elem gen_result_elem(Gen *gen, Op *op, Elem elem) {
  if (!row_attr_spec(op->row, "cast") || !gen_percent(gen, 25))
    return elem;
  if (gen_percent(gen, 50))
    gen_case(gen, op, "cast", NULL);
  return gen_elem(gen, op->row->classes);
}

static bool generate_elementwise(Gen *gen, Op *op) {
  Value *first = gen_tensor(gen, (Want){.classes = op->row->classes}, 20);
  Mixed loops = mixed_shape_of(&gen->place.builder, first);
  Dims all = dims_range(0, type_rank(first->type));
  Elem elem = first->type->elem;
  if (op_is(op, "linalg.select"))
    gen_loop_operand(gen, op, ELEM_BOOL, &loops, all, false);
  op_add_operand(gen->module, op, first);
  while (op->operands.count < op->row->operands - 1)
    gen_loop_operand(gen, op, elem, &loops, all, false);
  gen_loop_operand(gen, op, gen_result_elem(gen, op, elem), &loops, all, true);
  return complete_named(gen->module, op);
}

static bool generate_category(Gen *gen, Op *op) {
  static const char *const kinds[] = {"add", "sub", "mul", "max_signed", "min_signed", "square"};
  const char *kind = CHOOSE(gen->choices, kinds);
  int count = text_equal(kind, "square") ? 2 : 3;
  Value *first = gen_tensor_operand(gen, op, (Want){0});
  Mixed loops = mixed_shape_of(&gen->place.builder, first);
  int rank = type_rank(first->type);
  Dims maps[3] = {dims_range(0, rank)};
  for (int i = 1; i < count; i++) {
    bool last = i == count - 1;
    maps[i] = gen_subset(gen, rank, last ? rank : gen_between(gen, 0, rank), gen_percent(gen, 60));
    gen_loop_operand(gen, op, first->type->elem, &loops, maps[i], last);
  }
  op_set_attr(
      gen->module, op, "kind",
      attr_new(gen->arena, (Attr){ATTR_ENUM, .prefix = "#linalg.elementwise_kind<", .text = kind}));
  op_set_attr(gen->module, op, "indexing_maps", maps_attr(gen->arena, rank, maps, count));
  return complete_named(gen->module, op);
}

// A sum starts from zeros more often than not, and never from `tensor.empty`.
void gen_sum_destination(Gen *gen, Op *op, Elem elem, const Mixed *loops, Dims map) {
  Mixed sizes = mixed_pick(loops, map);
  bool filled = gen_allows(gen, "linalg.fill") && gen_percent(gen, 50);
  Value *start = gen_sized_tensor(gen, elem, &sizes, filled);
  if (filled) {
    Value *zero = gen_splat(gen, type_scalar(gen->arena, elem), 0);
    Op *fill = build_start(&gen->place.builder, "linalg.fill", VALUES(zero, start));
    start = build_finish(&gen->place.builder, fill, start->type);
    complete_named(gen->module, fill);
  }
  op_add_operand(gen->module, op, start);
  gen_result(gen, op, start->type);
}

static bool generate_contraction(Gen *gen, Op *op) {
  Dims maps[3];
  for (int i = 0; i < COUNT_OF(maps); i++) {
    maps[i] = map_contraction(op, i);
    int last = maps[i].count - 1;
    if (i < 2 && last > 0 && takes_maps(op) && gen_percent(gen, 25))
      maps[i] = dims_concat(dims_slice(maps[i], 0, last - 1),
                            DIMS(maps[i].at[last], maps[i].at[last - 1]));
  }
  int rank = maps[0].count, loop_count = count_default_loops(op, COUNT_OF(maps));
  Value *first = gen_tensor_operand(gen, op, (Want){.min_rank = rank, .max_rank = rank});
  Mixed shape = mixed_shape_of(&gen->place.builder, first), loops = {0};
  for (int loop = 0; loop < loop_count; loop++) {
    if (dims_contain(maps[0], loop))
      mixed_push_entry(&loops, &shape, dims_find(maps[0], loop));
    else
      gen_push_size(gen, &loops);
  }
  gen_loop_operand(gen, op, first->type->elem, &loops, maps[1], false);
  gen_sum_destination(gen, op, gen_result_elem(gen, op, first->type->elem), &loops, maps[2]);
  if (takes_maps(op))
    op_set_attr(gen->module, op, "indexing_maps", maps_attr(gen->arena, loop_count, maps, 3));
  return complete_named(gen->module, op);
}

#define CAST_SPEC                                                                                  \
  { "cast", SPEC_ENUM, OPTIONAL, "#linalg.type_fn<", CASES("cast_signed", "cast_unsigned") }
#define MAPS_SPEC                                                                                  \
  { "indexing_maps", SPEC_LIST, OPTIONAL }
#define PLAIN_ROW(...) NAMED_ROW(__VA_ARGS__), .shape = shape_named
#define ELEMENTWISE_ROW(op_name, arity, element_classes, odds, floats, integers, bools)            \
  PLAIN_ROW(op_name, (arity) + 1, generate_elementwise, odds),                                     \
      .classes = (element_classes),                                                                \
      .detail = STRUCTURED(map_elementwise, .payload = {floats, integers, bools, arity})
#define FLOAT_ROW(op_name, arity, payload)                                                         \
  ELEMENTWISE_ROW(op_name, arity, CLASS_FLOAT, 1, payload, NULL, NULL)
#define CONTRACTION_ROW(op_name, odds, indices)                                                    \
  PLAIN_ROW(op_name, 3, generate_contraction, odds),                                               \
      .classes = NUMBERS, .detail = STRUCTURED(map_contraction, indices)

static const OpRow rows[] = {
    {PLAIN_ROW("linalg.fill", 2, generate_fill, 15), .classes = CLASS_ARITH,
     .detail = STRUCTURED(map_identity)},
    {PLAIN_ROW("linalg.copy", 2, generate_elementwise, 6), .attrs = ATTRS(CAST_SPEC),
     .classes = NUMBERS, .detail = STRUCTURED(map_elementwise)},
    {PLAIN_ROW("linalg.elementwise", AT_LEAST(2), generate_category, 5),
     .attrs = ATTRS({"kind", SPEC_ANY}, MAPS_SPEC), .classes = NUMBERS,
     .detail = STRUCTURED(map_elementwise)},
    {ELEMENTWISE_ROW("linalg.add", 2, NUMBERS, 5, "arith.addf", "arith.addi", "arith.ori")},
    {ELEMENTWISE_ROW("linalg.sub", 2, NUMBERS, 2, "arith.subf", "arith.subi", NULL)},
    {ELEMENTWISE_ROW("linalg.mul", 2, NUMBERS, 2, "arith.mulf", "arith.muli", "arith.andi")},
    {ELEMENTWISE_ROW("linalg.div", 2, NUMBERS, 1, "arith.divf", "arith.divsi", NULL)},
    {ELEMENTWISE_ROW("linalg.div_unsigned", 2, CLASS_SINT, 1, NULL, "arith.divui", NULL)},
    {ELEMENTWISE_ROW("linalg.max", 2, NUMBERS, 1, "arith.maximumf", "arith.maxsi", "arith.maxsi")},
    {ELEMENTWISE_ROW("linalg.min", 2, NUMBERS, 1, "arith.minimumf", "arith.minsi", "arith.minsi")},
    {ELEMENTWISE_ROW("linalg.select", 3, NUMBERS, 1, "arith.select", "arith.select",
                     "arith.select")},
    {FLOAT_ROW("linalg.square", 1, "arith.mulf")},
    {FLOAT_ROW("linalg.negf", 1, "arith.negf")},
    {FLOAT_ROW("linalg.abs", 1, "math.absf")},
    {FLOAT_ROW("linalg.ceil", 1, "math.ceil")},
    {FLOAT_ROW("linalg.floor", 1, "math.floor")},
    {FLOAT_ROW("linalg.round", 1, "math.round")},
    {FLOAT_ROW("linalg.sqrt", 1, "math.sqrt")},
    {FLOAT_ROW("linalg.rsqrt", 1, "math.rsqrt")},
    {FLOAT_ROW("linalg.exp", 1, "math.exp")},
    {FLOAT_ROW("linalg.log", 1, "math.log")},
    {FLOAT_ROW("linalg.tanh", 1, "math.tanh")},
    {FLOAT_ROW("linalg.erf", 1, "math.erf")},
    {FLOAT_ROW("linalg.powf", 2, "math.powf")},
    {CONTRACTION_ROW("linalg.matmul", 8, "02,21,01"), .attrs = ATTRS(CAST_SPEC, MAPS_SPEC)},
    {CONTRACTION_ROW("linalg.batch_matmul", 3, "013,032,012"),
     .attrs = ATTRS(CAST_SPEC, MAPS_SPEC)},
    {CONTRACTION_ROW("linalg.contract", 2, "02,21,01"),
     .attrs = ATTRS(CAST_SPEC, {"indexing_maps", SPEC_LIST})},
    {CONTRACTION_ROW("linalg.matvec", 2, "01,1,0")},
    {CONTRACTION_ROW("linalg.vecmat", 1, "1,10,0")},
    {CONTRACTION_ROW("linalg.batch_matvec", 1, "012,02,01")},
    {CONTRACTION_ROW("linalg.batch_vecmat", 1, "02,021,01")},
    {CONTRACTION_ROW("linalg.batch_reduce_matmul", 1, "013,032,12"),
     .attrs = ATTRS(CAST_SPEC, MAPS_SPEC)},
    {CONTRACTION_ROW("linalg.mmt4d", 1, "0235,1245,0134")},
    {CONTRACTION_ROW("linalg.dot", 2, "0,0,")},
};

DEFINE_FAMILY(linalg_named);
