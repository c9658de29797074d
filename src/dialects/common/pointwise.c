#include "dialects/common/pointwise.h"

// The last `tests` results have i1 elements.
static bool check_pointwise(Check *check, const Op *op, int tests) {
  const Type *type = operand_type(op, 0);
  TRY(check_kind(check, op->operands.at[0], TYPE_DATA, NULL));
  TRY(check_class(check, op->operands.at[0], op->row->classes, NULL));
  for (int i = 1; i < op->operands.count; i++)
    TRY(check_compatible(check, op->operands.at[i], type, NULL));
  for (int i = 0; i < op->results.count; i++)
    TRY(check_result_exactly(
        check, i,
        i < op->results.count - tests ? type : type_with_elem(check->arena, type, ELEM_BOOL)));
  return true;
}

bool shape_pointwise(Check *check, const Op *op) { return check_pointwise(check, op, 0); }

bool shape_pointwise_test(Check *check, const Op *op) { return check_pointwise(check, op, 1); }

static bool width_fits(CastWidth width, Elem from, Elem to) {
  switch (width) {
  case WIDTH_WIDER:
    return to.width > from.width;
  case WIDTH_NARROWER:
    return to.width < from.width;
  case WIDTH_SAME:
    return to.width == from.width;
  case WIDTH_INDEX:
    return (from.kind == ELEM_INDEX) != (to.kind == ELEM_INDEX);
  default:
    return true;
  }
}

bool shape_pointwise_cast(Check *check, const Op *op) {
  static const char *const expectations[] = {[WIDTH_WIDER] = "a wider result",
                                             [WIDTH_NARROWER] = "a narrower result",
                                             [WIDTH_SAME] = "a result of the same width",
                                             [WIDTH_INDEX] = "index on exactly one side"};
  const Pointwise *cast = pointwise_of(op);
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  TRY(to && check_kind(check, op->operands.at[0], TYPE_DATA, NULL));
  TRY(check_class(check, op->operands.at[0], op->row->classes, NULL));
  TRY(check_class(check, op->results.at[0], cast->to, NULL));
  REQUIRE(width_fits(cast->width, from->elem, to->elem), DIAG_ELEMENT_TYPE, NULL,
          "expected %s, got %s to %s", expectations[cast->width], TYPE_TEXT(from), TYPE_TEXT(to));
  return check_result_exactly(check, 0, type_with_elem(check->arena, from, to->elem));
}

void read_pointwise(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  const Type *type = operand_type(op, 0);
  for (int i = 1; i < op->operands.count; i++)
    read_match_types(reader, values_slice(op->operands, i, i + 1), (Types){&type, 1});
  while (op->results.count < op->row->results)
    op_add_result(reader->module, op, type);
}

static bool operands_match(const Op *op) {
  for (int i = 1; i < op->operands.count; i++)
    TRY(type_equal(operand_type(op, i), operand_type(op, 0)));
  return true;
}

bool print_pointwise(Printer *printer, const Op *op) {
  return operands_match(op) && print_syntax(printer, op, op->row->syntax);
}

// Flags tend to be those of the op before, since rewrites merge the flags of a chain.
static void gen_optional_attr(Gen *gen, Op *op, const AttrSpec *spec) {
  const Op *before = op->operands.count ? op->operands.at[0]->op : NULL;
  const Attr *inherited = before ? op_attr(before, spec->name) : NULL;
  if (inherited && gen_percent(gen, 50))
    op_set_attr(gen->module, op, spec->name, inherited);
  else if (!gen_percent(gen, gen->attr_percent))
    return;
  else if (spec->kind == SPEC_UNIT)
    op_set_attr(gen->module, op, spec->name, attr_unit(gen->arena));
  else if (spec->kind == SPEC_INT32)
    op_set_attr(gen->module, op, spec->name,
                attr_integer(gen->arena, ELEM_I(32), gen_below(gen, spec_case_count(spec))));
  else
    gen_case(gen, op, spec->name, NULL);
}

void gen_pointwise_attrs(Gen *gen, Op *op) {
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++) {
    if (spec->is_read_only)
      continue;
    if (spec->optional)
      gen_optional_attr(gen, op, spec);
    else
      gen_case(gen, op, spec->name, NULL);
  }
}

// An operand of the op that made the value, as in (a + b) - b, or NULL.
static Value *gen_ancestor(Gen *gen, const Value *value) {
  Values earlier = value->op ? value->op->operands : (Values){0};
  Value *ancestor = earlier.count ? earlier.at[gen_below(gen, earlier.count)] : NULL;
  return ancestor && type_equal(ancestor->type, value->type) ? ancestor : NULL;
}

