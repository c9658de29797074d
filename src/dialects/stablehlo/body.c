// Reducer bodies, and the op that ends every StableHLO region.
#include "dialects/stablehlo/body.h"

#include <math.h>

static const struct {
  const char *name;
  unsigned classes;
  int weight;
} combiners[COMBINER_OTHER] = {
    [COMBINER_ADD] = {"stablehlo.add", CLASS_HLO, 8},
    [COMBINER_MULTIPLY] = {"stablehlo.multiply", CLASS_HLO, 3},
    [COMBINER_MAXIMUM] = {"stablehlo.maximum", CLASS_HLO, 3},
    [COMBINER_MINIMUM] = {"stablehlo.minimum", CLASS_HLO, 3},
    [COMBINER_AND] = {"stablehlo.and", CLASS_BOOL | CLASS_INT, 2},
    [COMBINER_OR] = {"stablehlo.or", CLASS_BOOL | CLASS_INT, 2},
    [COMBINER_XOR] = {"stablehlo.xor", CLASS_BOOL | CLASS_INT, 1},
};

// Checking

static unsigned promotion_class(Elem elem) {
  return elem_in(elem, CLASS_INT) ? CLASS_INT : elem_class(elem);
}

bool elem_is_promotable(Elem from, Elem to) {
  return elem_in(to, promotion_class(from)) && from.width <= to.width;
}

static bool check_body(Check *check, int region, Values inputs, bool shaped,
                       const char *constraint) {
  Types actual = region_arg_types(check, region), args = {0};
  REQUIRE(actual.count == 2 * inputs.count, DIAG_OPERAND_COUNT, constraint,
          "region %d: expected %d arguments, got %d", region, 2 * inputs.count, actual.count);
  for (int i = 0; i < actual.count; i++) {
    const Type *input = inputs.at[i % inputs.count]->type;
    Elem from = input->elem;
    const Type *to = actual.at[i % inputs.count];
    REQUIRE(to->kind != TYPE_OPAQUE, DIAG_UNSUPPORTED, NULL, "hlofuzz does not know the type %s",
            TYPE_TEXT(to));
    REQUIRE(to->kind == TYPE_TENSOR && elem_is_promotable(from, to->elem), DIAG_ELEMENT_TYPE,
            constraint, "region %d, argument %d: expected a tensor that %s promotes to, got %s",
            region, i, elem_text(check->arena, from), TYPE_TEXT(to));
    types_push(check->arena, &args,
               type_tensor(check->arena, to->elem, shaped ? input->shape : (Dims){0}));
  }
  return check_region(check, region, args, (Types){args.at, inputs.count}, constraint);
}

bool check_reducer(Check *check, int region, Values inputs, const char *constraint) {
  return check_body(check, region, inputs, false, constraint);
}

bool check_shaped_reducer(Check *check, int region, Values inits, const char *constraint) {
  return check_body(check, region, inits, true, constraint);
}

// Recognizing

static bool takes_pair(const Op *op, const Value *a, const Value *b) {
  Values operands = op->operands;
  return operands.count == 2 && ((operands.at[0] == a && operands.at[1] == b) ||
                                 (operands.at[0] == b && operands.at[1] == a));
}

// The op that makes result i of the block from that result's own two arguments, or NULL.
static const Op *combining_op(const Block *block, int i) {
  int count = block->last->operands.count;
  if (block->next || block->args.count != 2 * count || i >= count)
    return NULL;
  const Op *op = block->last->operands.at[i]->op;
  return op && takes_pair(op, block->args.at[i], block->args.at[count + i]) ? op : NULL;
}

Combiner reducer_combiner(const Module *module, const Op *op, int region, int i) {
  const Op *inner = combining_op(op->regions[region], i);
  if (op_is(inner, "func.call")) {
    const Block *body =
        function_body(symbol_seen_from(module, inner, op_attr(inner, "callee")->text));
    inner = body ? combining_op(body, 0) : NULL;
  }
  Combiner combiner = 0;
  while (combiner < COMBINER_OTHER && !op_is(inner, combiners[combiner].name))
    combiner++;
  return combiner;
}

LaneState combiner_order_state(Combiner combiner, Elem elem) {
  if (combiner == COMBINER_OTHER)
    return LANE_UNSPECIFIED;
  if (elem_is_integer(elem))
    return LANE_EXACT;
  if (combiner == COMBINER_ADD || combiner == COMBINER_MULTIPLY)
    return LANE_INEXACT;
  // The lexicographic order of complex numbers has no place for NaN.
  return elem.kind == ELEM_FLOAT ? LANE_EXACT : LANE_UNSPECIFIED;
}

static Lane extreme_value(Elem elem, bool highest) {
  if (elem_is_unsigned(elem))
    return lane_from_int(elem, highest ? UINT64_MAX : 0);
  if (elem_is_integer(elem))
    return lane_from_int(elem, highest ? signed_max(elem.width) : signed_min(elem.width));
  FloatSpecials specials = float_info(elem.format)->specials;
  if (specials == SPECIALS_POWERS && !highest)
    return (Lane){0};
  double magnitude = specials == SPECIALS_IEEE ? INFINITY : float_largest(elem.format);
  return lane_from_real(elem, highest ? magnitude : -magnitude);
}

