#include "mutate/scramble.h"

#include "ir/function.h"
#include "support/strings.h"
#include "text/reader.h"

static const char ATTRIBUTES[] =
    "unit;true;0;-1;1 : i32;-1 : i32;2147483647;-2147483647;9223372036854775807;0.5;0 : index;"
    "\"\";\"a\";@main;@none;i32;() -> ();[];[0];[-1];[[]];[[0]];[[-1, 30]];[true];[\"\"];[{}];{};"
    "[array<i64>];[array<i64: -1>];[dense<0> : tensor<1xindex>];[dense<0> : tensor<1000000xindex>];"
    "array<i64>;array<i64: 0>;array<i64: -1>;array<i64: 0, 0>;array<i64: 2147483647, 2147483647>;"
    "array<i64: -9223372036854775808>;array<i32>;array<i32: -1, 2>;array<i1: true>;array<f32: 1.0>;"
    "array<i32: 2147483647, 2147483647, 2>;dense<> : tensor<0xi64>;dense<> : tensor<0x2xi64>;"
    "dense<> : tensor<2147483647x0xi64>;dense<1> : tensor<i64>;dense<0> : tensor<2xi64>;"
    "dense<-1> : tensor<1x2xi64>;dense<1.0> : tensor<2xf32>;dense<1> : vector<[2]xi32>;"
    "dense<9223372036854775807> : tensor<2xi64>;dense<1> : tensor<2147483647xi64>;"
    "dense<1> : tensor<2147483647x2147483647x4xindex>;dense_resource<none> : tensor<2xi64>;"
    "affine_map<() -> ()>;affine_map<(a) -> (a, a)>;affine_map<(a, b)[c] -> (b + c, 0)>;"
    "[affine_map<() -> ()>];#a.b;#a.b<c>;#a.b<c = 1>";

static const char TYPES[] =
    "i1;i64;index;f32;complex<f32>;tensor<i1>;tensor<i64>;tensor<f32>;tensor<0xi64>;tensor<?xi64>;"
    "tensor<?xindex>;tensor<30xindex>;tensor<30xi64>;tensor<?x?xi64>;tensor<*xf32>;vector<f32>;"
    "vector<[2]xi1>;tuple<>;tuple<tensor<f32>>;!stablehlo.token;!shape.witness;() -> ();none";

static const Attr *stock_attr(Arena *arena, const char *stock, Choices *choices) {
  Strings texts = text_split(arena, stock, ";");
  return read_lone_attr(arena, texts.at[choose_below(choices, texts.count)], (Location){1, 1},
                        &(Diag){0});
}

// Or one of its fields or items. NULL stands for no attribute.
static const Attr *scrambled_attr(Arena *arena, const Attr *attr, Choices *choices) {
  bool has_parts = attr && (attr->fields.count || (attr->kind == ATTR_LIST && attr->count));
  if (!has_parts || choose_percent(choices, 30))
    return choose_percent(choices, 10) ? NULL : stock_attr(arena, ATTRIBUTES, choices);
  Attr copy = *attr;
  if (attr->fields.count) {
    NamedAttr field = attr->fields.at[choose_below(choices, attr->fields.count)];
    dict_set(arena, &copy.fields, field.name, scrambled_attr(arena, field.value, choices));
    return attr_new(arena, copy);
  }
  const Attr **items = arena_copy(arena, attr->items, (size_t)attr->count * sizeof *items);
  int position = choose_below(choices, attr->count);
  items[position] = scrambled_attr(arena, items[position], choices);
  if (!items[position])
    items[position] = items[--copy.count];
  return attr_list(arena, items, copy.count);
}

static void scramble_attr(Module *module, Op *op, Choices *choices) {
  int count = 0;
  while (op->row->attrs && op->row->attrs[count].name)
    count++;
  if (!count)
    return;
  const char *name = op->row->attrs[choose_below(choices, count)].name;
  op_set_attr(module, op, name, scrambled_attr(module->arena, op_attr(op, name), choices));
}

static const Type *scrambled_type(Arena *arena, const Type *type, Choices *choices) {
  if (type->kind != TYPE_TENSOR || choose_percent(choices, 35))
    return stock_attr(arena, TYPES, choices)->type;
  static const int64_t sizes[] = {0, 0, 1, 2, 30, DYNAMIC, DYNAMIC, MAX_EXTENT};
  Dims shape = type->shape;
  if (!shape.count || choose_percent(choices, 20))
    dims_push(&shape, CHOOSE(choices, sizes));
  else if (choose_percent(choices, 25))
    shape.count--;
  else
    shape.at[choose_below(choices, shape.count)] = CHOOSE(choices, sizes);
  return type_with_shape(arena, type, shape);
}

// A new argument, so that the op which made the operand stays valid.
static Value *new_argument(Module *module, const Op *op, const Type *type) {
  return block_add_arg(module, function_body(function_of(op)), type);
}

static void scramble_operands(Module *module, Op *op, Choices *choices) {
  Values old = op->operands;
  int position = choose_below(choices, old.count), copies = choose_below(choices, 3);
  op->operands = (Values){0};
  for (int i = 0; i < old.count; i++) {
    Value *operand = old.at[i];
    if (i == position && copies == 1)
      operand = new_argument(module, op, scrambled_type(module->arena, operand->type, choices));
    for (int copy = 0; copy < (i == position ? copies : 1); copy++)
      op_add_operand(module, op, operand);
  }
}

// Its users get an argument instead.
static void scramble_last(Module *module, Op *op, Values *values, Choices *choices) {
  if (!values->count)
    return;
  Value *last = values->at[--values->count];
  value_replace(last, new_argument(module, op, last->type));
  static const int counts[] = {0, 1, 1, 1, 2};
  int count = CHOOSE(choices, counts);
  for (int i = 0; i < count; i++) {
    const Type *type = count == 1 ? scrambled_type(module->arena, last->type, choices) : last->type;
    Value *added = NEW(module->arena, Value);
    *added = (Value){type, last->op, module->value_count++};
    values_push(module->arena, values, added);
  }
  module_resolve(module);
}

static void scramble_part(Module *module, Op *op, Choices *choices) {
  Block *region = op->region_count ? op->regions[choose_below(choices, op->region_count)] : NULL;
  if (op->row->attrs && choose_percent(choices, 45))
    scramble_attr(module, op, choices);
  else if (region && choose_percent(choices, 30))
    scramble_last(module, op, &region->args, choices);
  else if (region && choose_percent(choices, 10))
    op->region_count--;
  else if (choose_percent(choices, 35))
    scramble_last(module, op, &op->results, choices);
  else
    scramble_operands(module, op, choices);
}

void scramble_op(Module *module, Choices *choices) {
  Ops ops = module_ops(module);
  Op *op = NULL;
  for (int tries = 0; tries < 4 && (!op || op_has(op, OP_CONSTANT)); tries++) {
    Op *drawn = ops.count ? ops.at[choose_below(choices, ops.count)] : NULL;
    op = drawn && function_of(drawn) && !op_has(drawn, OP_RETURN) ? drawn : op;
  }
  if (!op)
    return;
  do
    scramble_part(module, op, choices);
  while (choose_percent(choices, 35));
  function_update_type(module, function_of(op));
}
