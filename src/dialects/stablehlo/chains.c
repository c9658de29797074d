// Ops that are made to take a given value.
#include "dialects/stablehlo/idioms.h"

#define HLO(name) "stablehlo." name

enum { MAX_THEME_OPS = 16, TRIES_PER_LINK = 3 };

// An op that stands twice is drawn twice as often.
static const char *const themes[THEME_COUNT][MAX_THEME_OPS] = {
    [THEME_LAYOUT] = {HLO("reshape"), HLO("reshape"), HLO("reshape"), HLO("slice"), HLO("slice"),
                      HLO("transpose"), HLO("transpose"), HLO("broadcast_in_dim"),
                      HLO("broadcast_in_dim"), HLO("pad"), HLO("concatenate"), HLO("reverse"),
                      HLO("dynamic_slice"), HLO("multiply"), HLO("convert"), HLO("reduce")},
    [THEME_PIECES] = {HLO("slice"), HLO("slice"), HLO("pad"), HLO("pad"), HLO("pad"),
                      HLO("concatenate"), HLO("concatenate"), HLO("dynamic_update_slice"),
                      HLO("dynamic_update_slice"), HLO("dynamic_update_slice"), HLO("reshape"),
                      HLO("add"), HLO("multiply"), "enzymexla.rotate", "enzymexla.wrap",
                      "enzymexla.extend"},
    [THEME_CONTRACTIONS] = {HLO("dot_general"), HLO("dot_general"), HLO("dot_general"),
                            HLO("reduce"), HLO("reduce"), HLO("reduce"), HLO("reduce_window"),
                            HLO("convolution"), HLO("transpose"), HLO("reshape"), HLO("reshape"),
                            HLO("broadcast_in_dim"), HLO("multiply"), HLO("pad"), HLO("slice"),
                            HLO("concatenate")},
    [THEME_ARITHMETIC] = {HLO("add"), HLO("add"), HLO("subtract"), HLO("subtract"), HLO("multiply"),
                          HLO("multiply"), HLO("divide"), HLO("negate"), HLO("abs"), HLO("sign"),
                          HLO("maximum"), HLO("exponential"), HLO("log"), HLO("sqrt"),
                          HLO("convert"), HLO("compare")},
    [THEME_COMPLEX] = {HLO("complex"), HLO("complex"), HLO("complex"), HLO("real"), HLO("imag"),
                       HLO("imag"), "chlo.conj", "chlo.conj", HLO("negate"), HLO("negate"),
                       HLO("add"), HLO("subtract"), HLO("multiply"), HLO("abs"), HLO("convert"),
                       HLO("exponential")},
    [THEME_CONDITIONS] = {HLO("compare"), HLO("compare"), HLO("compare"), HLO("select"),
                          HLO("select"), HLO("not"), HLO("and"), HLO("or"), HLO("convert"),
                          HLO("broadcast_in_dim"), HLO("pad"), HLO("minimum"), HLO("subtract"),
                          HLO("multiply"), HLO("reduce"), HLO("slice")},
    [THEME_INDEXING] = {HLO("scatter"), HLO("scatter"), HLO("scatter"), HLO("scatter"),
                        HLO("gather"), HLO("gather"), HLO("gather"), HLO("multiply"), HLO("add"),
                        HLO("subtract"), HLO("divide"), HLO("negate"), HLO("transpose"),
                        HLO("reshape"), HLO("broadcast_in_dim"), HLO("slice")}};

Value *gen_op_on(Gen *gen, const char *name, Value *value) {
  const Op *op = value ? gen_named_on(gen, name, value) : NULL;
  Want usable = {TYPE_TENSOR, .is_static = true};
  return op && op->results.count && type_is_wanted(result_type(op, 0), usable) ? op->results.at[0]
                                                                               : NULL;
}

Value *gen_chain(Gen *gen, Theme theme, Value *value, int length) {
  for (int tries = length * TRIES_PER_LINK; length > 0 && tries > 0; tries--) {
    Value *next = gen_op_on(gen, CHOOSE(gen->choices, themes[theme]), value);
    length -= next != NULL;
    value = next ? next : value;
  }
  return value;
}

static bool all_exist(Values values) {
  for (int i = 0; i < values.count; i++)
    if (!values.at[i])
      return false;
  return true;
}

Value *gen_apply(Gen *gen, const char *name, Values operands) {
  return all_exist(operands) ? gen_keep(gen, build_start(&gen->place.builder, name, operands))
                             : NULL;
}

const char *gen_combiner(Gen *gen, Elem elem) {
  static const char *const logical[] = {HLO("and"), HLO("or"), HLO("xor"), HLO("and")};
  static const char *const numeric[] = {
      HLO("add"),      HLO("add"),      HLO("add"),    HLO("multiply"), HLO("multiply"),
      HLO("subtract"), HLO("subtract"), HLO("divide"), HLO("maximum"),  HLO("minimum")};
  bool is_logical = elem_is_bool(elem) || (elem_is_integer(elem) && gen_percent(gen, 15));
  return is_logical ? CHOOSE(gen->choices, logical) : CHOOSE(gen->choices, numeric);
}

Value *gen_reshaped(Gen *gen, Value *value, Dims shape) {
  if (!value || dims_equal(shape, value->type->shape))
    return value;
  Op *op = build_start(&gen->place.builder, HLO("reshape"), VALUES(value));
  gen_result(gen, op, type_with_shape(gen->arena, value->type, shape));
  return gen_keep(gen, op);
}

Value *gen_part(Gen *gen, Value *value, int dim, int64_t start, int64_t limit) {
  if (!value)
    return NULL;
  Dims limits = value->type->shape, starts = dims_filled(limits.count, 0);
  starts.at[dim] = start;
  limits.at[dim] = limit;
  Op *op = build_start(&gen->place.builder, HLO("slice"), VALUES(value));
  op_set_dims(gen->module, op, "start_indices", starts);
  op_set_dims(gen->module, op, "limit_indices", limits);
  op_set_dims(gen->module, op, "strides", dims_filled(limits.count, 1));
  return gen_keep(gen, op);
}

Value *gen_joined(Gen *gen, Values pieces, int dim) {
  if (!all_exist(pieces))
    return NULL;
  Op *op = build_start(&gen->place.builder, HLO("concatenate"), pieces);
  op_set_int(gen->module, op, "dimension", dim);
  return gen_keep(gen, op);
}