bool combiner_identity(Combiner combiner, Elem elem, Lane *identity) {
  switch (combiner) {
  case COMBINER_ADD:
  case COMBINER_OR:
  case COMBINER_XOR:
    *identity = (Lane){0};
    return lane_real(elem, *identity) == 0;
  case COMBINER_MULTIPLY:
    *identity = lane_from_number(elem, 1);
    return true;
  case COMBINER_AND:
    *identity = lane_from_int(elem, UINT64_MAX);
    return true;
  case COMBINER_MAXIMUM:
  case COMBINER_MINIMUM:
    *identity = extreme_value(elem, combiner == COMBINER_MINIMUM);
    return elem.kind != ELEM_COMPLEX;
  default:
    return false;
  }
}

// Generating

static Value *gen_combination(Gen *gen, Builder *builder, Value *a, Value *b) {
  int weights[COMBINER_OTHER];
  for (int i = 0; i < COMBINER_OTHER; i++)
    weights[i] = elem_in(a->type->elem, combiners[i].classes) ? combiners[i].weight : 0;
  const char *name = combiners[choose_weighted(gen->choices, weights, COMBINER_OTHER)].name;
  return build_op(builder, name, gen_percent(gen, 12) ? VALUES(b, a) : VALUES(a, b), a->type);
}

static Value *gen_called_combination(Gen *gen, Value *a, Value *b) {
  const char *name = function_unused_name(gen->module, "combine");
  Op *function = function_new(gen->module, name, true);
  Builder inner = {gen->module, gen->arena, function_body(function)};
  Value *x = block_add_arg(gen->module, inner.block, a->type);
  Value *y = block_add_arg(gen->module, inner.block, a->type);
  Value *result = gen_combination(gen, &inner, x, y);
  op_insert(inner.block, NULL, build_start(&inner, "func.return", VALUES(result)));
  function_update_type(gen->module, function);
  Op *call = build_start(&gen->place.builder, "func.call", VALUES(a, b));
  op_set_attr(gen->module, call, "callee", attr_symbol(gen->arena, name));
  return build_finish(&gen->place.builder, call, a->type);
}

// Besides the usual one op, bodies that a rewrite might mistake for it.
static Value *gen_reducer_result(Gen *gen, Value *a, Value *b) {
  Builder *builder = &gen->place.builder;
  if (gen_percent(gen, 8) &&
      palette_has_row(gen->palette, op_table_find(gen->palette->table, "func.call")))
    return gen_called_combination(gen, a, b);
  if (!gen_percent(gen, 15))
    return gen_combination(gen, builder, a, b);
  switch (gen_below(gen, 4)) {
  case 0:
    return gen_percent(gen, 50) ? a : b;
  case 1:
    return gen_combination(gen, builder, a, gen_combination(gen, builder, b, b));
  case 2:
    return gen_combination(gen, builder, a, gen_value(gen, a->type));
  default:
    values_push(gen->arena, &gen->place.pool, gen_combination(gen, builder, a, b));
    gen_ops(gen, gen_between(gen, 1, 2), OP_ELEMENTWISE);
    return gen_newest(gen, a->type);
  }
}

static Elem gen_promotion(Gen *gen, Elem elem) {
  Elem wider = gen_percent(gen, 15) ? gen_elem(gen, promotion_class(elem)) : elem;
  return elem_is_promotable(elem, wider) ? wider : elem;
}

void gen_reducer(Gen *gen, Op *op, Values inputs) {
  Types types = {0};
  for (int i = 0; i < inputs.count; i++)
    types_push(gen->arena, &types,
               type_tensor(gen->arena, gen_promotion(gen, inputs.at[i]->type->elem), (Dims){0}));
  for (int i = 0; i < inputs.count; i++)
    types_push(gen->arena, &types, types.at[i]);
  GenPlace outer = gen_enter_region(gen, op, types, true);
  Values args = gen->place.builder.block->args, results = {0};
  for (int i = 0; i < inputs.count; i++)
    values_push(gen->arena, &results,
                gen_reducer_result(gen, args.at[i], args.at[inputs.count + i]));
  gen_leave_region(gen, outer, results);
}

Value *gen_reducer_init(Gen *gen, const Op *op, int region, int i, Elem elem) {
  const Type *type = type_tensor(gen->arena, elem, (Dims){0});
  Lane identity;
  if (combiner_identity(reducer_combiner(gen->module, op, region, i), elem, &identity) &&
      !gen_percent(gen, 15))
    return gen_constant(gen, attr_splat(gen->arena, type, identity));
  return gen_value(gen, type);
}

static const OpRow rows[] = {
    {"stablehlo.return", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{if} {%*}{end}{attrs}{if} : {types}{end}"},
};

DEFINE_FAMILY(hlo_body);
