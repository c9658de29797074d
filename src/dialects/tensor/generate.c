#include "dialects/tensor/generate.h"

// How many ops foresight looks through, which keeps it fast on long chains.
enum { FORESIGHT = 40 };

typedef struct {
  Builder scratch; // takes what the rows reify, and is then forgotten
  int steps;
} Foresight;

static Foresight foresight_start(Gen *gen) {
  return (Foresight){{gen->module, gen->arena, NEW(gen->arena, Block)}, FORESIGHT};
}

static int64_t follow_index(Foresight *sight, const Value *index);

static int64_t follow_size(Foresight *sight, const Value *tensor, int dim) {
  const Op *op = tensor->op;
  if (tensor->type->shape.at[dim] != DYNAMIC)
    return tensor->type->shape.at[dim];
  if (!op)
    return ARGUMENT_SIZE;
  if (sight->steps-- <= 0 || !op->row || op_has_opaque_type(op))
    return DYNAMIC;
  if (op_has(op, OP_ELEMENTWISE) && op->operands.count) {
    const Value *last = op->operands.at[op->operands.count - 1];
    return dim < type_rank(last->type) ? follow_size(sight, last, dim) : DYNAMIC;
  }
  int result = 0;
  while (op->results.at[result] != tensor)
    result++;
  const Value *size = op->row->reify ? op->row->reify(&sight->scratch, op, result, dim) : NULL;
  return size ? follow_index(sight, size) : DYNAMIC;
}

static int64_t follow_index(Foresight *sight, const Value *index) {
  const Attr *constant = value_constant(index);
  if (constant)
    return attr_int(constant) >= 0 && attr_int(constant) <= MAX_GEN_LANES ? attr_int(constant)
                                                                          : DYNAMIC;
  bool is_dim = op_is(index->op, "tensor.dim"), is_sum = op_is(index->op, "arith.addi");
  if (sight->steps-- <= 0 || !(is_dim || is_sum || op_is(index->op, "arith.muli")))
    return DYNAMIC;
  const Value *left = index->op->operands.at[0];
  int64_t b = follow_index(sight, index->op->operands.at[1]);
  if (is_dim)
    return b >= 0 && b < type_rank(left->type) ? follow_size(sight, left, (int)b) : DYNAMIC;
  int64_t a = follow_index(sight, left), neutral = is_sum ? 0 : 1;
  if (a == neutral || b == neutral)
    return a == neutral ? b : a;
  if (a < 0 || b < 0 || a > MAX_GEN_LANES || b > MAX_GEN_LANES)
    return DYNAMIC;
  return is_sum ? a + b : a * b;
}

int64_t foresee_size(Gen *gen, Value *tensor, int dim) {
  Foresight sight = foresight_start(gen);
  return follow_size(&sight, tensor, dim);
}

static Dims foresee_mixed(Gen *gen, const Mixed *mixed) {
  Foresight sight = foresight_start(gen);
  Dims numbers = mixed->numbers;
  for (int i = 0; i < numbers.count; i++)
    if (mixed->values[i])
      numbers.at[i] = follow_index(&sight, mixed->values[i]);
  return numbers;
}

Value *gen_tensor(Gen *gen, Want want, int fresh_percent) {
  static const char *const producers[] = {
      "tensor.cast",           "tensor.cast",      "tensor.empty",        "tensor.pad",
      "tensor.collapse_shape", "tensor.concat",    "tensor.expand_shape", "tensor.extract_slice",
      "tensor.insert_slice",   "tensor.generate",  "tensor.splat",        "linalg.fill",
      "linalg.generic",        "linalg.transpose", "linalg.pack"};
  want.kinds = TYPE_TENSOR;
  const Op *op =
      gen_percent(gen, fresh_percent) ? gen_named(gen, CHOOSE(gen->choices, producers)) : NULL;
  return op && type_is_wanted(result_type(op, 0), want) ? op->results.at[0] : gen_pick(gen, want);
}

Value *gen_tensor_operand(Gen *gen, Op *op, Want want) {
  want.classes = want.classes ? want.classes : op->row->classes;
  Value *tensor = gen_tensor(gen, want, 20);
  op_add_operand(gen->module, op, tensor);
  return tensor;
}

static bool has_sizes(Gen *gen, Value *tensor, const Mixed *sizes, Dims foreseen) {
  for (int i = 0; i < foreseen.count; i++) {
    const Op *size = sizes->values[i] ? sizes->values[i]->op : NULL;
    bool is_own = size && op_is(size, "tensor.dim") && size->operands.at[0] == tensor &&
                  attr_int(value_constant(size->operands.at[1])) == i;
    if (!is_own && (foreseen.at[i] == DYNAMIC || foreseen.at[i] != foresee_size(gen, tensor, i)))
      return false;
  }
  return true;
}