// The same cast of another value, as in ext(a) & ext(b), or NULL.
static Value *gen_twin_cast(Gen *gen, const Value *value) {
  const Op *cast = value->op;
  if (!cast || !cast->row || cast->row->shape != shape_pointwise_cast)
    return NULL;
  Value *source = gen_value(gen, operand_type(cast, 0));
  return build_op(&gen->place.builder, cast->name, VALUES(source), value->type);
}

Value *gen_partner(Gen *gen, Value *first) {
  Value *partner = gen_percent(gen, 40) ? gen_twin_cast(gen, first) : NULL;
  if (!partner && gen_percent(gen, 20))
    partner = gen_ancestor(gen, first);
  if (partner || gen_percent(gen, 6))
    return partner ? partner : first;
  if (gen_percent(gen, 25) && !dims_contain(first->type->shape, DYNAMIC))
    return gen_constant(gen, gen_constant_attr(gen, first->type, true));
  return gen_value(gen, first->type);
}

// Often an integer of which two just overflow: in a signed or an unsigned sum, or in a product.
static Value *gen_chained_constant(Gen *gen, const Type *type) {
  int width = type->elem.width;
  if (!elem_is_integer(type->elem) || width < 4 || !(gen->palette->features & FEATURE_BOUNDARIES) ||
      !gen_percent(gen, 50))
    return gen_constant(gen, gen_constant_attr(gen, type, true));
  uint64_t quarter = (uint64_t)1 << (width - 2);
  const uint64_t halves[] = {quarter, ~quarter, 2 * quarter, (uint64_t)1 << width / 2};
  Lane half = lane_from_int(type->elem, CHOOSE(gen->choices, halves));
  return gen_constant(gen, attr_splat(gen->arena, type, half));
}

// `(x op a) op b` with the same flags and often the same constant, which rewrites merge into one.
static bool generate_constant_chain(Gen *gen, Op *op) {
  const Type *type = gen_type(gen, (Want){op->row->kinds, op->row->classes, .is_static = true});
  Value *unknown = gen_unknown(gen, type);
  Value *constant = gen_chained_constant(gen, type);
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++)
    if (spec->kind == SPEC_FLAGS && gen_percent(gen, 75))
      gen_case(gen, op, spec->name, NULL);
  gen_pointwise_attrs(gen, op);
  Op *inner = build_start(&gen->place.builder, op->name, VALUES(unknown, constant));
  for (int i = 0; i < op->attrs.count; i++)
    op_set_attr(gen->module, inner, op->attrs.at[i].name, op->attrs.at[i].value);
  op_add_operand(gen->module, op, build_finish(&gen->place.builder, inner, type));
  op_add_operand(gen->module, op,
                 gen_percent(gen, 60) ? constant : gen_chained_constant(gen, type));
  return true;
}

bool generate_pointwise(Gen *gen, Op *op) {
  const OpRow *row = op->row;
  bool can_chain = row->shape == shape_pointwise && row->operands == 2 && row->results == 1;
  if (can_chain && gen_percent(gen, 12))
    return generate_constant_chain(gen, op);
  Value *first = gen_operand(gen, op, (Want){0});
  gen_pointwise_attrs(gen, op);
  while (op->operands.count < op->row->operands)
    op_add_operand(gen->module, op, gen_partner(gen, first));
  if (op->operands.count > 1 && gen_percent(gen, 25)) {
    op->operands.at[0] = op->operands.at[1];
    op->operands.at[1] = first;
  }
  return true;
}

static bool cast_allows(const Pointwise *cast, Elem from, Elem to) {
  return elem_in(to, cast->to) && width_fits(cast->width, from, to);
}

bool generate_pointwise_cast(Gen *gen, Op *op) {
  const Pointwise *cast = pointwise_of(op);
  const Palette *palette = gen->palette;
  const Value *operand = gen_operand(gen, op, (Want){0});
  const Type *earlier = gen_earlier_type(operand);
  Elem from = operand->type->elem;
  Elem to = earlier && gen_percent(gen, 45) ? earlier->elem : gen_elem(gen, cast->to);
  if (!cast_allows(cast, from, to)) {
    int weights[MAX_ELEMS], total = 0;
    for (int i = 0; i < palette->elem_count; i++)
      total += weights[i] =
          cast_allows(cast, from, palette->elems[i]) ? palette->elem_weights[i] : 0;
    TRY(total);
    to = palette->elems[choose_weighted(gen->choices, weights, palette->elem_count)];
  }
  gen_pointwise_attrs(gen, op);
  gen_result(gen, op, type_with_elem(gen->arena, operand->type, to));
  return true;
}

void evaluate_pointwise(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Pointwise *pointwise = pointwise_of(op);
  (pointwise->tracks_bounds ? map_bounded_lanes : map_lanes)(eval, op, in, out, pointwise->rule);
}

Lane poison_if(const LaneCall *call, bool condition, Lane result) {
  call->eval->outcome->undecided |= state_is_open(operand_state(call));
  return condition ? lane_degrade(result, LANE_POISON) : result;
}