static Value *find_sized(Gen *gen, const Type *type, const Mixed *sizes, Dims foreseen) {
  for (int i = gen->place.pool.count - 1; i >= 0; i--) {
    Value *value = gen->place.pool.at[i];
    if (type_equal(value->type, type) && gen_percent(gen, 70) &&
        has_sizes(gen, value, sizes, foreseen))
      return value;
  }
  return NULL;
}

bool gen_allows(const Gen *gen, const char *name) {
  return palette_has_row(gen->palette, op_table_find(gen->palette->table, name));
}

static Value *build_sized(Gen *gen, const char *name, Values leading, const Type *type,
                          const Mixed *sizes) {
  Op *op = build_start(&gen->place.builder, name, leading);
  op_add_mixed(gen->module, op, NULL, sizes);
  return build_finish(&gen->place.builder, op, type);
}

Value *gen_sized_tensor(Gen *gen, Elem elem, const Mixed *sizes, bool is_destination) {
  const Type *type = type_tensor(gen->arena, elem, sizes->numbers);
  if (gen_allows(gen, "tensor.empty") && gen_percent(gen, is_destination ? 55 : 4))
    return build_sized(gen, "tensor.empty", (Values){0}, type, sizes);
  if (type_is_static(type)) {
    gen->stuck |= dims_product(type->shape) > MAX_GEN_LANES;
    return gen_value(gen, type);
  }
  Dims foreseen = foresee_mixed(gen, sizes);
  Value *found = find_sized(gen, type, sizes, foreseen);
  if (found)
    return found;
  bool fits_argument = gen->place.open_function;
  for (int i = 0; i < foreseen.count; i++)
    fits_argument &= !sizes->values[i] || foreseen.at[i] == ARGUMENT_SIZE;
  if (fits_argument)
    return gen_leaf(gen, type);
  if (dims_below(foreseen, MAX_GEN_LANES) && dims_product(foreseen) <= MAX_GEN_LANES) {
    Value *fixed = gen_value(gen, type_tensor(gen->arena, elem, foreseen));
    return build_op(&gen->place.builder, "tensor.cast", VALUES(fixed), type);
  }
  if (!gen_allows(gen, "tensor.splat"))
    return build_sized(gen, "tensor.empty", (Values){0}, type, sizes);
  return build_sized(gen, "tensor.splat", VALUES(gen_value(gen, type_scalar(gen->arena, elem))),
                     type, sizes);
}

Value *gen_index_near(Gen *gen, int64_t number) {
  static const int64_t wild[] = {-1, 0, 7, -3, INT32_MAX, INT64_MAX, INT64_MIN};
  bool strays = gen_has(gen, FEATURE_BOUNDARIES) && gen_percent(gen, 2);
  return gen_index(gen, strays ? CHOOSE(gen->choices, wild) : number);
}

Value *gen_small_index(Gen *gen) {
  for (int i = gen->place.pool.count - 1; i >= 0; i--) {
    Value *value = gen->place.pool.at[i];
    bool is_index = type_is_scalar(value->type, CLASS_INDEX);
    if (is_index && (!value->op || op_is(value->op, "tensor.dim")) && gen_percent(gen, 25))
      return value;
    int dim = dims_find(value->type->shape, DYNAMIC);
    if (dim >= 0 && value->type->kind == TYPE_TENSOR && gen_percent(gen, 20))
      return build_size(&gen->place.builder, value, dim);
  }
  if (!gen->place.open_function || gen_percent(gen, 60))
    return gen_index_near(gen, gen_size(gen, true));
  return gen_unknown(gen, type_scalar(gen->arena, ELEM_IDX));
}

void gen_push_number(Gen *gen, Mixed *mixed, int64_t number, int value_percent) {
  if (gen_percent(gen, value_percent))
    mixed_push_value(mixed, gen_index_near(gen, number));
  else
    dims_push(&mixed->numbers, number);
}

void gen_push_size(Gen *gen, Mixed *sizes) {
  if (gen_percent(gen, gen_dynamic_percent(gen)))
    mixed_push_value(sizes, gen_small_index(gen));
  else
    dims_push(&sizes->numbers, gen_size(gen, true));
}

Mixed gen_sizes(Gen *gen, int rank) {
  Mixed sizes = {0};
  for (int i = 0; i < rank; i++)
    gen_push_size(gen, &sizes);
  return sizes;
}
